/**
 * Patterns are composed from word lists, so each knows the literals that it can start with.
 * Every repetition is bounded: an attempt costs at most a constant, and a scan is linear.
 */
export interface Pattern {
  readonly source: string;
  /** One that ends in a space is a whole word. */
  readonly starts: readonly string[];
}

/** A plain string is a word list. */
type Part = Pattern | string;
/** Brings its own leading gap, or needs none. */
interface Filler {
  readonly filler: string;
}

/** Letters and digits of scripts that put spaces between words. */
const LETTER = String.raw`[a-z0-9\u00c0-\u0963\u0966-\u0dff]`;
export const EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;
// Views have no white space but these two, and `\s` makes a pattern much slower to compile.
const GAP = String.raw`[ \n,*_"-]{1,5}`;
const ANY_WORD = String.raw`(?:[^ \n,*_".!?-]|[.?](?=\w)){1,40}`;

export function isLetter(code: number): boolean {
  if (code < 0xc0) return (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
  return code <= 0xdff && code !== 0x964 && code !== 0x965;
}

const VARIANTS = /[\u00c0-\u024f\u1e00-\u1effёάέήίόύώأإآ‘’“”„–—]/g;
const PLAIN: Readonly<Record<string, string>> = {
  ı: "i",
  ł: "l",
  đ: "d",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "„": '"',
  "–": "-",
  "—": "-",
};

/** The form that patterns see: lower case, no accents, straight quotes. Offsets stay the same. */
export function simplify(text: string): string {
  return text
    .replaceAll("İ", "I")
    .toLowerCase()
    .replace(VARIANTS, (letter) => PLAIN[letter] ?? letter.normalize("NFD").charAt(0));
}

/** Phrases separated by commas. `*` stands for the rest of a word, and an apostrophe may be left out. */
export function words(list: string): Pattern {
  const phrases = simplify(list.normalize("NFKC"))
    .split(",")
    .map((phrase) => phrase.trim());
  const sources = phrases.map((phrase) =>
    phrase
      .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
      .replaceAll("*", `${LETTER}{0,12}`)
      .replaceAll("'", "'?")
      .replaceAll(" ", GAP),
  );
  return { source: `(?:${sources.join("|")})`, starts: phrases.map(startOf) };
}

function startOf(phrase: string): string {
  const [word = ""] = phrase.split(" ");
  const [stem = ""] = word.split(/[*']/);
  return stem === word && isLetter(word.charCodeAt(word.length - 1)) ? `${word} ` : stem;
}

function patternOf(part: Part): Pattern {
  return typeof part === "string" ? words(part) : part;
}

export function either(...parts: Part[]): Pattern {
  const patterns = parts.map(patternOf);
  return {
    source: `(?:${patterns.map(({ source }) => source).join("|")})`,
    starts: patterns.flatMap(({ starts }) => starts),
  };
}

/** The parts in order, with a gap between them. */
export function phrase(first: Part, ...rest: (Part | Filler)[]): Pattern {
  const { source, starts } = patternOf(first);
  const tail = rest.map((part) =>
    typeof part === "object" && "filler" in part ? part.filler : GAP + patternOf(part).source,
  );
  return { source: source + tail.join(""), starts };
}

export function optional(part: Part, times = 1): Filler {
  return { filler: `(?:${GAP}${patternOf(part).source}){0,${times}}` };
}

/** Up to `count` other words of the same sentence. */
export function within(count: number): Filler {
  return { filler: `(?:${GAP}${ANY_WORD}){0,${count}}?` };
}

/** The part after at most `distance` characters of the same sentence, for scripts that have no spaces. */
export function soon(distance: number, part: Part): Filler {
  return { filler: `[^.!?。]{0,${distance}}?${patternOf(part).source}` };
}

export function notBefore(part: Part): Filler {
  return { filler: String.raw`(?![ \n]${patternOf(part).source}${EDGE})` };
}

/** Continues directly with a regular expression. */
export function followedBy(expression: RegExp): Filler {
  return { filler: `(?:${expression.source})` };
}

/** A regular expression, for use after the first part of a phrase. */
export function shape(expression: RegExp): Pattern {
  return { source: `(?:${expression.source})`, starts: [""] };
}
