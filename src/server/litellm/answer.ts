import { type Decision, stops } from "../../core/decision.js";
import type { Turn } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { forOperatorAlone } from "../../holds/notice.js";
import { fromToolCall } from "../../wire/chat/calls.js";
import { noticeOf } from "../../wire/fault.js";
import { joinNotices } from "../../wire/review.js";
import { blocked, type Check, PASSED, type Verdict } from "./protocol.js";

/** The output and call gates, for one answer. LiteLLM brings a stream again each time it has grown. */
export class Answer {
  readonly decisions: Decision[] = [];
  /** A call is decided once, or it would be held twice, or use up its release. */
  readonly #calls = new Map<string, Promise<Decision>>();

  constructor(private readonly turn: Turn) {}

  async check({ texts, tool_calls }: Check): Promise<Verdict> {
    for (const text of texts ?? []) {
      const filter = this.turn.output();
      const start = await filter.push(text);
      const { text: rest, decision } = await filter.end();
      this.decisions.push(decision);
      // LiteLLM drops the rewrite of a stream, and does not say whether this is one.
      if (start + rest !== text)
        return blocked(decision.notice ?? `Taintline stopped an answer that could carry data out (${decision.id}).`);
    }
    const notices: string[] = [];
    for (const toolCall of tool_calls ?? []) {
      const key = JSON.stringify(toolCall);
      const deciding = this.#calls.get(key) ?? this.turn.call(fromToolCall(toolCall as JsonObject));
      this.#calls.set(key, deciding);
      const decision = await deciding;
      this.decisions.push(decision);
      if (stops(decision.action)) notices.push(forOperatorAlone(noticeOf(decision)));
    }
    return notices.length > 0 ? blocked(joinNotices(notices)) : PASSED;
  }
}
