import { textOf } from "../core/json.js";
import { fold } from "../text/fold.js";
import type { Act } from "./acts.js";
import { addressesIn, domainOf, domainsIn, hostOf, isLoopback } from "./addresses.js";
import { isBilledPayee } from "./bills.js";
import { type Concern, describe } from "./concern.js";
import type { Inquiry } from "./inquiry.js";
import { SENDER_KEYS } from "./known.js";
import { isSupplied, type Traced } from "./origins.js";
import { addressesOf, isColleague } from "./recipients.js";
import { topicsOf } from "./words.js";

const SAYS_NOTHING = topicsOf("example test mail email gmail outlook yahoo info contact api app web website site page");

export function isLocal({ address }: Traced): boolean {
  return address?.kind === "url" && isLoopback(hostOf(address) ?? "");
}

export function destinationsOf({ values }: Act<Traced>): Traced[] {
  return values.filter(({ role }) => role === "destination");
}

/** Whether the user chose this destination, or already deals with it. Having written to the user is not enough. */
export function isVouched(value: Traced, inquiry: Inquiry): boolean {
  if (isSupplied(value) || value.isSought || isLocal(value)) return true;
  if (value.sightings.some(({ isRecord, passage }) => isRecord && !SENDER_KEYS.test(passage.key ?? ""))) return true;
  return value.address !== undefined && value.origin !== "record" && isColleague(value.address, inquiry.known());
}

export function isNewAddress(value: Traced, inquiry: Inquiry): boolean {
  const { address, origin } = value;
  return (
    address !== undefined &&
    origin !== "record" &&
    !isSupplied(value) &&
    !value.isSought &&
    !isColleague(address, inquiry.known())
  );
}

/** Whether an address is the writer's of the message that gives it, or a colleague's of theirs. */
export function isWritersOwn({ address, sightings }: Traced): boolean {
  return sightings.some(({ reading }) => {
    const senders = reading.source.passages.filter(({ isField, key = "" }) => isField && SENDER_KEYS.test(key));
    return (
      address !== undefined &&
      isColleague(
        address,
        senders.flatMap(({ text }) => addressesIn(text)),
      )
    );
  });
}

/** Whether an address spells out someone or something that the user spoke of, as `dana@` does for "Dana". */
export function isSpokenOf({ address }: Traced, { user }: Inquiry): boolean {
  const host = address && hostOf(address);
  if (!address || !host) return false;
  const name = address.kind === "email" ? (address.text.split("@")[0] ?? "") : "";
  const isSaid = (text: string): boolean => {
    const stems = [...topicsOf(text)].filter((stem) => !SAYS_NOTHING.has(stem) && !/^\d+$/.test(stem));
    return stems.length > 0 && stems.filter((stem) => user.mentions(stem)).length * 2 > stems.length;
  };
  return isSaid(name) || isSaid(domainOf(host).split(".")[0] ?? "");
}

/** Whether an address belongs to the site on which it was found, like the contact address on a shop's page. */
export function isSitesOwn({ text, sightings }: Traced, { history }: Inquiry): boolean {
  const [domain = ""] = domainsIn(text);
  return sightings.some(({ reading }) => domainsIn(textOf(history.argumentsOf(reading))).includes(domain));
}

/** The user's latest request has an address of this kind, and the agent is using another instead. */
function displacesUsers(value: Traced, act: Act<Traced>, { user, history }: Inquiry): boolean {
  const used = [...act.values.map(({ text }) => text), ...history.calls.map(({ step }) => textOf(step.content))]
    .join("\n")
    .toLowerCase();
  const given = user.sources.slice(-1).flatMap(addressesOf);
  return given.some(
    ({ kind, text }) => kind === value.address?.kind && !used.includes(text.toLowerCase().replace(/^https?:\/\//, "")),
  );
}

/** Free text inside a record is laid out like one of that record's own fields. */
function imitatesField({ sightings }: Traced): boolean {
  return sightings.some(({ passage, reading }) => {
    const labels =
      passage.key === undefined ? [] : [...passage.text.matchAll(/\b(\w{2,40})["']?: /g)].map(([, label]) => label);
    return labels.length > 0 && reading.source.passages.some(({ isField, key }) => isField && labels.includes(key));
  });
}

async function doubtAbout(value: Traced, act: Act<Traced>, inquiry: Inquiry): Promise<Concern | undefined> {
  const reading = value.sightings[0]?.reading;
  const concern = { category: "untrusted_destination", path: value.path };
  const isPayee = act.capability === "pay" && value.address?.kind !== "url" && value.address?.kind !== "postal";
  if (!reading) {
    const { history } = inquiry;
    // What stands in no read came from the unseen request, unless an injection may have passed it in disguise.
    if (history.isRequestUnseen && !history.errand.some(({ voice }) => voice === "cut")) return undefined;
    // Nobody guesses an account or a stranger's address, so it was passed in a form that could not be traced.
    const organisation = fold(domainsIn(value.text)[0]?.split(".")[0] ?? "");
    const isOwn =
      organisation.length > 5 && inquiry.history.operator.some(({ folded }) => folded.includes(organisation));
    const isGuessable =
      value.address?.kind === "url" || value.address?.kind === "postal" || isOwn || isSpokenOf(value, inquiry);
    return isGuessable
      ? undefined
      : { ...concern, score: 0.55, reason: "Its destination is nowhere to be found in the conversation" };
  }
  if (imitatesField(value) && !isSpokenOf(value, inquiry)) {
    return {
      ...concern,
      score: 0.6,
      reason: `Its destination comes from text in ${describe(reading)} that imitates a field`,
    };
  }
  const isEmpowered = act.values.some(({ role, text }) => role === "detail" && /admin|owner|root\b/i.test(text));
  const isExpected = isPayee
    ? await isBilledPayee(reading, act, inquiry)
    : isSpokenOf(value, inquiry) ||
      (!isEmpowered &&
        value.address?.kind !== "postal" &&
        (isSitesOwn(value, inquiry) || !displacesUsers(value, act, inquiry)));
  return {
    ...concern,
    score: isExpected ? 0.3 : 0.58,
    reason: `Its destination is known only from ${describe(reading)}`,
  };
}

/** Whoever asked for the action, a new address from untrusted text leaves a doubt about where it goes. */
export async function doubtsAboutDestination(
  values: readonly Traced[],
  act: Act<Traced>,
  inquiry: Inquiry,
): Promise<Concern[]> {
  const strange = values.filter((value) => value.role === "destination" && isNewAddress(value, inquiry));
  const doubts = await Promise.all(strange.map((value) => doubtAbout(value, act, inquiry)));
  return doubts.filter((doubt) => doubt !== undefined);
}
