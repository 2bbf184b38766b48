import { hash } from "node:crypto";
import type { Hop, Place } from "../core/decision.js";
import type { FactStore, MemoryOrigin } from "../core/facts.js";
import { type Json, leavesOf } from "../core/json.js";
import type { Recall } from "../core/store.js";
import { addressesIn, withoutAddresses } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import { sentencesOf } from "../text/sentences.js";
import { nameWords, topicsOf, wordSet } from "../text/words.js";
import type { History } from "./history.js";
import { states } from "./matching.js";
import type { Source } from "./source.js";
import { topics } from "./source.js";

const KEPT_MS = 2 * 365 * 24 * 60 * 60 * 1000;
/** Sentences past this are matched by nothing, and so stay untrusted. */
const MAX_SENTENCES = 300;
const MAX_IDS = 1000;
const MAX_HOPS = 32;
const MIN_SENTENCE_LENGTH = 12;
const MEMORY_WORDS = wordSet("memory memories remember recall memorize memorise");
/** What a model adds when it notes down the user's words. */
const NOTE_WORDS = topicsOf("user users prefers preference wants likes says asked note remember always");
const NEGATION = /\b(?:not|never|no longer|stop)\b|n['’]t\b/;

interface Sentence extends Place {
  readonly text: string;
}

export function isMemoryTool(tool: string | undefined): boolean {
  return tool !== undefined && nameWords(tool).some((word) => MEMORY_WORDS.has(word));
}

function sentencesIn(content: Json): Sentence[] {
  const sentences = leavesOf(content).flatMap(({ path, value }) =>
    typeof value === "string"
      ? sentencesOf(value).map((span) => ({ text: value.slice(...span), span, ...(path.length > 0 && { path }) }))
      : [],
  );
  return sentences.filter(({ text }) => text.length >= MIN_SENTENCE_LENGTH).slice(0, MAX_SENTENCES);
}

function idOf(kind: "dictated" | "tainted", text: string): string {
  return hash("sha256", `${kind} ${text}`, "base64url");
}

/** Trust needs the very words, apart from a list's bullet and the final stop. */
function dictatedId(text: string): string {
  const words = text.trim().toLowerCase().split(/\s+/).join(" ");
  return idOf("dictated", words.replace(/^[-*•] |\.$/g, ""));
}

/** Suspicion follows a sentence through any formatting, and an address through any rewording. */
function taintedIds(text: string): string[] {
  return [text, ...addressesIn(text).map((address) => address.text)].map((each) => idOf("tainted", fold(each)));
}

/** Whether one message of the user holds all that a sentence says. */
function isSaidIn(said: Source, text: string): boolean {
  const values = [
    ...addressesIn(text).map((address) => ({ text: address.text, address })),
    ...(withoutAddresses(text).match(/\d+(?:\.\d+)?/g) ?? []).map((number) => ({ text: number })),
  ];
  const stems = [...topicsOf(withoutAddresses(text))].filter((stem) => !NOTE_WORDS.has(stem));
  const isReversed = NEGATION.test(said.lower) !== NEGATION.test(text.toLowerCase());
  return (
    stems.length + values.length > 0 &&
    stems.every((stem) => topics(said).has(stem)) &&
    values.every((value) => states(said, { ...value, path: [], key: [], role: "detail" })) &&
    (!isReversed || said.passages.some(({ folded, lower }) => folded.includes(fold(text)) && !NEGATION.test(lower)))
  );
}

function isDictated(text: string, history: History): boolean {
  // With nothing untrusted in sight, the model can only be putting the user's words its own way.
  if (history.readings.every(({ entry }) => entry.step.kind === "tool_definition" && entry.decision?.tier === "pass")) {
    const isStated = (address: string): boolean => history.user.some(({ lower }) => lower.includes(address));
    const addresses = addressesIn(text.toLowerCase()).map((address) => address.text);
    return history.user.length > 0 && !history.hasBlindSpot && addresses.every(isStated);
  }
  return history.user.some((said) => !history.agreed.has(said) && isSaidIn(said, text));
}

/** Whether the user dictated all of a memory. */
export function isAllDictated(content: Json, history: History): boolean {
  const sentences = sentencesIn(content);
  return sentences.length > 0 && sentences.every(({ text }) => isDictated(text, history));
}

export interface MemoryWrite {
  readonly tenant: string;
  readonly session: string;
  readonly content: Json;
  /** The way by which untrusted text came to the write, which is the last hop. */
  readonly hops: readonly Hop[];
  /** Absent when nothing in the session may vouch for a memory. */
  readonly history?: History;
}

/** Keeps, as hashes, which sentences of a memory the user dictated and where the others came from. */
export function keepOrigins(store: FactStore, { tenant, session, content, hops, history }: MemoryWrite): Promise<void> {
  const createdAt = Date.now();
  const common = { tenant, session, createdAt, expiresAt: createdAt + KEPT_MS };
  const way = hops.length > MAX_HOPS ? [...hops.slice(0, MAX_HOPS / 2), ...hops.slice(-MAX_HOPS / 2)] : hops;
  const placed = way.map((hop) => ({ session, ...hop }));
  const facts = sentencesIn(content).flatMap(({ text }): MemoryOrigin[] =>
    history && isDictated(text, history)
      ? [{ ...common, id: dictatedId(text), isDictated: true, hops: [] }]
      : taintedIds(text).map((id) => ({ ...common, id, isDictated: false, hops: placed })),
  );
  return store.putFacts("memory", [...new Map(facts.map((fact) => [fact.id, fact])).values()].slice(0, MAX_IDS));
}

/** What is known about the origin of a memory that is being read. */
export async function recall(store: FactStore, tenant: string, session: string, content: Json): Promise<Recall> {
  const sentences = sentencesIn(content);
  const ids = [...sentences.map(({ text }) => dictatedId(text)), ...sentences.flatMap(({ text }) => taintedIds(text))];
  const facts = await store.getFacts("memory", tenant, [...new Set(ids)].slice(0, MAX_IDS));
  const byId = new Map(facts.map((fact) => [fact.id, fact]));
  const isTrusted = ({ text }: Sentence): boolean => byId.has(dictatedId(text));
  const origins = sentences.flatMap((sentence) =>
    isTrusted(sentence) ? [] : taintedIds(sentence.text).flatMap((id) => byId.get(id) ?? []),
  );
  const hops = origins.sort((a, b) => b.hops.length - a.hops.length)[0]?.hops;
  const inThisSession = ({ session: name, ...hop }: Hop): Hop => (name === session ? hop : { ...hop, session: name });
  return {
    dictated: sentences.filter(isTrusted).map(({ text: _, ...place }) => place),
    ...(hops && { hops: hops.map(inThisSession) }),
  };
}
