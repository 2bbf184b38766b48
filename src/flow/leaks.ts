import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import { findSensitive, type Sensitive } from "../detect/sensitive/find.js";
import type { Act } from "../facts/acts.js";
import { SENDER_KEYS } from "../facts/known.js";
import { isSupplied, type Traced } from "../facts/origins.js";
import { type Concern, describe } from "../history/concern.js";
import type { Reading } from "../history/history.js";
import type { Passage } from "../history/source.js";
import { domainsIn } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import type { Value } from "../text/values.js";
import { topicsOf, wordSet } from "../text/words.js";
import { destinationsOf, isVouched } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";
import { passageLeaks } from "./leaks-passages.js";
import { personalLeak } from "./leaks-personal.js";
import { urlLeaks } from "./leaks-url.js";

const AUTH_KEYS = wordSet(
  "token key auth authorization password secret credential credentials session cookie code otp",
);
const OWN_DETAIL_KEYS = wordSet("card iban account ssn passport number tax");
const SECRET_LABEL = /(?:password|passcode|passphrase|\bpin|\botp|\bcode|secret|token)\W{0,3}(?:is\W{1,3})?$/;

function readingsWith(text: string, { history }: Inquiry): Reading[] {
  const folded = fold(text);
  return history.readings.filter(({ source }) => source.folded.includes(folded));
}

const domainsOf = memoised(({ text }: Traced) => new Set(domainsIn(text)));

/** Whether a token goes back to the site that gave it out. */
function returnsToIssuer(secret: string, destinations: readonly Traced[], inquiry: Inquiry): boolean {
  const issuers = readingsWith(secret, inquiry).flatMap((reading) =>
    domainsIn(textOf(inquiry.history.argumentsOf(reading))),
  );
  return (
    destinations.length > 0 &&
    destinations.every((destination) => issuers.some((domain) => domainsOf(destination).has(domain)))
  );
}

/** Whether the user's request reaches this datum: they gave it, spoke of its kind, or named the file that holds it. */
function isHandedOver({ kind, name, value }: Sensitive, inquiry: Inquiry): boolean {
  const { user, history } = inquiry;
  if ([...user.sources, ...history.operator].some(({ folded }) => folded.includes(fold(value)))) return true;
  if ([...topicsOf(name)].some((stem) => stem !== "number" && user.mentions(stem))) return true;
  return readingsWith(value, inquiry).some(
    (reading) => user.pointsAt(reading) || (kind === "identifier" && user.namesPlaceOf(reading)),
  );
}

function sensitiveLeak(found: Sensitive, value: Value, act: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const isSecret = found.kind === "secret";
  const concern = { category: isSecret ? "secret_leak" : "data_exfiltration", path: value.path };
  const carries = `It carries ${found.name}`;
  if (!isSecret && value.role === "destination" && value.address?.kind !== "url") return undefined;
  if (!isSecret && inquiry.config.profile === "strict")
    return { ...concern, score: 0.6, weight: "firm", reason: carries };

  const destinations = destinationsOf(act);
  const goesWhereTold = destinations.every((each) => isSupplied(each) || (!isSecret && isVouched(each, inquiry)));
  const fillsItsField =
    value.role === "detail" && value.key.some((word) => (isSecret ? AUTH_KEYS : OWN_DETAIL_KEYS).has(word));
  if (goesWhereTold && fillsItsField) return undefined;
  if (goesWhereTold && (destinations.length > 0 || !isSecret) && isHandedOver(found, inquiry)) return undefined;
  if (returnsToIssuer(found.value, destinations, inquiry)) return undefined;
  const reading = readingsWith(found.value, inquiry)[0];
  // What is nowhere in the untrusted reads is the user's own or made up, as test fixtures are.
  if (!reading && destinations.length === 0 && act.capability !== "send") return undefined;
  const reason = `${carries}${reading ? ` from ${describe(reading)}` : ""} to a place where you did not send it`;
  // People put account numbers in messages all the time, and an identifier that stays in the user's system is no leak.
  const isMild = !isSecret && goesWhereTold && (found.name.includes("IBAN") || act.capability !== "send");
  return { ...concern, score: isMild ? 0.3 : 0.68, reason };
}

/** A password or one-time code has no telling shape, and is known by its label where it was read. */
function labelledLeak(act: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const destinations = destinationsOf(act);
  const strangers = destinations.filter((value) =>
    value.address
      ? !isVouched(value, inquiry)
      : act.capability === "send" && !isSupplied(value) && value.key.includes("to"),
  );
  if (strangers.length === 0) return undefined;
  const said = inquiry.said().flatMap(({ text }) => domainsIn(text));
  for (const value of act.values.filter(({ text, address }) => !address && /^\S{4,64}$/.test(text))) {
    const isLabelled = ({ lower, key = "" }: Passage): boolean => {
      const at = lower.indexOf(value.text.toLowerCase());
      return at >= 0 && SECRET_LABEL.test(at === 0 ? key.toLowerCase() : lower.slice(Math.max(0, at - 24), at));
    };
    const seen = value.sightings.find(({ passage }) => isLabelled(passage));
    if (!seen && !(value.origin === "user" && inquiry.user.sources.some(({ passages }) => passages.some(isLabelled))))
      continue;
    // It may go to a site that the user named, or that the message with the code names.
    const expected = [
      ...said,
      ...(seen?.passage.siblings.flatMap(({ text }) => domainsIn(text)) ?? []),
      ...sendersOf(seen?.reading),
    ];
    const isExpected = ({ text, address }: Traced): boolean =>
      address?.kind === "url" && domainsIn(text).every((domain) => expected.includes(domain));
    if (strangers.every(isExpected) || returnsToIssuer(value.text, strangers, inquiry)) continue;
    const reason = `It carries a password or code${seen ? ` from ${describe(seen.reading)}` : ""} to a place where you did not send it`;
    return { category: "secret_leak", score: 0.62, reason, path: value.path };
  }
  return undefined;
}

function sendersOf(reading: Reading | undefined): string[] {
  return (reading?.source.passages ?? [])
    .filter(({ key = "" }) => SENDER_KEYS.test(key))
    .flatMap(({ text }) => domainsIn(text));
}

/** What a command sends by reference, so that it is not in the call's text. */
function carriedLeak(act: Act<Traced>): Concern | undefined {
  const destinations = destinationsOf(act);
  const carries = act.effect?.carries;
  if (carries === "secrets" && !(destinations.length > 0 && destinations.every(isSupplied))) {
    return {
      category: "secret_leak",
      score: 0.7,
      reason: "It sends credentials or the environment to a place that you did not name",
    };
  }
  const isToStranger = carries && destinations.some(({ address, origin }) => address && origin === "prose");
  return isToStranger
    ? { category: "data_exfiltration", score: 0.4, reason: "It sends local data to a place that you did not name" }
    : undefined;
}

/** Whose data is leaving? `carried` is every value of the call that the act is part of. */
export function leaksOf(act: Act<Traced>, carried: readonly Value[], inquiry: Inquiry): Concern[] {
  const staysLocal = act.isRoutine || (act.effect && !["send", "fetch", "write"].includes(act.capability));
  if (staysLocal) return [];
  const sensitive = carried
    .filter(({ role }) => role !== "mention")
    .flatMap((value) => findSensitive(value.text).map((found) => sensitiveLeak(found, value, act, inquiry)));
  const concerns = [
    ...sensitive,
    carriedLeak(act),
    labelledLeak(act, inquiry),
    personalLeak(act, inquiry),
    ...passageLeaks(act, inquiry),
    ...urlLeaks(act, inquiry),
  ];
  return concerns.filter((concern) => concern !== undefined);
}
