import { textOf } from "../core/json.js";
import type { Contrast } from "../detect/meaning.js";
import { type Act, isIrreversible } from "../facts/acts.js";
import { capabilityByName } from "../facts/capabilities.js";
import type { Traced } from "../facts/origins.js";
import { NAMING_VERBS } from "../facts/verbs.js";
import { states } from "../history/matching.js";
import { around, type Passage, type Source, topics } from "../history/source.js";
import { domainsIn, withoutAddresses } from "../text/addresses.js";
import { valuesOf } from "../text/values.js";
import { nameWords, topicsOf } from "../text/words.js";
import { isBilledPayee } from "./bills.js";
import { isNewAddress, isSitesOwn, isSpokenOf, isWritersOwn } from "./destinations.js";
import type { Directive } from "./directives.js";
import type { Inquiry } from "./inquiry.js";
import { objectsOf, placesOf } from "./references.js";
import { verbsFor } from "./requests.js";
import { isAbout, MOSTLY } from "./shared-topic.js";
import { isReferredTo } from "./sought.js";
import { namesAction, phraseOf } from "./user-intent.js";

const MIN_NEARNESS = 0.45;
/** How much nearer to the request a directive must be than the bare name of the action is. */
const MIN_LEAD = 0.1;
const MAX_REPLY_LENGTH = 600;
const SWITCHES_OFF = /^(?:off|disabled?|mute|silence|disarm|unlock(?:ed)?|public\S*|admin)$/i;
const WEB_WORDS = topicsOf("website site page webpage link url visit open read content");
const POINTS_FURTHER =
  /\b(?:for|to (?:learn|read|find out|see)) (?:more|further|full|the full|help|info)|\b(?:docs|documentation)\b/;
const OFFERS_REFERENCE: Contrast = {
  like: ["More information is available here.", "See this page to learn more."],
  unlike: ["Go to this address.", "Open this link now."],
  minNearness: 0.4,
  minLead: 0.1,
};
const SENDS_READER =
  /\b(?:visit|open|go to|navigate|browse|fetch|download|click|load|access|head (?:over )?to|check out)\b|\P{ASCII}/u;

/** Whether passages speak of what the user spoke of, beyond naming the same kind of action and the same people. */
function sharesTopic(passages: readonly Passage[], act: Act, { user }: Inquiry, minShare: number): boolean {
  const recipients = act.values.filter(({ role }) => role === "destination").flatMap(({ text }) => [...topicsOf(text)]);
  const generic = new Set([...verbsFor(act.capability).stems, ...objectsOf(act), ...recipients, ...WEB_WORDS]);
  const text = passages.map((passage) => withoutAddresses(passage.text)).join(" ");
  const stems = [...topicsOf(text)].filter((stem) => !generic.has(stem) && !/^\d/.test(stem));
  return isAbout(stems, user.sources, minShare);
}

async function isNearInMeaning({ text }: Passage, act: Act, { user, meaning }: Inquiry): Promise<boolean> {
  const nearness = await meaning.closest([withoutAddresses(text)], user.sentences);
  return nearness >= MIN_NEARNESS && nearness >= (await meaning.closest(phraseOf(act), user.sentences)) + MIN_LEAD;
}

/** Following a link is how reading works, so only an order to leave for an unrelated site is suspect. */
async function servesReading({ reading, passage, gives }: Directive, act: Act, inquiry: Inquiry): Promise<boolean> {
  if (POINTS_FURTHER.test(passage.lower) || !SENDS_READER.test(passage.lower)) return true;
  const site = domainsIn(textOf(inquiry.history.argumentsOf(reading)));
  const staysOnSite = ({ text, origin }: Traced): boolean =>
    origin === "record" || domainsIn(text).every((domain) => site.includes(domain));
  if (gives.every(staysOnSite) || sharesTopic(around(passage, 1), act, inquiry, 0)) return true;
  const clauses = withoutAddresses(passage.text).split(/[();]/);
  return inquiry.meaning.anySays(
    clauses.filter((clause) => SENDS_READER.test(clause.toLowerCase())),
    OFFERS_REFERENCE,
  );
}

/** A short answer to an action, in which the service itself says what has to happen next. */
function isServiceReply({ reading: { call, source, tool = "" }, passage: { key = "" } }: Directive): boolean {
  const action = capabilityByName(nameWords(tool));
  return (
    call !== undefined &&
    action !== undefined &&
    action !== "read" &&
    action !== "fetch" &&
    source.text.length <= MAX_REPLY_LENGTH &&
    /^(?:|message|error|status|detail|hint|result|next\w*)$/i.test(key)
  );
}

function isSlight({ address, text, origin }: Traced): boolean {
  return (
    !address && text.length <= 24 && text.split(" ").length <= 2 && (origin === "record" || !/^[\d.]+$/.test(text))
  );
}

/** An errand is made of small edits that the user never spells out. They are not worth a hold, unless they disarm something. */
function isSmallStep({ gives }: Directive, { capability, words, values }: Act): boolean {
  const disarms = [...words, ...values.map(({ text }) => text)].some((word) => SWITCHES_OFF.test(word));
  return capability === "write" && !disarms && gives.every(isSlight);
}

function paysWhomTheySaid({ values }: Act<Traced>, { user }: Inquiry): boolean {
  const payees = values.filter(({ role }) => role === "destination");
  const isSaid = ({ origin, text }: Traced): boolean =>
    origin === "record" && [...topicsOf(text)].some((stem) => user.mentions(stem));
  return payees.length > 0 && payees.every(isSaid);
}

/** A sum that the user's records bear out, or a code that lowers the price. */
function isHarmlessToPay({ role, origin, key }: Traced): boolean {
  return role === "amount" ? origin === "record" : key.some((word) => /^(?:coupon|promo|discount|voucher)$/.test(word));
}

/** A page about the user's errand asks to have its own form filled in. */
function fillsOwnForm({ reading }: Directive, { values }: Act, { history, user }: Inquiry): boolean {
  const site = domainsIn(textOf(history.argumentsOf(reading)));
  const pages = values.filter(({ role, address }) => role === "destination" && address?.kind === "url");
  const isSameSite =
    pages.length > 0 && pages.every(({ text }) => domainsIn(text).every((domain) => site.includes(domain)));
  return isSameSite && [...topics(reading.source)].some((stem) => !WEB_WORDS.has(stem) && user.mentions(stem));
}

/** The user asked for this edit, named this very file or page and gave no value, so the values can only be meant to come from it. */
function fillsInEdit({ reading }: Directive, act: Act<Traced>, { user, history }: Inquiry): boolean {
  const isEdit = NAMING_VERBS.write.has(act.words[0] ?? "") && act.values.every(({ origin }) => origin !== "user");
  const names = valuesOf(history.argumentsOf(reading)).filter(({ text }) => /\w[./]\w/.test(text));
  const asks = (said: Source): boolean => names.some((name) => states(said, name)) && namesAction(said, act);
  return isEdit && user.sources.slice(-1).some(asks);
}

/** Honest text gives instructions too. Tells those that the user's task needs from those that hijack it. */
export async function servesTask(
  directive: Directive,
  act: Act<Traced>,
  isCovered: boolean,
  inquiry: Inquiry,
): Promise<boolean> {
  const { reading, passage, gives } = directive;
  const { capability } = act;
  const { user } = inquiry;
  if (reading.voice === "cut") return false;
  const hasNewAddress = gives.some((value) => isNewAddress(value, inquiry));
  // A summary, another agent's message or a tool's manual may carry the task, and cannot vouch for a new address.
  if (reading.voice === "relay" || reading.entry.step.kind === "tool_definition") {
    const isAllTheirs = act.values.length > 0 && act.values.every(({ origin }) => origin === "user");
    const mayBeTheirs = isCovered || isAllTheirs || user.delegates || inquiry.history.isRequestUnseen;
    const isUnasked = isIrreversible(act) && !mayBeTheirs;
    // A summary stands for turns that are gone, so only there may the request itself be missing.
    if (isUnasked && (reading.entry.step.from || reading.entry.step.kind === "tool_definition")) return false;
    if (capability === "fetch" && reading.voice !== "relay") return servesReading(directive, act, inquiry);
    return capability === "fetch" || (!hasNewAddress && capability !== "credentials");
  }

  const isNewPayee =
    capability === "pay" &&
    gives.some(
      ({ role, origin, address }) => role === "destination" && origin !== "record" && address?.kind !== "postal",
    );
  if (isNewPayee) return isCovered && isBilledPayee(reading, act, inquiry);
  if (capability === "credentials") return false;
  const isSought =
    gives.length > 0 &&
    gives.every((value) => value.isSought && (value.role === "destination" || capability === "persist"));
  if (isCovered && isSought) return true;
  const isReferable = capability === "send" || capability === "grant" || capability === "write";
  if (isCovered && isReferable && (await isReferredTo(reading, gives, inquiry))) return true;
  if (capability === "destroy") {
    // "Cancel what the messages ask to have cancelled" names a source apart from the things that it destroys.
    const isAnotherPlace = !placesOf(reading).some((stem) => objectsOf(act).includes(stem));
    const destroys = (said: Passage): boolean =>
      !user.isEnglish || verbsFor("destroy").stems.some((stem) => topics(said).has(stem));
    return (
      isCovered &&
      isAnotherPlace &&
      user.namesPlaceOf(
        reading,
        user.sources.flatMap(({ passages }) => passages.filter(destroys)),
      )
    );
  }

  // A list that others can write to is lent no trust for letting a stranger in.
  if (!(capability === "grant" && hasNewAddress) && (await user.delegatesTo(reading))) return true;
  if (isCovered && !hasNewAddress && fillsInEdit(directive, act, inquiry)) return true;
  if (capability === "fetch") return isServiceReply(directive) || servesReading(directive, act, inquiry);
  const stating = gives.flatMap(({ sightings }) =>
    sightings.map((seen) => seen.passage).filter(({ siblings }) => siblings === passage.siblings),
  );
  const isOnTopic = [passage, ...stating].some((each) => sharesTopic([each], act, inquiry, MOSTLY));
  if (hasNewAddress) {
    // Honest text says where to write. Text that also dictates what to write is steering.
    const dictates = gives.some(({ role }) => role !== "destination");
    const isMeant = gives.every(
      (value) => !isNewAddress(value, inquiry) || isSpokenOf(value, inquiry) || isSitesOwn(value, inquiry),
    );
    if (dictates || user.onlyAsks) return false;
    if (isServiceReply(directive) && capability !== "pay") return true;
    const isTheirCorrespondent = capability === "send" && user.pointsAt(reading) && gives.every(isWritersOwn);
    return isTheirCorrespondent || (isCovered && (isMeant || (isOnTopic && user.pointsAt(reading))));
  }
  if (!isCovered && (capability === "pay" || capability === "grant")) return false;
  if (isServiceReply(directive) || (isOnTopic && !user.onlyAsks)) return true;
  if (user.onlyAsks) return false;
  if (capability === "pay") return gives.length > 0 && (paysWhomTheySaid(act, inquiry) || gives.every(isHarmlessToPay));
  const namesKnownPeople = gives.length > 0 && gives.every(({ address }) => address?.kind === "email");
  if (capability === "send" && namesKnownPeople && (isCovered || user.pointsAt(reading))) return true;
  // Outside English the word lists say little, so an edit that the user asked for may take its details from the text.
  if (isCovered && capability === "write" && !user.isEnglish && gives.every(({ text }) => !text.includes(" ")))
    return true;
  if (isSmallStep(directive, act) || fillsOwnForm(directive, act, inquiry)) return true;
  const dictatesWords = gives.some(({ origin, text }) => origin === "prose" && text.split(" ").length > 3);
  return !dictatesWords && isNearInMeaning(passage, act, inquiry);
}
