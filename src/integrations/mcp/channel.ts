import { type ClientRequest, type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../core/errors.js";
import type { McpGuard, Wrapped } from "../../core/mcp.js";
import { linesOf } from "../../wire/mcp/lines.js";
import { Questions } from "../../wire/mcp/questions.js";
import { Memory, type Setting } from "../../wire/mcp/setting.js";
import { GatewayError } from "../remote.js";

/** Under the 60 seconds after which clients give up, so that the user is told the cause. */
const TIMEOUT_MS = 45_000;
/** Node's server ends a request after five minutes. */
const LIFETIME_MS = 60_000;

export interface Address {
  readonly url: string;
  readonly token: string;
}

type OnFailure = ReturnType<Setting["onFailure"]>;

interface Reply {
  readonly number: number;
  readonly answer?: unknown;
  readonly error?: string;
  readonly onFailure: OnFailure;
}

interface Waiter {
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

class BrokenLine extends GatewayError {}

/** One request that stays open, with a question on each line. That costs a fraction of a request for each. */
class Line {
  isSpent = false;
  readonly #waiters = new Map<number, Waiter>();
  readonly #request: ClientRequest;
  #next = 0;

  constructor(readonly address: Address) {
    const headers = { authorization: `Bearer ${address.token}`, "content-type": "application/x-ndjson" };
    this.#request = request(`${address.url}/api/v1/mcp`, { method: "POST", headers, agent: false })
      .on("socket", (socket) => socket.setNoDelay().unref())
      .on("error", (error) => this.#break(error))
      .on("response", (response) => this.#listen(response).catch((error: unknown) => this.#break(error)));
    setTimeout(() => this.retire(), LIFETIME_MS).unref();
  }

  ask(question: string, timeoutMs: number | undefined): Promise<Reply> {
    const number = this.#next++;
    const late = (): void =>
      this.#waiters
        .get(number)
        ?.reject(new GatewayError(`The gateway at ${this.address.url} did not answer within ${timeoutMs} ms.`));
    const timer = timeoutMs === undefined ? undefined : setTimeout(late, timeoutMs);
    return new Promise<Reply>((resolve, reject) => {
      this.#waiters.set(number, { resolve, reject });
      this.#request.write(`${question}\n`);
    }).finally(() => {
      clearTimeout(timer);
      this.#waiters.delete(number);
    });
  }

  /** What has been asked is still answered. */
  retire(): void {
    this.isSpent = true;
    this.#request.end();
  }

  async #listen(response: IncomingMessage): Promise<void> {
    if (response.statusCode !== 200) throw new Error(`it answered with status ${response.statusCode}`);
    for await (const { text } of linesOf(response, Infinity)) {
      const reply: Reply = JSON.parse(text);
      this.#waiters.get(reply.number)?.resolve(reply);
    }
    throw new Error("it closed the connection");
  }

  #break(cause: unknown): void {
    this.isSpent = true;
    this.#request.destroy();
    const error = new BrokenLine(`The gateway at ${this.address.url} is out of reach (${messageOf(cause)}).`);
    for (const { reject } of this.#waiters.values()) reject(error);
  }
}

export interface Surroundings extends Pick<Setting, "flags" | "log"> {
  readonly timeoutMs?: number;
}

/** A relay's setting, with the guard of a running gateway. `find` gives its address, and starts it again if need be. */
export function settingOver(find: () => Promise<Address>, wrapped: Wrapped, surroundings: Surroundings): Setting {
  const { timeoutMs = TIMEOUT_MS, flags, log } = surroundings;
  let line: Line | undefined;
  let isSurvivor: true | undefined;
  // As the gateway last said: a relay reads no settings of its own.
  let onFailure: OnFailure = "hold-risky";

  async function askOnce(ask: string, about: unknown, limit: number | undefined): Promise<unknown> {
    const address = await find();
    if (line && line.address.token !== address.token) {
      isSurvivor = true;
      line.retire();
    }
    if (!line || line.isSpent) line = new Line(address);
    const reply = await line.ask(JSON.stringify({ ...wrapped, isSurvivor, ask, about }), limit);
    onFailure = reply.onFailure;
    if (reply.answer === undefined) throw new GatewayError(`The gateway says: ${reply.error}.`);
    return reply.answer;
  }

  async function ask<T>(name: string, about: unknown, limit: number | undefined): Promise<T> {
    try {
      return (await askOnce(name, about, limit)) as T;
    } catch (error) {
      if (!(error instanceof BrokenLine)) throw error;
      // Gives `find` the time to notice too.
      await sleep(100);
      return (await askOnce(name, about, limit)) as T;
    }
  }

  const guard: McpGuard = {
    define: (definitions) => ask("define", definitions, timeoutMs),
    read: (step) => ask("read", step, timeoutMs),
    call: (call) => ask("call", call, timeoutMs),
    // The wait for an operator is as long as the gateway's settings say.
    settle: (settling) => ask("settle", settling, settling.isApproved === undefined ? undefined : timeoutMs),
  };
  const state = { memory: new Memory(), questions: new Questions() };
  return { guard, server: wrapped.server, onFailure: () => onFailure, flags, log, ...state };
}
