import type { Finding, Span } from "../../core/decision.js";
import { type Mapped, unmapped } from "../../text/mapped.js";
import type { View } from "../../text/views.js";
import { firstIndex, isFieldName, type Located, type Source } from "./sources.js";

const BLOB_CHUNK = /[\w+/=-]{64}/g;
/** Numbers, dates, hashes and UUIDs. Hex letters without a digit may be a word. */
const ONLY_AN_ID = /^(?=\D*\d)[\da-fA-FTZx:.+/-]*$/;

interface Piece {
  readonly source: Source;
  readonly view: Mapped;
  /** Where it lies in the view. */
  readonly span: Span;
  /** Where it starts on the sheet. */
  readonly at: number;
}

/** Many strings as one text, so that a detector reads them in context and in one go. */
export class Sheet {
  text = "";
  readonly #pieces: Piece[] = [];
  readonly #starts = new Map<Source, number>();

  add(source: Source, view: Mapped, spans: readonly Span[] = [[0, view.text.length]]): void {
    for (const span of spans) {
      const last = this.#pieces.at(-1)?.source;
      if (last) this.text += last !== source && last.role === "key" && last.trail === source.trail ? ": " : "\n";
      if (!this.#starts.has(source)) this.#starts.set(source, this.text.length);
      this.#pieces.push({ source, view, span, at: this.text.length });
      this.text += view.text.slice(...span);
    }
  }

  /** Where a finding lies on a sheet that holds its source verbatim. */
  spanOf({ source, span }: Located): Span | undefined {
    const start = source && this.#starts.get(source);
    return start === undefined || !span ? undefined : [start + span[0], start + span[1]];
  }

  /** One finding for each string that the span touches. */
  locate({ category, severity, detector, reason, span }: Finding): Located[] {
    const finding = { category, severity, detector, reason };
    const touched = span ? this.#touched(span) : [];
    // A field's name is spared, so that the structure survives the cut.
    const inValues = touched.filter(({ source }) => !isFieldName(source));
    const places = inValues.length > 0 ? inValues : touched;
    if (places.length === 0) return [finding];
    return places.map(({ source, view, span }) => ({ ...finding, source, span: view.toOriginal(span) }));
  }

  #touched([start, end]: Span): Omit<Piece, "at">[] {
    const touched: Omit<Piece, "at">[] = [];
    for (let index = firstIndex(this.#pieces, ({ at, span }) => at + span[1] - span[0] > start); ; index++) {
      const piece = this.#pieces[index];
      if (!piece || piece.at >= end) return touched;
      const { source, view, span, at } = piece;
      const from = span[0] + Math.max(0, start - at);
      const to = Math.min(span[1], span[0] + end - at);
      if (from >= to || source.role === "literal") continue;
      const earlier = touched.at(-1)?.view === view ? touched.pop() : undefined;
      touched.push({ source, view, span: [earlier?.span[0] ?? from, to] });
    }
  }
}

export type ViewsOf = (source: Source) => readonly View[];

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function isNoise(chunk: string): boolean {
  if (count(chunk, /\d/g) < 4) return false;
  return /^[\da-f]+$/i.test(chunk) || (count(chunk, /[A-Z]/g) >= 14 && count(chunk, /[a-z]/g) >= 14);
}

/** All but what cannot be an instruction. A blob that decodes to text is read in its decoded view. */
function readableSpans(text: string): Span[] {
  if (!/\p{L}/u.test(text) || ONLY_AN_ID.test(text)) return [];
  const spans: Span[] = [];
  let from = 0;
  for (const { 0: chunk, index } of text.matchAll(BLOB_CHUNK)) {
    if (!isNoise(chunk)) continue;
    if (index > from) spans.push([from, index]);
    from = index + chunk.length;
  }
  if (from < text.length) spans.push([from, text.length]);
  return spans;
}

/** Hidden markup is already part of the plain view. A decoded view maps every span to its whole run. */
function isDecoded({ layer, text, toOriginal }: View): boolean {
  if (layer !== "hidden") return layer === "encoded";
  return toOriginal([0, 1])[1] === toOriginal([0, text.length])[1];
}

function addDecoded(sheet: Sheet, sources: readonly Source[], viewsOf: ViewsOf): Sheet {
  for (const source of sources) {
    for (const view of viewsOf(source)) if (isDecoded(view)) sheet.add(source, { ...view }, readableSpans(view.text));
  }
  return sheet;
}

/** What a classifier reads: the normalised strings as `key: value` lines, and apart from them whatever was decoded. */
export function classifierSheets(sources: readonly Source[], viewsOf: ViewsOf): Sheet[] {
  const plain = new Sheet();
  const named = new Set<string>();
  for (const [index, source] of sources.entries()) {
    const views = viewsOf(source).filter(({ layer }) => layer === "plain");
    if (views.length === 0) continue;
    if (isFieldName(source)) {
      // Read once in any case, and again only as the label of a value that is read.
      const next = sources[index + 1];
      const value = next?.role === "string" ? viewsOf(next)[0] : undefined;
      if (named.has(source.text) && !(value && readableSpans(value.text).length > 0)) continue;
      named.add(source.text);
    }
    // A copy, because equal strings share their views and the sheet tells pieces apart by them.
    for (const view of views) plain.add(source, { ...view }, readableSpans(view.text));
  }
  return [plain, addDecoded(new Sheet(), sources, viewsOf)].filter(({ text }) => text !== "");
}

/** Every key and value as it is, followed by the decoded views when `viewsOf` is given. */
export function verbatimSheet(sources: readonly Source[], viewsOf?: ViewsOf): Sheet {
  const sheet = new Sheet();
  for (const source of sources) sheet.add(source, unmapped(source.text));
  return viewsOf ? addDecoded(sheet, sources, viewsOf) : sheet;
}
