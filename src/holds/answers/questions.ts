import { hash } from "node:crypto";
import type { Hold } from "../../core/store.js";
import type { Context } from "../context.js";

// An agent can copy a notice into its own text. So the guard notes each time that it puts a hold to the user anew.

const idOf = ({ id }: Hold, turn: string): string => hash("sha256", `${id} ${turn}`).slice(0, 32);

export function noteAsked({ store }: Context, hold: Hold, turn: string): Promise<void> {
  const { tenant, session, expiresAt } = hold;
  return store.putFacts("question", [{ tenant, session, id: idOf(hold, turn), createdAt: Date.now(), expiresAt }]);
}

/** Whether it did so in its answer to the user's turn with this key. */
export async function wasAsked({ store }: Context, hold: Hold, turn: string): Promise<boolean> {
  return (await store.getFacts("question", hold.tenant, [idOf(hold, turn)])).length > 0;
}
