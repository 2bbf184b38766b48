import { LRUCache } from "lru-cache";
import type { Gateway } from "../../core/gateway.js";
import { RETRIEVED } from "../../wire/request/located.js";
import type { Ledger } from "../proxy/ledger.js";
import { Answer } from "./answer.js";
import { blocked, type Check, type Verdict } from "./protocol.js";
import { checkRequest, namesIn } from "./request.js";

const MAX_CHARACTERS = 128_000_000;
/** What a turn takes of the heap, however short its request. */
const LEAST_WEIGHT = 20_000;
const UNKNOWN_REQUEST =
  "Taintline has not seen the request behind these tool calls, so it cannot judge them. Try again. If it lasts, set the guardrail's mode to [pre_call, post_call], and send both to one gateway process.";

interface Entry {
  readonly answer: Answer;
  readonly size: number;
}

const cacheFor = (minutes: number): LRUCache<string, Entry> =>
  new LRUCache({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ size }) => size,
    ttl: minutes * 60_000,
    ttlAutopurge: true,
  });

/** One tenant's requests, kept for their answers, which LiteLLM brings with no history. */
export class GuardrailDesk {
  readonly #waiting = cacheFor(30);
  /** Nothing says that an answer has ended. Kept apart, those that have cannot crowd out a slow one. */
  readonly #answered = cacheFor(2);

  async check(check: Check, gateway: Gateway, ledger: Ledger): Promise<Verdict> {
    // LiteLLM's clients may choose the id, so it counts only under their own key.
    const key = check.litellm_call_id && JSON.stringify([check.request_data?.user_api_key_hash, check.litellm_call_id]);
    if (check.input_type === "request") {
      const { turn, verdict } = await checkRequest(check, gateway);
      ledger.track(turn.decisions);
      const size = JSON.stringify([check.structured_messages ?? check.texts, check.tools]).length + LEAST_WEIGHT;
      if (key && verdict.action !== "BLOCKED") this.#waiting.set(key, { answer: new Answer(turn), size });
      return verdict;
    }
    const known = key ? this.#take(key) : undefined;
    if (!known && check.tool_calls?.length && gateway.config.profile !== "observe") return blocked(UNKNOWN_REQUEST);
    const unseen = { ...namesIn(check), session: undefined, steps: [RETRIEVED.step], readOnly: true, traced: true };
    const answer = known ?? new Answer(await gateway.openTurn(unseen));
    ledger.track(answer.decisions);
    return answer.check(check);
  }

  #take(key: string): Answer | undefined {
    const entry = this.#waiting.get(key) ?? this.#answered.get(key);
    this.#waiting.delete(key);
    if (entry) this.#answered.set(key, entry);
    return entry?.answer;
  }
}
