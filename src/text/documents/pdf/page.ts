import type { getDocumentProxy } from "unpdf";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf["getPage"]>>;
type Operators = Readonly<Record<string, number>>;

export interface PageReading {
  /** What is written on the page. */
  readonly body: string;
  /** Annotations, form fields and descriptions of figures. */
  readonly extras: readonly string[];
  /** How many shapes it draws. Letters can be drawn as shapes. */
  readonly shapes: number;
}

/** In thousandths of the font's size: a wider step between two glyphs parts words. */
const WORD_GAP = 100;

export const lettersIn = (text: string): number => text.normalize("NFKC").replace(/[^\p{L}\p{N}]+/gu, "").length;

/** A PDF breaks its lines at the margin, and a cut should take the whole sentence. */
function unwrapped(text: string): string {
  return text
    .replace(/(?<=\s\p{L}{1,30}\p{Ll})-\n(?=\p{Ll}+[\s.,;:])/gu, "")
    .replace(/(?<=[^\s.!?:])\n(?=\p{Ll})/gu, " ");
}

function shownText(glyphs: readonly (number | { unicode?: string } | null)[]): string {
  return glyphs.map((glyph) => (typeof glyph === "number" ? (glyph < -WORD_GAP ? " " : "") : glyph?.unicode)).join("");
}

/** Every glyph in drawing order: first those of the page, then those of each annotation. */
async function drawingOf(page: Page, OPS: Operators): Promise<{ texts: string[]; shapes: number }> {
  const { fnArray, argsArray } = await page.getOperatorList({ intent: "any" });
  const moves = new Set([OPS.moveText, OPS.setLeadingMoveText, OPS.setTextMatrix, OPS.nextLine, OPS.endText]);
  const texts: string[] = [];
  let [text, shapes, hasMoved, wasLetter] = ["", 0, false, false];
  for (const [index, operator] of fnArray.entries()) {
    if (operator === OPS.constructPath) shapes++;
    else if (moves.has(operator)) hasMoved = true;
    else if (operator === OPS.beginAnnotation) {
      texts.push(text);
      text = "";
    } else if (operator === OPS.showText) {
      const shown = shownText(argsArray[index][0]);
      // Some writers place each letter by itself.
      text += hasMoved && !(wasLetter && shown.length === 1) ? ` ${shown}` : shown;
      [hasMoved, wasLetter] = [false, shown.length === 1];
    }
  }
  return { texts: [...texts, text], shapes };
}

/** The strings under the given keys, at any depth. */
export function stringsAt(value: unknown, keys: ReadonlySet<string>, isWanted = false): string[] {
  if (typeof value === "string") return isWanted ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((each) => stringsAt(each, keys, isWanted));
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => stringsAt(child, keys, keys.has(key)));
}

const ANNOTATION_KEYS = new Set(
  "str fieldName fieldValue defaultFieldValue alternativeText displayValue exportValue unsafeUrl filename description".split(
    " ",
  ),
);
const DESCRIPTION_KEYS = new Set(["alt"]);

export async function readPage(page: Page, OPS: Operators): Promise<PageReading> {
  const { items } = await page.getTextContent();
  const laidOut = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
  const { texts, shapes } = await drawingOf(page, OPS);
  const [drawn = "", ...appearances] = texts;
  // PDF.js leaves out what lies beyond the page's edges, and other readers do not.
  const beyond = lettersIn(drawn) > lettersIn(laidOut) ? [drawn] : [];
  const extras = [
    ...beyond,
    ...stringsAt(await page.getAnnotations({ intent: "any" }), ANNOTATION_KEYS),
    ...appearances,
    ...stringsAt(await page.getStructTree(), DESCRIPTION_KEYS),
  ];
  page.cleanup();
  return { body: unwrapped(laidOut), extras, shapes };
}
