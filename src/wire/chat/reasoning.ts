import type { Call } from "../../core/gateway.js";
import type { Json, JsonObject } from "../../core/json.js";
import { listOf, objectOf, objectsIn, stringOf } from "../document.js";

// Some providers refuse a turn with calls that comes back without its reasoning: DeepSeek's and Kimi's
// `reasoning_content`, OpenRouter's `reasoning_details`, and Gemini's signature in a call's `extra_content`.

const TEXT_FIELDS = ["reasoning_content", "reasoning"];
/** Claude's and OpenAI's reasoning is valid only where it was given. */
const BOUND = /^(anthropic|openai)/;

/** Gathers the reasoning of one message, or of its deltas. */
export class Reasoning {
  private readonly texts: Record<string, string> = {};
  private readonly details: Json[] = [];

  add(message: JsonObject): this {
    for (const key of TEXT_FIELDS)
      if (typeof message[key] === "string") this.texts[key] = (this.texts[key] ?? "") + message[key];
    if (!message.reasoning_details) return this;
    for (const [, detail] of objectsIn(message.reasoning_details))
      if (!BOUND.test(stringOf(detail.format) ?? "")) this.details.push(detail);
    return this;
  }

  /** `extras` has each call's `extra_content`. Of parallel calls only the first has one, and any may be released alone. */
  keptWith(calls: readonly Call[], extras: readonly (Json | undefined)[]): Call[] {
    const reasoning = { ...this.texts, ...(this.details.length > 0 && { reasoning_details: this.details }) };
    return calls.map((call, index) => {
      const extra = extras[index] ?? extras[0];
      return { ...call, wire: { ...objectOf(call.wire), reasoning, ...(extra !== undefined && { extra }) } };
    });
  }
}

/** The first call that passes, if it must take over the first call's `extra_content`. */
export function heirOf(
  extras: readonly (Json | undefined)[],
  notices: readonly (string | undefined)[],
): number | undefined {
  const heir = notices.indexOf(undefined);
  return heir > 0 && extras[0] && !extras[heir] ? heir : undefined;
}

/** The fields of the message that hands out a released call under its new `id`. */
export function reasoningFor({ wire }: Call, id: Json | undefined): JsonObject {
  const reasoning = objectOf(objectOf(wire).reasoning);
  if (!reasoning.reasoning_details || id === undefined) return reasoning;
  const details = listOf(reasoning.reasoning_details).map(objectOf);
  return { ...reasoning, reasoning_details: details.map((detail) => (detail.id ? { ...detail, id } : detail)) };
}
