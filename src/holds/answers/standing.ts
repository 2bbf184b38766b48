import { isDeepStrictEqual } from "node:util";
import { textOf } from "../../core/json.js";
import type { Hold } from "../../core/store.js";
import type { Answer } from "../../history/consent/answer.js";
import type { Entry } from "../../history/history.js";
import { type Chat, type Context, USER } from "../context.js";
import { noticesIn } from "../notice.js";
import type { Why } from "../wording/wording.js";
import { heldIds } from "./noticed.js";
import { wasAsked } from "./questions.js";
import { hasVoice, isEcho, type UserTurn } from "./turn.js";

/** `fresh`: its notice is the last thing that the user read. `shown`: they have read it since they last spoke. */
export type Standing = "fresh" | "shown" | "earlier";

/** Where the guard's own latest notice of a hold stands, if nothing that the agent wrote can be taken for it. */
function ownNoticeIn(before: readonly Entry[], { id }: Hold, isFirst: boolean): number | undefined {
  const posted = before.findLastIndex(({ decision }) => decision?.id === id);
  if (posted >= 0) return posted + 1;
  const at = before.findIndex((entry) => heldIds(entry).includes(id));
  const text = textOf(before[at]?.step.content ?? "");
  // A hold that is put anew after the agent's text may follow a question of the agent's.
  return isFirst || (text.startsWith("[Taintline held ") && noticesIn(text).length === 1) ? at : undefined;
}

/** Whether the user's turn can be an answer to this hold. */
export async function standingOf(
  context: Context,
  { way }: Chat,
  { before, previous = "" }: UserTurn,
  hold: Hold,
): Promise<Standing> {
  const names = (entry: Entry): boolean => heldIds(entry).includes(hold.id);
  if (!before.some(names)) return "earlier";
  // Through the proxy, a sub-agent's notice goes to its parent, which may tell the user anything.
  const isFirst = hold.turn === previous && !(way === "proxy" && hold.asked?.isDelegated);
  if (!isFirst && !(await wasAsked(context, hold, previous))) return "earlier";
  // When the agent spoke after the notice, even by repeating it, a bare "yes" may answer the agent.
  const isSpeech = (entry: Entry): boolean =>
    entry.step.kind === "output" && (!hasVoice(entry, "notice") || entry.decision?.gate === "output" || names(entry));
  const at = ownNoticeIn(before, hold, isFirst);
  return at === undefined || before.slice(at + 1).some(isSpeech) ? "shown" : "fresh";
}

/** Whether a call that the user approved ran just before this turn, so that "always" can still mean it. */
export function hasJustRun({ before }: UserTurn, { state, settled, tool, arguments: args }: Hold): boolean {
  const isIt = ({ step }: Entry): boolean =>
    step.kind === "tool_call" && step.tool === tool && isDeepStrictEqual(step.content, args);
  return state === "delivered" && settled?.by === USER && before.some(isIt);
}

/** Why an answer cannot release a hold, if it cannot. */
export function obstacleTo(
  answer: Answer,
  chat: Chat,
  turn: UserTurn,
  hold: Hold,
  standing: Standing,
): Why | undefined {
  if (answer.kind !== "approve") return "unclear";
  const isUnseen = chat.way === "proxy" && hold.asked?.isDelegated;
  if (standing === "earlier" && (isUnseen || !answer.ids.includes(hold.id))) return "late";
  if (standing === "shown" && !answer.isExplicit) return "ambiguous";
  return isEcho(turn, chat.entries) ? "echoed" : undefined;
}
