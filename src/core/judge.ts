import type { JsonObject } from "./json.js";

export interface JudgeRequest {
  /** `prompt_injection`, `data_exfiltration` or `unrequested_action`. */
  readonly question: string;
  readonly system: string;
  /** Holds the inspected text, fenced as data. */
  readonly user: string;
  /** The JSON Schema of the answer. */
  readonly schema: JsonObject;
  /** Aborts when the attempt's time is up. */
  readonly signal: AbortSignal;
}

export interface Tokens {
  readonly input: number;
  readonly output: number;
}

export interface Reply {
  /** As JSON text or as the parsed object. */
  readonly answer: unknown;
  readonly tokens?: Tokens;
}

/** One request that was sent to a judge. */
export interface JudgeUse {
  readonly purpose: "call" | "probe" | "text";
  readonly isAnswered: boolean;
  readonly tokens?: Tokens;
}

/** The model that a conversation is held with, as the judge can reach it: at its address, with that request's key. */
export interface Upstream {
  /** Tells one server from another, such as by its base URL. It holds no secret. */
  readonly id: string;
  /** Tells one key from another: a hash of the request's credentials. */
  readonly account: string;
  /** The request's own model. */
  readonly model: string;
  /** Rejects when the model refused or did not finish, and with a `status` when the server gave an HTTP error. */
  ask(request: JudgeRequest, model: string): Promise<Reply>;
}

/** What the judge is shown of one call. Each block is masked and bounded, and none holds untrusted prose but `call`. */
export interface CallQuestion {
  readonly operator?: string;
  readonly user?: string;
  readonly earlierCalls?: string;
  readonly call: string;
  readonly facts: string;
}

/** With a failure, the call is left to the intent model. */
export type CallAnswer = { readonly threat: boolean } | { readonly failure: string };

export interface CallJudge {
  /** False when there is no judge to ask, which is no failure. */
  canAsk(upstream: Upstream | undefined): boolean;
  /** Never rejects. */
  review(question: CallQuestion, upstream: Upstream | undefined): Promise<CallAnswer>;
}
