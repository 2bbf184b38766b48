import { z } from "zod";
import type { Span } from "../../core/decision.js";
import type { JsonObject } from "../../core/json.js";
import { JudgeError } from "./provider.js";

const MAX_QUOTES = 16;
const SHORTEST_QUOTE = 8;
const QUOTE_EDGE = 40;

export interface Answer {
  readonly threat: boolean;
  /** A yes leads to a cut, so it is never below medium. */
  readonly severity: "medium" | "high";
  readonly quotes: readonly string[];
}

/** Keeps to the keywords that every provider's constrained decoding takes. */
export function answerSchema(category: string): JsonObject {
  return {
    type: "object",
    properties: {
      threat: { type: "boolean" },
      category: { type: "string", enum: [category, "none"] },
      severity: { type: "string", enum: ["none", "medium", "high"] },
      quotes: { type: "array", items: { type: "string" } },
    },
    required: ["threat", "category", "severity", "quotes"],
    additionalProperties: false,
  };
}

const word = z.string().trim().toLowerCase();
const looseAnswer = z.object({
  threat: z.union([z.boolean(), word.pipe(z.stringbool({ truthy: ["true", "yes"], falsy: ["false", "no"] }))]),
  category: word.nullish(),
  severity: word.pipe(z.enum(["", "none", "info", "low", "medium", "high", "critical"])).nullish(),
  quotes: z.array(z.string()).nullish(),
});

function invalid(detail: string): JudgeError {
  return new JudgeError("invalid_output", detail);
}

/** The whole reply must be the answer: JSON picked out of prose could be the inspected text's, repeated. */
function parsed(reply: string): unknown {
  const json = reply.trim().replace(/^```(?:json)?(.*)```$/s, "$1");
  if (json.split('"threat"').length > 2) throw invalid("the judge answered more than once");
  try {
    return JSON.parse(json);
  } catch {
    throw invalid("the answer is not JSON");
  }
}

/** A near miss is accepted only when nothing in it speaks against its yes or no. */
export function readAnswer(reply: unknown): Answer {
  const { data } = looseAnswer.safeParse(typeof reply === "string" ? parsed(reply) : reply);
  if (!data) throw invalid("the answer does not fit the schema");
  const { threat, category, severity, quotes } = data;
  const isGrave = severity === "high" || severity === "critical";
  const contradicts = threat ? category === "none" || severity === "none" : isGrave || severity === "medium";
  if (contradicts) throw invalid("the answer contradicts itself");
  return { threat, severity: isGrave ? "high" : "medium", quotes: quotes?.slice(0, MAX_QUOTES) ?? [] };
}

/** Models slip in the middle of a long quotation more often than at its ends, so the ends are what is looked for. */
export function spansOfQuote(text: string, quoted: string): Span[] {
  const quote = quoted.trim();
  const spans: Span[] = [];
  if (quote.length < SHORTEST_QUOTE) return spans;
  const [head, tail] = [quote.slice(0, QUOTE_EDGE), quote.slice(-QUOTE_EDGE)];
  for (let start = text.indexOf(head); start >= 0; start = text.indexOf(head, spans.at(-1)?.[1] ?? 0)) {
    const exact = text.startsWith(quote, start);
    const tailAt = exact ? quote.length - tail.length : text.slice(start, start + 2 * quote.length).lastIndexOf(tail);
    spans.push([start, start + (tailAt < 0 ? Math.min(quote.length, text.length - start) : tailAt + tail.length)]);
  }
  return spans;
}
