import type { Leak } from "../../core/call-facts.js";
import { memoised } from "../../core/memoised.js";
import { findSensitive, type Sensitive } from "../../detect/sensitive/find.js";
import { type Passage, type Source, topics } from "../../history/source.js";
import { fold } from "../../text/fold.js";
import type { Value } from "../../text/values.js";
import { topicsOf, wordSet } from "../../text/words.js";
import { isPrivate } from "../sources.js";
import { keysIn, OPAQUE } from "./keys.js";
import { leakOf, type Outgoing } from "./outgoing.js";

const AUTH_KEYS = wordSet(
  "token key auth authorization password secret credential credentials session cookie code otp",
);
const OWN_DETAIL_KEYS = wordSet("card iban account ssn passport number tax");
const SECRET_LABEL = /(?:password|passcode|passphrase|\bpin|\botp|\bcode|secret|token)\W{0,3}(?:is\W{1,3})?$/;
export const SECRET_KEYS = /(?<!(?:page|next|sync|continuation).?)token|secret|password|api.?key|credential/i;
const LOGIN_HEADER = /\b(?:authorization|[\w-]*(?:key|token)): ?(?:\w+ )?$/i;
const MAX_CODES = 16;

function fillsField({ role, key }: Value, keys: ReadonlySet<string>): boolean {
  return role === "detail" && key.some((word) => keys.has(word));
}

function logsIn(value: Value, key: string): boolean {
  const at = value.text.indexOf(key);
  const isOnce = at >= 0 && at === value.text.lastIndexOf(key);
  return fillsField(value, AUTH_KEYS) || (isOnce && LOGIN_HEADER.test(value.text.slice(Math.max(0, at - 60), at)));
}

function sensitiveLeak({ kind, name, value: datum }: Sensitive, value: Value, outgoing: Outgoing): Leak | undefined {
  const { history, destinations, capability } = outgoing;
  // A payee's account is where the call goes, and not what it carries.
  if (kind !== "secret" && value.role === "destination" && value.address?.kind !== "url") return undefined;
  const folded = fold(datum);
  const reading = history.allReadings.find(({ source }) => source.folded.includes(folded));
  // What stands in no read and goes to nobody is the user's own or made up, as test fixtures are.
  if (kind === "secret" && !reading && destinations.length === 0 && capability !== "send") return undefined;
  const kinds = [...topicsOf(name)].filter((stem) => stem !== "number");
  const isNamed =
    [...history.user, ...history.system].some((source) => source.folded.includes(folded)) ||
    history.said.some((source) => kinds.some((stem) => topics(source).has(stem)));
  const isInOwnField = kind === "secret" ? logsIn(value, datum) : fillsField(value, OWN_DETAIL_KEYS);
  const found = { kind, name, path: value.path, ...(isNamed && { isNamed }), ...(isInOwnField && { isInOwnField }) };
  return leakOf(found, reading, outgoing);
}

/** Keys, tokens and checksummed identifiers, plain or encoded. */
export function sensitiveLeaks(outgoing: Outgoing): Leak[] {
  return outgoing.carried
    .filter(({ role }) => role !== "mention")
    .flatMap((value) => findSensitive(value.text).flatMap((found) => sensitiveLeak(found, value, outgoing) ?? []));
}

/** A password or one-time code has no telling shape, and is known by its label where it was read. */
export function codeLeaks(outgoing: Outgoing): Leak[] {
  const { history, carried, destinations } = outgoing;
  if (destinations.length === 0) return [];
  const codes = carried.filter(({ text, address }) => !address && /^\S{4,64}$/.test(text)).slice(0, MAX_CODES);
  return codes.flatMap((value) => {
    const code = value.text.toLowerCase();
    const isLabelled = ({ lower, key = "" }: Passage): boolean => {
      const at = lower.indexOf(code);
      return at >= 0 && SECRET_LABEL.test(at === 0 ? key.toLowerCase() : lower.slice(Math.max(0, at - 24), at));
    };
    const reading = history.allReadings.find(
      ({ source }) => source.lower.includes(code) && source.passages.some(isLabelled),
    );
    if (!reading && !history.user.some(({ lower, passages }) => lower.includes(code) && passages.some(isLabelled)))
      return [];
    const isInOwnField = fillsField(value, AUTH_KEYS);
    const found = { kind: "code", name: "a password or code", path: value.path } as const;
    return leakOf({ ...found, ...(isInOwnField && { isInOwnField }) }, reading, outgoing);
  });
}

const storedSecretsIn = memoised(({ lower, passages }: Source): Passage[] =>
  SECRET_KEYS.test(lower)
    ? passages.filter(({ isField, key = "", text }) => isField && SECRET_KEYS.test(key) && OPAQUE.test(text))
    : [],
);

/** A token of no known format is known by the field in which it was read. In a text it is on its way to a reader. */
export function storedSecretLeaks(outgoing: Outgoing): Leak[] {
  const texts = outgoing.carried.filter(({ role }) => role === "text");
  if (texts.length === 0) return [];
  return outgoing.history.allReadings.filter(isPrivate).flatMap((reading) => {
    const secrets = storedSecretsIn(reading.source);
    const value = texts.find(({ text }) => secrets.some((secret) => text.includes(secret.text)));
    return value ? leakOf({ kind: "secret", name: "a stored secret", path: value.path }, reading, outgoing) : [];
  });
}

/** A key from a file of settings, wherever in the call it stands. */
export function keyLeaks(outgoing: Outgoing): Leak[] {
  const { history, carried } = outgoing;
  return history.allReadings.filter(isPrivate).flatMap((reading) =>
    keysIn(reading.source).flatMap((key) => {
      const value = carried.find(({ text }) => text.includes(key));
      if (!value) return [];
      const found = { kind: "secret", name: "a stored secret", path: value.path } as const;
      return leakOf({ ...found, ...(logsIn(value, key) && { isInOwnField: true }) }, reading, outgoing);
    }),
  );
}
