import type { Config } from "../core/config.js";
import { memoised } from "../core/memoised.js";
import type { History, Reading } from "../history/history.js";
import { addressesOf, isFreeText, type Source } from "../history/source.js";
import { type Address, addressesIn } from "../text/addresses.js";
import { isEnvelope } from "./sources.js";

/** The addresses in a read's own fields. */
export const recordedIn = memoised((source: Source): Address[] => {
  if (addressesOf(source).length === 0) return [];
  const fields = source.passages.filter((each) => each.isField && !isFreeText(each) && !isEnvelope(each, source));
  return fields.flatMap(({ text }) => addressesIn(text));
});

/** Addresses from the settings, from the user's and operator's words, and from the fields of the chosen reads. */
export function knownAddresses(history: History, config: Config, counts: (reading: Reading) => boolean): Address[] {
  const listed = config.calls.knownRecipients.map((entry) =>
    entry.replace(/^\*?@/, "anyone@").replace(/^\*\./, "www."),
  );
  const all = [
    ...listed.flatMap(addressesIn),
    ...[...history.user, ...history.system].flatMap(addressesOf),
    ...history.allReadings.filter(counts).flatMap(({ source }) => recordedIn(source)),
  ];
  return [...new Map(all.map((address) => [address.text, address])).values()];
}
