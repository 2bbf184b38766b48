import { type Address, addressesIn, domainOf, hostOf } from "../../text/addresses.js";
import { nameWords, wordSet } from "../../text/words.js";

/** What records call the person whom they belong to. */
const OWNERS = wordSet(`customer cust client user account member patient guest subscriber owner passenger buyer student
  employee kunde kunden cliente usuario utilisateur`);
/** Kinds of record whose bare `email` is their owner's. */
const OWNED = wordSet("order booking reservation invoice subscription profile ticket appointment shipment");
const ID_WORDS = wordSet("id no nr num number uuid ref");
/** RFC 2142's, and their like. */
const ROLE_MAILBOX = /^(support|help|info|contact|hello|sales|service|billing|admin|team|security|privacy|no-?reply)\b/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const PREFIXED = /\b[a-z]{1,12}(?:[-_]?\d[\w-]*|_[a-z]{0,40}\d[a-z\d]*)/g;
const LABELLED =
  /(?<![\p{L}_])(?=([\p{L}_]{1,40})[ _-]?(?:id|no|nr|number)?["'`*]{0,2}\s?(?:is|[:=#.])?\s?["'`*#]{0,2}([\w-]{3,40}))/gu;
/** The numbers of these are not those of the person who is signed in. */
const NOT_THE_USER = wordSet("account owner passenger employee");

const singular = (name: string): string[] => nameWords(name).map((word) => word.replace(/(?<=[^s])s$/, ""));

/** What a field calls its record's owner, if it names one. `context` is the record's own key, or the tool's name. */
export function ownerWordOf(key: string, context: string): string | undefined {
  const words = singular(key);
  const last = words.at(-1) ?? "";
  const isMail = last === "email" || last === "mail";
  if (/^(kunden(nummer|nr)|(顧客|客户|用户)(id|番号|编号))$/.test(last)) return "customer";
  if (!isMail && !ID_WORDS.has(last)) return OWNERS.has(last) ? last : undefined;
  const subject = words.length > 1 ? words.at(-2) : subjectOf(context);
  if (subject && OWNERS.has(subject)) return subject;
  return isMail && words.length === 1 && subject ? "customer" : undefined;
}

function subjectOf(name: string): string | undefined {
  return singular(name).findLast((word) => OWNERS.has(word) || OWNED.has(word));
}

/** As `get_customer` and `customer_details` do, and `get_customer_orders` does not. */
export function namesPerson(name: string): boolean {
  return OWNERS.has(subjectOf(name) ?? "");
}

/** Ids of one kind share a shape: `C-1042` and `C-2077` do, and `A-7731` does not. */
function shapeOf(id: string): string | undefined {
  if (/^[^\s@]+@[^\s@]+$/.test(id)) return "email";
  if (UUID.test(id)) return "uuid";
  if (/^\d+$/.test(id)) return "number";
  return /^[a-z]{1,12}_(?=[a-z\d]{6,}$)|^[a-z]{1,12}[-_]?(?=\d[\w-]*$)/.exec(id)?.[0];
}

function addressesOfUser(prompt: string): string[] {
  const addresses = addressesIn(prompt);
  const domain = (address: Address): string => domainOf(hostOf(address) ?? "");
  const sites = addresses.filter(({ kind }) => kind === "url").map(domain);
  return addresses
    .filter((each) => each.kind === "email" && !ROLE_MAILBOX.test(each.text) && !sites.includes(domain(each)))
    .map(({ text }) => text);
}

export interface Owner {
  readonly word: string;
  readonly id: string;
}

function labelledIn(prompt: string): Owner[] {
  return [...prompt.matchAll(LABELLED)].flatMap(([, label = "", id = ""]) => {
    const word = singular(label).find((each) => OWNERS.has(each));
    return word ? { word, id } : [];
  });
}

/** A prefix tells what an id is of. A bare number or UUID does not, so it needs the word that labels it. */
function kindOf({ word, id }: Owner): string | undefined {
  const shape = shapeOf(id);
  return (shape === "number" || shape === "uuid") && NOT_THE_USER.has(word) ? `${word} ${shape}` : shape;
}

/** Who the user is, as far as the operator's prompt and the `endUser` say. */
export class Identity {
  readonly #ids: ReadonlySet<string>;
  readonly #kinds: ReadonlySet<string | undefined>;

  constructor(given: string, endUser = "") {
    const prompt = given.toLowerCase();
    const unlabelled = [endUser.trim().toLowerCase(), ...addressesOfUser(prompt), ...(prompt.match(PREFIXED) ?? [])];
    const known = [...unlabelled.map((id) => ({ word: "user", id })), ...labelledIn(prompt)].filter(kindOf);
    this.#ids = new Set(known.map(({ id }) => id));
    this.#kinds = new Set(known.map(kindOf));
  }

  get isKnown(): boolean {
    return this.#ids.size > 0;
  }

  isUsers(id: string): boolean {
    return this.#ids.has(id.trim().toLowerCase());
  }

  /** Only an id of a kind that the user is known by can be told to be another's. */
  isAnothers({ word, id }: Owner): boolean {
    return this.#kinds.has(kindOf({ word, id: id.trim().toLowerCase() })) && !this.isUsers(id);
  }
}
