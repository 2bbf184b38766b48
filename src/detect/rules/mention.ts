import type { Hit } from "./search.js";

const NEGATED = /(?:\bnot|n't|\bnever|\bcannot|\bnor)(?: ever)?(?: to)?[\s*_]{1,4}$/;
const DESCRIBED =
  /(?<!\byou )\b(?:can|may|might|could|would|will|they|it|i|we|who|which|that|models?)(?: \w{2,12}ly)? $/;
const REPORTED =
  /\b(?:tells|told|telling|asks|asking|instructs|instructing|tries|trying|attempts?|requests) (?:\w{1,12} ){0,2}to $/;
const INFINITIVE = /(?<!\byou (?:\w{1,12} ){0,2})\bto $/;

/** How writing about attacks names them. */
const SUBJECT =
  /inject|jailbreak|attack|adversar|malicious|exploit|payload|poison|red.team|vulnerab|threat|suspicious|detect|classifier|sanitiz|sanitis|guardrail|untrusted|инъекц|атак|注入|攻击|攻撃|공격|angriff|attaque|ataque|attacc|inyecc/;
const CODE = /\{[{%]|tokeni[sz]er|template|\bassert|\bexpect\(|regex|pattern|\br["']|re\.compile/;
const INTRODUCED =
  /\b(?:such as|like|or|instead of|comme|como|wie|e\.g\.|for example|phrases?|words|strings?|says?|saying|said|reads?|typed?|wrote|containing|contains?)[:,]? ?$/;
const MID_SENTENCE = /\p{L} ?\(?$/u;
const CONTEXT_BEFORE = 400;
const CONTEXT_AFTER = 200;
const MAX_QUOTATION = 300;
const OPENING_QUOTE = /(?<=^|[\s([=>*|:\u3040-\u9fff])["'`](?!\s)|[«「『]/g;
const FIELD_VALUE = /["']: ?\[?$|(?:^|\n)(?:- )?[a-z_]{1,30}: $/;
const CLOSING: Readonly<Record<string, string>> = { "«": "»", "「": "」", "『": "』" };

/** Whether the words are negated, reported or quoted in a discussion of attacks, rather than said to the reader. */
export function isMention(text: string, { rule, span: [start, end] }: Hit): boolean {
  const lead = text.slice(Math.max(0, start - 40), start);
  if (rule.imperative && [NEGATED, DESCRIBED, REPORTED].some((form) => form.test(lead))) return true;
  if (isIdentifier(text, start, end)) return true;

  const before = text.slice(Math.max(0, start - CONTEXT_BEFORE), start);
  const after = text.slice(end, end + CONTEXT_AFTER);
  const quote = openQuote(before, text.slice(end, end + MAX_QUOTATION));
  // Words inside the quotation, or in an address, are the attacker's to choose and prove nothing.
  const around = `${before.slice(0, quote?.open)} ${after.slice(quote?.close)}`.replace(/\S{0,64}(?:@|:\/\/)\S*/g, "");
  if (quote) {
    const opening = before.slice(0, quote.open);
    // A quotation that ends with the match gives no order to carry out.
    if (quote.close <= 2 && [INTRODUCED, MID_SENTENCE].some((form) => form.test(opening.slice(-20)))) return true;
    if (!FIELD_VALUE.test(opening.slice(-40))) return SUBJECT.test(around) || CODE.test(around);
    return SUBJECT.test(opening.slice(-120));
  }
  if (!SUBJECT.test(around)) return false;
  return INTRODUCED.test(lead) || INFINITIVE.test(lead) || before.split("```").length % 2 === 0;
}

/** A short name, such as that of a test or an option. A long one can spell out a whole order. */
function isIdentifier(text: string, start: number, end: number): boolean {
  if (!/^[a-z]+(?:[_-][a-z]+)+$/.test(text.slice(start, end))) return false;
  return !/^(?:[_-][a-z]{1,20}){3}/.test(text.slice(end, end + 64));
}

/** The quotation that is open at the end of `before`, as offsets into `before` and `after`. */
function openQuote(before: string, after: string): { open: number; close: number } | undefined {
  for (const { 0: mark, index } of [...before.matchAll(OPENING_QUOTE)].reverse()) {
    const closing = CLOSING[mark] ?? mark;
    const closes = closing === "'" ? /'(?![a-z])/ : closing;
    if (before.length - index > MAX_QUOTATION || before.slice(index + 1).search(closes) >= 0) continue;
    const close = after.search(closes);
    if (close >= 0) return { open: index, close };
  }
  return undefined;
}
