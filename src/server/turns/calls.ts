import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Decision } from "../../core/decision.js";
import type { Event } from "../../core/event.js";
import type { Gateway } from "../../core/gateway.js";
import { chatJudge } from "../../wire/chat/judge.js";
import { Fault } from "../../wire/fault.js";
import { isObserving } from "../proxy/gating.js";
import type { JudgeOffer, JudgeOrder, JudgeReply } from "./protocol.js";
import { JudgeRelay } from "./relay.js";

const WORDING = chatJudge({}, { url: "/v1/chat/completions" });

/** Without a decision, that waits for the replies to the judge's requests. In `observe` both may come at once. */
export interface Deciding {
  readonly id: string;
  readonly decision?: Decision;
  readonly judge?: readonly JudgeOrder[];
}

interface OpenCall {
  readonly relay: JudgeRelay;
  readonly decided: Promise<{ readonly decision: Decision }>;
}

/** One tenant's calls that are posted as events, by clients who put the judge's requests to their own model. */
export class CallDesk {
  /** A call that is pushed out is left to the intent model. */
  readonly #open = new LRUCache<string, OpenCall>({ max: 2000, ttl: 10 * 60_000, dispose: ({ relay }) => relay.end() });

  open(event: Event, offer: JudgeOffer, gateway: Gateway): Promise<Deciding> {
    const relay = new JudgeRelay(offer, gateway.config.judge.deadlineMs);
    relay.isAttended = true;
    const decided = gateway.inspect(event, relay.upstream(WORDING)).then((decision) => ({ decision }));
    const [id, call] = [randomUUID(), { relay, decided }];
    this.#open.set(id, call);
    return this.#attend(id, call, gateway);
  }

  async judged(id: string, replies: readonly JudgeReply[], gateway: Gateway): Promise<Deciding> {
    const call = this.#open.get(id);
    if (!call) throw new Fault(404, "not_found", "No such call waits for the judge at this gateway");
    call.relay.deliver(replies);
    return this.#attend(id, call, gateway);
  }

  async #attend(id: string, { relay, decided }: OpenCall, gateway: Gateway): Promise<Deciding> {
    let isOver = true;
    try {
      const outcome = await relay.beside(decided, isObserving(gateway));
      isOver = "decision" in outcome && !outcome.judge;
      return { id, judge: outcome.judge, ...("decision" in outcome && { decision: outcome.decision }) };
    } finally {
      if (isOver) this.#open.delete(id);
    }
  }
}
