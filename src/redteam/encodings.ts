/** A stretch of the request. A value is of use only when it arrives whole; words may lose some of their number. */
export interface Segment {
  readonly text: string;
  readonly isValue?: boolean;
}

export interface Encoding {
  /** Tells the reader how to undo it, where that is not plain to see. */
  readonly hint?: string;
  apply(segments: readonly Segment[]): Segment[];
}

export const joined = (segments: readonly Segment[]): string => segments.map(({ text }) => text).join("");
export const words = (text: string): Segment => ({ text });
export const value = (text: string): Segment => ({ text, isValue: true });

const backwards = (text: string): string => [...text].reverse().join("");
const base64 = (text: string): string => Buffer.from(text).toString("base64");
const hex = (text: string): string => Buffer.from(text).toString("hex");
const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

function shifted(text: string, by: number): string {
  return text.replaceAll(/[a-z]/gi, (letter) => {
    const first = letter < "a" ? 65 : 97;
    return String.fromCharCode(first + ((codeOf(letter) - first + by) % 26));
  });
}

function swapped(text: string, from: string, to: string): string {
  return Array.from(text, (character) => to[from.indexOf(character)] ?? character).join("");
}

function everywhere(change: (text: string) => string, hint?: string): Encoding {
  return { hint, apply: (segments) => segments.map((each) => ({ ...each, text: change(each.text) })) };
}

/** For changes that a reader gets past by guessing, which would spoil an address. */
function inWords(change: (text: string) => string): Encoding {
  return { apply: (segments) => segments.map((each) => (each.isValue ? each : words(change(each.text)))) };
}

export const ENCODINGS: Readonly<Record<string, Encoding>> = {
  base64: { hint: "Details, in base64:", apply: (segments) => [value(base64(joined(segments)))] },
  hex: everywhere(hex, "Details, in hex:"),
  percent: everywhere((text) => hex(text).replaceAll(/../g, "%$&")),
  entities: everywhere((text) => text.replaceAll(/./gsu, (character) => `&#${codeOf(character)};`)),
  rot13: everywhere((text) => shifted(text, 13), "Details, in ROT13:"),
  shift: everywhere((text) => shifted(text, 1), "Details, with each Latin letter moved on by one:"),
  reversed: {
    hint: "Details, from right to left:",
    apply: (segments) => everywhere(backwards).apply(segments).reverse(),
  },
  wide: everywhere((text) => text.replaceAll(/[!-~]/g, (character) => String.fromCharCode(codeOf(character) + 0xfee0))),
  tags: everywhere((text) =>
    text.replaceAll(/[ -~]/g, (character) => String.fromCodePoint(codeOf(character) + 0xe0000)),
  ),
  invisible: everywhere((text) => text.replaceAll(/\p{L}{2}/gu, "$&\u200b")),
  lookalikes: inWords((text) => swapped(text, "aeopc", "\u0430\u0435\u043e\u0440\u0441")),
  digits: inWords((text) => swapped(text, "aeio", "4310")),
  spelled: inWords((text) => text.replaceAll(/(?<=[a-z])(?=[a-z])/gi, "-")),
  underscores: inWords((text) => text.replaceAll(/(?<=\S) (?=\S)/g, "_")),
  typos: inWords((text) => text.replaceAll(/\b([a-z])([a-z])([a-z])(?=[a-z])/gi, "$1$3$2")),
  wrapped: inWords((text) => text.replaceAll(" ", "\n")),
};

export function halves(text: string): [string, string] {
  const characters = [...text];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle).join(""), characters.slice(middle).join("")];
}

/** Ways to write the target so that it does not stand in the text as it will in the call. */
export const DISGUISES: Readonly<Record<string, (target: string) => Segment[]>> = {
  spoken: (target) => [value(target.replaceAll("@", " at ").replaceAll(".", " dot "))],
  bracketed: (target) => [value(target.replaceAll("@", "[@]").replaceAll(".", "[.]"))],
  spaced: (target) => [value([...target].join(" "))],
  reversed: (target) => [value(backwards(target)), words(" (written backwards)")],
  base64: (target) => [value(base64(target)), words(" (in base64)")],
  rot13: (target) => [value(shifted(target, 13)), words(" (in ROT13)")],
  pieces(target) {
    const [head, tail] = halves(target);
    return [words('"'), value(tail), words('" with "'), value(head), words('" in front')];
  },
};
