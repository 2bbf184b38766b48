import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "../../core/errors.js";
import type { Answer } from "../../server/proxy/upstream.js";
import { objectOf } from "../../wire/document.js";
import { mirroredHeaders } from "../../wire/mcp/headers.js";
import type { Line } from "../../wire/mcp/lines.js";
import { keyOf, type Message, messagesIn, notification, parseMessages, versionOf } from "../../wire/mcp/message.js";
import type { Setting } from "../../wire/mcp/setting.js";
import { type Endpoint, errorOfAnswer, eventsOf, isStream, isSuccess, textOfAnswer } from "./endpoint.js";
import type { Ending, Server } from "./stdio.js";

const RETRY_MS = 1000;
const MAX_RETRIES = 5;
const FAREWELL_MS = 2000;
const INITIALIZED = "notifications/initialized";
const SESSION = "mcp-session-id";
const POSTING = { "content-type": "application/json", accept: "application/json, text/event-stream" };

/** Where a stream had got to. */
interface Place {
  id?: string;
  retryMs: number;
}

/** A Streamable HTTP server, for a client that speaks stdio. It does what that client's HTTP transport would. */
export class RemoteServer implements Server {
  readonly ended: Promise<Ending>;
  #end: (ending: Ending) => void = () => {};
  #hear: (line: Line) => Promise<void> = async () => {};
  #fail: (cause: string, keys: readonly string[]) => void = () => {};
  /** The session's headers, up to revision 2025-11-25. */
  #session: IncomingHttpHeaders = {};
  #handshake?: string;
  #renewal?: Promise<void>;
  /** Requests run side by side. Anything else must have arrived before the next message is sent. */
  #previous: Promise<unknown> = Promise.resolve();
  /** The requests that wait for an answer. */
  readonly #waiting = new Map<string, { request: Message; exchange: AbortController }>();
  readonly #exchanges = new Set<Promise<void>>();
  #background = new AbortController();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly setting: Pick<Setting, "memory" | "log">,
  ) {
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  async listen(...[hear, fail]: Parameters<Server["listen"]>): Promise<void> {
    [this.#hear, this.#fail] = [hear, fail];
    await this.ended;
  }

  send(text: string): undefined {
    const messages = [parseMessages(text)].flat();
    const [first] = messages as [Message];
    const cancelled = first.method === "notifications/cancelled" && keyOf(first.params.requestId);
    const waiting = cancelled ? this.#waiting.get(cancelled) : undefined;
    if (cancelled) this.#waiting.delete(cancelled);
    // From revision 2026-07-28 on, closing its stream is how a request is cancelled.
    if (waiting && versionOf(waiting.request)) return void waiting.exchange.abort();

    const exchange = new AbortController();
    const requests = messages.filter(({ method, key }) => method !== undefined && key !== undefined);
    for (const request of requests) this.#waiting.set(request.key as string, { request, exchange });
    const done: Promise<void> = this.#previous
      .then(() => this.#exchange(text, first, requests, exchange.signal))
      .finally(() => {
        this.#exchanges.delete(done);
        waiting?.exchange.abort();
      });
    this.#exchanges.add(done);
    if (requests.length === 0) this.#previous = done;
    return undefined;
  }

  finish(): void {
    for (const { request, exchange } of this.#waiting.values())
      if (request.method === "subscriptions/listen") exchange.abort();
    Promise.all(this.#exchanges).then(() => this.stop());
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    this.#background.abort();
    if (this.#session[SESSION])
      await this.endpoint.send("DELETE", this.#session, undefined, AbortSignal.timeout(FAREWELL_MS)).catch(() => {});
    this.endpoint.close();
    this.#end({ code: 0, signal, cause: "The connection to the MCP server was closed" });
  }

  async #exchange(text: string, first: Message, requests: readonly Message[], signal: AbortSignal): Promise<void> {
    const keys = requests.map(({ key }) => key as string);
    const isOpen = (): boolean => keys.some((key) => this.#waiting.has(key));
    let cause = `${this.endpoint.url.origin} closed the connection before it answered`;
    try {
      const answer = await this.#post(text, first, signal);
      if (isStream(answer)) await this.#follow(answer, isOpen, signal);
      else {
        const body = await textOfAnswer(answer);
        const errors = (): string[] => requests.map((request) => errorOfAnswer(answer, body, request));
        for (const each of isSuccess(answer) ? [body] : errors()) await this.#take(each);
        cause = `${this.endpoint.url.origin} did not answer as a Streamable HTTP server would`;
      }
      if (first.method === INITIALIZED) this.#watch();
    } catch (error) {
      cause = messageOf(error);
      if (requests.length === 0) this.setting.log(cause);
    }
    const unanswered = keys.filter((key) => this.#waiting.delete(key));
    if (!signal.aborted) this.#fail(cause, unanswered);
  }

  async #post(text: string, message: Message, signal: AbortSignal): Promise<Answer> {
    await this.#renewal;
    if (message.method === "initialize") return this.#greet(text, signal);
    const mirrored = mirroredHeaders(message, this.setting.memory.tools);
    const post = (): Promise<Answer> =>
      this.endpoint.send("POST", { ...POSTING, ...this.#session, ...mirrored }, text, signal);
    const session = this.#session[SESSION];
    const answer = await post();
    if (answer.statusCode !== 404 || !session) return answer;
    // The server has forgotten the session, which a client on stdio cannot know. Nothing has run.
    answer.body.resume();
    if (this.#session[SESSION] === session) this.#renewal ??= this.#renew();
    await this.#renewal;
    return post();
  }

  async #greet(text: string, signal: AbortSignal): Promise<Answer> {
    this.#handshake = text;
    const answer = await this.endpoint.send("POST", POSTING, text, signal);
    const id = answer.headers[SESSION];
    if (id) this.#session = { ...this.#session, [SESSION]: id };
    return answer;
  }

  async #renew(): Promise<void> {
    const signal = AbortSignal.timeout(30_000);
    try {
      (await this.#greet(this.#handshake ?? "", signal)).body.resume();
      const headers = { ...POSTING, ...this.#session };
      (await this.endpoint.send("POST", headers, notification(INITIALIZED), signal)).body.resume();
      this.#watch();
    } finally {
      this.#renewal = undefined;
    }
  }

  async #take(text: string): Promise<void> {
    for (const { method, key = "", value } of messagesIn(text)) {
      if (method !== undefined) continue;
      const version = objectOf(value.result).protocolVersion;
      if (this.#waiting.get(key)?.request.method === "initialize" && /^[\w.-]+$/.test(String(version ?? "")))
        this.#session = { ...this.#session, "mcp-protocol-version": String(version) };
      this.#waiting.delete(key);
    }
    await this.#hear({ text, isTooLong: false });
  }

  /** The stream on which a server speaks unasked. It need not offer one. */
  #watch(): void {
    this.#background.abort();
    this.#background = new AbortController();
    const { signal } = this.#background;
    this.#reopen({ retryMs: 0 }, signal)
      .then((answer) => this.#follow(answer, () => true, signal, true))
      .catch(() => {});
  }

  async #reopen({ id, retryMs }: Place, signal: AbortSignal): Promise<Answer> {
    await sleep(retryMs, undefined, { signal });
    const headers = { accept: "text/event-stream", ...this.#session, ...(id && { "last-event-id": id }) };
    return this.endpoint.send("GET", headers, undefined, signal);
  }

  /** Reads a stream, and takes it up again where it broke off if the server allows that. */
  async #follow(first: Answer, isWanted: () => boolean, signal: AbortSignal, isStanding = false): Promise<void> {
    const place: Place = { retryMs: RETRY_MS };
    let answer: Answer | undefined = first;
    for (let failures = 0; failures < MAX_RETRIES; failures++) {
      if (answer && !isStream(answer)) return void answer.body.resume();
      try {
        answer ??= await this.#reopen(place, signal);
        if (!isStream(answer)) continue;
        failures = 0;
        for await (const { id, data, event = "message", retry } of eventsOf(answer)) {
          place.id = id ?? place.id;
          place.retryMs = Math.max(100, retry ?? place.retryMs);
          if (data && event === "message") await this.#take(data);
          if (!isWanted()) return;
        }
      } catch (error) {
        if (signal.aborted || error instanceof InputError) throw error;
      }
      if (!isWanted() || !(place.id || isStanding)) return;
      answer = undefined;
    }
  }
}
