import { isDeepStrictEqual } from "node:util";
import type { Hold } from "../../core/store.js";
import { type Answer, answerIn } from "../../history/consent/answer.js";
import { isRefusal } from "../../history/consent/index.js";
import { allowCall, rememberLook } from "../allowances/calls.js";
import { placeOf } from "../allowances/place.js";
import { createApprovals, isLive } from "../approvals.js";
import { type Chat, type Context, TWIN_NOTE, USER } from "../context.js";
import { askedAgain, type Reach, remark } from "../notice.js";
import { wordingFor } from "../wording/index.js";
import type { Why, Wording } from "../wording/wording.js";
import { heldIds, holdsNoticed, type Noticed } from "./noticed.js";
import { isAbout, objectionIn, takeBack } from "./objections.js";
import { lineOf, replyToOrder, restoreCuts } from "./orders.js";
import { hasJustRun, obstacleTo, type Standing, standingOf } from "./standing.js";
import { hasVoice, isEcho, latestTurn, type UserTurn } from "./turn.js";

const BY_USER = { by: USER };

/** Something to tell the user. With a hold, it puts that to them anew. */
export interface Remark {
  readonly text: string;
  readonly hold?: Hold;
}

export interface Heard {
  /** All that were held in the conversation, as they stood before. */
  readonly holds: Hold[];
  /** Those that may be handed out if they stand released. */
  readonly open: Hold[];
  readonly remarks: Remark[];
  /** The files whose cut text the agent may now read. */
  restored?: readonly string[];
  /** The user spoke to Taintline alone, and this is the whole answer. */
  reply?: string;
}

export function reachOf({ asked }: Pick<Hold, "asked">, chat: Chat): Reach {
  return !asked?.covers ? "once" : placeOf(chat).project.length > 0 ? "project" : "session";
}

const isPending = (hold: Hold): boolean => hold.state === "pending" && isLive(hold);
const isSameCall = (a: Hold, b: Hold): boolean => a.tool === b.tool && isDeepStrictEqual(a.arguments, b.arguments);

async function putAnew(chat: Chat, hold: Hold, leadIn: (wording: Wording) => string): Promise<Remark> {
  const wording = await wordingFor(chat.entries);
  return { text: askedAgain(hold, leadIn(wording), wording, reachOf(hold, chat)), hold };
}

/** Applies one turn of the user's to the holds that it answers. */
class Hearing {
  /** The ids of those that it has released or rejected. */
  readonly settled = new Set<string>();

  constructor(
    private readonly context: Context,
    private readonly chat: Chat,
    private readonly turn: UserTurn,
    private readonly heard: Heard,
  ) {}

  async apply(noticed: readonly Noticed[]): Promise<void> {
    const { context, chat, turn, heard } = this;
    const said = turn.said.join("\n\n");
    const isNew = turn.after.length === 0;
    if (isNew) heard.reply = await replyToOrder(context, chat, said);
    const alone = turn.said.length > 1 ? answerIn(turn.said.at(-1) ?? "") : undefined;
    const answer = answerIn(said) ?? (alone && { ...alone, kind: "unclear" as const });
    if (heard.reply || !(answer || isRefusal(said))) return;
    if (answer?.kind === "restore") return isNew ? this.#restore(answer) : undefined;

    const meant = new Map<Hold, Standing>();
    for (const [hold, at] of noticed) {
      if (at < 0 || !isAbout(said, hold.id)) continue;
      meant.set(hold, answer?.always && hasJustRun(turn, hold) ? "shown" : await standingOf(context, chat, turn, hold));
    }
    const recent = [...meant].filter(([{ id }, standing]) => standing !== "earlier" || said.includes(id));
    if (!answer) return isNew ? this.#reject(recent.map(([hold]) => hold)) : undefined;
    // An "approve" that nothing recent accounts for is taken to mean the last call that still waits.
    const stale = answer.isExplicit && !answer.hasMore ? [...meant].filter(([hold]) => isPending(hold)).slice(-1) : [];
    await this.#answer(answer, recent.length > 0 ? recent : stale, isNew);
  }

  async #answer(answer: Answer, meant: readonly (readonly [Hold, Standing])[], isNew: boolean): Promise<void> {
    const { chat, turn, heard } = this;
    const accepted: Hold[] = [];
    for (const [hold, standing] of meant) {
      const why = obstacleTo(answer, chat, turn, hold, standing);
      if (!why) accepted.push(hold);
      else if (isPending(hold)) heard.remarks.push(await putAnew(chat, hold, (wording) => wording.why[why]));
    }
    if (!isNew) return;
    await this.#release(accepted);
    if (answer.always && accepted.length > 0) return this.#allow(accepted, answer.always);
    const isMet = this.settled.size > 0 || accepted.some((hold) => hold.state === "released" && isLive(hold));
    if (isMet || heard.remarks.length > 0 || answer.kind !== "approve" || !answer.isExplicit) return;
    if (accepted.some(({ state }) => state === "delivered")) return this.#tell("ran");
    if (accepted.length > 0 || turn.before.some((entry) => hasVoice(entry, "notice") && heldIds(entry).length === 0))
      return this.#tell("ended");
    // Behind a hook, the id may be one that the proxy is about to hear.
    if (meant.length === 0 && answer.ids.length > 0 && chat.way !== "hook") await this.#tell("unknown");
  }

  async #release(holds: readonly Hold[]): Promise<void> {
    const { context, chat } = this;
    const approvals = createApprovals(context);
    for (const [index, hold] of holds.entries()) {
      if (!isPending(hold)) continue;
      // An agent that tried the same call three times is not to run it three times.
      const isRetry = holds.slice(index + 1).some((later) => later.state !== "rejected" && isSameCall(later, hold));
      const settling = isRetry
        ? approvals.reject(hold.id, { ...BY_USER, note: TWIN_NOTE })
        : approvals.release(hold.id, BY_USER);
      if (!(await settling)) continue;
      this.settled.add(hold.id);
      if (!isRetry) await rememberLook(context, placeOf(chat), hold, BY_USER);
    }
  }

  async #reject(holds: readonly Hold[]): Promise<void> {
    for (const { id } of holds.filter(isPending))
      if (await createApprovals(this.context).reject(id, BY_USER)) this.settled.add(id);
  }

  /** It also covers what the user has just approved in their client's own dialog, and never what anyone refused. */
  async #allow(holds: readonly Hold[], wanted: "session" | "project"): Promise<void> {
    const { context, chat, heard } = this;
    const approved = holds.filter((hold) => hold.state !== "rejected" && (isLive(hold) || hold.state === "delivered"));
    if (approved.length === 0) return this.#tell("ended");
    const place = placeOf(chat);
    const scope = place.project.length > 0 ? wanted : "session";
    const lines = new Set<string>();
    for (const hold of approved)
      for (const allowance of await allowCall(context, place, scope, hold, BY_USER)) lines.add(lineOf(allowance));
    const { allowed, manage } = await wordingFor(chat.entries);
    heard.remarks.push({ text: lines.size > 0 ? remark(allowed[scope], [...lines], manage) : remark(allowed.once) });
  }

  async #restore(answer: Answer): Promise<void> {
    const { context, chat, turn, heard } = this;
    const restored = isEcho(turn, chat.entries) ? undefined : await restoreCuts(context, chat, turn, answer);
    if (!restored) return;
    heard.restored = restored.files;
    heard.remarks.push({ text: restored.text });
  }

  async #tell(why: Why): Promise<void> {
    this.heard.remarks.push({ text: remark((await wordingFor(this.chat.entries)).why[why]) });
  }
}

/**
 * Applies the user's latest words to what was held. Any user may take back a call that an operator has released, since
 * that can only keep it from running.
 */
export async function hear(context: Context, chat: Chat): Promise<Heard> {
  const noticed = await holdsNoticed(context, chat);
  const heard: Heard = { holds: noticed.map(([hold]) => hold), open: [], remarks: [] };
  const turn = context.policy.config.users === "trusted" ? latestTurn(chat.entries) : undefined;
  const hearing = turn && new Hearing(context, chat, turn, heard);
  await hearing?.apply(noticed);
  for (const [hold, noticeAt] of noticed) {
    if (!isLive(hold) || (hold.state !== "pending" && hold.state !== "released")) continue;
    if (noticeAt < 0) {
      // A side request of the session's, as for its title, has started no agent.
      const isParent = chat.entries.some(({ step }) => step.kind === "tool_call");
      if (turn && isParent && hold.state === "pending")
        heard.remarks.push(await putAnew(chat, hold, ({ delegated }) => delegated));
      continue;
    }
    const objection = hearing?.settled.has(hold.id)
      ? undefined
      : objectionIn(chat.entries.slice(noticeAt + 1), hold.id);
    if (objection === "refused") await takeBack(context, hold);
    if (!objection) heard.open.push(hold);
  }
  return heard;
}
