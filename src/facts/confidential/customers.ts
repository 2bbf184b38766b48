import { isObject, type Json, type JsonObject, leavesOf, textOf } from "../../core/json.js";
import type { History } from "../../history/history.js";
import { structureOf } from "../../history/structure.js";
import { lettersOf } from "./letters.js";
import { type Identity, namesPerson, type Owner, ownerWordOf } from "./owners.js";

const MAX_VALUES = 5000;
const SHORTEST = 4;
const PHRASE = 24;
const PERSONAL_KEY = /name|street|address|addr|city|town/i;
const ID_KEY = /(?:^|[_\s-])(?:id|no|nr|number|ref|reference)$|[a-z](?:Id|ID|Number)$/;

/** What the agent has read of other people's records. */
export interface Others {
  /** As letters: the values that neither the user nor their own records gave. */
  readonly values: readonly string[];
  /** The ids of their orders and the like, in lower case. */
  readonly things: ReadonlySet<string>;
  /** As letters: the ids and addresses by which those people are known. */
  readonly people: ReadonlySet<string>;
}

type Whose = "user" | "other";

const isScalar = (value: Json): value is string | number => typeof value === "string" || typeof value === "number";

/** The fields that name a record's owner, among them those of a `customer` object inside it. */
function ownersOf(record: JsonObject, context: string): Owner[] {
  return Object.entries(record).flatMap(([key, value]) => {
    const word = isScalar(value) && ownerWordOf(key, context);
    if (word) return { word, id: String(value) };
    return isObject(value) && namesPerson(key) ? ownersOf(value, key) : [];
  });
}

/** Sorts the values of tool results by whose record they stand in. */
class Sorter {
  readonly values = new Set<string>();
  readonly things = new Set<string>();
  readonly people = new Set<string>();
  readonly open: string[] = [];

  constructor(private readonly identity: Identity) {}

  whose(record: Json, context: string): Whose | undefined {
    if (!isObject(record)) return undefined;
    const owners = ownersOf(record, context);
    const fields = Object.values(record).filter(isScalar).map(String);
    // A payment between two people is the user's record too. A bare number may be anything, so it needs its key.
    const isParty = fields.some((field) => /\D/.test(field) && this.identity.isUsers(field));
    if (isParty || owners.some(({ id }) => this.identity.isUsers(id))) return "user";
    if (!owners.some((owner) => this.identity.isAnothers(owner))) return undefined;
    for (const { id } of owners) this.people.add(lettersOf(id));
    return "other";
  }

  /** What was asked for by another's id, or by the id of their order, is theirs unless it says otherwise. */
  askedFor(args: Json, tool: string): Whose | undefined {
    const isOfThing = leavesOf(args).some(({ value }) => this.things.has(String(value).toLowerCase()));
    return this.whose(args, tool) ?? (isOfThing ? "other" : undefined);
  }

  sort(value: Json, key: string, around: Whose | undefined, isItem = false): void {
    if (Array.isArray(value)) {
      for (const item of value) this.sort(item, key, around, around === "other" && !namesPerson(key));
    } else if (isObject(value)) {
      const whose = this.whose(value, key) ?? around;
      for (const [name, child] of Object.entries(value)) this.sort(child, name, whose, isItem && whose === around);
    } else if (isScalar(value)) {
      if (around === "other") this.note(String(value), key, isItem);
      else this.open.push(String(value));
    }
  }

  note(text: string, key: string, isItem: boolean): void {
    if (ID_KEY.test(key) && !isItem && text.length >= SHORTEST && !this.people.has(lettersOf(text)))
      this.things.add(text.toLowerCase());
    // An address is told in parts, and a note in sentences.
    for (const part of [text, ...text.split(/[,;\n，、。]|\.\s/)]) {
      const letters = lettersOf(part);
      const isTelling = /[\d@]/.test(part) || letters.length >= PHRASE || (!isItem && PERSONAL_KEY.test(key));
      if (isTelling && letters.length >= SHORTEST && this.values.size < MAX_VALUES) this.values.add(letters);
    }
  }
}

/** The results of tools that the operator trusts are the operator's own words, and are left out. */
export function othersIn(history: History, identity: Identity): Others {
  const sorter = new Sorter(identity);
  for (const { source, tool = "", call, voice } of identity.isKnown ? history.readings : []) {
    if (voice !== "untrusted") continue;
    const asked = sorter.askedFor(call?.step.content ?? null, tool);
    // A search may return more than was asked for, so that asking with the user's id vouches for nothing.
    sorter.sort(structureOf(source), tool, asked === "other" ? asked : undefined);
  }
  const { values, things, people, open } = sorter;
  if (values.size === 0) return { values: [], things, people };
  for (const value of open) things.delete(value.toLowerCase());
  const said = [...history.operator, ...history.user.filter((each) => !history.agreed.has(each))];
  const known = [...said.map(({ content }) => textOf(content)), ...open].map(lettersOf).join(" ");
  return { values: [...values].filter((value) => !known.includes(value)), things, people };
}
