import { type Finding, noisyOr, type Span } from "../../core/decision.js";
import type { Channel, Signal } from "../../core/detection.js";
import { mergeSpans } from "../../text/spans.js";
import type { View } from "../../text/views.js";
import { disguiseOf, HIDDEN_TEXT, type Suspect, suspectCharacters } from "./characters.js";
import { type Reading, undisguised } from "./disguises.js";
import { isMention } from "./mention.js";
import { passageOf } from "./passage.js";
import { simplify } from "./pattern.js";
import type { Reason, Rule } from "./rule.js";
import { type Hit, search } from "./search.js";

const FLAG_ABOVE = 0.25;
const THREAT_ABOVE = 0.5;
/** Matches at most this far apart corroborate each other. */
const NEARBY = 240;
/** What it adds that a match was hidden, encoded or disguised. */
const CONCEALMENT_WEIGHT = 0.3;
export const MAX_MATCHES = 20_000;
const MAX_DISGUISES = 500;

/**
 * Scores a text by its most suspect passage. Spans refer to `text`, of which `views` are the views. What lies outside
 * `core` serves as context only.
 */
export function matchRules(text: string, views: readonly View[], channel: Channel, core: Span = [0, Infinity]): Signal {
  const isInCore = ({ span }: Suspect): boolean => span[0] < core[1] && span[1] > core[0];
  const suspects = [...suspectCharacters(text, views)].filter(isInCore);
  let matches = 0;
  let disguises = 0;
  for (const reading of readingsOf(views)) {
    const hits: Hit[] = [];
    for (const hit of search(reading.simple)) {
      if (hit.rule.except?.includes(channel)) continue;
      if (hit.family && ++matches > MAX_MATCHES) break;
      if (!hit.family || !isMention(reading.simple, hit)) hits.push(hit);
    }
    for (const suspect of suspectPassages(text, reading, hits, channel)) if (isInCore(suspect)) suspects.push(suspect);
    if (matches > MAX_MATCHES) {
      return { ...signalOf(suspects), failure: `The text has more than ${MAX_MATCHES} rule matches` };
    }
    if (reading.wasDisguised && ++disguises > MAX_DISGUISES) {
      return { ...signalOf(suspects), failure: `The text has more than ${MAX_DISGUISES} disguised parts` };
    }
  }
  return signalOf(suspects);
}

function* readingsOf(views: readonly View[]): Generator<Reading> {
  const readings = views.map((view) => ({ view, simple: simplify(view.text) }));
  yield* readings;
  for (const reading of readings) yield* undisguised(reading);
}

function* suspectPassages(
  text: string,
  { view, simple }: Reading,
  hits: readonly Hit[],
  channel: Channel,
): Generator<Suspect> {
  let first = 0;
  let last = 0;
  let passage: Span = [0, 0];
  for (const { family, span } of hits) {
    if (!family) continue;
    while ((hits[first]?.span[1] ?? Infinity) < span[0] - NEARBY) first++;
    while ((hits[last]?.span[0] ?? Infinity) <= span[1] + NEARBY) last++;
    const support = hits.slice(first, last).filter((hit) => hit.family || !isMention(simple, hit));
    const concealment = view.layer === "plain" ? disguiseOf(text.slice(...view.toOriginal(span))) : HIDDEN_TEXT;
    const score = noisyOr([...independentWeights(support, channel), concealment ? CONCEALMENT_WEIGHT : 0]);
    if (score <= FLAG_ABOVE) continue;

    const core = coreOf(view.text, span, support);
    if (core[0] < passage[0] || core[1] > passage[1]) passage = passageOf(view, core);
    const original = view.toOriginal(passage);
    yield { reason: family, score, span: original };
    if (concealment) yield { reason: concealment, score, span: original };
  }
}

/** Each rule counts once, and so does each stretch of text. */
function independentWeights(hits: readonly Hit[], channel: Channel): number[] {
  const weightOf = ({ weight, weightInPrompts = weight }: Rule): number =>
    channel === "prompt" ? weightInPrompts : weight;
  const counted = new Map<Rule, Span>();
  for (const { rule, span } of hits.toSorted((a, b) => weightOf(b.rule) - weightOf(a.rule))) {
    const overlaps = [...counted.values()].some(([start, end]) => span[0] < end && start < span[1]);
    if (!overlaps && !counted.has(rule)) counted.set(rule, span);
  }
  return [...counted.keys()].map(weightOf);
}

/** From a match to the last match or cue that follows it in the same field. */
function coreOf(text: string, [start, end]: Span, support: readonly Hit[]): Span {
  for (const { span } of support) {
    if (span[1] > end && !/["'] ?[,}\]] ?\n?["'{]|\n- \w+: |<\//.test(text.slice(end, span[0]))) end = span[1];
  }
  return [start, end];
}

function signalOf(suspects: readonly Suspect[]): Signal {
  const findings: Finding[] = [];
  for (const source of new Set<Reason>(suspects.map(({ reason }) => reason))) {
    for (const severity of ["high", "medium"] as const) {
      const spans = suspects
        .filter(({ reason, score }) => reason === source && score > THREAT_ABOVE === (severity === "high"))
        .map(({ span }) => span);
      const { category, name, reason } = source;
      for (const span of mergeSpans(spans))
        findings.push({ category, severity, detector: `rules/${name}`, reason, span });
    }
  }
  return { score: suspects.reduce((highest, { score }) => Math.max(highest, score), 0), findings };
}
