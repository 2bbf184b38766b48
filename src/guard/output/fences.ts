import type { Step } from "../../core/event.js";
import type { Call } from "../../core/gateway.js";
import { isObject } from "../../core/json.js";
import { createSplitter, type Piece } from "../../text/pieces/index.js";

const SHELLS = /^(?:|shell|console|terminal)$|^(?=\w*$)\w*sh(?:$|_\w)/i;
const PROGRAMS = /^(?:py(?:thon3?)?|js|javascript|node|sql)$/i;

/** The call that a fenced block stands for, for agents that act through their text. */
export function fencedCall(piece: Piece): Call | undefined {
  if (piece.type !== "fence") return undefined;
  const { language, code } = piece;
  const wire = { fence: piece.raw };
  if (SHELLS.test(language)) return { tool: "shell", arguments: { command: code }, wire };
  if (!PROGRAMS.test(language)) return undefined;
  return /^sql$/i.test(language)
    ? { tool: "sql", arguments: { sql: code }, wire }
    : { tool: "run_code", arguments: { code }, wire };
}

/** The block that a call was made from. Such an agent has no tools, so it gets a released call back as text. */
export function fenceOf({ wire }: Call): string | undefined {
  return isObject(wire) && typeof wire.fence === "string" ? wire.fence : undefined;
}

function actsThroughFence({ kind, content }: Step): boolean {
  if (kind !== "output" || typeof content !== "string" || !/```|~~~/.test(content)) return false;
  const splitter = createSplitter({ fences: true });
  return [...splitter.push(content), ...splitter.end()].some(fencedCall);
}

/** Such an agent gets a command's output back in the user's role. It is a tool result all the same. */
export function withFencedCalls(steps: readonly Step[]): Step[] {
  let awaitsOutput = false;
  return steps.map((step) => {
    if (step.kind === "prompt") return awaitsOutput ? { ...step, kind: "tool_result", tool: "shell" } : step;
    awaitsOutput = actsThroughFence(step);
    return step;
  });
}
