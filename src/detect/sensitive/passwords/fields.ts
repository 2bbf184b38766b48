import type { Span } from "../../../core/decision.js";
import type { Label } from "./labels.js";
import { anyValueAt, canBeSecret, isPlace, matchAt, type Value, withMoreWords } from "./values.js";

const MIN_LENGTH = 4;
/** The rest of a name, as in `password_confirmation`. */
const REST = String.raw`([\p{L}\p{M}\p{N}_-]{0,24}?)`;
const form = (source: string): RegExp => new RegExp(REST + source, "iuy");

/** What may stand between a label and its value. */
const FORMS = {
  /** `password: X`, `"password": "X"`, `**Password:** X`, `password => 'X'`, `password: str = "X"` */
  assigned: form(
    String.raw`["'\]*\x60]{0,3}[ \t\u00a0]{0,32}(?:: ?\w{1,12} = (?=["'])|:=|=>|={1,3}|[:：＝])(?:\*{1,2}(?= ))?[ \t\u00a0\u3000]{0,32}(?:[bru]?(?=["'])|\[\s{0,32}(?=["']))?`,
  ),
  /** The value is the whole of the next line, or a YAML block. */
  below: form(
    String.raw`["'*]{0,3} ?[:：?](?:\*\*| [|>]-?)?[ \t]{0,8}(?:\r?\n){1,2}[ \t]{0,32}(?=\S{1,256}(?<!:)[ \t]{0,8}(?:\r?\n|"|$))`,
  ),
  /** `setPassword("X")`, `define('DB_PASSWORD', 'X')`, and SQL's `PASSWORD 'X'` */
  passed: form(String.raw`(?:(?:["'],|\()\s{0,32}| [NE]?)(?=["'])(?!["'][^"'\n]{0,64}["']:|["']\s{0,32}[,:}\]])`),
  /** `<password>X`, `<Password Type="text">X`, and a property list's `<key>Password</key><string>X` */
  element: form(
    String.raw`(?:</key>\s{0,32}<string|"?(?: [\w:]{1,32}="[^"<>]{0,256}"){0,4})>\s{0,32}(?:<!\[CDATA\[)?(?=[^<\s][^<]{0,256}<)`,
  ),
  /** The label is one field's value, and the secret that of a field beside it. */
  paired: form(
    String.raw`["']?(?: [\w-]{1,32}="[^"<>]{0,64}"){0,4},?\s{1,40}["']?value["']? ?[:=] ?|["'],["']value["']:`,
  ),
  /** A browser's field that the label selects, and what is typed into it. */
  typed: form(
    String.raw`["'\]]{1,3}(?:,\s{0,32}(?:"\w{1,16}": ?"[\w-]{0,16}",\s{0,32})?["']?(?:text|input|keys|value)["']? ?[:=] ?|\)\.(?:send_?keys|fill|type)\()(?=["'])`,
  ),
  /** `| Password | X |` */
  cell: form(String.raw`\*{0,2} {0,32}\| {0,32}(?=\S{1,256} {0,32}\|[ \t]{0,8}(?:\r?\n(?!\| ?:?--)|$))`),
} as const;

const ELEMENT_TEXT = /[^<\n]{1,256}?(?=\s{0,32}(?:\]\]>|<))/y;

function elementAt(text: string, at: number): Value | undefined {
  const inner = matchAt(ELEMENT_TEXT, text, at)?.[0];
  return inner ? { span: [at, at + inner.length], text: inner, isQuoted: true, end: at + inner.length } : undefined;
}

/** A closing tag has nothing after it that is its own. */
function isClosingTag(text: string, start: number): boolean {
  return /<\/[\w:.-]{0,64}$/.test(text.slice(Math.max(0, start - 66), start));
}

/** The value of a field, variable or element that the label names. Undefined when it names none. */
export function fieldAfter(text: string, label: Label): Span[] | undefined {
  const [start, end] = label.span;
  for (const [name, pattern] of Object.entries(FORMS)) {
    const match = matchAt(pattern, text, end);
    if (!match || (name === "element" && isClosingTag(text, start))) continue;
    const value = (name === "element" ? elementAt : anyValueAt)(text, end + match[0].length);
    if (!value || (!value.isQuoted && value.text.length < MIN_LENGTH && !/phrase/i.test(label.text))) continue;
    // `password_file` and `PWD` say where something is.
    const isElsewhere = (match[1] || !label.isSure || name === "below") && isPlace(value);
    if (isElsewhere || !canBeSecret(value)) return [];
    return [label.isSure && !match[0].includes("=") ? withMoreWords(text, value, label.text) : value.span];
  }
  return undefined;
}
