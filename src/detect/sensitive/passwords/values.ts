import type { Span } from "../../../core/decision.js";

export interface Value {
  /** Without its quotes. */
  readonly span: Span;
  readonly text: string;
  readonly isQuoted: boolean;
  /** Where it ends, with its quotes. */
  readonly end: number;
}

/** Scripts that put no space between words, or none before a particle, with their punctuation. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー、。，；：（）「」『』`;

const CLOSERS: Readonly<Record<string, string>> = {
  ...{ '"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "„": "“”", "«": "»" },
  ...{ "「": "」", "『": "』", "【": "】" },
};
const MAX_QUOTED = 128;
/** Quotes after a label must not be a way to hide a command or an address. */
const COMMAND = /\S\s+(?:-|\S*[|;<>/~]|\S+\.[a-z]{2})/;
/** A mark inside a password belongs to it, unless a command or another parameter follows. */
const JOINT = String.raw`[;&|,]+(?![;&|,]|[a-z./~_-]*(?:[\s"'\`]|$)|[\w .-]{1,32}=)`;
const BARE = new RegExp(
  String.raw`(?:[^\s"'\`“”«»<;&|,${UNSPACED}]|['"<](?=[\p{L}\p{N}])|${JOINT}){1,512}`.replaceAll("\\`", "`"),
  "uy",
);
const UNSPACED_RUN = /[^\s"'、。，；）」』]{1,64}/uy;

function quotedAt(text: string, at: number): Value | undefined {
  const closers = CLOSERS[text.charAt(at)];
  if (!closers) return undefined;
  for (let end = at + 1; end <= at + 1 + MAX_QUOTED && end < text.length && text[end] !== "\n"; end++) {
    // A quote that a letter or digit follows lies inside the password.
    if (!closers.includes(text.charAt(end)) || /[A-Za-z\d]/.test(text.charAt(end + 1))) continue;
    const inner = text.slice(at + 1, end);
    return COMMAND.test(inner) ? undefined : { span: [at + 1, end], text: inner, isQuoted: true, end: end + 1 };
  }
  return undefined;
}

function bareAt(text: string, at: number, pattern: RegExp): Value | undefined {
  pattern.lastIndex = at;
  const run = pattern.exec(text)?.[0];
  if (!run) return undefined;
  let { length } = run;
  while (length > 0 && ".:)]}".includes(run.charAt(length - 1))) length--;
  return { span: [at, at + length], text: run.slice(0, length), isQuoted: false, end: at + run.length };
}

/** The quoted text or the word that starts here. Of a quote that is no password or never closes, the first word. */
export function valueAt(text: string, at: number): Value | undefined {
  return quotedAt(text, at) ?? bareAt(text, text.charAt(at) in CLOSERS ? at + 1 : at, BARE);
}

/** Like `valueAt`, where the value may itself be written without spaces. */
export function anyValueAt(text: string, at: number): Value | undefined {
  return valueAt(text, at) ?? bareAt(text, at, UNSPACED_RUN);
}

const NO_SECRET = /^(?:\$[A-Z_][A-Z\d_]*|%\w+%|true|false|null|none|\[masked|\*+|[[{].?)$|\$[({]|`|:\/\/|^\{[{"']/i;

/** Judges and operators read masked text, so a variable, a command or a URL must stay in sight. */
export function canBeSecret({ text }: Value): boolean {
  return text !== "" && (!NO_SECRET.test(text) || /^\$(?![A-Z_][A-Z\d_]*$)\w*\d\w*$/.test(text));
}

/** A mail address, a host, a path or an option. */
export function isPlace({ text }: Value): boolean {
  return /^(?:[\w.+-]+@)?(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?(?:\/.*)?$|^(?:~|\.{0,2})\/|^[A-Z]:\\|^--?[a-z]/.test(text);
}

/** Unlike a word of any language. */
export function looksChosen({ text }: Value): boolean {
  if (/^\p{N}{4,}$/u.test(text)) return !/^(?:19|20)\d\d$/.test(text);
  return text.length >= 5 && /\p{L}/u.test(text) && /\p{N}|[@#$%^&*+~]|[!?]./u.test(text) && !/^[\w.]+\(/.test(text);
}

/** A passphrase has none of the short words that hold a sentence together. */
const MORE_WORDS = /(?: \p{Ll}{4,32}(?![\p{L}\p{N}:@/]|\.\w)){1,11}/uy;
const REST_OF_PHRASE = /(?: \p{L}{1,32}(?![\p{L}\p{N}:@/]|\.\w)){1,23}/uy;

/** An ordinary word may be the first of several. After a label that says "phrase", short ones count too. */
export function withMoreWords(text: string, value: Value, label: string): Span {
  if (value.isQuoted || !/^\p{L}+$/u.test(value.text)) return value.span;
  const pattern = /phrase/i.test(label) ? REST_OF_PHRASE : MORE_WORDS;
  pattern.lastIndex = value.span[1];
  return [value.span[0], value.span[1] + (pattern.exec(text)?.[0].length ?? 0)];
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
