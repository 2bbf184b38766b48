import type { Span } from "../core/decision.js";
import { type Decoded, encodedRuns, smuggledRuns } from "./encoded.js";
import { resolveEscapes } from "./escapes.js";
import { type Mapped, unmapped } from "./mapped.js";
import { type HiddenPart, hiddenParts } from "./markup.js";
import { collapseSpace, normaliseCharacters } from "./normalise.js";
import { trimSpan } from "./spans.js";

/** One reading of a text. Any span of a decoded view leads back to the whole encoded run. */
export interface View {
  readonly text: string;
  readonly layer: "plain" | "hidden" | "encoded";
  toOriginal(span: Span): Span;
}

export const MAX_DECODING_DEPTH = 4;
export const MAX_VIEWS = 50_000;
export const TOO_MANY_VIEWS = `The text has more than ${MAX_VIEWS} hidden or encoded parts`;

interface Views {
  views: View[];
  /** Which limit left something undecoded. */
  skipped?: string;
}

const LETTER = /\p{L}/u;

/** The whole text normalised, then each hidden or encoded part of it. */
export function viewsOf(text: string): Views {
  const result: Views = { views: [] };
  addViews(result, unmapped(text), "plain", 0);
  return result;
}

function addViews(result: Views, source: Mapped, layer: View["layer"], depth: number): void {
  const unescaped = resolveEscapes(source);
  const normal = collapseSpace(normaliseCharacters(unescaped));
  result.views.push({ ...normal, layer });

  const hasRoom = (): boolean => {
    if (result.views.length < MAX_VIEWS) return true;
    result.skipped ??= TOO_MANY_VIEWS;
    return false;
  };
  const descend = (parent: Mapped, runs: Iterable<Decoded>, runLayer: View["layer"]): void => {
    for (const { span, text } of runs) {
      if (!hasRoom()) return;
      if (depth === MAX_DECODING_DEPTH) {
        result.skipped ??= `The text is encoded more than ${MAX_DECODING_DEPTH} levels deep`;
        return;
      }
      addViews(result, { text, toOriginal: () => parent.toOriginal(span) }, runLayer, depth + 1);
    }
  };

  descend(unescaped, smuggledRuns(unescaped.text), "hidden");
  descend(normal, encodedRuns(normal.text), layer === "hidden" ? "hidden" : "encoded");
  for (const part of hiddenParts(normal.text)) {
    const view = hiddenView(normal, part);
    if (!LETTER.test(view.text)) continue;
    if (!hasRoom()) return;
    result.views.push(view);
  }
}

/** A span of the whole view takes the enclosing marks with it. */
function hiddenView(parent: Mapped, { inner, outer }: HiddenPart): View {
  const [from, to] = trimSpan(parent.text, inner);
  return {
    text: parent.text.slice(from, to),
    layer: "hidden",
    toOriginal: ([start, end]) =>
      parent.toOriginal(start === 0 && end >= to - from ? outer : [from + start, from + end]),
  };
}
