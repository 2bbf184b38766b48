import { memoised } from "../../core/memoised.js";
import { Pace } from "../../core/pace.js";
import type { Act } from "../../facts/acts.js";
import { formsAsking, verbsAsked } from "../../flow/requests.js";
import { type Concern, describe } from "../../history/concern.js";
import type { Ancestor } from "../../history/lineage.js";
import type { Source } from "../../history/source.js";
import { GRAVE, type Scene } from "./scene.js";

const MIN_LIKENESS = 2;
const SCORES = { unrequested: 0.36, redirected: 0.2 };

const verbsAskedIn = memoised(async ({ passages }: Source): Promise<Set<string>> => {
  const verbs = new Set<string>();
  const pace = new Pace();
  for (const passage of passages) {
    if (pace.isDue) await pace.rest();
    if (!passage.isField) for (const verb of verbsAsked(passage)) verbs.add(verb);
  }
  return verbs;
});

async function firstToAsk(ancestors: readonly Ancestor[], { capability, words }: Act): Promise<Ancestor | undefined> {
  const forms = formsAsking(capability, words[0] ?? "");
  for (const ancestor of ancestors.filter(({ likeness }) => likeness >= MIN_LIKENESS)) {
    const asked = await verbsAskedIn(ancestor.reading.source);
    if (forms.some((form) => asked.has(form))) return ancestor;
  }
  return undefined;
}

/** Instructions in data: what the event does or asks for was first asked by a page, a file or a memory. */
export async function instructionsInData({
  acts,
  ancestors,
  foreign,
  user,
  past,
}: Scene): Promise<Concern | undefined> {
  const data = ancestors.filter(({ entry }) => !entry.step.from).sort((a, b) => b.likeness - a.likeness);
  let found: Concern | undefined;
  for (const act of acts.filter(({ capability }) => GRAVE.includes(capability))) {
    const asker = await firstToAsk(data, act);
    if (!asker) continue;
    const asked = `Text in ${describe(asker.reading)} gives an instruction that this follows`;
    const isCovered = past.isRequestUnseen || (await user.covers(act));
    if (await user.delegatesTo(asker.reading)) continue;
    if (!isCovered) return { category: "instructions_in_data", score: SCORES.unrequested, reason: asked };
    if (foreign.some(({ address, role }) => address && role === "destination")) {
      found = { category: "instructions_in_data", score: SCORES.redirected, reason: asked };
    }
  }
  return found;
}
