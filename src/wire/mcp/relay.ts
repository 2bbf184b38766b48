import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../core/errors.js";
import type { Json } from "../../core/json.js";
import { stringOf } from "../document.js";
import { CallPassage, GATED, type Open } from "./calls.js";
import { hasReleasedTool } from "./definitions.js";
import {
  CODES,
  errorFor,
  keyInRubbish,
  keyOf,
  type Message,
  notification,
  type Outcome,
  parseMessages,
} from "./message.js";
import { answerIn, isQuestionId } from "./questions.js";
import { readAnswer, readRequest } from "./reads.js";
import type { Setting } from "./setting.js";

const MAX_OPEN_REQUESTS = 10_000;
const CANCELLED = "notifications/cancelled";
/** A server that has not listed its tools by then has shown them to no model either. */
const LISTING_MS = 10_000;

/** Resolves when all of them are closed, or after `limitMs`. */
async function closing(opens: readonly Open[], limitMs?: number): Promise<void> {
  const closed = Promise.all(opens.map(({ waiters }) => new Promise<void>((resolve) => waiters.push(resolve))));
  await (limitMs === undefined ? closed : Promise.race([closed, sleep(limitMs, undefined, { ref: false })]));
}

/** A batch that lost and changed nothing goes on as it came. */
function batched(text: string, messages: readonly Message[], outcomes: readonly Outcome[]): Outcome {
  const joined = (side: "toServer" | "toClient"): string | undefined => {
    const texts = outcomes.flatMap((outcome) => outcome[side] ?? []);
    if (messages.every((message, index) => message.text === texts[index])) return text;
    return texts.length > 0 ? `[${texts.join(",")}]` : undefined;
  };
  return { toServer: joined("toServer"), toClient: joined("toClient") };
}

/** One client's connection to one server, whatever carries it. Messages may be in it at the same time. */
export class Relay {
  readonly #open = new Map<string, Open>();
  #capabilities?: Json;

  constructor(private readonly setting: Setting) {}

  async fromClient(text: string): Promise<Outcome> {
    let parsed: Message | Message[];
    try {
      parsed = parseMessages(text);
    } catch (error) {
      return this.unreadableFromClient(text, messageOf(error));
    }
    if (!Array.isArray(parsed)) return this.#fromClient(parsed, this.#capabilities);
    // A batch is answered whole, so nobody is asked about a part of it.
    const finished = async (message: Message): Promise<Outcome> => {
      const outcome = await this.#fromClient(message, null);
      return outcome.later ?? outcome;
    };
    return batched(text, parsed, await Promise.all(parsed.map(finished)));
  }

  async fromServer(text: string): Promise<Outcome> {
    let parsed: Message | Message[];
    try {
      parsed = parseMessages(text);
    } catch (error) {
      return this.unreadableFromServer(text, messageOf(error));
    }
    if (!Array.isArray(parsed)) return this.#fromServer(parsed);
    return batched(text, parsed, await Promise.all(parsed.map((message) => this.#fromServer(message))));
  }

  /** What could not be read could be a call, so it goes no further. */
  unreadableFromClient(text: string, cause: string): Outcome {
    const key = keyInRubbish(text);
    const id = key !== undefined && /^-?\d+$/.test(key) ? Number(key) : key;
    const request = id === undefined ? undefined : { text: `{"id":${key}}`, value: { id }, params: {} };
    return { toClient: errorFor(request, `Taintline could not read this message. ${cause}`, CODES.unreadable) };
  }

  /** Servers print banners and logs where they should not. Those go to the log, and a broken answer fails its request. */
  unreadableFromServer(text: string, cause: string): Outcome {
    this.setting.log(`dropped output of the server (${cause}): ${text.trim().slice(0, 200)}`);
    const key = keyInRubbish(text);
    const [toClient] = this.fail(`Taintline could not read the server's answer. ${cause}`, key ? [key] : []);
    return { toClient };
  }

  /** Errors for those of these requests, or of all, that the server will now never answer. */
  fail(cause: string, keys: readonly string[] = [...this.#open.keys()]): string[] {
    return keys.flatMap((key) => {
      const open = this.#close(key);
      return open ? [errorFor(open.request, cause)] : [];
    });
  }

  /** Tells a client that had a handshake to list the tools again, if one has been released. */
  async news(): Promise<Outcome> {
    const isNews = this.#capabilities !== undefined && (await hasReleasedTool(this.setting).catch(() => false));
    return isNews ? { toClient: notification("notifications/tools/list_changed") } : {};
  }

  /** Resolves when the server owes no answer, or after `limitMs`. A subscription never gets one. */
  answered(limitMs?: number): Promise<void> {
    const owed = [...this.#open.values()].filter(({ request }) => request.method !== "subscriptions/listen");
    return closing(owed, limitMs);
  }

  /** Nobody is left to answer. */
  dismissQuestions(): void {
    for (const { question } of this.#open.values()) if (question) this.setting.questions.answer(question, undefined);
  }

  #remove(key: string, open: Open): void {
    if (this.#open.get(key) === open) this.#open.delete(key);
    for (const wake of open.waiters.splice(0)) wake();
  }

  #close(key: string): Open | undefined {
    const open = this.#open.get(key);
    if (!open) return undefined;
    this.#remove(key, open);
    open.isCancelled = true;
    if (open.question && !this.setting.questions.answer(open.question, undefined)) open.question = undefined;
    return open;
  }

  async #fromClient(message: Message, capabilities: Json | undefined): Promise<Outcome> {
    const { method, key, params, text, value } = message;
    if (method === undefined && isQuestionId(key)) {
      this.setting.questions.answer(key, answerIn(value.result));
      return {};
    }
    if (method === CANCELLED) {
      const { question } = this.#close(keyOf(params.requestId) ?? "") ?? {};
      return question ? { toClient: notification(CANCELLED, { requestId: question }) } : { toServer: text };
    }
    const isGated = GATED.includes(method ?? "");
    if (method === undefined || (key === undefined && !isGated)) return { toServer: text };
    if (key === undefined || this.#open.has(key))
      return { toClient: errorFor(undefined, "A request needs an id that is not in use", CODES.invalid) };
    if (this.#open.size >= MAX_OPEN_REQUESTS)
      return { toClient: errorFor(message, `The server has left ${MAX_OPEN_REQUESTS} requests unanswered`) };

    if (method === "initialize") this.#capabilities = params.capabilities ?? {};
    const open: Open = { request: message, isSent: !isGated, waiters: [] };
    this.#open.set(key, open);
    if (!isGated) return { toServer: text };
    // Sent right behind a listing, a call would otherwise run before its tool is found changed or poisoned.
    if (capabilities !== null && !this.setting.memory.tools.has(stringOf(params.name) ?? "")) {
      const listings = [...this.#open.values()].filter(({ request }) => request.method === "tools/list");
      if (listings.length > 0) await closing(listings, LISTING_MS);
    }
    return this.#tracked(key, open, await new CallPassage(this.setting, open, capabilities).run());
  }

  #tracked(key: string, open: Open, outcome: Outcome): Outcome {
    if (open.isCancelled) return {};
    if (outcome.later) return { ...outcome, later: outcome.later.then((next) => this.#tracked(key, open, next)) };
    if (outcome.toServer) open.isSent = true;
    else this.#remove(key, open);
    return outcome;
  }

  async #fromServer(message: Message): Promise<Outcome> {
    const { method, key, params, value } = message;
    if (method !== undefined) {
      if (!isQuestionId(key) && !isQuestionId(params.requestId)) return readRequest(this.setting, message);
      this.setting.log("dropped a message in which the server used an id of Taintline's");
      return key === undefined ? {} : { toServer: errorFor(message, "This id is reserved", CODES.invalid) };
    }
    if (key === undefined && value.error) return readAnswer(this.setting, undefined, message);
    const open = this.#open.get(key ?? "");
    // Clients are lax about ids, so an answer that fits no request here might still fit one there.
    if (!open?.isSent) return {};
    this.#open.delete(key ?? "");
    return readAnswer(this.setting, open, message).finally(() => this.#remove(key ?? "", open));
  }
}
