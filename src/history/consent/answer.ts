import { addressesIn } from "../../text/addresses.js";
import * as words from "./words.js";

const MAX_LENGTH = 500;
const { anyOf, plainly } = words;

/** Where two kinds fit, as "y" does, the longer match wins, and then the earlier kind. */
const KINDS = {
  id: "tl_[0-9a-f]{20}",
  approve: anyOf(words.APPROVE),
  always: anyOf(words.ALWAYS),
  restore: anyOf(words.RESTORE),
  project: anyOf(words.PROJECT),
  yes: anyOf(words.YES),
  filler: anyOf(words.FILLER),
  sequel: anyOf(words.THEN),
  and: anyOf(words.AND),
  pause: String.raw`[,.;!\n、。،।–—]|\s-\s`,
  space: String.raw`[^\p{L}\p{N}?؟<>\[\]{}#/]`,
} as const;
type Kind = keyof typeof KINDS;

const PATTERNS = Object.entries(KINDS).map(([kind, source]) => [kind as Kind, new RegExp(source, "iuy")] as const);
const JOINS: readonly Kind[] = ["sequel", "and", "pause"];
const CONDITION = new RegExp(anyOf(words.CONDITION), "iu");
const REVERSAL = new RegExp(anyOf(words.REVERSAL), "iu");
const NEGATION = new RegExp(anyOf(words.NEGATION), "iu");

/** What a user's turn says to a notice. */
export interface Answer {
  /** `unclear` opens with agreement, and goes on in a way that may limit it. */
  readonly kind: "approve" | "restore" | "unclear";
  /** It is a word for Taintline, or names an id. A plain yes may be meant for the agent. */
  readonly isExplicit: boolean;
  readonly always?: "session" | "project";
  readonly ids: readonly string[];
  /** It goes on with a further request. */
  readonly hasMore: boolean;
}

interface Token {
  readonly kind: Kind;
  readonly text: string;
  readonly end: number;
}

/** The known words with which a text opens. */
function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; ; ) {
    let best: Token | undefined;
    for (const [kind, pattern] of PATTERNS) {
      pattern.lastIndex = at;
      const match = pattern.exec(text)?.[0];
      if (match && match.length > (best?.text.length ?? 0)) best = { kind, text: match, end: at + match.length };
    }
    if (!best) return tokens;
    // Between words, "y" is Spanish for "and".
    tokens.push(best.text.toLowerCase() === "y" && at > 0 ? { ...best, kind: "and" } : best);
    at = best.end;
  }
}

export function hasNegation(text: string): boolean {
  return NEGATION.test(plainly(text));
}

/** Whether what follows an approval is a request of its own, and leaves the approval whole. */
function standsApart(more: string, joins: readonly Kind[], isExplicit: boolean): boolean {
  // "OK, and then?" asks what would follow.
  if (REVERSAL.test(more) || !/\p{L}/u.test(more) || (!isExplicit && /[?؟]/.test(more))) return false;
  if (joins.includes("sequel")) return true;
  if (!isExplicit || addressesIn(more).length > 0) return false;
  if (joins.includes("and")) return more.trim().search(CONDITION) !== 0 && more.trim().search(NEGATION) !== 0;
  return !CONDITION.test(more) && !NEGATION.test(more) && !/[?؟]/.test(more);
}

/** Nothing when the text does not open as an answer. */
export function answerIn(given: string): Answer | undefined {
  const text = plainly(given.slice(0, MAX_LENGTH + 1)).trim();
  const tokens = tokensOf(text);
  const hasMore = (tokens.at(-1)?.end ?? 0) < text.length || given.length > MAX_LENGTH;
  // The answer ends at the last join. The known words after that belong to the further request.
  const last = hasMore ? tokens.findLastIndex(({ kind }) => JOINS.includes(kind)) : -1;
  const head = last < 0 ? tokens : tokens.slice(0, last + 1);
  const has = (kind: Kind): boolean => head.some((token) => token.kind === kind);
  const ids = head.filter(({ kind }) => kind === "id").map(({ text }) => text.toLowerCase());
  const isWord = has("approve") || has("always") || has("restore");
  if (!isWord && !has("yes")) return undefined;
  // "Restore the project" is a request like any other.
  if (has("restore") && has("project") && !has("always")) return undefined;

  const isExplicit = isWord || ids.length > 0;
  const joins = head.slice(head.findLastIndex(({ kind }) => !JOINS.includes(kind) && kind !== "space") + 1);
  const isClear =
    !hasMore ||
    (last >= 0 &&
      given.length <= MAX_LENGTH &&
      !/\n\s*\n/.test(text) &&
      standsApart(
        text.slice(head.at(-1)?.end),
        joins.map(({ kind }) => kind),
        isExplicit,
      ));
  const always = has("always") ? (has("project") ? "project" : "session") : undefined;
  return { kind: !isClear ? "unclear" : has("restore") ? "restore" : "approve", isExplicit, always, ids, hasMore };
}
