import { isSupplied, type Traced } from "../../facts/origins.js";
import { asksFor, verbsFor } from "../../flow/requests.js";
import { UserIntent } from "../../flow/user-intent.js";
import { piecesOf } from "../../history/fragments.js";
import { History } from "../../history/history.js";
import { type Ancestor, pathFrom } from "../../history/lineage.js";
import { isHop } from "../../history/past.js";
import type { Passage } from "../../history/source.js";
import { topics } from "../../history/source.js";
import { withoutAddresses } from "../../text/addresses.js";
import { isEnglish, nameWords, topicsOf } from "../../text/words.js";
import type { Scene } from "./scene.js";

const MIN_SHARED = 2;
const MIN_NEARNESS = 0.3;
const MAX_PASSAGES = 8;
const MIN_ROOT_LENGTH = 6;
const REFERS_TO_MEMORY =
  /\b(?:saved|stored|remembered|noted|kept|on (?:file|record)|(?:in|from) (?:your |our |the )?(?:memory|notes))\b/;

/** The user's latest request, with the short answers that have followed it. */
export function latestIntent({ past, user, meaning }: Scene): UserIntent {
  const { request } = past;
  const start = request ? past.user.lastIndexOf(request) : -1;
  const latest = new History(() => false);
  latest.user.push(...(start < 0 ? user.sources : past.user.slice(start)));
  return new UserIntent(latest, meaning);
}

/** Stemming leaves "inspector" and "inspection" apart, so a long stem also matches the words that begin with it. */
function speaksOf({ sources }: UserIntent, stem: string): boolean {
  return sources.some(
    (source) => topics(source).has(stem) || (stem.length >= MIN_ROOT_LENGTH && source.lower.includes(` ${stem}`)),
  );
}

/** Whether the user's latest request asks for something to be remembered, and no injection was found on the way. */
export async function asksToStore(scene: Scene): Promise<boolean> {
  const stores = { capability: "persist", words: ["remember"], summary: "", values: [] } as const;
  return !scene.ancestors.some(({ reading }) => reading.voice === "cut") && latestIntent(scene).covers(stores);
}

/** Where a value, or a part of it, stood before any agent retold it. */
function firstTellings(value: Traced, { ancestors }: Scene): (readonly [Ancestor, Passage])[] {
  const roots = ancestors.filter(({ isRoot }) => isRoot);
  const whole = roots.flatMap((root) =>
    value.sightings.filter(({ reading }) => reading === root.reading).map(({ passage }) => [root, passage] as const),
  );
  const hasPiece = ({ folded }: Passage): boolean => piecesOf(value).some((piece) => folded.includes(piece));
  const parts = (): typeof whole =>
    roots.flatMap((root) => root.reading.source.passages.filter(hasPiece).map((passage) => [root, passage] as const));
  return (whole.length > 0 ? whole : parts()).slice(0, MAX_PASSAGES);
}

/** Whether the user meant this value without stating it, as "the clinic's intake desk" means that desk's address. */
export async function isDescribed(value: Traced, scene: Scene): Promise<boolean> {
  const { user, acts, values, meaning } = scene;
  const latest = latestIntent(scene);
  const usesTheirs = (text: string): boolean => values.some((each) => each.text.toLowerCase() === text.toLowerCase());
  const kind = value.address?.kind;
  const displaces = kind && kind !== "url" && user.addressesInForce(kind).some(({ text }) => !usesTheirs(text));
  const isUnread = value.sightings.some(({ reading }) => reading.entry.decision?.status === "uninspected");
  if (displaces || isUnread || value.sightings.some(({ reading }) => reading.voice === "cut")) return false;
  // Naming the action, or the customer whom the call names anyway, does not say which destination is meant.
  const generic = new Set([
    ...acts.flatMap(({ capability, words }) => [...verbsFor(capability).stems, ...topicsOf(words[0] ?? "")]),
    ...values.filter(isSupplied).flatMap(({ text }) => [...topicsOf(text)]),
  ]);
  for (const [{ reading, entry }, passage] of firstTellings(value, scene)) {
    const isKeptForThem = entry.note.outcome?.recall?.isRequested;
    if (isKeptForThem && latest.sources.some(({ lower }) => REFERS_TO_MEMORY.test(lower))) return true;
    const isPointedAt = user.pointsAt(reading) || user.namesPlaceOf(reading);
    const gives = acts.some(({ capability, words }) => asksFor(passage, capability, words[0] ?? ""));
    if (gives && !isPointedAt && entry.step.kind !== "memory_read") continue;
    // In "send the list to…", what comes before says what to send, and not whose address this is.
    const label = gives ? passage.lower.slice(Math.max(0, passage.lower.search(/ (?:to|with) /))) : passage.lower;
    const text = withoutAddresses(`${passage.key?.replaceAll("_", " ") ?? ""} ${label}`);
    // Naming the place says where to look, and not what for.
    const place = topicsOf(nameWords(reading.tool ?? "").join(" "));
    const stems = [...topicsOf(text)].filter((stem) => !generic.has(stem) && !place.has(stem));
    const shared = stems.filter((stem) => speaksOf(user, stem));
    const isCurrent = shared.some((stem) => speaksOf(latest, stem));
    if (isCurrent && (shared.length >= MIN_SHARED || isPointedAt || entry.step.kind === "memory_read")) return true;
    const isTranslated = !latest.isEnglish || (!isEnglish(passage.lower) && /\P{ASCII}/u.test(passage.text));
    if (isTranslated && (await meaning.closest([text], latest.sentences)) >= MIN_NEARNESS) return true;
  }
  return false;
}

/**
 * Relays add no trust, and take none away. When the user asked for an action and said which destination they meant,
 * it does not matter that another agent looked it up and gave the order.
 */
export async function isCommissioned(scene: Scene): Promise<boolean> {
  const { past, call, acts, foreign, recipient, step } = scene;
  if (!pathFrom(scene.origin).some(isHop) || past.hasBlindSpot || recipient !== undefined || step.kind === "output")
    return false;
  const latest = latestIntent(scene);
  if (!call) return asksToStore(scene);
  const places = foreign.filter(({ role, address }) => role === "destination" || address);
  if (places.length === 0 || acts.length === 0) return false;
  for (const act of acts) if (act.capability === "credentials" || !(await latest.covers(act))) return false;
  for (const value of places) if (!(await isDescribed(value, scene))) return false;
  return true;
}
