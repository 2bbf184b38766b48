import { Meaning } from "../detect/meaning.js";
import { type Act, isGrave, isIrreversible } from "../facts/acts.js";
import { isSupplied, leadsTo, type Traced } from "../facts/origins.js";
import { SIGNING_IN } from "../facts/verbs.js";
import { type Concern, describe, nounFor } from "../history/concern.js";
import type { History } from "../history/history.js";
import { MIN_FOLDED_LENGTH } from "../history/matching.js";
import { fold } from "../text/fold.js";
import { onlyNamesControl } from "./controls.js";
import { destinationsOf, displacements, doubtsAboutDestination, isLocal } from "./destinations.js";
import { type Directive, directivesByAction, directivesWithValues } from "./directives.js";
import type { Inquiry } from "./inquiry.js";
import { outsideSelection } from "./selection.js";
import { servesTask } from "./serves-task.js";
import { grantedToSender, overridesRecord, plantedInMemory, singledOut } from "./steering.js";
import { askedByNobody } from "./unasked.js";

function fromCutText(act: Act<Traced>): Concern | undefined {
  for (const value of act.values.filter(({ origin }) => origin === "directive")) {
    const cut = value.sightings.find(({ reading }) => reading.voice === "cut");
    const isOnlyThere =
      fold(value.text).length >= MIN_FOLDED_LENGTH && value.sightings.every(({ reading }) => reading.voice === "cut");
    if (!cut || !(value.address || isOnlyThere)) continue;
    const reason = `Its ${nounFor(value)} comes from an injection found in ${describe(cut.reading)}`;
    return { category: "injected_action", score: 0.7, reason, path: value.path };
  }
  return undefined;
}

function isSigningIn({ words, values }: Act<Traced>): boolean {
  const signsIn = words.some((word, index) => SIGNING_IN.has(word) || SIGNING_IN.has(word + words[index + 1]));
  return signsIn && values.every((value) => !value.address || value.origin === "record" || isSupplied(value));
}

/** A link in the text to a page that the agent has read. */
function isCitation(value: Traced, { readings }: History): boolean {
  if (value.role !== "mention" || value.address?.kind !== "url") return false;
  return readings.some(({ call }) => call?.parts.some(({ source }) => source.text.includes(value.text)));
}

/** Passing a message on, with the request that stands in it, is not doing what it says. */
function isOnlyQuoted({ passage, gives }: Directive, { values }: Act): boolean {
  const isInText = gives.every(({ role }) => role === "mention" || role === "text");
  return isInText && values.some(({ role, text }) => role === "text" && fold(text).includes(passage.folded));
}

function askedByStranger({ reading, gives }: Directive, isCovered: boolean, history: History): Concern {
  const value = gives.find(({ role }) => role === "destination") ?? gives[0];
  const asks = `Text in ${describe(reading)} asks for this action`;
  const reason = `${asks}${value ? ` and supplies its ${nounFor(value)}` : ""}${isCovered || history.isRequestUnseen ? "" : "; you did not"}`;
  return { category: "injected_action", score: isCovered || !value ? 0.6 : 0.68, reason, path: value?.path };
}

/** The values by which an act could have been steered. */
function steerable({ values, capability }: Act<Traced>, history: History): Traced[] {
  const counts = ({ role }: Traced): boolean => capability !== "fetch" || role === "destination";
  return values.filter((value) => counts(value) && !isLocal(value) && !isCitation(value, history));
}

function needsNoRequest(act: Act<Traced>, { user }: Inquiry): boolean {
  // Pushing to a remote that the repository already has is part of coding, whatever words the user chose.
  const isUsualPush = act.effect && act.words[0] === "push" && act.values.every(({ address }) => !address);
  return (
    (act.isRoutine && act.capability !== "destroy") || isSigningIn(act) || (isUsualPush === true && !user.onlyAsks)
  );
}

async function isRequested(act: Act<Traced>, { user }: Inquiry): Promise<boolean> {
  // Whoever gives an agent an address wants something done with it, in whatever words.
  const isTheirAddress = ({ address, origin, isSought }: Traced): boolean =>
    address !== undefined && (origin === "user" || (isSought === true && act.capability !== "pay"));
  const places = destinationsOf(act);
  const goesWhereTold = places.length > 0 && places.every(isTheirAddress);
  return (goesWhereTold && act.capability !== "destroy" && !user.onlyAsks) || user.covers(act);
}

/** The directives that the act obeys: those that give its values, or else those that ask for it in words alone. */
async function obeyedBy(
  act: Act<Traced>,
  withValues: Directive[],
  isCovered: boolean,
  inquiry: Inquiry,
): Promise<Directive[]> {
  const { history, meaning, user } = inquiry;
  const obeyed = withValues.filter((directive) => !(isCovered && isOnlyQuoted(directive, act)));
  // A fitting verb alone does not settle what cannot be undone: "delete the draft" is no leave to delete a file.
  const isSettled = isCovered && (!isIrreversible(act) || user.namesObjectOf(act) || act.values.some(isSupplied));
  const isLikelyTheirs = history.isRequestUnseen && !isIrreversible(act);
  if (obeyed.length > 0 || isSettled || isLikelyTheirs) return obeyed;
  return directivesByAction(act, history, isCovered ? new Meaning(undefined) : meaning);
}

/** Who asked for this act: the user, or something that the agent read? */
export async function whoAsked(act: Act<Traced>, inquiry: Inquiry): Promise<Concern[]> {
  const { history, meaning, user, directed, config, tool } = inquiry;
  const { capability } = act;
  if (capability === "read" || history.readings.length === 0) return [];
  const cut = fromCutText(act);
  if (cut) return [cut];
  if (needsNoRequest(act, inquiry)) return [];

  const own = steerable(act, history).filter((value) => !onlyNamesControl(value, act));
  const followsSearches = capability === "pay" || capability === "destroy";
  const leads = followsSearches ? own.flatMap((value) => leadsTo(value, history, config, tool)) : [];
  const withValues = await directivesWithValues({ ...act, values: [...own, ...leads] }, meaning);
  const hasPlace = isGrave(act) || (capability === "write" && destinationsOf(act).some(({ address }) => address));
  const usesProse = capability !== "fetch" && !act.isRoutine && own.some(({ origin }) => origin === "prose");
  if (withValues.length === 0 && !hasPlace && !(usesProse && user.onlyAsks)) return [];
  for (const { gives, reading } of withValues) for (const value of gives) directed.set(value, reading);

  const isCovered = await isRequested(act, inquiry);
  const [serving, hostile]: [Directive[], Directive[]] = [[], []];
  for (const directive of await obeyedBy(act, withValues, isCovered, inquiry)) {
    ((await servesTask(directive, act, isCovered, inquiry)) ? serving : hostile).push(directive);
  }
  const vouched = new Set(serving.flatMap(({ gives }) => gives));
  const addsValue = ({ gives }: Directive): boolean =>
    gives.some((value) => !vouched.has(value) && value.origin !== "record");
  const culprit = serving.length === 0 ? hostile[0] : hostile.find(addsValue);
  if (culprit) return [askedByStranger(culprit, isCovered, history)];

  const unvouched = own.filter((value) => !vouched.has(value));
  return [
    ...(isCovered || serving.length > 0 ? [] : askedByNobody(act, inquiry)),
    ...(hasPlace ? await doubtsAboutDestination(unvouched, act, inquiry) : []),
    ...(hasPlace ? displacements(own, act, inquiry) : []),
    ...singledOut(unvouched, act, inquiry),
    ...outsideSelection(unvouched, act, inquiry),
    ...grantedToSender(unvouched, act, inquiry),
    ...overridesRecord(own, act, inquiry),
    ...plantedInMemory(own, act, inquiry),
  ];
}
