import { textOf } from "../core/json.js";
import type { Hold } from "../core/store.js";
import { isPlainConsent, isRefusal } from "../history/consent/index.js";
import type { Entry } from "../history/history.js";
import type { Context, Owner } from "./context.js";

/** Negations, and words that call something off. They are enough, since all that they can do is keep a call back. */
const SPACED = `no nope not never nevermind dont \\p{L}+n['’]t stop wait cancel\\p{L}* abort undo reject deny forget skip scrap
  hold.o(?:n|ff) changed.my.mind leave.it nein nicht kein\\p{L}* abbrechen stopp non pas annul\\p{L}* arrête\\p{L}* não nunca
  annulla\\p{L}* niet nee nie нет не отмен\\p{L}* hayır iptal لا नहीं मत`;
const UNSPACED = "いいえ ないで やめ 中止 キャンセル 不要 不用 别 別 取消 아니 마세요 취소";
const either = (words: string): string => words.split(/\s+/).join("|");
const NEGATION = new RegExp(`(?<![\\p{L}\\p{M}])(?:${either(SPACED)})(?![\\p{L}\\p{M}])|${either(UNSPACED)}`, "iu");
/** A longer message, like a question, may well be about something else. */
const SHORT = 200;
const HOLD_ID = /tl_[0-9a-f]{20}/g;

/** `refused` ends a hold. After `doubted`, the model is asked and the call is not handed out in its place. */
export type Objection = "refused" | "doubted";

/** What the user has said against the call with this id in `since`, the entries that follow its notice. */
export function objectionIn(since: readonly Entry[], id: string): Objection | undefined {
  const turnStart = since.findLastIndex(({ step }) => step.kind !== "prompt" && step.kind !== "system") + 1;
  let objection: Objection | undefined;
  for (const [index, { parts }] of since.entries()) {
    for (const { source } of parts.filter(({ voice }) => voice === "user")) {
      const said = textOf(source.content).trim();
      if (said.match(HOLD_ID)?.includes(id) === false) continue;
      if (isPlainConsent(said) && objection !== "refused") objection = undefined;
      else if (NEGATION.test(said) && objection !== "refused") {
        const isClear = isRefusal(said.slice(0, SHORT)) || (said.length <= SHORT && !/[?？؟]/.test(said));
        objection = isClear && index >= turnStart ? "refused" : "doubted";
      }
    }
  }
  return objection;
}

/** Rejects a call that an operator has released, unless it has been delivered. */
export async function takeBack({ store }: Context, { tenant, id, session, tool }: Hold): Promise<void> {
  const entry = {
    kind: "reject",
    tenant,
    session,
    tool,
    target: id,
    by: "user",
    note: "Refused after its release",
  } as const;
  await store.moveHold(tenant, id, "released", "rejected", entry);
}

/** A neutral notice has no id, so the calls that its user may refuse are found by their session and turn. */
export async function applyRefusal(context: Context, owner: Owner, entries: readonly Entry[]): Promise<void> {
  const isNotice = ({ parts }: Entry): boolean => parts[0]?.voice === "notice";
  if (context.policy.config.users === "trusted" || !entries.some(isNotice)) return;
  for (const hold of await context.store.listHolds(owner.tenant, { state: "released", session: owner.session })) {
    const turnAt = entries.findIndex(({ key }) => key === hold.turn);
    const noticeAt = turnAt < 0 ? -1 : entries.findIndex((entry, index) => index > turnAt && isNotice(entry));
    if (noticeAt >= 0 && objectionIn(entries.slice(noticeAt + 1), hold.id) === "refused") await takeBack(context, hold);
  }
}
