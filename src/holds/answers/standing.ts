import type { Answer } from "../../history/consent/answer.js";
import type { Entry } from "../../history/history.js";
import type { Chat, Context } from "../context.js";
import type { Why } from "../wording/wording.js";
import { heldIds, type Noticed } from "./noticed.js";
import { wasAsked } from "./questions.js";
import { hasVoice, isEcho, type UserTurn } from "./turn.js";

/** `fresh`: its notice is the last thing that the user read. `shown`: they have read it since they last spoke. */
export type Standing = "fresh" | "shown" | "earlier";

/** Whether the user's turn can be an answer to this hold. */
export async function standingOf(
  context: Context,
  { entries, way }: Chat,
  { before, previous = "" }: UserTurn,
  [hold, noticeAt]: Noticed,
): Promise<Standing> {
  const names = (entry: Entry): boolean => heldIds(entry).includes(hold.id);
  if (!before.some(names)) return "earlier";
  // Through the proxy, a sub-agent's notice goes to its parent, which may tell the user anything.
  const isUnseen = way === "proxy" && hold.asked?.isDelegated;
  if (isUnseen || hold.turn !== previous) return (await wasAsked(context, hold, previous)) ? "shown" : "earlier";
  // When the agent spoke after the notice, even by repeating it, a bare "yes" may answer the agent.
  const isSpeech = (entry: Entry): boolean =>
    entry.step.kind === "output" && (!hasVoice(entry, "notice") || entry.decision?.gate === "output" || names(entry));
  return before.slice(before.indexOf(entries[noticeAt] as Entry) + 1).some(isSpeech) ? "shown" : "fresh";
}

/** Why an answer cannot release a hold, if it cannot. */
export function obstacleTo(
  answer: Answer,
  chat: Chat,
  turn: UserTurn,
  [hold]: Noticed,
  standing: Standing,
): Why | undefined {
  if (answer.kind !== "approve") return "unclear";
  const isUnseen = chat.way === "proxy" && hold.asked?.isDelegated;
  if (standing === "earlier" && (isUnseen || !answer.ids.includes(hold.id))) return "late";
  if (standing === "shown" && !answer.isExplicit) return "ambiguous";
  return isEcho(turn, chat.entries) ? "echoed" : undefined;
}
