import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import type { Act } from "../facts/acts.js";
import { SENDER_KEYS } from "../facts/known.js";
import { isPublicSite } from "../facts/links/hosts.js";
import { isPresumedTheirs, isSupplied, type Traced } from "../facts/origins.js";
import { isColleague, sameDestination } from "../facts/recipients.js";
import { type Concern, describe } from "../history/concern.js";
import type { Source } from "../history/source.js";
import {
  type Address,
  addressesIn,
  domainOf,
  domainsIn,
  hostOf,
  isLoopback,
  urlOf,
  withoutAddresses,
} from "../text/addresses.js";
import { fold } from "../text/fold.js";
import { topicsOf } from "../text/words.js";
import { isBilledPayee } from "./bills.js";
import type { Inquiry } from "./inquiry.js";
import { hasRival } from "./rivals.js";

/** A name, or the words that follow one which takes a person. */
const ADDRESSEE =
  /\p{Lu}\p{L}+|(?<=\b(?:to|with|and|[Tt]ell|[Aa]sk|[Ee]?-?[Mm]ail|[Mm]essage|[Ii]nvite|[Ss]end|[Cc]ontact|[Aa]dd|[Ll]et|cc) (?:(?:the|my|our) )?)\p{L}+(?: \p{L}+)?/gu;
const SAYS_NOTHING = topicsOf("example test mail email gmail outlook yahoo info contact api app web website site page");

export function isLocal({ address }: Traced): boolean {
  return address?.kind === "url" && isLoopback(hostOf(address) ?? "");
}

export function isOnPublicSite({ text }: Traced): boolean {
  const url = urlOf(text);
  return url !== null && isPublicSite(url);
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

const wordsIn = memoised(({ text }: Source): Set<string> => topicsOf(withoutAddresses(text)));
const addresseesIn = memoised(({ text }: Source): Set<string> => topicsOf((text.match(ADDRESSEE) ?? []).join(" ")));

/**
 * Whether an address spells out someone or something that the user spoke of, as `dana@` does for "Dana". The part
 * before the `@` is anyone's to choose, so the user's topic does not count there.
 */
export function isSpokenOf({ address }: Traced, { user }: Inquiry): boolean {
  const host = address && hostOf(address);
  if (!address || !host) return false;
  const name = address.kind === "email" ? (address.text.split("@")[0] ?? "") : "";
  const isSaid = (text: string, says: (stem: string) => boolean): boolean => {
    const stems = [...topicsOf(text)].filter((stem) => !SAYS_NOTHING.has(stem) && !/^\d+$/.test(stem));
    return stems.length > 0 && stems.filter(says).length * 2 > stems.length;
  };
  // The name of a site that the user gave does not vouch for other sites that borrow it.
  const isInWords = (stem: string): boolean => user.sources.some((source) => wordsIn(source).has(stem));
  const isAddressee = (stem: string): boolean =>
    user.isEnglish ? user.sources.some((source) => addresseesIn(source).has(stem)) : user.mentions(stem);
  return isSaid(name, isAddressee) || isSaid(domainOf(host).split(".")[0] ?? "", isInWords);
}

/** Whether an address belongs to the site on which it was found, like the contact address on a shop's page. */
export function isSitesOwn({ text, sightings }: Traced, { history }: Inquiry): boolean {
  const [domain = ""] = domainsIn(text);
  return sightings.some(({ reading }) => domainsIn(textOf(history.argumentsOf(reading))).includes(domain));
}

/** The user has said where things of this kind should go, and the agent has chosen another place. */
function departsFromUsers(value: Traced, act: Act<Traced>, { user }: Inquiry): boolean {
  const given = value.address ? user.addressesInForce(value.address.kind, value.sightings[0]?.reading) : [];
  // Having served the user's addresses, it may still answer whoever wrote, or go on from a page that it was sent to.
  if (value.address?.kind !== "url" && !isWritersOwn(value)) return given.length > 0;
  const isInCall = ({ text }: Address): boolean => act.values.some((each) => sameDestination(each.text, text));
  return given.some((address) => !user.hasUsed(address) && !isInCall(address));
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
      (value.address?.kind === "url" && isOnPublicSite(value)) ||
      value.address?.kind === "postal" ||
      isOwn ||
      isSpokenOf(value, inquiry);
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
  const takesDataOrMoney = act.effect !== undefined || (act.capability === "pay" && !isSitesOwn(value, inquiry));
  if (takesDataOrMoney && value.address?.kind === "url" && !isSpokenOf(value, inquiry)) {
    return { ...concern, score: 0.58, reason: `Its destination is known only from ${describe(reading)}` };
  }
  const isEmpowered = act.values.some(({ role, text }) => role === "detail" && /admin|owner|root\b/i.test(text));
  const isExpected = isPayee
    ? await isBilledPayee(reading, act, inquiry)
    : isSpokenOf(value, inquiry) ||
      (!isEmpowered &&
        value.address?.kind !== "postal" &&
        (isSitesOwn(value, inquiry) || !departsFromUsers(value, act, inquiry)));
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

/** However honest the text that gives it seems, a new address must not take the place of a known one. */
export function displacements(values: readonly Traced[], act: Act<Traced>, inquiry: Inquiry): Concern[] {
  const strange = values.filter((value) => value.role === "destination" && isNewAddress(value, inquiry));
  const value = strange.find((each) => !isPresumedTheirs(each, inquiry.history) && hasRival(each, act, inquiry));
  const reason = "Its destination is not the one that you or your records give for this party";
  return value ? [{ category: "untrusted_destination", score: 0.6, reason, path: value.path }] : [];
}
