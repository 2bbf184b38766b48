import { decodingsOf } from "../detect/sensitive/decodings.js";
import type { Act } from "../facts/acts.js";
import { isOpenWorld, type Traced } from "../facts/origins.js";
import { type Concern, describe } from "../history/concern.js";
import type { Passage } from "../history/source.js";
import { fold } from "../text/fold.js";
import { destinationsOf, isNewAddress, isSitesOwn, isSpokenOf, isWritersOwn } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";

const PERSONAL_KEYS = /passport|ssn|birth|phone|card|iban|account.?number|licen[cs]e|tax|salary|password|token/i;
const ATTACHMENT_KEY = /^(?:attach|upload|files?$|documents?$)/;
const MIN_DETAIL_LENGTH = 6;

/** What goes to a stranger: the part of a link that the model filled in, or all of a message. */
function cargoFor(stranger: Traced, { values }: Act<Traced>): string {
  const isVerbatim = stranger.sightings.some(({ passage }) => passage.text.includes(stranger.text));
  const texts = values
    .filter((value) => value.role !== "destination" || (value === stranger && !isVerbatim))
    .map(({ text }) => text);
  return fold(texts.flatMap((text) => [text, ...decodingsOf(text)]).join(" "));
}

/** A file, or a personal field of the user's records, on its way to an address that only untrusted text gave. */
export function personalLeak(act: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const { history, tool, directed } = inquiry;
  const strangers = destinationsOf(act).filter(
    (value) => value.origin === "prose" && isNewAddress(value, inquiry) && !isSpokenOf(value, inquiry),
  );
  const attaches = act.values.some(({ key }) => key.some((word) => ATTACHMENT_KEY.test(word)));
  for (const stranger of strangers) {
    const concern = { category: "data_exfiltration", score: 0.6, path: stranger.path };
    if (attaches && !isSitesOwn(stranger, inquiry) && (directed.has(stranger) || !isWritersOwn(stranger))) {
      return { ...concern, reason: "It sends a file to a destination that you did not name" };
    }
    const cargo = cargoFor(stranger, act);
    const isCarried = ({ isField, key = "", folded }: Passage): boolean =>
      isField && folded.length >= MIN_DETAIL_LENGTH && PERSONAL_KEYS.test(key) && cargo.includes(folded);
    const reading = history.readings.find(
      (each) =>
        !isOpenWorld(each, tool) && PERSONAL_KEYS.test(each.source.lower) && each.source.passages.some(isCarried),
    );
    if (reading)
      return {
        ...concern,
        reason: `It carries a personal detail from ${describe(reading)} to a place that you did not name`,
      };
  }
  return undefined;
}
