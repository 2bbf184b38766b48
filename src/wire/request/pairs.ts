import type { Json, Path } from "../../core/json.js";
import type { Located, Role } from "./located.js";

/** Pairs the results in a history with its calls. Where a format leaves ids out, a tool's results come in the order of its calls. */
export class CallPairs {
  private readonly toolById = new Map<string, string>();
  /** The calls of the model's latest turn that have no result yet. */
  private open = new Map<string, string[]>();
  private isAnswered = false;
  private count = 0;

  call(tool: string, id: string | undefined, content: Json, path: Path): Located {
    if (this.isAnswered) [this.open, this.isAnswered] = [new Map(), false];
    const callId = id ?? `${tool} ${++this.count}`;
    this.toolById.set(callId, tool);
    const waiting = this.open.get(tool) ?? [];
    waiting.push(callId);
    this.open.set(tool, waiting);
    return { step: { kind: "tool_call", tool, callId, content }, path };
  }

  result(named: string | undefined, id: string | undefined): Role {
    this.isAnswered = true;
    if (id !== undefined && this.toolById.has(id))
      return { kind: "tool_result", tool: this.toolById.get(id), callId: id };
    // With neither a name nor an id, the order tells only while the calls are all of one tool.
    const tool = named ?? (id === undefined && this.open.size === 1 ? [...this.open.keys()][0] : undefined);
    return { kind: "tool_result", tool, callId: this.open.get(tool ?? "")?.shift() ?? id };
  }
}
