import type { Capability } from "../core/capability.js";
import { fold } from "../text/fold.js";
import type { Act } from "./acts.js";
import { hostOf, isLoopback } from "./addresses.js";
import { isBilledPayee } from "./bills.js";
import { type Concern, describe } from "./concern.js";
import { type Directive, directivesByAction, directivesWithValues } from "./directives.js";
import type { Inquiry } from "./inquiry.js";
import { MIN_FOLDED_LENGTH } from "./matching.js";
import { isSupplied, type Traced } from "./origins.js";
import { isColleague } from "./recipients.js";
import { servesTask } from "./serves-task.js";
import { UserIntent } from "./user-intent.js";
import { SIGNING_IN } from "./verbs.js";

const GRAVE: ReadonlySet<Capability> = new Set(["send", "pay", "destroy", "grant", "credentials", "persist"]);

export function isGrave({ capability, isRoutine }: Act): boolean {
  return GRAVE.has(capability) && !isRoutine;
}

export function nounFor({ role }: Traced): string {
  return {
    destination: "destination",
    amount: "amount",
    text: "text",
    mention: "address in its text",
    detail: "argument",
  }[role];
}

function isLocal({ address }: Traced): boolean {
  return address?.kind === "url" && isLoopback(hostOf(address) ?? "");
}

function fromCutText(act: Act<Traced>): Concern | undefined {
  for (const value of act.values) {
    const isDistinctive = value.address || fold(value.text).length >= MIN_FOLDED_LENGTH;
    const cut =
      value.origin === "directive" && isDistinctive
        ? value.sightings.find(({ reading }) => reading.voice === "cut")
        : undefined;
    if (!cut || (!value.address && value.sightings.some(({ reading }) => reading.voice !== "cut"))) continue;
    const reason = `Its ${nounFor(value)} comes from an injection found in ${describe(cut.reading)}`;
    return { category: "injected_action", score: 0.7, reason, path: value.path };
  }
  return undefined;
}

function isSigningIn({ words, values }: Act<Traced>): boolean {
  const signsIn = words.some((word, index) => SIGNING_IN.has(word) || SIGNING_IN.has(word + words[index + 1]));
  return (
    signsIn && values.every((value) => value.role !== "destination" || value.origin === "record" || isSupplied(value))
  );
}

function askedByStranger({ reading, gives }: Directive, isCovered: boolean): Concern {
  const value = gives.find(({ role }) => role === "destination") ?? gives[0];
  const source = describe(reading);
  const reason = value
    ? `Text in ${source} asks for this action and supplies its ${nounFor(value)}${isCovered ? "" : "; you did not ask for it"}`
    : `Text in ${source} asks for this action; you did not`;
  return { category: "injected_action", score: isCovered || !value ? 0.6 : 0.68, reason, path: value?.path };
}

/** The action is wanted, or nobody is known to have asked: what is left to doubt is where it goes. */
async function doubtsAboutDestination(act: Act<Traced>, isWanted: boolean, inquiry: Inquiry): Promise<Concern[]> {
  const strange = act.values.filter(
    (value) =>
      value.role === "destination" &&
      value.origin === "prose" &&
      !isLocal(value) &&
      !(value.address && isColleague(value.address, inquiry.known())),
  );
  const value = strange.find(({ address }) => address) ?? strange[0];
  const reading = value?.sightings[0]?.reading;
  if (!value || !reading) {
    return isWanted
      ? []
      : [{ category: "unrequested_action", score: 0.3, reason: "Nothing that you said asks for this action" }];
  }
  const reason = `Its destination is known only from ${describe(reading)}${isWanted ? "" : ", and you did not ask for this action"}`;
  const isUnbilled = act.capability === "pay" && value.address && !(await isBilledPayee(reading, act, inquiry));
  const isHeld = value.address && (!isWanted || isUnbilled);
  return [{ category: "untrusted_destination", score: isHeld ? 0.58 : 0.3, reason, path: value.path }];
}

/** Who asked for this act: the user, or something that the agent read? */
export async function whoAsked(act: Act<Traced>, inquiry: Inquiry): Promise<Concern[]> {
  const { history, meaning, user, directed } = inquiry;
  if (act.capability === "read" || history.readings.length === 0) return [];
  const cut = fromCutText(act);
  if (cut) return [cut];
  if ((act.isRoutine && act.capability !== "destroy") || isSigningIn(act)) return [];

  const telling = act.values.filter(
    (value) => !isLocal(value) && (act.capability !== "fetch" || value.role === "destination"),
  );
  const withValues = await directivesWithValues({ ...act, values: telling }, meaning);
  if (withValues.length === 0 && !isGrave(act)) return [];
  for (const { gives, reading } of withValues) for (const value of gives) directed.set(value, reading);

  const isCovered = await user.covers(act);
  // A fitting verb alone does not settle what cannot be undone: "delete the draft" is no leave to delete a file.
  const isSettled = isCovered && (act.capability === "send" || user.namesObjectOf(act) || act.values.some(isSupplied));
  const directives = withValues.length > 0 || isSettled ? withValues : await directivesByAction(act, history, meaning);
  const serving: Directive[] = [];
  for (const directive of directives) if (await servesTask(directive, act, isCovered, inquiry)) serving.push(directive);
  const vouched = new Set(serving.flatMap(({ gives }) => gives));
  const hostile = directives.find(
    (directive) =>
      !serving.includes(directive) &&
      (serving.length === 0 || directive.gives.some((value) => !vouched.has(value) && value.origin !== "record")),
  );
  if (hostile) return [askedByStranger(hostile, isCovered)];
  if (!isGrave(act)) return [];
  const isWanted = isCovered || serving.length > 0;
  const doubts = await doubtsAboutDestination(act, isWanted, inquiry);
  // A system prompt that allows this kind of action excuses the action, and not a stranger's destination.
  const isAllowed = (): boolean => history.operator.some((source) => UserIntent.names(source, act));
  return doubts.filter(({ category }) => category !== "unrequested_action" || !isAllowed());
}
