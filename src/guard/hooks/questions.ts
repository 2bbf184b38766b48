import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Hold } from "../../core/store.js";
import type { Session } from "../../history/sessions/session.js";
import { rememberLook } from "../../holds/allowances/calls.js";
import { createApprovals } from "../../holds/approvals.js";
import { withdraw } from "../../holds/clearances/index.js";
import { claim, postedHolds } from "../../holds/holds.js";
import type { Engine } from "../engine/engine.js";
import type { Runtime } from "../runtime.js";
import { callEvent, type ReportedUse, type ToolUse } from "./events.js";

const APPROVED = { by: "user", note: "Approved in Claude Code" };
const DECLINED = { by: "user", note: "Not approved in Claude Code" };

/** A call that has been decided and has no result yet. */
interface OpenCall {
  readonly use: ToolUse;
  readonly agent?: string;
  /** Given when the client was told to ask its user about it. */
  readonly hold?: string;
  readonly askedAt?: number;
}

/** The session's calls that wait for an answer. The proxy's, under the same name, are not a hook's to settle. */
export async function unsettledCalls(runtime: Runtime, session: string): Promise<Hold[]> {
  return (await postedHolds(runtime, session)).filter(({ state }) => state === "pending" || state === "released");
}

/** No hook tells what the user answered: a held call that ran was approved, and any other was not. */
export class Questions {
  readonly #open = new Map<string, OpenCall>();
  /** Those that an earlier gateway left open in a session that was lost. Their calls' ids went with it. */
  #inherited: Hold[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly session: string,
  ) {}

  /** Takes over the questions that an earlier gateway asked. */
  async restore({ entries }: Session): Promise<void> {
    const { runtime } = this.engine;
    // A store that is failing is reported with the next hold.
    const holds =
      runtime.policy.config.users === "trusted" ? await unsettledCalls(runtime, this.session).catch(() => []) : [];
    for (const hold of holds.toReversed()) {
      const { id, agent, tool, arguments: input, createdAt: askedAt } = hold;
      const callId = entries.find(({ decision }) => decision?.id === id)?.step.callId;
      if (callId) this.add({ use: { tool, callId, input }, agent, hold: id, askedAt });
      else this.#inherited.push(hold);
    }
  }

  add(call: OpenCall): void {
    this.#open.set(call.use.callId, call);
  }

  /** A result that has no id belongs to the oldest open call of its kind. */
  identified({ tool, input, callId }: ReportedUse): ToolUse {
    const isSame = ({ use }: OpenCall): boolean => use.tool === tool && isDeepStrictEqual(use.input, input);
    return { tool, input, callId: callId ?? [...this.#open.values()].find(isSame)?.use.callId ?? randomUUID() };
  }

  hasAskedSince(time: number): boolean {
    return [...this.#open.values()].some(({ askedAt = 0 }) => askedAt > time);
  }

  async ran(use: ToolUse, agent?: string): Promise<void> {
    const { engine, session } = this;
    const { runtime } = engine;
    const approvals = createApprovals(runtime);
    const open = this.#open.get(use.callId);
    this.#open.delete(use.callId);
    if (!open) await this.#ranUnseen(use, agent);
    if (open?.hold) {
      await approvals.release(open.hold, APPROVED);
      const hold = await approvals.get(open.hold);
      // Posted again, the call uses up its release and enters the history as made.
      if (hold?.state === "released")
        await engine.inspect({ ...callEvent(open.use), id: undefined, session, agent: open.agent });
      if (hold) await claim(runtime, hold);
      if (hold?.state === "released")
        await rememberLook(runtime, { way: "hook", session, project: [] }, hold, APPROVED);
    }
    await withdraw(runtime, use.callId);
  }

  /** The agent's turn is over, so its calls that have no result never ran. */
  async abandon(isOver: (agent: string | undefined) => boolean): Promise<void> {
    const { runtime } = this.engine;
    const approvals = createApprovals(runtime);
    for (const [callId, { agent, hold }] of [...this.#open]) {
      if (!isOver(agent)) continue;
      this.#open.delete(callId);
      await withdraw(runtime, callId);
      if (hold) await approvals.reject(hold, DECLINED);
    }
    const declined = this.#inherited.filter(({ agent }) => isOver(agent));
    this.#inherited = this.#inherited.filter(({ agent }) => !isOver(agent));
    for (const { id } of declined) await approvals.reject(id, DECLINED);
  }

  async #ranUnseen(use: ToolUse, agent: string | undefined): Promise<void> {
    const { engine, session } = this;
    const hold = this.#inherited.find((each) =>
      isDeepStrictEqual([each.agent, each.tool, each.arguments], [agent, use.tool, use.input]),
    );
    if (!hold) return;
    this.#inherited = this.#inherited.filter((each) => each !== hold);
    await createApprovals(engine.runtime).release(hold.id, APPROVED);
    await claim(engine.runtime, hold);
    await engine.recall({ ...callEvent(use), session, agent });
  }
}
