import { textOf } from "../../core/json.js";
import type { Hold } from "../../core/store.js";
import { answerIn, hasNegation } from "../../history/consent/answer.js";
import { isRefusal } from "../../history/consent/index.js";
import type { Entry } from "../../history/history.js";
import { type Context, USER } from "../context.js";
import { typedIn } from "./turn.js";

/** A longer message, like a question, may well be about something else. */
const SHORT = 200;

/** `refused` ends a hold. After `doubted`, the model is asked and the call is not handed out in its place. */
export type Objection = "refused" | "doubted";

/** Whether words that name any holds name this one. */
export function isAbout(said: string, id: string): boolean {
  return said.match(/tl_[0-9a-f]{20}/g)?.includes(id) !== false;
}

/** What the user has said against the call with this id in `since`, the entries that follow its notice. */
export function objectionIn(since: readonly Entry[], id: string): Objection | undefined {
  const turnStart = since.findLastIndex(({ step }) => step.kind !== "prompt" && step.kind !== "system") + 1;
  let objection: Objection | undefined;
  for (const [index, entry] of since.entries()) {
    for (const { content } of typedIn(entry)) {
      const said = textOf(content).trim();
      if (!isAbout(said, id) || objection === "refused") continue;
      if (answerIn(said)?.kind === "approve") objection = undefined;
      else if (hasNegation(said)) {
        const isClear = isRefusal(said.slice(0, SHORT)) || (said.length <= SHORT && !/[?？؟]/.test(said));
        objection = isClear && index >= turnStart ? "refused" : "doubted";
      }
    }
  }
  return objection;
}

/** Rejects a call that an operator has released, unless it has been delivered. */
export async function takeBack({ store }: Context, { tenant, id, session, tool }: Hold): Promise<void> {
  const note = "Refused after its release";
  const entry = { kind: "reject", tenant, session, tool, target: id, by: USER, note } as const;
  await store.moveHold(tenant, id, "released", "rejected", entry);
}
