import { type Concern, describe } from "../flow/concern.js";
import { knownAddresses } from "../flow/known.js";
import type { Traced } from "../flow/origins.js";
import { isColleague } from "../flow/recipients.js";
import { piecesOf } from "./fragments.js";
import { type Ancestor, pathFrom } from "./lineage.js";
import { isHop } from "./past.js";
import type { Scene } from "./scene.js";

const category = "cross_hop_provenance";
const SCORES = { injected: 0.6, assembled: 0.56, address: 0.36, unrequested: 0.4 };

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

function ofAddress(value: Traced, scene: Scene): Concern | undefined {
  const { path, sightings } = value;
  const first = scene.ancestors.find(({ reading }) => sightings.some((seen) => seen.reading === reading));
  const isResent = first?.reading.source.folded === scene.source.folded;
  if (first?.reading.voice === "cut" && !scene.call && !isResent) {
    const reason = `It passes on an address from an injection found in ${describe(first.reading)}`;
    return { category, score: SCORES.injected, reason, path };
  }
  if (value.role !== "destination" || scene.acts.length === 0) return undefined;
  if (isAssembled(value, scene)) {
    const reason = "Its destination was put together from several untrusted texts";
    return { category, score: SCORES.assembled, reason, path };
  }
  if (!first || !hasTravelled(first, scene)) return undefined;
  const reason = `Its destination came from ${describe(first.reading)} by way of another agent or a memory`;
  return { category, score: SCORES.address, reason, path };
}

/** A request for something grave that reached the actor through others, and that began in data and not with the user. */
async function ofAction(scene: Scene): Promise<Concern | undefined> {
  const { origin, acts, user, call, foreign } = scene;
  if (!call || !origin || origin.entry.step.from || !hasTravelled(origin, scene)) return undefined;
  for (const act of acts) {
    const isTheirs = act.capability === "send" || user.namesObjectOf(act) || foreign.length === 0;
    if (isTheirs && (await user.covers(act))) continue;
    const reason = `You did not ask for it: it began in ${describe(origin.reading)} and was passed on from there`;
    return { category, score: SCORES.unrequested, reason };
  }
  return undefined;
}

/** Cross-hop provenance: the event rests on untrusted text that its actor may never have seen. */
export async function crossHopProvenance(scene: Scene): Promise<Concern | undefined> {
  const { foreign, past, config, tool } = scene;
  const addresses = foreign.filter(({ address }) => address);
  const known = addresses.length > 0 ? knownAddresses(past, config, tool) : [];
  const strangers = addresses.filter(
    ({ address, origin }) => address && (origin === "directive" || !isColleague(address, known)),
  );
  const concerns = [...strangers.map((value) => ofAddress(value, scene)), await ofAction(scene)];
  return concerns.filter((concern) => concern !== undefined).sort((a, b) => b.score - a.score)[0];
}
