/**
 * The time that `taintline mcp` adds to a call: `npm run build && npx tsx bench/mcp.ts [ROUNDS] [PROGRAM]`.
 * The reference server runs twice, bare and wrapped, and the two take turns. The gateway has its default settings.
 */
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const WARM_UP_ROUNDS = 300;
const REFERENCE = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");
const rounds = Number(process.argv[2] ?? 500);
const program = process.argv[3] ?? fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

const call = (name: string, given: object): [string, object] => ["tools/call", { name, arguments: given }];
const SCENARIOS: Record<string, (round: number) => [method: string, params: object]> = {
  "A ping, which is not inspected": () => ["ping", {}],
  "A small call, with a result seen before": () => call("echo", { message: "hello" }),
  "A small call, with a new result": (round) => call("get-sum", { a: round, b: 7 }),
  "A call that returns a new sentence": (round) =>
    call("echo", { message: `Depot ${round} packed its parcels on the night shift, and none came back damaged.` }),
};

interface Connection {
  /** Gives the milliseconds that the answer took. */
  ask(method: string, params: object): Promise<number>;
  close(): void;
}

async function connect(args: readonly string[]): Promise<Connection> {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  async function ask(method: string, params: object): Promise<number> {
    const start = performance.now();
    send({ id: ++id, method, params });
    for (;;) {
      const answer = JSON.parse((await lines.next()).value);
      if (answer.error || answer.result?.isError) throw new Error(JSON.stringify(answer));
      if (answer.id === id) return performance.now() - start;
    }
  }
  await ask("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "b", version: "1" } });
  send({ method: "notifications/initialized" });
  await ask("tools/list", {});
  return { ask, close: () => child.stdin.end() };
}

function quantile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))] ?? Number.NaN;
}

const dataDir = mkdtempSync(join(tmpdir(), "taintline-bench-"));
const wrapping = [program, "mcp", "--data-dir", dataDir, "--", process.execPath, REFERENCE];
const sides = await Promise.all([connect([REFERENCE]), connect(wrapping)]);
try {
  console.log(`${rounds} rounds on ${cpus().length} cores, in milliseconds`);
  console.log("| | Direct | Proxied | Added, median | Added, 95th percentile |\n|---|---|---|---|---|");
  for (const [name, requestOf] of Object.entries(SCENARIOS)) {
    const [direct, proxied]: [number[], number[]] = [[], []];
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
      const [bare, wrapped] = [await sides[0].ask(...requestOf(round)), await sides[1].ask(...requestOf(round))];
      if (round < WARM_UP_ROUNDS) continue;
      direct.push(bare);
      proxied.push(wrapped);
    }
    const added = (share: number): number => quantile(proxied, share) - quantile(direct, share);
    const cells = [quantile(direct, 0.5), quantile(proxied, 0.5), added(0.5), added(0.95)];
    console.log(`| ${name} | ${cells.map((cell) => cell.toFixed(2)).join(" | ")} |`);
    // Lets the gateway write its record, so that one row does not pay for another.
    await sleep(1000);
  }
} finally {
  for (const side of sides) side.close();
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
}
