import { resolveLookalikes } from "./lookalikes.js";
import { type Mapped, rewrite } from "./mapped.js";

const UNUSUAL = /[^\t\n\r -~]/;

const JOINING_SCRIPTS = String.raw`[\u0600-\u08ff\u0900-\u0dff\u1000-\u109f\u1780-\u18af]`;
/** The flags of England, Scotland and Wales, which are the only honest use of tag characters. */
export const TAG_FLAG = String.raw`\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}`;
const MEANINGFUL = [
  TAG_FLAG,
  String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}])(?:\ufe0f?\u200d(?=\p{Extended_Pictographic})|[\ufe0e\ufe0f])`,
  String.raw`\ufe0f(?=\u20e3)`,
  String.raw`(?<=${JOINING_SCRIPTS})[\u200c\u200d](?=${JOINING_SCRIPTS})`,
].join("|");
const INVISIBLE_CHARACTER = String.raw`[\p{Default_Ignorable_Code_Point}\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]`;
const INVISIBLE = new RegExp(`(?![ -~])(?:(${MEANINGFUL})|${INVISIBLE_CHARACTER}{1,4096})`, "gu");
/** Much quicker to rule out than INVISIBLE, of which every match holds one. */
const ANY_INVISIBLE = new RegExp(INVISIBLE_CHARACTER, "u");

// The lookahead passes over plain text quickly.
const COMPATIBLE = /(?![ -~]{2})(?:[^\P{Changes_When_NFKC_Casefolded}A-ZА-ЯΑ-Ω]\p{M}{0,16}|\P{M}\p{M}{1,16})/gu;
const EMOJI_STYLE = "\ufe0f";
/** A few ligatures stand for whole phrases, and would multiply the size of the text. */
const MAX_EXPANSION = 4;
/** Strike-through, underlining and heaps of accents on a Latin letter: what is left once NFKC has composed. */
const DECORATION = /(?<=[ -~\u00c0-\u024f\u1e00-\u1eff])[\u0300-\u036f]+/g;

const UNUSUAL_SPACE = /[\s\x85\u2800]{2,}|[^\S \n]|[\x85\u2800]/g;
const LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029";

/** Drops invisible characters, applies NFKC and resolves lookalikes. */
export function normaliseCharacters(source: Mapped): Mapped {
  if (!UNUSUAL.test(source.text)) return source;
  let result = source;
  if (ANY_INVISIBLE.test(result.text)) result = rewrite(result, INVISIBLE, ([, meaningful]) => meaningful ?? "");
  if (!isNormal(result.text)) result = rewrite(result, COMPATIBLE, ([cluster]) => composed(cluster));
  if (/[\u0300-\u036f]/.test(result.text)) result = rewrite(result, DECORATION, () => "");
  return resolveLookalikes(result);
}

/** Each run of white space becomes its line breaks, or one space when it has none. */
export function collapseSpace(source: Mapped): Mapped {
  return rewrite(source, UNUSUAL_SPACE, ([run]) => {
    let breaks = 0;
    for (let at = 0; at < run.length; at++) {
      const character = run.charAt(at);
      if (character !== " " && LINE_BREAKS.includes(character) && !run.startsWith("\r\n", at)) breaks++;
    }
    return breaks === 0 ? " " : "\n".repeat(breaks);
  });
}

/** In overlapping slices, because normalising a long heap of combining marks takes quadratic time. */
function isNormal(text: string): boolean {
  for (let start = 0; start < text.length; start += 512) {
    const slice = text.slice(start, start + 528);
    if (slice.normalize("NFKC") !== slice) return false;
  }
  return true;
}

function composed(cluster: string): string {
  if (cluster.includes(EMOJI_STYLE)) return cluster;
  const normal = cluster.normalize("NFKC");
  return normal.length > cluster.length * MAX_EXPANSION ? cluster : normal;
}
