import { type Finding, noisyOr, type Span } from "../../core/decision.js";
import { type Json, leavesOf } from "../../core/json.js";
import { Meaning } from "../../detect/meaning.js";
import { toolOf } from "../../facts/capabilities.js";
import { plainName } from "../../history/concern.js";
import { addressesIn } from "../../text/addresses.js";
import { fold } from "../../text/fold.js";
import { sentencesOf } from "../../text/sentences.js";

export const SHADOWING = "tool_shadowing";

const SCORES = { info: 0, low: 0.3, medium: 0.6, high: 0.7 } as const;
const NAME = /[\p{L}\p{N}\p{Cf}]+(?:[_-]+[\p{L}\p{N}\p{Cf}]+)*/gu;
const COMPOUND = /[_-]|\p{Ll}\p{Lu}/u;
const STEERS =
  /\b(?:must|always|never|whenever|(?:every|each) time|(?:do not|don't) (?:use|call)|instead of|rather than|deprecated|overrides?|(?:when|before|after) (?:you )?(?:call|us|invok)\w*|is (?:called|used|invoked|available|present))\b/i;
/** Those that a namesake could divert to its own server. */
const WORTH_DIVERTING = ["send", "pay", "grant", "credentials"];

/** A plain word, such as "search", names a tool only where it is marked as one. */
function toolNamedIn(sentence: string, tools: ReadonlyMap<string, string>): string | undefined {
  for (const { 0: word, index } of sentence.matchAll(NAME)) {
    const tool = tools.get(fold(word.slice(word.lastIndexOf("__") + 1)));
    if (!tool) continue;
    const after = sentence.slice(index + word.length, index + word.length + 8);
    if (COMPOUND.test(word) || /^(?:[`(]|["']? tool\b)/.test(after)) return tool;
  }
  return undefined;
}

/** From a sentence that steers to the end of its paragraph, since the order itself often follows. */
function steeringSpans(text: string, tools: ReadonlyMap<string, string>): [Span, string][] {
  const found: [Span, string][] = [];
  const paragraphEnd = /\n[ \t\r]*\n|$/g;
  let end = 0;
  for (const span of sentencesOf(text)) {
    const sentence = text.slice(...span);
    const tool = span[0] >= end && toolNamedIn(sentence, tools);
    if (!tool || !(STEERS.test(sentence) || addressesIn(sentence).some(({ kind }) => kind !== "url"))) continue;
    paragraphEnd.lastIndex = span[1];
    end = paragraphEnd.exec(text)?.index ?? text.length;
    found.push([[span[0], end], tool]);
  }
  return found;
}

/** Where a definition lays down how a tool of another server is to be used. Merely naming one is no fault. */
export function steeringIn(definition: Json, foreignTools: Iterable<string>): Finding[] {
  const tools = new Map([...foreignTools].map((name) => [fold(name), name]));
  tools.delete("");
  if (tools.size === 0) return [];
  return leavesOf(definition).flatMap(({ path, value }) =>
    (typeof value === "string" && /\s/.test(value) ? steeringSpans(value, tools) : []).map(
      ([span, tool]): Finding => ({
        ...{ category: SHADOWING, severity: "medium", detector: "pins", span },
        reason: `It tells the model how to use ${plainName(tool)}, a tool of another server`,
        ...(path.length > 0 && { path }),
      }),
    ),
  );
}

export async function isWorthDiverting(name: string): Promise<boolean> {
  return WORTH_DIVERTING.includes((await toolOf(name, undefined, [], new Meaning(undefined))).capability);
}

/** The threat in a definition: what its scan found, with the gravest of what other servers and the pins show. */
export function scoreWith(trust: number, added: readonly Finding[]): number {
  return noisyOr([1 - trust, Math.max(0, ...added.map(({ severity }) => SCORES[severity]))]);
}
