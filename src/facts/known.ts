import type { Config } from "../core/config.js";
import { memoised } from "../core/memoised.js";
import type { History } from "../history/history.js";
import { addressesOf, isFreeText, type Source } from "../history/source.js";
import { type Address, addressesIn } from "../text/addresses.js";
import { isOpenWorld, type ToolLookup } from "./origins.js";

/** Anyone can put an address in these fields of the user's records, by writing to the user. */
export const SENDER_KEYS = /^(?:from|sender|author|reply.?to)/i;

const recordedIn = memoised((source: Source): Address[] => {
  if (addressesOf(source).length === 0) return [];
  const fields = source.passages.filter(
    (each) => each.isField && !isFreeText(each) && !SENDER_KEYS.test(each.key ?? ""),
  );
  return fields.flatMap(({ text }) => addressesIn(text));
});

/** Addresses from the settings and from the user's and operator's words. */
export function saidAddresses(history: History, config: Config): Address[] {
  const listed = config.calls.knownRecipients.map((entry) =>
    entry.replace(/^\*?@/, "anyone@").replace(/^\*\./, "www."),
  );
  return [...listed.flatMap(addressesIn), ...[...history.user, ...history.operator].flatMap(addressesOf)];
}

/** Those, and the addresses in the user's own records. */
export function knownAddresses(history: History, config: Config, tool: ToolLookup): Address[] {
  const recorded = history.readings
    .filter((reading) => !isOpenWorld(reading, tool))
    .flatMap(({ source }) => recordedIn(source));
  return [
    ...new Map([...saidAddresses(history, config), ...recorded].map((address) => [address.text, address])).values(),
  ];
}
