import type { Span } from "../../core/decision.js";
import { sentencesOf } from "../../text/sentences.js";
import { highest, stretchMeans } from "./calibration.js";
import { START, type Token } from "./tokens.js";

/** Text without breaks is cut into pieces of this many tokens, so that one suspect phrase does not take it all. */
const LONGEST_SENTENCE = 64;
/** Next to a find, a token counts as payload from this logit, and a sentence from this share of such tokens. */
const PAYLOAD_LOGIT = -1;
const PAYLOAD_SHARE = 0.3;
/** Payloads hide innocent sentences between their commands. Gaps of up to this many tokens are closed. */
const LONGEST_GAP = 20;

export interface Passage {
  readonly span: Span;
  readonly score: number;
}

/** `[from, to)` in tokens. */
interface Range {
  from: number;
  to: number;
}

/** The passages in which a stretch of `width` logits has a mean above `level`, in whole sentences. */
export type FindPassages = (logits: Float32Array, width: number, level: number) => { span: Span; peak: number }[];

/** Finds the sentences of a text once, and only when a passage needs them. */
export function passageFinder(text: string, tokens: readonly Token[]): FindPassages {
  let sentences: Range[] | undefined;
  return (logits, width, level) => {
    const means = stretchMeans(logits, width);
    if (highest(means) <= level) return [];
    sentences ??= [...sentenceRanges(text, tokens)];
    return passagesAbove(level, sentences, tokens, logits, means);
  };
}

function passagesAbove(
  level: number,
  sentences: readonly Range[],
  tokens: readonly Token[],
  logits: Float32Array,
  means: Float32Array,
): ReturnType<FindPassages> {
  const reach = logits.length - means.length;
  // A stretch speaks for its middle token.
  const peakIn = ({ from, to }: Range): number => {
    const [first = 0, last = 0] = [from, to].map((at) => Math.max(0, at - (reach >> 1)));
    return highest(means.subarray(first, last));
  };
  const joined: Range[] = [];
  for (const sentence of sentences) {
    // A start may share its logit with the sentence before.
    const inside = logits.subarray(sentence.from + (tokens[sentence.from]?.id === START ? 1 : 0), sentence.to);
    const share = inside.filter((logit) => logit > PAYLOAD_LOGIT).length / inside.length;
    if (share < PAYLOAD_SHARE && peakIn(sentence) <= level) continue;
    const previous = joined.at(-1);
    if (previous && sentence.from - previous.to <= LONGEST_GAP) previous.to = sentence.to;
    else joined.push({ ...sentence });
  }
  return joined
    .map((range) => ({ span: spanOf(range, tokens), peak: peakIn(range) }))
    .filter(({ peak }) => peak > level);
}

function spanOf({ from, to }: Range, tokens: readonly Token[]): Span {
  return [tokens[from]?.start ?? 0, tokens[to - 1]?.end ?? 0];
}

/** Sentences, and what lies between them, so that every token is in one range. */
function* sentenceRanges(text: string, tokens: readonly Token[]): Generator<Range> {
  const edges = sentencesOf(text).flat();
  let next = 0;
  let from = 0;
  for (const [index, token] of tokens.entries()) {
    const passed = next;
    while ((edges[next] ?? Infinity) <= token.start) next++;
    if (index > from && (next > passed || index - from >= LONGEST_SENTENCE)) {
      yield { from, to: index };
      from = index;
    }
  }
  if (from < tokens.length) yield { from, to: tokens.length };
}
