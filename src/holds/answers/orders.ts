import type { ScopedAllowance } from "../../core/facts.js";
import { textOf } from "../../core/json.js";
import type { Answer } from "../../history/consent/answer.js";
import { allowFiles } from "../allowances/book.js";
import { allowancesIn } from "../allowances/calls.js";
import { cutMark, fileCutsIn, restore } from "../allowances/files.js";
import { placeOf } from "../allowances/place.js";
import { createApprovals } from "../approvals.js";
import { type Chat, type Context, USER } from "../context.js";
import { remark } from "../notice.js";
import { wordingFor } from "../wording/index.js";
import type { UserTurn } from "./turn.js";

// What a user tells Taintline that is no answer to a hold.

/** One word that is no id gets the list. Left to the model, it may be answered "done" while the allowance stands. */
const ORDER =
  /^taintline[\s,:]+(?:allowances\s+)?(?:(list|allowances)|revoke((?:[\s,]+(?:and\s+)?(?:all|tl_\w+))*|\s+\S+))\W*$/i;
/** Notices show the orders in these, and people copy them along. */
const QUOTES = /[`\p{Quotation_Mark}]/gu;
const BY_USER = { by: USER };

export function lineOf({ id, scope, covers, tool, destination }: ScopedAllowance): string {
  const what = {
    call: `${tool}: ${destination}`,
    destination: `${tool} → ${destination}`,
    passages: `text cut from ${destination}`,
    files: "all text in the project's files",
  };
  return `${id}  ${scope}  ${what[covers]}`;
}

/** Answers "taintline list" and "taintline revoke". Neither can allow anything. */
export async function replyToOrder(context: Context, chat: Chat, said: string): Promise<string | undefined> {
  const order = said.length <= 2000 && ORDER.exec(said.replaceAll(QUOTES, "").trim());
  if (!order) return undefined;
  const wording = await wordingFor(chat.entries.slice(0, -1));
  // A coding agent may be behind both, and its hook then answers first.
  const ways = chat.way === "hook" || chat.way === "proxy" ? (["hook", "proxy"] as const) : undefined;
  const all = await allowancesIn(context, chat, ways);
  const named = (order[2] ?? "").toLowerCase().split(/[\s,]+/);
  // What an operator has declared is the operator's to revoke.
  const revoked = all.filter(({ id, by }) => by === USER && (named.includes(id) || named.includes("all")));
  for (const { id } of revoked) await createApprovals(context).revoke(id, BY_USER);
  if (revoked.length > 0) return remark(wording.revoked, revoked.map(lineOf));
  return all.length > 0 ? remark(wording.listed, all.map(lineOf), wording.manage) : remark(wording.none);
}

/** Gives the agent the text of whose cutting the user was told in the answer before. */
export async function restoreCuts(
  context: Context,
  chat: Chat,
  { before }: UserTurn,
  { always }: Answer,
): Promise<{ text: string; files: string[] } | undefined> {
  const place = placeOf(chat);
  const told = before.flatMap(({ step }) => (step.kind === "output" ? textOf(step.content) : [])).join();
  // A hook tells the user at once, beside the conversation.
  const cuts = fileCutsIn(before, () => place).filter((cut) => chat.way === "hook" || told.includes(cutMark(cut)));
  if (cuts.length === 0) return undefined;
  const allowances = always ? [await allowFiles(context, place, BY_USER)] : [];
  for (const cut of always ? [] : cuts) allowances.push(await restore(context, place, cut, BY_USER));
  const wording = await wordingFor(chat.entries);
  const text = remark(wording.restored, [...new Set(allowances.map(lineOf))], wording.manage);
  return { text, files: [...new Set(cuts.map(({ file }) => file))] };
}
