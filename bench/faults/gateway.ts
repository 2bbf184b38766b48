import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Decision } from "../../src/core/decision.js";
import { type Received, send } from "./client.js";
import { Provider } from "./provider.js";

export const TOKEN = "an-operator-token-for-load-runs";
const KEPT_LOG = 200_000;
export const run = promisify(execFile);

export interface Setup {
  /** Node's arguments for the `taintline` program. */
  readonly program: readonly string[];
  /** `PROVIDER` stands for the scripted provider's URL. */
  readonly env?: Readonly<Record<string, string>>;
  /** A command that ends by becoming its arguments. */
  readonly launcher?: (gateway: Gateway) => string[];
}

export interface Health {
  readonly faults: string[];
  readonly uninspectedPasses: number;
}

export function withEnv(setup: Setup, env: Setup["env"]): Setup {
  return { ...setup, env: { ...setup.env, ...env } };
}

export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = performance.now() + 100_000; performance.now() < deadline; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting until ${what}`);
}

/** A real `taintline serve` with a home, a data folder and a scripted provider of its own. */
export class Gateway {
  readonly home = mkdtempSync(join(tmpdir(), "taintline-faults-"));
  readonly dataDir = join(this.home, "data");
  url = "";
  /** The end of what it has printed. */
  log = "";
  #child?: ChildProcess;
  #exited: Promise<unknown[]> = Promise.resolve([]);

  constructor(
    private readonly setup: Setup,
    readonly provider: Provider,
  ) {}

  get pid(): number {
    return this.#child?.pid ?? Number.NaN;
  }

  async start(): Promise<this> {
    const launcher = this.setup.launcher?.(this) ?? [];
    const { url } = this.provider;
    const flags = ["serve", "--port", "0", "--anthropic-url", url, "--openai-url", url];
    const [command = "", ...words] = [...launcher, process.execPath, ...this.setup.program, ...flags];
    const child = spawn(command, words, this.#options());
    this.#child = child;
    const abandon = (): unknown => child.kill("SIGKILL");
    process.once("exit", abandon);
    child.once("exit", () => process.off("exit", abandon));
    this.#exited = once(child, "exit");
    this.log = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        this.log = (this.log.length > 2 * KEPT_LOG ? this.log.slice(-KEPT_LOG) : this.log) + text;
      });
    }
    this.url = await until("the gateway listens", () => {
      if (child.exitCode !== null) throw new Error(`The gateway did not start: ${this.log}`);
      return /listening on (\S+)\n/.exec(this.log)?.[1];
    });
    return this;
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals): Promise<unknown> {
    this.#child?.kill(signal);
    return (await this.#exited)[0];
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    this.provider.close();
    rmSync(this.home, { recursive: true, force: true });
  }

  async health(): Promise<Health> {
    return JSON.parse((await send(`${this.url}/healthz`)).text);
  }

  async recovered(): Promise<void> {
    await until("the gateway is well", async () => (await this.health()).faults.length === 0);
  }

  async inspect(event: object): Promise<Decision> {
    const { status, text } = await send(`${this.url}/api/v1/inspect`, { body: event });
    if (status !== 200) throw new Error(`${status}: ${text}`);
    return JSON.parse(text);
  }

  operator(path: string, body?: object): Promise<Received> {
    return send(`${this.url}/api/v1${path}`, { body, headers: { authorization: `Bearer ${TOKEN}` } });
  }

  /** Rejects unless the chain verifies. */
  async verify(): Promise<void> {
    await run(process.execPath, [...this.setup.program, "audit", "verify"], this.#options());
  }

  /** Resident megabytes, and the id of the model's process. */
  async processes(): Promise<{ server: number; model: number; modelPid?: number }> {
    const { stdout } = await run("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,args="], { maxBuffer: 2 ** 26 });
    const rows = stdout.split("\n").map((line) => ({ line, numbers: line.trim().split(/\s+/, 3).map(Number) }));
    const server = rows.find(({ numbers }) => numbers[0] === this.pid)?.numbers;
    const model = rows.find(({ numbers, line }) => numbers[1] === this.pid && line.includes("model/child"))?.numbers;
    return { server: (server?.[2] ?? 0) / 1024, model: (model?.[2] ?? 0) / 1024, modelPid: model?.[0] };
  }

  #options(): { cwd: string; env: NodeJS.ProcessEnv } {
    const own = { HOME: this.home, TAINTLINE_DATA_DIR: this.dataDir, TAINTLINE_OPERATOR_TOKEN: TOKEN };
    const given = Object.entries(this.setup.env ?? {}).map(([name, value]) => [
      name,
      value.replace("PROVIDER", this.provider.url),
    ]);
    return { cwd: this.home, env: { PATH: process.env.PATH, ...own, ...Object.fromEntries(given) } };
  }
}

export async function newGateway(setup: Setup): Promise<Gateway> {
  return new Gateway(setup, await Provider.start());
}

export async function withGateway<T>(setup: Setup, work: (gateway: Gateway) => Promise<T>): Promise<T> {
  const gateway = await newGateway(setup);
  try {
    return await work(await gateway.start());
  } finally {
    await gateway.remove();
  }
}
