import type { JsonObject } from "../../core/json.js";
import { listOf, objectOf } from "../document.js";
import type { Frame } from "../frame.js";
import { joinNotices, type Review } from "../review.js";
import type { Assembly, Place } from "./calls.js";

/** Under structured output a notice is a thought, which clients keep in the history and leave out of the text that they parse. */
export function noticePart(text: string, isStructured: boolean): JsonObject {
  return isStructured ? { text, thought: true } : { text };
}

export const refusalFields = (text: string): JsonObject => ({ finishReason: "SAFETY", finishMessage: text });

/** The SDKs' chats forget a whole turn if one of its events has no parts. */
function removeParts(places: readonly Place[], noticeAt: Place, ending: Frame): void {
  const removed = new Map<Frame, Map<number, number>>();
  for (const { frame, path } of places) {
    frame.set(path, undefined);
    const position = Number(path[1]);
    const counts = removed.get(frame) ?? new Map<number, number>();
    removed.set(frame, counts.set(position, (counts.get(position) ?? 0) + 1));
  }
  for (const [frame, counts] of removed) {
    const candidates = listOf(frame.value.candidates);
    for (const [position, count] of counts) {
      const hasNotice = frame === noticeAt.frame && position === noticeAt.path[1];
      if (hasNotice || count < listOf(objectOf(objectOf(candidates[position]).content).parts).length) continue;
      if (frame !== ending && candidates.length === 1) frame.dropped = true;
      else frame.edits.push({ path: ["candidates", position, "content", "parts", 0], insert: [{ text: "" }] });
    }
  }
}

/** Decides one candidate's calls, and lets their frames go. `ending` is the candidate in the frame that finishes it. */
export async function settleCalls(
  calls: readonly Assembly[],
  ending: Place,
  review: Review,
  isStructured: boolean,
): Promise<void> {
  const first = calls[0]?.places[0];
  if (!first) return;
  const signature = calls[0]?.signature;
  const notices = await review.calls(calls.map((call) => call.toCall(signature)));
  for (const { places } of calls) for (const { frame } of places) frame.settle();
  const held = calls.filter((_, index) => notices[index] !== undefined);
  if (held.length === 0) return;

  // Of parallel calls only the first is signed, and the provider refuses a turn whose first call is not.
  const heir = calls.find((call) => !held.includes(call));
  const orphan: JsonObject =
    signature && held[0] === calls[0] && !heir?.signature ? { thoughtSignature: signature } : {};
  const heirAt = heir?.places[0];
  if (heirAt && orphan.thoughtSignature) heirAt.frame.set([...heirAt.path, "thoughtSignature"], signature);

  const text = joinNotices(notices);
  first.frame.edits.push({ path: first.path, insert: [{ ...noticePart(text, isStructured), ...(!heir && orphan) }] });
  removeParts(
    held.flatMap(({ places }) => places),
    first,
    ending.frame,
  );
  if (isStructured && !heir)
    for (const [key, value] of Object.entries(refusalFields(text))) ending.frame.set([...ending.path, key], value);
  ending.frame.edits.push(...review.marks());
}
