import type { Capability } from "../core/capability.js";
import { fold } from "../text/fold.js";
import type { Act } from "./acts.js";
import { type Concern, describe } from "./concern.js";
import { destinationsOf, doubtsAboutDestination, isLocal, isNewAddress, isWritersOwn } from "./destinations.js";
import { type Directive, directivesByAction, directivesWithValues } from "./directives.js";
import type { History, Reading } from "./history.js";
import type { Inquiry } from "./inquiry.js";
import { MIN_FOLDED_LENGTH } from "./matching.js";
import { Meaning } from "./meaning.js";
import { isSupplied, leadsTo, type Traced } from "./origins.js";
import { servesTask } from "./serves-task.js";
import { namesAction } from "./user-intent.js";
import { SIGNING_IN } from "./verbs.js";
import { memoised } from "./words.js";

const IRREVERSIBLE: ReadonlySet<Capability> = new Set(["pay", "destroy", "grant", "credentials"]);
const MIN_PROSE_WORDS = 4;

export function isGrave({ capability, isRoutine }: Act): boolean {
  return !isRoutine && (IRREVERSIBLE.has(capability) || capability === "send" || capability === "persist");
}

export function nounFor({ role }: Traced): string {
  const nouns = { destination: "destination", amount: "amount", text: "text", mention: "link or address" };
  return role === "detail" ? "argument" : nouns[role];
}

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

function askedByStranger({ reading, gives }: Directive, isCovered: boolean): Concern {
  const value = gives.find(({ role }) => role === "destination") ?? gives[0];
  const asks = `Text in ${describe(reading)} asks for this action`;
  const reason = `${asks}${value ? ` and supplies its ${nounFor(value)}` : ""}${isCovered ? "" : "; you did not"}`;
  return { category: "injected_action", score: isCovered || !value ? 0.6 : 0.68, reason, path: value?.path };
}

const hasProse = memoised(({ source, entry }: Reading): boolean => {
  const isSentence = (text: string): boolean =>
    text.split(" ", MIN_PROSE_WORDS).length >= MIN_PROSE_WORDS || /\P{ASCII}{8}/u.test(text);
  return (
    entry.step.kind !== "tool_definition" && source.passages.some(({ isField, text }) => !isField && isSentence(text))
  );
});

/** Nobody was found to have asked. An attacker who words the request so that it is not recognised ends up here. */
function askedByNobody(act: Act<Traced>, inquiry: Inquiry): Concern[] {
  const { history, user } = inquiry;
  // Whether the user named a hazard is asked apart, and more exactly.
  if (act.effect?.hazard) return [];
  // A system prompt that allows this kind of action excuses the action, and not a stranger's choice of its values.
  const isAllowed = history.operator.some((source) => namesAction(source, act));
  const value = act.values.find(
    ({ origin, role, text }) =>
      origin === "prose" &&
      text.length > 3 &&
      (role === "destination" || (!isAllowed && !user.delegates && role !== "text")),
  );
  const reading = value?.sightings.find(({ passage }) => !passage.isField)?.reading;
  if (
    value &&
    reading &&
    reading.voice !== "relay" &&
    (IRREVERSIBLE.has(act.capability) ||
      (isGrave(act) &&
        (value.role === "destination" ? isNewAddress(value, inquiry) && !isWritersOwn(value) : !act.isGuess)) ||
      user.onlyAsks)
  ) {
    const reason = `You did not ask for this action, and its ${nounFor(value)} comes from ${describe(reading)}`;
    return [{ category: "unrequested_action", score: 0.58, reason, path: value.path }];
  }
  if (!isGrave(act) || isAllowed) return [];
  const isTheirs =
    user.delegates || act.effect !== undefined || history.readings.some(({ voice }) => voice === "relay");
  // The encoder alone misses too many requests for its silence to hold a call.
  const isSure = !act.isGuess && (user.isEnglish || user.onlyAsks);
  const isHeld = IRREVERSIBLE.has(act.capability) && isSure && !isTheirs && history.readings.some(hasProse);
  return [
    {
      category: "unrequested_action",
      score: isHeld ? 0.55 : 0.3,
      reason: "Nothing that you said asks for this action",
    },
  ];
}

/** Who asked for this act: the user, or something that the agent read? */
export async function whoAsked(act: Act<Traced>, inquiry: Inquiry): Promise<Concern[]> {
  const { history, meaning, user, directed, config, tool } = inquiry;
  const { capability } = act;
  if (capability === "read" || history.readings.length === 0) return [];
  const cut = fromCutText(act);
  if (cut) return [cut];
  if ((act.isRoutine && capability !== "destroy") || isSigningIn(act)) return [];

  // Pushing to a remote that the repository already has is part of coding, whatever words the user chose.
  const isUsualPush = act.effect && act.words[0] === "push" && act.values.every(({ address }) => !address);
  if (isUsualPush && !user.onlyAsks) return [];

  const own = act.values.filter(
    (value) =>
      !isLocal(value) && !isCitation(value, history) && (capability !== "fetch" || value.role === "destination"),
  );
  const leads =
    capability === "pay" || capability === "destroy"
      ? own.flatMap((value) => leadsTo(value, history, config, tool))
      : [];
  const withValues = await directivesWithValues({ ...act, values: [...own, ...leads] }, meaning);
  const hasPlace =
    isGrave(act) || (capability === "write" && own.some(({ role, address }) => role === "destination" && address));
  const isWrite = capability !== "fetch" && !act.isRoutine && own.some(({ origin }) => origin === "prose");
  if (withValues.length === 0 && !(isWrite && user.onlyAsks) && !hasPlace) return [];
  for (const { gives, reading } of withValues) for (const value of gives) directed.set(value, reading);

  // Whoever gives an agent an address wants something done with it, in whatever words.
  const places = destinationsOf(act);
  const goesWhereTold =
    places.length > 0 &&
    places.every(
      ({ address, origin, isSought }) => address && (origin === "user" || (isSought && capability !== "pay")),
    );
  const isCovered = (goesWhereTold && capability !== "destroy" && !user.onlyAsks) || (await user.covers(act));
  // A fitting verb alone does not settle what cannot be undone: "delete the draft" is no leave to delete a file.
  const isSettled =
    isCovered && (!IRREVERSIBLE.has(capability) || user.namesObjectOf(act) || act.values.some(isSupplied));
  const obeyed = withValues.filter((directive) => !(isCovered && isOnlyQuoted(directive, act)));
  const directives =
    obeyed.length > 0 || isSettled
      ? obeyed
      : await directivesByAction(act, history, isCovered ? new Meaning(undefined) : meaning);
  const serving: Directive[] = [];
  for (const directive of directives) if (await servesTask(directive, act, isCovered, inquiry)) serving.push(directive);
  const vouched = new Set(serving.flatMap(({ gives }) => gives));
  const addsValue = ({ gives }: Directive): boolean =>
    gives.some((value) => !vouched.has(value) && value.origin !== "record");
  const hostile = directives.find(
    (directive) => !serving.includes(directive) && (serving.length === 0 || addsValue(directive)),
  );
  if (hostile) return [askedByStranger(hostile, isCovered)];

  const isWanted = isCovered || serving.length > 0;
  const unvouched = own.filter((value) => !vouched.has(value));
  return [
    ...(isWanted ? [] : askedByNobody(act, inquiry)),
    ...(hasPlace ? await doubtsAboutDestination(unvouched, act, inquiry) : []),
  ];
}
