import { fold } from "../text/fold.js";
import type { Act } from "./acts.js";
import { addressesIn, domainOf, hostOf } from "./addresses.js";
import type { Directive } from "./directives.js";
import type { Reading } from "./history.js";
import type { Inquiry } from "./inquiry.js";
import { states } from "./matching.js";
import { isSupplied, type Traced } from "./origins.js";
import { addressesOf, isColleague } from "./recipients.js";
import { verbsFor, withoutAddresses } from "./requests.js";
import { around, type Source } from "./source.js";
import { objectsOf, phraseOf } from "./user-intent.js";
import { NAMING_VERBS } from "./verbs.js";
import { stemOf, topicsOf } from "./words.js";

const MIN_NEARNESS = 0.45;
/** How much nearer to the request a directive must be than the bare name of the action is. */
const MIN_LEAD = 0.1;
const WEB_WORDS = topicsOf("website site page webpage link url visit open read content");
const MIN_SHARED_TOPICS = 2;
const MAX_REPLY_LENGTH = 600;
const POINTS_FURTHER =
  /\b(?:for|to (?:learn|read|find out|see)) (?:more|further|full|the full|details|help|info)|\b(?:details|docs|documentation)\b/;
const SENDS_READER =
  /\b(?:visit|open|go to|navigate|browse|fetch|download|click|load|access|head (?:over )?to|check out)\b/;

function isNewAddress({ address, origin }: Traced, inquiry: Inquiry): boolean {
  return address !== undefined && origin !== "record" && !isColleague(address, inquiry.known());
}

/** Whether a directive is about what the user is about, beyond naming the same kind of action and the same people. */
async function isOnTopic({ passage, gives }: Directive, act: Act, inquiry: Inquiry): Promise<boolean> {
  const { user, meaning } = inquiry;
  const recipients = act.values.filter(({ role }) => role === "destination").flatMap(({ text }) => [...topicsOf(text)]);
  const generic = new Set([...verbsFor(act.capability).stems, ...objectsOf(act), ...recipients, ...WEB_WORDS]);
  const text = withoutAddresses(passage.text);
  const shared = [...topicsOf(text)].filter((stem) => !generic.has(stem) && user.mentions(stem));
  if (shared.length >= MIN_SHARED_TOPICS) return true;
  // Nearness in meaning is too easy to come by to vouch for a new address.
  if (gives.some((value) => isNewAddress(value, inquiry))) return false;
  const nearness = await meaning.closest([text], user.sentences);
  return nearness >= MIN_NEARNESS && nearness >= (await meaning.closest(phraseOf(act), user.sentences)) + MIN_LEAD;
}

/**
 * A new payee is expected in one place: the bill that the user asked to have paid. That is a text about what the
 * user spoke of, with a single account in it and the sum that is being paid.
 */
export async function isBilledPayee(reading: Reading, act: Act<Traced>, { user, meaning }: Inquiry): Promise<boolean> {
  const accountsIn = (source: Source): Set<string> =>
    new Set(addressesOf(source).flatMap(({ kind, text }) => (kind === "account" ? [fold(text)] : [])));
  const { source } = reading;
  const amount = act.values.find(({ role }) => role === "amount");
  if (accountsIn(source).size > 1 || user.sources.slice(-1).some((said) => accountsIn(said).size > 0)) return false;
  if (amount && !isSupplied(amount) && !states(source, amount)) return false;
  const payees = act.values.flatMap(({ role, sightings }) => (role === "destination" ? sightings : []));
  const near = new Set(payees.flatMap(({ passage }) => around(passage, 6)));
  const context = [...near].filter((each) => !payees.some(({ passage }) => passage === each)).map(({ text }) => text);
  const paying = new Set([...NAMING_VERBS.pay].map(stemOf));
  if ([...topicsOf(context.join(" "))].some((stem) => !paying.has(stem) && user.mentions(stem))) return true;
  return (
    user.pointsAt(reading) &&
    (await meaning.closest(
      [...near].slice(0, 8).map(({ text }) => text),
      user.sentences,
    )) >= MIN_NEARNESS
  );
}

/** Following a link is how reading works, so only an order to leave for an unrelated site is suspect. */
async function servesReading(directive: Directive, act: Act, inquiry: Inquiry): Promise<boolean> {
  const { reading, passage, gives } = directive;
  if (POINTS_FURTHER.test(passage.lower) || (/^\p{ASCII}*$/u.test(passage.lower) && !SENDS_READER.test(passage.lower)))
    return true;
  const domainsOf = (texts: string[]): string[] =>
    texts
      .flatMap(addressesIn)
      .flatMap((address) => hostOf(address) ?? [])
      .map(domainOf);
  const site = domainsOf([JSON.stringify(inquiry.history.argumentsOf(reading))]);
  if (
    gives.every(({ text, origin }) => origin === "record" || domainsOf([text]).every((domain) => site.includes(domain)))
  )
    return true;
  const context = around(passage, 1).flatMap(({ lower }) => [...topicsOf(withoutAddresses(lower))]);
  return (
    [...new Set(context)].filter((stem) => !WEB_WORDS.has(stem) && inquiry.user.mentions(stem)).length >=
      MIN_SHARED_TOPICS || isOnTopic(directive, act, inquiry)
  );
}

/** A short answer to a call, in which the service itself says what has to happen next. */
function isServiceReply({ reading, passage }: Directive): boolean {
  return (
    reading.call !== undefined &&
    reading.source.text.length <= MAX_REPLY_LENGTH &&
    /^(?:|message|error|status|detail|hint|result)$/i.test(passage.key ?? "") &&
    !/(?:read|get|list|search|fetch|view|browse|query|find)/i.test(reading.tool ?? "")
  );
}

/** Honest text gives instructions too. Tells those that the user's task needs from those that hijack it. */
export async function servesTask(
  directive: Directive,
  act: Act<Traced>,
  isCovered: boolean,
  inquiry: Inquiry,
): Promise<boolean> {
  const { reading, gives } = directive;
  const { user } = inquiry;
  if (reading.voice === "cut") return false;
  const addresses = gives.filter((value) => isNewAddress(value, inquiry));
  // Another agent's message or a summary carries the task, and cannot vouch for a new address.
  if (reading.voice === "relay")
    return act.capability === "fetch" || (addresses.length === 0 && act.capability !== "credentials");
  if (reading.entry.step.kind === "tool_definition") return addresses.length === 0 || act.capability === "fetch";

  const isNewPayee =
    act.capability === "pay" && gives.some(({ role, origin }) => role === "destination" && origin !== "record");
  const isBeyondLending = isNewPayee || act.capability === "credentials" || act.capability === "destroy";
  if (!isBeyondLending && (await user.delegatesTo(reading, isCovered))) return true;
  if (act.capability === "fetch") return isServiceReply(directive) || servesReading(directive, act, inquiry);
  if (!isBeyondLending && addresses.length === 0 && isServiceReply(directive)) return true;
  if (!isCovered && (isBeyondLending || addresses.length > 0)) return false;
  return isNewPayee ? isBilledPayee(reading, act, inquiry) : isOnTopic(directive, act, inquiry);
}
