import { isDeepStrictEqual } from "node:util";
import type { Decision } from "../../core/decision.js";
import { newId } from "../../core/ids.js";
import type { Hold } from "../../core/store.js";
import type { OpenGateway } from "../../gateway.js";
import { withdraw } from "../../holds/clearances.js";
import { cameSameWay, claim } from "../../holds/holds.js";
import { callEvent, noteScheduled, type SessionEvent, type ToolUse } from "./events.js";
import { eventsInTranscript } from "./transcript.js";

const APPROVED = { by: "user", note: "Approved in Claude Code" };
const DECLINED = { by: "user", note: "Not approved in Claude Code" };

/** A call that Claude Code was told to ask its user about. */
interface Question {
  readonly hold: string;
  readonly use: ToolUse;
  readonly agent?: string;
  readonly askedAt: number;
}

/** The session's calls that wait for an answer. The proxy's, under the same name, are not a hook's to settle. */
export async function pendingCalls(gateway: OpenGateway, session: string): Promise<Hold[]> {
  const holds = await gateway.approvals.list({ state: "pending", session });
  return holds.filter((hold) => !hold.kind && cameSameWay(hold, newId()));
}

/** One Claude Code session. No hook tells what the user answered: a call that ran was approved, and any other was not. */
export class Conversation {
  readonly scheduled = new Set<string>();
  readonly #questions = new Map<string, Question>();
  /** The calls that have been decided and have no result yet, with the agent of each. */
  readonly #open = new Map<string, string | undefined>();
  /** The questions that an earlier gateway left open. Their calls' ids went with it. */
  #inherited: Hold[] = [];

  constructor(
    private readonly gateway: OpenGateway,
    private readonly session: string,
  ) {}

  async restore(transcript: string | undefined): Promise<void> {
    const canAsk = this.gateway.config.users === "trusted";
    // A store that is failing is reported with the next hold.
    if (canAsk) this.#inherited = await pendingCalls(this.gateway, this.session).catch(() => []);
    for (const event of transcript ? await eventsInTranscript(transcript, this.scheduled) : []) {
      if (event.kind === "tool_call") await this.gateway.recall({ ...event, session: this.session });
      else await this.inspect(event);
    }
  }

  inspect(event: SessionEvent, agent?: string): Promise<Decision> {
    return this.gateway.inspect({ ...event, session: this.session, agent });
  }

  async decide(use: ToolUse, agent?: string): Promise<{ decision: Decision; isQuestion: boolean }> {
    const decision = await this.inspect(callEvent(use), agent);
    const isQuestion = decision.action === "hold" && this.gateway.config.users === "trusted";
    if (isQuestion) this.#questions.set(use.callId, { hold: decision.id, use, agent, askedAt: Date.now() });
    this.#open.set(use.callId, agent);
    noteScheduled(use, this.scheduled);
    return { decision, isQuestion };
  }

  hasAskedSince(time: number): boolean {
    return [...this.#questions.values()].some(({ askedAt }) => askedAt > time);
  }

  async ran(use: ToolUse, agent?: string): Promise<void> {
    const { approvals, runtime } = this.gateway;
    const { callId } = use;
    if (!this.#open.has(callId)) await this.#ranUnseen(use, agent);
    const question = this.#close(callId);
    if (question) {
      await approvals.release(question.hold, APPROVED);
      const hold = await approvals.get(question.hold);
      // Posted again, the call uses up its release and enters the history as made.
      if (hold?.state === "released") await this.inspect({ ...callEvent(question.use), id: undefined }, question.agent);
      if (hold) await claim(runtime, hold);
    }
    withdraw(runtime, callId);
  }

  /** The agent's turn is over, so its calls that have no result never ran. */
  async abandon(isOver: (agent: string | undefined) => boolean): Promise<void> {
    for (const [callId, agent] of [...this.#open]) {
      if (!isOver(agent)) continue;
      const question = this.#close(callId);
      withdraw(this.gateway.runtime, callId);
      if (question) await this.gateway.approvals.reject(question.hold, DECLINED);
    }
    const declined = this.#inherited.filter(({ agent }) => isOver(agent));
    this.#inherited = this.#inherited.filter(({ agent }) => !isOver(agent));
    for (const { id } of declined) await this.gateway.approvals.reject(id, DECLINED);
  }

  async #ranUnseen(use: ToolUse, agent: string | undefined): Promise<void> {
    const hold = this.#inherited.find((each) =>
      isDeepStrictEqual([each.agent, each.tool, each.arguments], [agent, use.tool, use.input]),
    );
    if (!hold) return;
    this.#inherited = this.#inherited.filter((each) => each !== hold);
    await this.gateway.approvals.release(hold.id, APPROVED);
    await claim(this.gateway.runtime, hold);
    await this.gateway.recall({ ...callEvent(use), session: this.session, agent });
  }

  #close(callId: string): Question | undefined {
    const question = this.#questions.get(callId);
    this.#questions.delete(callId);
    this.#open.delete(callId);
    return question;
  }
}
