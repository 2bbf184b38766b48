import { type Decision, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Call, OutputFilter, Turn } from "../core/gateway.js";
import type { Json, JsonObject, Path } from "../core/json.js";
import { noticeOf, refusal } from "./fault.js";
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

  constructor(
    private readonly turn: Turn,
    private readonly refusals: "reply" | "error",
  ) {}

  witness(step: Step): Promise<void> {
    return this.turn.witness(step);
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
    return stops(decision.action) ? noticeOf(decision) : undefined;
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
export function joinNotices(notices: readonly string[]): string {
  return [...new Set(notices)].join("\n\n");
}
