import { type Decision, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Call, OutputFilter, Turn } from "../core/gateway.js";
import type { Json, JsonObject, Path } from "../core/json.js";
import { noticeOf, refusal } from "./fault.js";
import { readFiles } from "./request/files.js";
import type { Located } from "./request/located.js";
import type { Edit } from "./splice.js";

/** The field that lets a program find the ids behind the notices in an answer. */
export function refusalField(decisions: readonly Decision[]): JsonObject {
  const refused = decisions.filter(({ action }) => stops(action)).map(({ id, action }) => ({ id, action }));
  return refused.length > 0 ? { taintline: { refused } } : {};
}

/** Puts the parts of one answer to the guard and keeps its decisions. */
export class Review {
  readonly decisions: Decision[] = [];
  private readonly refused: Decision[] = [];
  /** One for each call so far: the notice, or nothing if it passed. */
  private readonly notices: (string | undefined)[] = [];

  constructor(
    private readonly turn: Turn,
    private readonly refusals: "reply" | "error",
  ) {}

  witness(step: Step): Promise<void> {
    return this.turn.witness(step);
  }

  /** Tells the guard of the results among these, which the provider's own tools brought. */
  async witnessAll(steps: readonly Located[]): Promise<void> {
    const results = steps.filter(({ step }) => step.kind === "tool_result");
    await readFiles(results);
    for (const { step } of results) await this.witness(step);
  }

  output(): OutputFilter {
    const filter = this.turn.output();
    return {
      push: (text) => filter.push(text),
      end: async () => {
        const ending = await filter.end();
        this.note(ending.decision);
        return ending;
      },
    };
  }

  async filter(text: string): Promise<string> {
    const filter = this.output();
    return (await filter.push(text)) + (await filter.end()).text;
  }

  /** The edit that a finished text needs, if any. */
  async text(text: Json | undefined, path: Path): Promise<Edit[]> {
    if (typeof text !== "string" || text === "") return [];
    const value = await this.filter(text);
    return value === text ? [] : [{ path, value }];
  }

  /** The notice to show in the call's place, or nothing when it may go. */
  async call(call: Call): Promise<string | undefined> {
    const decision = await this.turn.call(call);
    this.note(decision);
    this.notices.push(stops(decision.action) ? (decision.question ?? noticeOf(decision)) : undefined);
    return this.notices.at(-1);
  }

  async calls(calls: readonly Call[]): Promise<(string | undefined)[]> {
    const notices: (string | undefined)[] = [];
    for (const call of calls) notices.push(await this.call(call));
    return notices;
  }

  /** The answer had calls, and the client gets none of them. */
  get heldEveryCall(): boolean {
    return this.notices.length > 0 && !this.notices.includes(undefined);
  }

  get noticeText(): string {
    return joinNotices(this.notices);
  }

  /** Adds the ids of what was refused so far to the object at `path`. */
  marks(path: Path = []): Edit[] {
    return Object.entries(refusalField(this.refused)).map(([key, value]) => ({ path: [...path, key], value }));
  }

  private note(decision: Decision): void {
    this.decisions.push(decision);
    if (!stops(decision.action)) return;
    if (this.refusals === "error") throw refusal(decision);
    this.refused.push(decision);
  }
}

/** One text for several notices. Equal ones, as the neutral notice is, are said once. */
export function joinNotices(notices: readonly (string | undefined)[]): string {
  return [...new Set(notices)].filter((notice) => notice !== undefined).join("\n\n");
}
