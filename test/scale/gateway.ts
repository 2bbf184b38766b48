import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { RULES_ONLY } from "../cli/sandbox.js";
import { MAIN } from "../support/program.js";

const TOKEN = "an-operator-token-for-tests";

/** A real `serve` process with a data folder of its own, so that it shares only what `variables` name. */
export function gateway(variables: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "taintline-scale-"));
  const env = { HOME: cwd, TAINTLINE_OPERATOR_TOKEN: TOKEN, ...RULES_ONLY, ...variables };
  const child = spawn(process.execPath, [MAIN, "serve", "--port", "0"], { cwd, env });
  const exited = once(child, "close");
  let output = "";
  const listening = new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const url = /listening on (\S+)\n/.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
    exited.then(() => reject(new Error(output)));
  });

  async function request(path: string, body?: object, headers = {}) {
    const response = await fetch(`${await listening}${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  return {
    listening,
    output: () => output,
    health: () => request("/healthz"),
    inspect: async (event: object) => (await request("/api/v1/inspect", event)).body,
    operator: (path: string, body?: object) => request(`/api/v1${path}`, body, { authorization: `Bearer ${TOKEN}` }),
    run: (...args: string[]) => promisify(execFile)(process.execPath, [MAIN, ...args], { cwd, env }),
    async stop(signal: NodeJS.Signals) {
      child.kill(signal);
      return (await exited)[0];
    },
    remove: () => rmSync(cwd, { recursive: true, force: true }),
  };
}
