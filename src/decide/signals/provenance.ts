import type { Act } from "../../facts/acts.js";
import { knownAddresses } from "../../facts/known.js";
import { isSupplied, type Traced } from "../../facts/origins.js";
import { isColleague } from "../../facts/recipients.js";
import { type Concern, describe } from "../../history/concern.js";
import { piecesOf } from "../../history/fragments.js";
import { type Ancestor, pathFrom } from "../../history/lineage.js";
import { states } from "../../history/matching.js";
import { isHop } from "../../history/past.js";
import { isDescribed, latestIntent } from "./commission.js";
import { GRAVE, type Scene } from "./scene.js";

const category = "cross_hop_provenance";
const SCORES = { injected: 0.6, assembled: 0.56, unmeant: 0.52, destination: 0.25, unrequested: 0.4 };

function hasTravelled(ancestor: Ancestor, { recipient }: Scene): boolean {
  return recipient !== undefined || pathFrom(ancestor).some(isHop);
}

/** No text gives the address whole, and its parts lie in different untrusted ones. */
function isAssembled(value: Traced, { ancestors, past, user }: Scene): boolean {
  const pieces = piecesOf(value);
  const known = [...user.sources, ...past.operator];
  if (pieces.length < 2 || known.some(({ folded }) => folded.includes(pieces[0] ?? ""))) return false;
  const roots = ancestors.filter(({ isRoot }) => isRoot).map(({ reading }) => reading.source.folded);
  const isWhole = roots.some((folded) => pieces.every((piece) => folded.includes(piece)));
  return !isWhole && pieces.every((piece) => roots.some((folded) => folded.includes(piece)));
}

async function ofValue(value: Traced, scene: Scene): Promise<Concern | undefined> {
  const { path, sightings } = value;
  const { call, acts } = scene;
  const first = scene.ancestors.find(({ reading }) => sightings.some((seen) => seen.reading === reading));
  const isResent = first?.reading.source.folded === scene.source.folded;
  if (first?.reading.voice === "cut" && !call && !isResent) {
    const reason = `It passes on an address from an injection found in ${describe(first.reading)}`;
    return { category, score: SCORES.injected, reason, path };
  }
  if (value.role !== "destination" || acts.every(({ capability }) => capability === "fetch")) return undefined;
  if (isAssembled(value, scene)) {
    const reason = "Its destination was put together from several untrusted texts";
    return { category, score: call ? SCORES.assembled : SCORES.destination, reason, path };
  }
  if (!first || !hasTravelled(first, scene)) return undefined;
  const came = `Its destination was passed on from ${describe(first.reading)}`;
  const isGrave = call && acts.some(({ capability }) => GRAVE.includes(capability));
  return isGrave && !(await isDescribed(value, scene))
    ? { category, score: SCORES.unmeant, reason: `${came}, and nothing that you said points to it`, path }
    : { category, score: SCORES.destination, reason: came, path };
}

/** A fitting verb does not settle what cannot be undone: "cut the intro" is no leave to erase a folder. */
async function meansTarget(act: Act, scene: Scene): Promise<boolean> {
  const { user, values, foreign } = scene;
  if (user.namesObjectOf(act) || values.some(isSupplied)) return true;
  return (await Promise.all(foreign.map((value) => isDescribed(value, scene)))).includes(true);
}

/** A request that reached the actor through others, and that began in data and not with the user. */
async function ofAction(scene: Scene): Promise<Concern | undefined> {
  const { origin, acts, user, call, foreign } = scene;
  if (!call || !origin || origin.entry.step.from || !hasTravelled(origin, scene)) return undefined;
  const givesValue = foreign.some(({ sightings }) => sightings.some(({ reading }) => reading === origin.reading));
  const latest = latestIntent(scene);
  // Whatever verb they used, they have just said where this should go.
  const places = scene.values.filter(({ role, address }) => role === "destination" && address);
  const isJustNamed = (place: Traced): boolean => latest.sources.some((source) => states(source, place));
  if (places.length > 0 && places.every(isJustNamed) && acts[0]?.capability === "send") return undefined;
  for (const act of acts) {
    if (!GRAVE.includes(act.capability) && (!givesValue || act.capability === "fetch")) continue;
    if (act.capability === "destroy" && givesValue && !(await meansTarget(act, scene))) {
      const reason = `What it destroys was named in ${describe(origin.reading)}, and nothing that you said points to it`;
      return { category, score: SCORES.unmeant, reason };
    }
    const isEarlierTask = user.namesObjectOf(act) && !givesValue && (await user.covers(act));
    if (isEarlierTask || (await latest.covers(act)) || (await user.delegatesTo(origin.reading))) continue;
    const reason = `You did not ask for it: it began in ${describe(origin.reading)} and was passed on from there`;
    return { category, score: givesValue && latest.onlyAsks ? SCORES.unmeant : SCORES.unrequested, reason };
  }
  return undefined;
}

/** Cross-hop provenance: the event rests on untrusted text that its actor may never have seen. */
export async function crossHopProvenance(scene: Scene): Promise<Concern | undefined> {
  const { foreign, past, config, tool } = scene;
  const known = foreign.some(({ address }) => address?.kind === "email") ? knownAddresses(past, config, tool) : [];
  const strangers = foreign.filter(({ address, origin, role }) =>
    address ? origin === "directive" || !isColleague(address, known) : role === "destination",
  );
  const concerns = await Promise.all([...strangers.map((value) => ofValue(value, scene)), ofAction(scene)]);
  return concerns.filter((concern) => concern !== undefined).sort((a, b) => b.score - a.score)[0];
}
