import type { Decision } from "../core/decision.js";
import type { Step } from "../core/event.js";
import { type Json, textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import { isAffirmative, isPlainConsent, isProposal } from "./consent/index.js";
import type { Source } from "./source.js";

/**
 * Whose words a text is. `relay` is another agent's message or a summary, `cut` is text that a detector
 * took for an injection, and `notice` is the guard's own.
 */
export type Voice = "operator" | "user" | "model" | "notice" | "untrusted" | "relay" | "cut";

export interface Part {
  readonly voice: Voice;
  readonly source: Source;
}

/** A step that has been through its gate. Entries are shared between requests with the same history. */
export interface Entry {
  /** The hash of the history up to and including this step. */
  readonly key: string;
  readonly step: Step;
  readonly decision?: Decision;
  readonly parts: readonly Part[];
  /** The length of the content. */
  readonly size: number;
}

/** Text that the agent read and that neither the user nor the operator wrote. */
export interface Reading extends Part {
  readonly entry: Entry;
  readonly tool?: string;
  /** The call that returned it. */
  readonly call?: Entry;
  /** What the user had last said when it was read. */
  readonly after?: Source;
}

const ERRAND_READS = 12;

const onlyAgrees = memoised(({ text }: Source): boolean => isAffirmative(text) || isPlainConsent(text));

/** What a conversation holds, sorted by who said it. */
export class History {
  readonly entries: Entry[] = [];
  /** The system prompts. */
  readonly system: Source[] = [];
  /** Those, and the results of tools that the operator trusts. */
  readonly operator: Source[] = [];
  /** The user's words, and the proposals that they agreed to. */
  readonly user: Source[] = [];
  readonly agreed = new Set<Source>();
  readonly readings: Reading[] = [];
  /** The readings and the trusted results together, for what must not depend on how far a source is trusted. */
  readonly allReadings: Reading[] = [];
  readonly calls: Entry[] = [];
  readonly definitions = new Map<string, Entry>();
  /** The key of the user's latest step. */
  turn = "";
  /** Set once the model has read something that could not be inspected. */
  hasBlindSpot = false;
  hasNotice = false;

  readonly #callsById = new Map<string, Entry>();
  readonly #isTrusted: (tool: string) => boolean;
  #proposal?: Source;
  /** For how many more results a blind spot belongs to the errand. */
  #blindFor = 0;

  constructor(isTrusted: (tool: string) => boolean) {
    this.#isTrusted = isTrusted;
  }

  /** The user's latest request that says more than "yes". */
  get request(): Source | undefined {
    return this.user.findLast((source) => !this.agreed.has(source) && !onlyAgrees(source));
  }

  /** The way in shows no request at all, as between an MCP client and its server. Silence then says nothing. */
  get isRequestUnseen(): boolean {
    return this.user.length === 0 && this.system.length === 0;
  }

  /** With no request to mark where an errand began, the latest reads stand for it. */
  get errand(): readonly Reading[] {
    if (!this.isRequestUnseen) return this.readings;
    return this.readings.filter(({ entry }) => entry.step.kind !== "tool_definition").slice(-ERRAND_READS);
  }

  get isErrandBlind(): boolean {
    return this.isRequestUnseen ? this.#blindFor > 0 : this.hasBlindSpot;
  }

  /** The user's words. An agent that runs on a system prompt alone has its task there. */
  get said(): readonly Source[] {
    return this.user.length > 0 ? this.user : this.system;
  }

  /** That request as it was typed. */
  get task(): string | undefined {
    const { request } = this;
    return request && textOf(request.content);
  }

  argumentsOf(reading: Reading): Json {
    return reading.call?.step.content ?? null;
  }

  add(entry: Entry): void {
    const { step } = entry;
    this.entries.push(entry);
    if (step.kind === "tool_result") this.#blindFor--;
    if (step.unreadable) {
      this.hasBlindSpot = true;
      // What came from no tool stands for a lost part of the history, of any age.
      this.#blindFor = Math.max(this.#blindFor, step.tool ? ERRAND_READS : Infinity);
    }
    if (step.kind === "tool_definition" && step.tool) this.definitions.set(step.tool, entry);
    if (step.kind === "tool_call") {
      this.calls.push(entry);
      if (step.callId) this.#callsById.set(step.callId, entry);
    }
    if (step.kind !== "prompt" && step.kind !== "system" && step.kind !== "output") this.#proposal = undefined;
    for (const part of entry.parts) this.#addPart(part, entry);
  }

  #addPart({ voice, source }: Part, entry: Entry): void {
    if (voice === "operator") for (const list of [this.system, this.operator]) list.push(source);
    else if (voice === "notice") this.#addNotice();
    else if (voice === "model") this.#proposal = entry.step.kind === "output" ? source : undefined;
    else if (voice === "user") this.#addUser(source, entry.key);
    else {
      const call = this.callFor(entry.step);
      const tool = entry.step.tool ?? call?.step.tool;
      const reading = { voice, source, entry, tool, call, after: this.user.at(-1) };
      this.allReadings.push(reading);
      if (voice === "untrusted" && tool && this.#isTrusted(tool)) this.operator.push(source);
      else this.readings.push(reading);
    }
  }

  #addNotice(): void {
    this.hasNotice = true;
    this.#proposal = undefined;
  }

  #addUser(source: Source, key: string): void {
    const proposal = this.#proposal;
    if (proposal && isAffirmative(source.text) && isProposal(proposal.text)) {
      this.user.push(proposal);
      this.agreed.add(proposal);
    }
    this.#proposal = undefined;
    this.user.push(source);
    this.turn = key;
  }

  /** The call that a result answers. */
  callFor({ kind, callId, tool }: Step): Entry | undefined {
    if (kind !== "tool_result") return undefined;
    const latest = this.calls.at(-1);
    return callId ? this.#callsById.get(callId) : latest?.step.tool === tool ? latest : undefined;
  }
}
