import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { text as readAll } from "node:stream/consumers";
import spawn from "cross-spawn";
import type { Decision } from "../../../src/core/decision.js";
import { messageOf } from "../../../src/core/errors.js";
import { connect, type GatewayError, type RemoteGuard } from "../../../src/integrations/remote.js";

export interface Launch {
  readonly program: string;
  readonly dataDir?: string;
}

/** Longer than the program itself waits for the gateway. */
const START_MS = 90_000;
const RETRY_MS = 30_000;

async function start({ program, dataDir }: Launch): Promise<RemoteGuard> {
  // Not in the workspace, where a stranger may have put settings, or on Windows a program of this name.
  const options = { cwd: homedir(), timeout: START_MS, windowsHide: true };
  const child = spawn(
    program,
    ["start", "--json", ...(dataDir ? ["--data-dir", dataDir] : [])],
    options,
  ) as ChildProcessWithoutNullStreams;
  const [[code], said, complaint] = await Promise.all([
    once(child, "close"),
    readAll(child.stdout),
    readAll(child.stderr),
  ]).catch((error: unknown) => {
    throw new Error(`"${program}" could not be run (${messageOf(error)}). Install it, or set taintline.program.`);
  });
  if (code !== 0) throw new Error(complaint.trim() || `"${program} start" failed without a message.`);
  try {
    const { url, token } = JSON.parse(said);
    return connect({ url: new URL(url).href, operatorToken: token });
  } catch {
    throw new Error(`"${program} start" did not print a gateway's address. Check taintline.program.`);
  }
}

/** The shared gateway, started through the program when it is first needed and again when it has left. */
export class Gateway {
  #connection?: Promise<RemoteGuard>;
  #retryAt = Number.POSITIVE_INFINITY;

  constructor(private readonly launch: () => Launch) {}

  /** Makes the next scan run the program again, however recently that failed. */
  reset(): void {
    this.#connection = undefined;
    this.#retryAt = Number.POSITIVE_INFINITY;
  }

  async preview(text: string): Promise<Decision> {
    if (Date.now() > this.#retryAt) this.reset();
    const ask = (guard: RemoteGuard): Promise<Decision> => guard.request("POST", "/api/v1/preview", { text });
    const connection = this.#connect();
    return ask(await connection).catch(async (error: GatewayError) => {
      // It leaves when idle, and the next one has another port and token.
      if (error.status !== undefined && error.status !== 401) throw error;
      if (this.#connection === connection) this.reset();
      return ask(await this.#connect());
    });
  }

  /** A failed start is remembered for a while, so that typing does not run the program on every pause. */
  #connect(): Promise<RemoteGuard> {
    this.#connection ??= start(this.launch()).catch((error: unknown) => {
      this.#retryAt = Date.now() + RETRY_MS;
      throw error;
    });
    return this.#connection;
  }
}
