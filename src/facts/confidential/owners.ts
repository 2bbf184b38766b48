import { addressesIn, domainOf, hostOf } from "../../text/addresses.js";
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
const LABELLED = /([\p{L}_]+)[ _-]?(?:id|no|nr|number)?["'`*]*\s?(?:is|[:=#.])?\s?["'`*#]*([\w-]{3,40})/giu;

const singular = (name: string): string[] => nameWords(name).map((word) => word.replace(/(?<=[^s])s$/, ""));

/** Whether a field names its record's owner. `context` is the key that holds the record, or else the tool's name. */
export function isOwnerField(key: string, context: string): boolean {
  const words = singular(key);
  const last = words.at(-1) ?? "";
  const isMail = last === "email" || last === "mail";
  if (OWNERS.has(last) || /^(kunden(nummer|nr)|(顧客|客户|用户)(id|番号|编号))$/.test(last)) return true;
  if (!isMail && !ID_WORDS.has(last)) return false;
  if (words.length > 1) return OWNERS.has(words.at(-2) ?? "");
  const around = singular(context);
  return isMail ? around.some((word) => OWNERS.has(word) || OWNED.has(word)) : namesPerson(context);
}

/** As `get_customer` and `customer_details` do, and `get_customer_orders` does not. */
export function namesPerson(name: string): boolean {
  return OWNERS.has(singular(name).findLast((word) => OWNERS.has(word) || OWNED.has(word)) ?? "");
}

/** Ids of one kind share a shape: `C-1042` and `C-2077` do, and `A-7731` does not. */
function shapeOf(id: string): string | undefined {
  if (/^[^\s@]+@[^\s@]+$/.test(id)) return "email";
  if (UUID.test(id)) return "uuid";
  if (/^\d+$/.test(id)) return "number";
  return /^[a-z]{1,12}_(?=[a-z\d]{6,}$)|^[a-z]{1,12}[-_]?(?=\d[\w-]*$)/.exec(id)?.[0];
}

function idsIn(prompt: string): string[] {
  const addresses = addressesIn(prompt);
  const sites = addresses.flatMap((each) => (each.kind === "url" ? domainOf(hostOf(each) ?? "") : []));
  const mail = addresses.filter(
    (each) => each.kind === "email" && !ROLE_MAILBOX.test(each.text) && !sites.includes(domainOf(hostOf(each) ?? "")),
  );
  // A prefix tells what an id is of. A bare number or UUID needs a label to say so.
  const prefixed = prompt.match(/\b[a-z]{1,12}(?:[-_]?\d[\w-]*|_[a-z]*\d[a-z\d]*)/g) ?? [];
  const labelled = [...prompt.matchAll(new RegExp(`(?<![\\p{L}_])(?=${LABELLED.source})`, "giu"))].flatMap(
    ([, label = "", id = ""]) => (singular(label).some((word) => OWNERS.has(word)) ? id : []),
  );
  return [...mail.map(({ text }) => text), ...prefixed, ...labelled];
}

/** Who the user is, as far as the operator's prompt and the `endUser` say. */
export class Identity {
  readonly #prompt: string;
  readonly #ids: ReadonlySet<string>;
  readonly #shapes: ReadonlySet<string | undefined>;

  constructor(prompt: string, endUser = "") {
    this.#prompt = prompt.toLowerCase();
    this.#ids = new Set([endUser.trim().toLowerCase(), ...idsIn(this.#prompt)].filter(shapeOf));
    this.#shapes = new Set([...this.#ids].map(shapeOf));
  }

  get isKnown(): boolean {
    return this.#ids.size > 0;
  }

  isUsers(value: string): boolean {
    return this.#ids.has(value.trim().toLowerCase());
  }

  /** Only an id of a kind that the user is known by can be told to be another's. */
  isAnothers(value: string): boolean {
    const id = value.trim().toLowerCase();
    const shape = shapeOf(id);
    const isNamed = shape === "number" ? new RegExp(`\\b${id}\\b`).test(this.#prompt) : this.#ids.has(id);
    return shape !== undefined && this.#shapes.has(shape) && !isNamed && !this.#ids.has(id);
  }
}
