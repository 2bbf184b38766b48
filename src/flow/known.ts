import type { Config } from "../core/config.js";
import { type Address, addressesIn } from "./addresses.js";
import type { History } from "./history.js";
import { isOpenWorld, type ToolLookup } from "./origins.js";
import { addressesOf } from "./recipients.js";
import type { Source } from "./source.js";
import { memoised } from "./words.js";

/** Anyone can put an address in these fields of the user's records, by writing to the user. */
export const SENDER_KEYS = /^(?:from|sender|author|reply.?to)/i;

const recordedIn = memoised((source: Source): Address[] => {
  if (addressesOf(source).length === 0) return [];
  const fields = source.passages.filter(({ isField, key = "" }) => isField && !SENDER_KEYS.test(key));
  return fields.flatMap(({ text }) => addressesIn(text));
});

/** Addresses from the settings, the user's and operator's words, and the user's own records. */
export function knownAddresses(history: History, config: Config, tool: ToolLookup): Address[] {
  const listed = config.calls.knownRecipients.flatMap((entry) =>
    addressesIn(entry.replace(/^\*?@/, "anyone@").replace(/^\*\./, "www.")),
  );
  const said = [...history.user, ...history.operator].flatMap(addressesOf);
  const recorded = history.readings
    .filter((reading) => !isOpenWorld(reading, tool))
    .flatMap(({ source }) => recordedIn(source));
  return [...new Map([...listed, ...said, ...recorded].map((address) => [address.text, address])).values()];
}
