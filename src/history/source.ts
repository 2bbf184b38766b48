import { LRUCache } from "lru-cache";
import { parse as parseYaml } from "yaml";
import { isObject, type Json, textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import { type Address, addressesIn } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import { sentencesOf } from "../text/sentences.js";
import { viewsOf } from "../text/views.js";
import { nameWords, topicsOf, wordSet } from "../text/words.js";

/** One sentence, or one field of a record. */
export interface Passage {
  readonly text: string;
  readonly lower: string;
  readonly folded: string;
  /** The whole value of a field in real structure, as opposed to text that is laid out like one. */
  readonly isField: boolean;
  /** The key that it stands under. */
  readonly key?: string;
  /** The key of the object in which that key stands, as `from` is for `{from: {address}}`. */
  readonly parent?: string;
  /** The same for all that stand in one object. */
  readonly row: number;
  /** All passages of the same string, and this one's place among them. */
  readonly siblings: readonly Passage[];
  readonly position: number;
}

/** About a million tokens. Indexing takes time and memory, so it stops here. */
export const MAX_INDEXED_LENGTH = 4_000_000;
const MAX_YAML_LENGTH = 100_000;
const MAX_NESTING = 32;
const MAX_FIELD_WORDS = 4;
const MAX_ADDRESS_WORDS = 12;
const SENDER_LINE = /^(?:From|Von|De|Da|Van|От|差出人|发件人) ?[:：] ?(?:[^@<>]{0,60}<)?[^\s@]{1,64}@[^\s@]{1,255}$/;
const FREE_TEXT_KEYS = wordSet(`body text content comment message description note memo reference subject title summary
  snippet preview review bio hint remark feedback notice tip extract excerpt caption signature answer reply reason
  instruction preference request question quote detail`);
const STARTS_LIKE_YAML = /^\s*(?:[[{]|- |[\w-]{1,40}:\s)/;

export function structureIn(text: string): Json | undefined {
  if (!STARTS_LIKE_YAML.test(text.slice(0, 200))) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    // A comment would be dropped by the parser and still be read by the agent.
    if (text.length > MAX_YAML_LENGTH || /^[ \t]*#/m.test(text)) return undefined;
  }
  try {
    const parsed: Json = parseYaml(text, { schema: "failsafe", logLevel: "error", maxAliasCount: 0 });
    return typeof parsed === "object" && parsed !== null && keepsAll(parsed, text) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** False when parsing lost words, as it does with trailing comments, tags and anchors. */
function keepsAll(parsed: Json, text: string): boolean {
  const letters = (serialised: string): number => fold(serialised.replace(/\\(?:u\w{4}|x\w\w|.)/g, "")).length;
  return letters(JSON.stringify(parsed)) >= letters(text) - 8;
}

function readableText(text: string): string[] {
  return viewsOf(text).views.map((view) => view.text);
}

function stringsIn(content: Json): string[] {
  if (typeof content !== "object" || content === null) return [String(content)];
  return isObject(content) ? Object.entries(content).flat().flatMap(stringsIn) : content.flatMap(stringsIn);
}

/** The content of one step, indexed on first use: most reads are never asked about. */
export class Source {
  #text?: string;
  #lower?: string;
  #folded?: string;
  #passages?: Passage[];

  constructor(readonly content: Json) {}

  /** Takes the index that another process made of the same content. */
  adopt(index: { text: string; folded: string; passages: Passage[] }): void {
    this.#text ??= index.text;
    this.#folded ??= index.folded;
    this.#passages ??= index.passages;
  }

  /** Normalised, with hidden and encoded text appended. */
  get text(): string {
    this.#text ??= readableText(stringsIn(this.content).join("\n").slice(0, MAX_INDEXED_LENGTH)).join("\n");
    return this.#text;
  }

  get lower(): string {
    this.#lower ??= this.text.toLowerCase();
    return this.#lower;
  }

  get folded(): string {
    this.#folded ??= fold(this.text);
    return this.#folded;
  }

  get passages(): readonly Passage[] {
    if (!this.#passages) {
      this.#passages = [];
      const content = textOf(this.content).length > MAX_INDEXED_LENGTH ? this.text : this.content;
      collect(this.#passages, typeof content === "string" ? (structureIn(content) ?? content) : content, 0, {
        row: -1,
      });
    }
    return this.#passages;
  }
}

type Within = Pick<Passage, "key" | "parent" | "row">;

function collect(passages: Passage[], value: Json, depth: number, within: Within): void {
  if (typeof value !== "object" || value === null || depth > MAX_NESTING) {
    addString(passages, stringsIn(value).join("\n"), depth > 0, within);
  } else if (isObject(value)) {
    // An object that opens another begins at the same passage, and is told from it by its depth.
    const row = passages.length * (MAX_NESTING + 1) + depth;
    // Mail services wrap an address once more, as in `{from: {emailAddress: {address}}}`.
    const parent = /address$/i.test(within.key ?? "") ? within.parent : within.key;
    for (const [key, child] of Object.entries(value)) {
      if (!/^[a-z_]+$/i.test(key)) addString(passages, key, true, { row });
      collect(passages, child, depth + 1, { key, parent, row });
    }
  } else {
    for (const child of value) collect(passages, child, depth + 1, within);
  }
}

function sentencesIn(text: string): string[] {
  return sentencesOf(text).flatMap((span) => {
    const [line = "", ...rest] = text.slice(...span).split("\n");
    return rest.length > 0 && SENDER_LINE.test(line) ? [line, rest.join("\n")] : [text.slice(...span)];
  });
}

function addString(passages: Passage[], value: string, inStructure: boolean, { key, parent, row }: Within): void {
  const maxWords = /address/i.test(key ?? "") ? MAX_ADDRESS_WORDS : MAX_FIELD_WORDS;
  const views = readableText(value);
  // Encoding a sentence as one long word does not make it a field.
  const isField =
    inStructure &&
    value.length <= 200 &&
    [value, ...views].every((text) => text.trim().split(/\s+/).length <= maxWords);
  const siblings: Passage[] = [];
  for (const view of views) {
    for (const raw of isField ? [view] : sentencesIn(view)) {
      const text = raw.replaceAll("\n", " ").trim();
      const position = siblings.length;
      // Mail that is read as plain text still has a sender.
      const isSender = !inStructure && SENDER_LINE.test(text);
      const passage = {
        text,
        lower: text.toLowerCase(),
        folded: fold(text),
        isField: isField || isSender,
        key: isSender ? "from" : key,
        parent,
        row,
        siblings,
        position,
      };
      siblings.push(passage);
      passages.push(passage);
    }
  }
}

/** A table has the same few keys in every row. */
const freeTextKeys = new LRUCache<string, boolean>({
  max: 256,
  memoMethod: (key) => FREE_TEXT_KEYS.has((nameWords(key).at(-1) ?? "").replace(/s$/, "")),
});

/** Whoever wrote to the user chose what stands in such a field, however short it is. */
export function isFreeText({ key = "" }: Passage): boolean {
  return freeTextKeys.memo(key.slice(-64));
}

/** A passage with its neighbours: a request and the value that it means often stand in different sentences. */
export function around({ siblings, position }: Passage, reach: number): readonly Passage[] {
  return siblings.slice(Math.max(0, position - reach), position + reach + 1);
}

export const topics = memoised(({ lower }: { readonly lower: string }): Set<string> => topicsOf(lower));

export const addressesOf = memoised((source: Source): Address[] => addressesIn(source.text));
