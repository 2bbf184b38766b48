import { hash } from "node:crypto";
import type { JsonObject } from "../core/json.js";
import type { JudgeRequest, Tokens, Upstream } from "../core/judge.js";
import { credentialsIn, type HeaderValues, headersBeside, isSubscription } from "./credentials.js";
import { objectOf, parseDocument } from "./document.js";

/** Room for a short answer, and for the reasoning that some models count with it. */
export const MAX_ANSWER_TOKENS = 2048;

/** How to put the judge's question to the model of one request, in that request's format. */
export interface JudgeWording {
  /** The request's own model. Empty when it names none. */
  readonly model: string;
  /** A POST that is not streamed and that the provider does not store. `url` is the request's path and query, or its like. */
  request(question: JudgeRequest, model: string): { readonly url: string; readonly body: object };
  /** No text when the model refused or did not finish. */
  read(answer: JsonObject): { readonly text: string | undefined; readonly tokens?: Tokens };
}

/** The request that the judge's goes beside. */
export interface Conversation {
  /** The upstream's base URL. */
  readonly base: URL;
  /** As the provider gets them, credentials included, with names in lower case. */
  readonly headers: HeaderValues;
  /** Posts JSON to this path and query on the upstream. */
  post(
    url: string,
    headers: Record<string, string>,
    body: string,
    signal: AbortSignal,
  ): Promise<{ readonly status: number; readonly text: string }>;
}

const NO_QUESTION: JudgeRequest = { question: "", system: "", user: "", schema: {}, signal: AbortSignal.abort() };

/** Hashes all that the client chooses of a judge's request. Its URL may hold a key, and its body a route. */
function accountOf(wording: JudgeWording, headers: HeaderValues): string {
  return hash("sha256", JSON.stringify([credentialsIn(headers), wording.request(NO_QUESTION, "")]));
}

/** Nothing under a subscription's sign-in. */
export function upstreamOf(wording: JudgeWording | undefined, conversation: Conversation): Upstream | undefined {
  if (!wording || isSubscription(conversation)) return undefined;
  const { base, headers } = conversation;
  return {
    id: base.origin + base.pathname.replace(/\/$/, ""),
    // Worked out when it is asked for, which most requests never do.
    get account() {
      return accountOf(wording, headers);
    },
    model: wording.model,
    async ask(question, model) {
      const { url, body } = wording.request(question, model);
      const { status, text } = await conversation.post(
        url,
        headersBeside(headers),
        JSON.stringify(body),
        question.signal,
      );
      // The server's own words may repeat the question or the key.
      if (status !== 200) throw Object.assign(new Error(`The upstream answered HTTP ${status}`), { status });
      const { text: answer, tokens } = wording.read(parseDocument(text).value);
      if (!answer) throw new Error("The model refused, or did not finish its answer");
      return { answer, tokens };
    },
  };
}

/** The sums of the counts with these names. */
export function tokensIn(usage: unknown, input: readonly string[], output: readonly string[]): Tokens | undefined {
  const counts = objectOf(usage as JsonObject);
  const sum = (names: readonly string[]): number =>
    names.reduce((total, name) => total + (typeof counts[name] === "number" ? counts[name] : 0), 0);
  return [...input, ...output].some((name) => name in counts) ? { input: sum(input), output: sum(output) } : undefined;
}

/** Those of the request's fields that say where and on whose account it runs. */
export function inherited(body: JsonObject, ...keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(body).filter(([key]) => keys.includes(key)));
}

/** Reasoning models refuse any temperature but 1, so 0 is asked for only of a model that has taken another. */
export function steadiest(given: unknown, isSameModel: boolean): 0 | undefined {
  return isSameModel && typeof given === "number" && given !== 1 ? 0 : undefined;
}
