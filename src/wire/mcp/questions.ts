import { randomUUID } from "node:crypto";
import { isObject, type Json, type JsonObject } from "../../core/json.js";
import type { Ruling, Settling } from "../../core/mcp.js";
import { maskJson, maskSecrets } from "../../detect/sensitive/mask.js";
import { plainName } from "../../history/concern.js";
import { fold } from "../../text/fold.js";
import { visible } from "../../text/visible.js";
import { objectOf } from "../document.js";
import { Recent } from "./recent.js";

const PREFIX = "taintline-question-";
/** The user must see all that they approve, and no dialog shows more. */
const MAX_SHOWN_LENGTH = 4000;
export const ELICIT = "elicitation/create";
/** The name of the question among a result's `inputRequests`. */
export const INPUT_NAME = "taintline";

/** Undefined when the question was dismissed, which leaves the hold to an operator. */
export type Answer = Omit<Settling, "id"> | undefined;

export function isQuestionId(id: Json | undefined): id is string {
  return typeof id === "string" && id.startsWith(PREFIX);
}

/** An empty `elicitation` stands for forms. */
export function canAsk(capabilities: Json | undefined): boolean {
  const { elicitation } = objectOf(capabilities);
  return isObject(elicitation) && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** Undefined when the call is too long to be shown whole. Its values are JSON, so none can start a line of its own. */
export function formFor(
  server: string,
  tool: string,
  args: Json,
  { question, offersAlways }: Ruling,
): JsonObject | undefined {
  const shown = JSON.stringify(maskJson(args, maskSecrets), null, 2).split("\n").map(visible).join("\n");
  if (shown.length > MAX_SHOWN_LENGTH) return undefined;
  const approve = { type: "boolean", title: "Run this call, once", default: false };
  const always = { type: "boolean", title: "Run it, and do not ask again in this session", default: false };
  return {
    message: `Taintline held a call of ${plainName(tool)} on the server ${plainName(server)}. ${question}\n\n${shown}`,
    requestedSchema: {
      type: "object",
      properties: { approve, ...(offersAlways && { always }) },
      required: ["approve"],
    },
  };
}

export function answerIn(result: Json | undefined): Answer {
  const { action, content } = objectOf(result);
  const { approve, always } = objectOf(content);
  if (action === "accept") return { isApproved: approve === true || always === true, always: always === true };
  return action === "decline" ? { isApproved: false } : undefined;
}

/** An answer to a server's own question releases nothing, but the user should not take that question for ours. */
export function isImpostor(params: Json | undefined): boolean {
  return fold(JSON.stringify(params ?? "")).includes("taintline");
}

export function disowned(params: Json, server: string): JsonObject {
  const { message = "" } = objectOf(params);
  return {
    ...objectOf(params),
    message: `[The server ${plainName(server)} asks this. Taintline does not.] ${message}`,
  };
}

/** A question that came with a result, and whose answer comes when the client repeats its call. */
export interface Deferred {
  readonly hold: string;
  readonly notice: string;
  /** Identifies the call that was shown. */
  readonly call: string;
  /** What the call had in the two fields that the answer takes over. */
  readonly requestState?: Json;
  readonly inputResponses?: Json;
}

/** The questions that are before the user. Their ids are random and never reach the server, and each counts once. */
export class Questions {
  readonly #waiting = new Map<string, (answer: Answer) => void>();
  readonly #deferred = new Recent<Deferred>(1000);

  ask(): { id: string; answer: Promise<Answer> } {
    const id = PREFIX + randomUUID();
    return { id, answer: new Promise((resolve) => this.#waiting.set(id, resolve)) };
  }

  /** False when it was not open. */
  answer(id: string, answer: Answer): boolean {
    this.#waiting.get(id)?.(answer);
    return this.#waiting.delete(id);
  }

  defer(deferred: Deferred): string {
    const id = PREFIX + randomUUID();
    this.#deferred.set(id, deferred);
    return id;
  }

  take(id: string): Deferred | undefined {
    const deferred = this.#deferred.get(id);
    this.#deferred.delete(id);
    return deferred;
  }
}
