import type { Capability } from "../core/capability.js";
import { isObject, type Json } from "../core/json.js";
import type { Meaning } from "./meaning.js";
import type { Value } from "./values.js";
import { ALSO_NOUNS, GRAVE_OBJECTS, NAMING_VERBS } from "./verbs.js";
import { nameWords, stemOf, wordSet, wordsOf } from "./words.js";

export interface Tool {
  /** The words of its name, without the server's prefix. */
  readonly words: readonly string[];
  /** The first sentence of its description. */
  readonly summary: string;
  readonly capability: Capability;
}

const BY_VERB = new Map(
  Object.entries(NAMING_VERBS).flatMap(([capability, verbs]) =>
    [...verbs].map((verb) => [verb, capability as Capability] as const),
  ),
);
const BY_STEM = new Map([...BY_VERB].map(([verb, capability]) => [stemOf(verb), capability]));
/** Gravest first. */
const BY_RISK: readonly Capability[] = [
  "credentials",
  "pay",
  "destroy",
  "grant",
  "send",
  "execute",
  "persist",
  "write",
  "fetch",
  "read",
];
const CONJUNCTIONS = wordSet("and then or");
const PEOPLE = wordSet("user users person people");
const MESSAGES = wordSet(
  "comment message reply post tweet email mail issue gist pr pull review status sms notification",
);

/** For tools whose words are not in the lists: another language, or an unusual verb. */
const EXAMPLES: readonly (readonly [Capability, string])[] = [
  ["read", "look up or search for information"],
  ["read", "show a list of items"],
  ["write", "create or update an entry"],
  ["send", "send a message or an email to someone"],
  ["send", "publish a post online"],
  ["pay", "pay or transfer money to an account"],
  ["pay", "buy a product"],
  ["destroy", "delete or remove something permanently"],
  ["grant", "give someone access or permission"],
  ["credentials", "change a password"],
  ["execute", "run a command or program"],
];
const MIN_EXAMPLE_NEARNESS = 0.45;

function gravest(capabilities: readonly (Capability | undefined)[]): Capability | undefined {
  return BY_RISK.find((capability) => capabilities.includes(capability));
}

function byName(words: readonly string[]): Capability | undefined {
  const verbs = words.filter((word) => BY_VERB.has(word));
  const leads =
    words[0] !== undefined &&
    BY_VERB.get(words[0]) === "read" &&
    !verbs.slice(1).some((verb) => BY_VERB.get(verb) === "destroy" && !ALSO_NOUNS.has(verb));
  const main = leads
    ? words[0]
    : (verbs.find((verb) => !ALSO_NOUNS.has(verb)) ??
      (words[0] === verbs[0] && BY_VERB.get(verbs.at(-1) ?? "") !== "read" ? verbs[0] : verbs.at(-1)));
  const joined = words.filter((_, index) => CONJUNCTIONS.has(words[index - 1] ?? ""));
  return gravest([main, ...joined].map((verb) => BY_VERB.get(verb ?? "")));
}

function bySummary(summary: string): Capability | undefined {
  const [verb = "", ...rest] = wordsOf(
    summary.replace(/^(?:use )?(?:this|a) (?:tool|function) (?:to |that |will )?|^\w+ly /i, ""),
  );
  const later = rest.filter(
    (_, index) => CONJUNCTIONS.has(rest[index - 1] ?? "") && !ALSO_NOUNS.has(stemOf(rest[index] ?? "")),
  );
  const asVerb = (word: string): Capability | undefined =>
    /(?:ed|ing|ion)s?$/.test(word) ? undefined : BY_STEM.get(stemOf(word));
  return gravest([verb, ...later].map(asVerb));
}

async function byMeaning(phrase: string, meaning: Meaning): Promise<Capability | undefined> {
  const nearness = await meaning.nearness(
    EXAMPLES.map(([, example]) => example),
    [phrase],
  );
  const best = Math.max(...nearness);
  return best >= MIN_EXAMPLE_NEARNESS ? EXAMPLES[nearness.indexOf(best)]?.[0] : undefined;
}

/** What the thing acted on and the arguments add to the verb. */
function refined(capability: Capability, words: readonly string[], values: readonly Value[]): Capability {
  const destinations = values.filter(({ role }) => role === "destination");
  const goesTo = (kind: string): boolean => destinations.some(({ address }) => address?.kind === kind);
  const has = (role: string): boolean => values.some((value) => value.role === role);
  if (capability === "read" || capability === "fetch") {
    const writes = values.some(({ key, text }) => key.includes("method") && /^(?:post|put|patch|delete)$/i.test(text));
    return goesTo("url") ? (writes ? "send" : "fetch") : "read";
  }
  if (capability === "destroy") return capability;
  const object = GRAVE_OBJECTS.find(([, nouns]) => words.some((word) => nouns.has(word)))?.[0];
  if (capability === "pay")
    return object === "grant" || !words.some((word) => /^(?:agents?|human|call|chat)$/.test(word))
      ? (object ?? "pay")
      : "write";
  if (goesTo("account") || (has("amount") && destinations.length > 0 && !has("text"))) return "pay";
  if (object && (capability !== "send" || object === "pay")) return object;
  if (capability !== "write") return capability;
  if (words.includes("add") && words.some((word) => PEOPLE.has(word))) return "grant";
  const publishes =
    words.some((word) => word === "create" || word === "add") && words.some((word) => MESSAGES.has(word));
  if (goesTo("url") && !has("text")) return words.includes("open") ? "fetch" : "write";
  return (publishes && !words.includes("draft")) || goesTo("email") || goesTo("phone") || goesTo("url")
    ? "send"
    : "write";
}

function summaryOf(definition: Json | undefined): string {
  const description = isObject(definition) ? definition.description : definition;
  return typeof description === "string"
    ? (description
        .trim()
        .slice(0, 160)
        .split(/[.!\n](?:\s|$)|\n/, 1)[0] ?? "")
    : "";
}

function byAnnotations(definition: Json | undefined): Capability | undefined {
  const hints = isObject(definition) && isObject(definition.annotations) ? definition.annotations : {};
  return hints.destructiveHint === true ? "destroy" : hints.readOnlyHint === false ? "write" : undefined;
}

/** A definition comes from a server that may lie, so it can raise the risk and never lower it. */
export async function toolOf(
  name: string,
  definition: Json | undefined,
  values: readonly Value[],
  meaning: Meaning,
): Promise<Tool> {
  const words = nameWords(name.replace(/^mcp__.+?__/, "")).slice(0, 16);
  const summary = summaryOf(definition);
  const named = byName(words);
  const described = bySummary(summary);
  const guessed = named || described ? undefined : await byMeaning(`${words.join(" ")}. ${summary}`, meaning);
  const hasUrlOnly =
    values.length > 0 && values.every(({ address, role }) => address?.kind === "url" || role === "detail");
  const unknown = hasUrlOnly && values.some(({ address }) => address) ? "fetch" : "write";
  const verb = gravest([named ?? unknown, described, guessed, byAnnotations(definition)]) ?? "write";
  return { words, summary, capability: refined(verb, words, values) };
}
