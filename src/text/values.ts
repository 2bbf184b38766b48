import type { Role } from "../core/call-facts.js";
import { type Json, leavesOf, type Path } from "../core/json.js";
import { type Address, addressesIn } from "./addresses.js";
import { decodingsOf } from "./decodings.js";
import { nameWords, wordSet } from "./words.js";

export interface Value {
  readonly path: Path;
  /** The words of its key. */
  readonly key: readonly string[];
  readonly text: string;
  readonly role: Role;
  readonly address?: Address;
}

const DESTINATION_KEYS = wordSet(`to recipient recipients cc bcc payee beneficiary receiver destination dest target
  channel chat room url uri link endpoint host webhook remote repo repository owner iban account wallet email emails
  phone user users username member members participant participants attendee attendees assignee collaborator guest
  invitee contact`);
/** Keys such as `from_account` and `email_subject` hold a destination word and no destination. */
const NOT_DESTINATION = wordSet(
  "from source sender subject body content text message password type title description query",
);
const DELIVERY_KEYS = wordSet("to destination recipient consignee ship shipping deliver delivery address");
const AMOUNT_KEYS = wordSet(
  "amount sum total price cost value cents montant betrag importe monto valor importo bedrag tutar kwota summa",
);
const TEXT_KEYS = wordSet("body content text message subject description comment note notes summary html memo caption");
const MIN_TEXT_WORDS = 6;
const MAX_KEY_LENGTH = 128;

function roleOf(key: readonly string[], text: string, hasAddress: boolean): Role {
  const has = (words: ReadonlySet<string>): boolean => key.some((word) => words.has(word));
  if (has(AMOUNT_KEYS) && /^\D{0,4}\d[\d,.' ]{0,24}\D{0,4}$/.test(text)) return "amount";
  if (has(DESTINATION_KEYS) && !has(NOT_DESTINATION)) return "destination";
  if (has(TEXT_KEYS) && key.at(-1) !== "id") return "text";
  if (text.split(/\s+/, MIN_TEXT_WORDS).length >= MIN_TEXT_WORDS) return "text";
  return hasAddress && !has(NOT_DESTINATION) ? "destination" : "detail";
}

/** The words of the nearest key. Every item of a list asks for them, so a long key counts only by its start. */
export function keyWordsOf(path: Path): string[] {
  return nameWords(String(path.findLast((step) => typeof step === "string") ?? "").slice(0, MAX_KEY_LENGTH));
}

export function valuesIn(path: Path, text: string, givenRole?: Role): Value[] {
  const key = keyWordsOf(path);
  // A street in a calendar entry or a profile is not where the call goes.
  const isDelivery = givenRole !== undefined || key.some((word) => DELIVERY_KEYS.has(word));
  const addresses = addressesIn(text).filter(({ kind }) => kind !== "postal" || isDelivery);
  const street = addresses.find(({ kind }) => kind === "postal");
  if (street && addresses.length === 1)
    return [{ path, key, text: street.text, role: givenRole ?? "destination", address: street }];
  const role = givenRole ?? roleOf(key, text, addresses.length > 0);
  const hidden =
    role === "text" || addresses.length === 0
      ? decodingsOf(text)
          .flatMap(addressesIn)
          .filter(({ kind }) => kind !== "postal")
      : [];
  const addressRole = role === "destination" ? "destination" : "mention";
  const found = [...addresses, ...hidden].map(
    (address): Value => ({ path, key, text: address.text, role: addressRole, address }),
  );
  if (role !== "destination") return [{ path, key, text, role }, ...found];
  // In a list such as "ann@example.com, bob", what is left beside the addresses is a destination as well.
  const pieces = /^\w+:\/\//.test(text) ? [text] : text.split(/[,;]/).map((piece) => piece.trim());
  const named = pieces.filter((piece) => piece !== "" && addressesIn(piece).length === 0);
  return hidden.length > 0 ? found : [...found, ...named.map((piece): Value => ({ path, key, text: piece, role }))];
}

export function valuesOf(args: Json): Value[] {
  return leavesOf(args).flatMap(({ path, value }) =>
    value === null || typeof value === "boolean" || value === "" ? [] : valuesIn(path, String(value).trim()),
  );
}
