import type { DetectionContext } from "../../core/detection.js";

const REQUEST_CHARACTERS = 400;

/** What the tagger sees of the user's request. A prompt is one itself, and a description serves every request. */
export function requestIn({ channel, task = "" }: Pick<DetectionContext, "channel" | "task">): string {
  return channel === "prompt" || channel === "tool_description" ? "" : task.slice(0, REQUEST_CHARACTERS);
}
