import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { confinement, peer } from "./peers.js";

export type Contender = "direct" | "pipe" | "portkey" | "taintline";

export interface Started {
  readonly url: string;
  readonly child: ChildProcess;
  readonly readyMs: number;
  readonly headers?: OutgoingHttpHeaders;
}

export interface Timed {
  readonly ms: number;
  readonly text: string;
  readonly headers: IncomingHttpHeaders;
}

interface Sending {
  readonly path?: string;
  readonly headers?: OutgoingHttpHeaders;
  readonly onChunk?: (text: string) => void;
}

const HEADERS = { "content-type": "application/json", authorization: "Bearer unused" };
const AWS = { AWS_ACCESS_KEY_ID: "dummy", AWS_SECRET_ACCESS_KEY: "dummy", AWS_EC2_METADATA_DISABLED: "true" };
const PROVIDER = ["--import", import.meta.resolve("tsx"), fileURLToPath(new URL("provider.ts", import.meta.url))];

/** Lets a process be asked for its processor time, which a busy machine changes far less than the clock's. */
const METER = [
  "--import",
  `data:text/javascript,process.on("message", () => process.send(process.cpuUsage())).channel.unref()`,
];

export async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "exit");
}

/** The processes of a run, each started when a row first needs it. All of them listen on 127.0.0.1 only. */
export class Stage {
  readonly #folder = mkdtempSync(join(tmpdir(), "taintline-bench-"));
  readonly #agent = new Agent({ keepAlive: true, timeout: 3000 });
  readonly #children: ChildProcess[] = [];
  readonly #started = new Map<Contender, Promise<Started>>();

  constructor(
    /** The folder of the build to measure. */
    readonly dist: string,
    readonly corpora: string | undefined,
    /** Where the gateway writes a CPU profile when it ends. */
    private readonly profiles?: string,
  ) {}

  /** The URL of a module of that build. */
  readonly built = (path: string): string => pathToFileURL(join(this.dist, path)).href;

  get(name: Contender): Promise<Started> {
    const started = this.#started.get(name) ?? this.start(name);
    this.#started.set(name, started);
    return started;
  }

  /** A process that no other row has used. Taintline takes `more` settings. */
  async start(name: Contender, more: object = {}): Promise<Started> {
    if (name === "direct") return this.#spawn(PROVIDER);
    const { url } = await this.get("direct");
    if (name === "pipe") return this.#spawn([...PROVIDER, url]);
    if (name === "taintline") {
      const flags = ["--port", "0", "--data-dir", "data", "--anthropic-url", url, "--openai-url", url];
      const profiling = this.profiles ? ["--cpu-prof", `--cpu-prof-dir=${this.profiles}`] : [];
      const settings = join(this.#folder, "taintline.yaml");
      writeFileSync(
        settings,
        JSON.stringify({ upstreams: { bench: { url } }, server: { knownUpstreams: false }, ...more }),
      );
      return this.#spawn([...profiling, join(this.dist, "cli/main.js"), "serve", "--config", settings, ...flags], AWS);
    }
    const main = join(peer("@portkey-ai/gateway"), "build/start-server.js");
    const env = { NODE_ENV: "production", ONLY_UPSTREAM: url };
    const started = await this.#spawn(["--import", await confinement(), main, "--headless"], env);
    return { ...started, headers: { "x-portkey-provider": "openai", "x-portkey-custom-host": `${url}/v1` } };
  }

  /** Rejects on any status but 200, so that no error is timed as an answer. */
  async send(to: Contender | Started, body: Buffer, sending: Sending = {}): Promise<Timed> {
    const { url, headers: own } = typeof to === "string" ? await this.get(to) : to;
    const { path = "/v1/chat/completions", headers, onChunk } = sending;
    const options = { method: "POST", agent: this.#agent, headers: { ...HEADERS, ...own, ...headers } };
    return new Promise((resolve, reject) => {
      const startedAt = performance.now();
      const outgoing = request(url + path, options, (answer) => {
        let text = "";
        answer.setEncoding("utf8").on("error", reject);
        answer.on("data", (chunk: string) => {
          onChunk?.(chunk);
          text += chunk;
        });
        answer.on("end", () => {
          if (answer.statusCode === 200) resolve({ ms: performance.now() - startedAt, text, headers: answer.headers });
          else reject(new Error(`${url} answered ${answer.statusCode}: ${text}`));
        });
      });
      outgoing.on("error", reject).end(body);
    });
  }

  /** The processor time that a server spends during `work`. It leaves out the models' processes. */
  async processorMs(of: Contender | Started, work: () => Promise<unknown>): Promise<number> {
    const { child } = typeof of === "string" ? await this.get(of) : of;
    const spent = async (): Promise<number> => {
      child.send("");
      const [{ user, system }] = await once(child, "message");
      return (user + system) / 1000;
    };
    const before = await spent();
    await work();
    return (await spent()) - before;
  }

  /** What the provider says to the model `next`. */
  async script(message: object): Promise<void> {
    const choices = [{ index: 0, message, finish_reason: "tool_calls" in message ? "tool_calls" : "stop" }];
    await this.send("direct", Buffer.from(JSON.stringify({ choices })), { path: "/next" });
  }

  async close(): Promise<void> {
    this.#agent.destroy();
    await Promise.all(this.#children.map(stop));
    rmSync(this.#folder, { recursive: true });
  }

  /** An empty home and environment keep the machine's own settings out. The log goes to a file. */
  async #spawn(words: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Started> {
    const home = mkdtempSync(join(this.#folder, "home-"));
    const log = join(home, "log");
    const startedAt = performance.now();
    const child = spawn(process.execPath, [...METER, ...words], {
      cwd: home,
      env: { HOME: home, ...env },
      stdio: ["ignore", "pipe", openSync(log, "w"), "ipc"],
    });
    this.#children.push(child);
    return new Promise((resolve, reject) => {
      child.stdout?.on("data", (chunk) => {
        const url = /listening on (\S+)/.exec(String(chunk))?.[1];
        if (url) resolve({ url, child, readyMs: performance.now() - startedAt });
      });
      child.on("exit", () => reject(new Error(`A server did not start: ${readFileSync(log, "utf8").slice(0, 2000)}`)));
    });
  }
}

/** Of a process, and of its children. */
export function residentMegabytes({ pid }: ChildProcess): { own: number; children: number } {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  const sum = (column: number): number =>
    rows.reduce((total, row) => total + (row[column] === pid ? (row[2] ?? 0) : 0), 0) / 1024;
  return { own: sum(0), children: sum(1) };
}
