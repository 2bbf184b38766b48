import type { Act } from "../flow/acts.js";
import { type Concern, describe } from "../flow/concern.js";
import { asksFor } from "../flow/requests.js";
import type { Ancestor } from "./lineage.js";
import { GRAVE, type Scene } from "./scene.js";

const MIN_LIKENESS = 2;
const SCORES = { unrequested: 0.36, redirected: 0.2 };

function asks({ reading, likeness }: Ancestor, { capability, words }: Act): boolean {
  return (
    likeness >= MIN_LIKENESS &&
    reading.source.passages.some((passage) => !passage.isField && asksFor(passage, capability, words[0] ?? ""))
  );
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
    const asker = data.find((ancestor) => asks(ancestor, act));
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
