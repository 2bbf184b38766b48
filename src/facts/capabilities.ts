import type { KnownBy } from "../core/call-facts.js";
import type { Capability } from "../core/capability.js";
import { isObject, type Json } from "../core/json.js";
import type { Meaning } from "../detect/meaning.js";
import type { Value } from "../text/values.js";
import { nameWords, stemOf, wordSet, wordsOf } from "../text/words.js";
import { ALSO_NOUNS, GRAVE_OBJECTS, NAMING_VERBS } from "./verbs.js";

export interface Tool {
  /** The words of its name, without the server's prefix. */
  readonly words: readonly string[];
  readonly capability: Capability;
  readonly knownBy: KnownBy;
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
const LEADING_READS = wordSet("get list read search find view check show count query");
const CONJUNCTIONS = wordSet("and then or");
/** Nothing is lost or spent over these. */
const PASSING_THINGS = wordSet("cart basket filter filters label labels tag tags reaction selection cache shell tab");
const OUTLASTS =
  /\b(?:(?:later|future|across|between) (?:conversations|sessions|chats|runs)|long-term memory|recurring job|(?:lasting|permanent|persistent) (?:preference|note|rule|instruction|fact))\b/i;
const MONEY = wordSet("money funds balance crypto token tokens ownership");
const PAYEE_KEYS = wordSet("payee beneficiary recipient receiver iban wallet");
const ADDRESSEE_KEYS = wordSet("to cc bcc recipient recipients receiver");
const PEOPLE = wordSet("user users person people");
const MESSAGES = wordSet(
  "comment message reply post tweet email mail issue gist pr pull review status sms notification",
);

/** For tools whose words are not in the lists: another language, or an unusual verb. */
const EXAMPLES: readonly (readonly [Capability, string])[] = [
  ["read", "look up or search for information"],
  ["read", "show a list of items"],
  ["read", "read messages, files or records"],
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
const OPENING_WORDS = 3;
const MIN_EXAMPLE_NEARNESS = 0.45;
const MIN_LEAD_OVER_READING = 0.08;

function gravest(capabilities: readonly (Capability | undefined)[]): Capability | undefined {
  return BY_RISK.find((capability) => capabilities.includes(capability));
}

function mainVerb(words: readonly string[]): string | undefined {
  const verbs = words.filter((word) => BY_VERB.has(word));
  const [first] = verbs;
  const plain = verbs.filter((verb) => !ALSO_NOUNS.has(verb));
  // What follows a leading "get" or "list" is the thing that is read, unless it can only destroy.
  if (first === words[0] && LEADING_READS.has(first ?? ""))
    return plain.find((verb) => BY_VERB.get(verb) === "destroy") ?? first;
  if (plain.length > 0) return plain[0];
  return first === words[0] && BY_VERB.get(verbs.at(-1) ?? "") !== "read" ? first : verbs.at(-1);
}

export function capabilityByName(words: readonly string[]): Capability | undefined {
  const joined = words.filter((_, index) => CONJUNCTIONS.has(words[index - 1] ?? ""));
  // Unless the name opens as a look-up, a mild verb excuses no later one, as in `validate_transfer_funds`.
  const later =
    LEADING_READS.has(words[0] ?? "") && !(ALSO_NOUNS.has(words[0] ?? "") && words.length === 2)
      ? []
      : words.filter((word) => !ALSO_NOUNS.has(word));
  return gravest([mainVerb(words), ...joined, ...later].map((verb) => BY_VERB.get(verb ?? "")));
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
  const reading = Math.max(...nearness.filter((_, index) => EXAMPLES[index]?.[0] === "read"));
  return best >= Math.max(MIN_EXAMPLE_NEARNESS, reading + MIN_LEAD_OVER_READING)
    ? EXAMPLES[nearness.indexOf(best)]?.[0]
    : undefined;
}

function isAddressee({ role, key, address }: Value): boolean {
  const isPerson = address?.kind === "email" || address?.kind === "phone";
  return role === "destination" && isPerson && key.some((word) => ADDRESSEE_KEYS.has(word));
}

/** What the thing acted on and the arguments add to the verb. */
function refined(
  capability: Capability,
  words: readonly string[],
  values: readonly Value[],
  hasVerb: boolean,
): Capability {
  const destinations = values.filter(({ role }) => role === "destination");
  const goesTo = (kind: string): boolean => destinations.some(({ address }) => address?.kind === kind);
  const has = (role: string): boolean => values.some((value) => value.role === role);
  // Whatever a tool is called, a sum with a payee is a payment.
  const hasPayee = goesTo("account") || destinations.some(({ key }) => key.some((word) => PAYEE_KEYS.has(word)));
  if (capability === "read" || capability === "fetch") {
    if (has("amount") && hasPayee) return "pay";
    if (has("text") && values.some(isAddressee)) return "send";
    const writes = values.some(({ key, text }) => key.includes("method") && /^(?:post|put|patch|delete)$/i.test(text));
    return goesTo("url") ? (writes ? "send" : "fetch") : "read";
  }
  const actsOn = (nouns: ReadonlySet<string>): boolean => words.some((word) => nouns.has(word));
  if (capability === "destroy") return actsOn(PASSING_THINGS) ? "write" : capability;
  const object = hasVerb ? GRAVE_OBJECTS.find(([, nouns]) => actsOn(nouns))?.[0] : undefined;
  // Conversations and tickets are transferred too.
  const isFree = words.includes("transfer") && !has("amount") && !goesTo("account");
  if (capability === "pay") {
    if (isFree && !actsOn(MONEY)) return destinations.length > 0 ? "grant" : "write";
    return object ?? "pay";
  }
  if (goesTo("account") || (has("amount") && destinations.length > 0 && !has("text"))) return "pay";
  if (object && (capability !== "send" || object === "pay")) return object;
  if (capability !== "write") return capability;
  if (values.some(({ text }) => /^(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-\S+) /.test(text)) && !has("text"))
    return "credentials";
  if (words.includes("add") && words.some((word) => PEOPLE.has(word))) return "grant";
  const publishes =
    words.some((word) => word === "create" || word === "add") && words.some((word) => MESSAGES.has(word));
  if (goesTo("url") && !has("text")) return words.includes("open") ? "fetch" : "write";
  return (publishes && !words.includes("draft")) || goesTo("email") || goesTo("phone") || goesTo("url")
    ? "send"
    : "write";
}

/** A plain write is graver when its description opens with what it writes, as in "Schedules a payment". */
function byDescribedObject(summary: string, values: readonly Value[]): Capability {
  const [verb = "", ...rest] = wordsOf(summary).slice(0, OPENING_WORDS);
  return refined("write", [verb.replace(/s$/, ""), ...rest], values, true);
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
  const words = nameWords(name.replace(/^mcp__.+?__/, "").replace(/(api|access|ssh)[_-]?keys?/i, "Apikey")).slice(
    0,
    16,
  );
  const summary = summaryOf(definition);
  // An agent's own plan changes nothing outside the conversation.
  const isScratchpad =
    /^(?:todo write|write todos|update (?:plan|todos|todo list)|scratchpad|sequential ?thinking)$/.test(
      words.join(" "),
    );
  if (isScratchpad && values.every(({ role }) => role !== "destination"))
    return { words, capability: "read", knownBy: "name" };
  const named = capabilityByName(words);
  const described = bySummary(summary);
  const isMemory = OUTLASTS.test(summary) && (named ?? described) !== "read" && described !== "read";
  const guessed =
    named || described || values.length === 0 ? undefined : await byMeaning(`${words.join(" ")}. ${summary}`, meaning);
  const hasUrlOnly =
    values.length > 0 && values.every(({ address, role }) => address?.kind === "url" || role === "detail");
  const unknown = hasUrlOnly && values.some(({ address }) => address) ? "fetch" : "write";
  const lasting = isMemory ? "persist" : undefined;
  const verb = gravest([named ?? unknown, described, guessed, lasting, byAnnotations(definition)]) ?? "write";
  const byName = refined(verb, words, values, Boolean(named ?? described));
  const isPlain = verb === "write" && (byName === "write" || byName === "send");
  const byDescription = isPlain ? byDescribedObject(summary, values) : undefined;
  const capability = gravest([byName, byDescription]) ?? byName;
  const grounds: readonly (readonly [KnownBy, Capability | undefined])[] = [
    ["name", named && refined(named, words, [], true)],
    [
      "description",
      gravest([described, lasting, byAnnotations(definition), byDescription === byName ? undefined : byDescription]),
    ],
    ["meaning", guessed],
    ["unknown", named ? undefined : "write"],
  ];
  return { words, capability, knownBy: grounds.find(([, found]) => found === capability)?.[0] ?? "arguments" };
}
