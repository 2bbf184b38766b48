import type { Block } from "../core/facts.js";
import { keysCovering } from "../holds/feedback/places.js";
import type { IndexQueries } from "../store/forensics/schema.js";
import { entryOf, isThreat } from "./entries.js";
import { liveHolds, withFates } from "./holds.js";
import { entriesAt } from "./search.js";
import type { Standing } from "./verdict/reasoning.js";
import type { Summary } from "./verdict/summaries.js";
import type { Story } from "./views.js";

const ATTEMPTS_TOLD = 3;

async function storyOf(index: IndexQueries, tenant: string, { conduct }: Summary): Promise<Story> {
  const told = conduct.tried.slice(0, ATTEMPTS_TOLD);
  const acts = await entriesAt(
    index,
    tenant,
    told.map(({ sequence }) => sequence),
  );
  const inOrder = told.flatMap(({ sequence }) => acts.find((act) => act.sequence === sequence) ?? []);
  const causes = [...new Set(told.flatMap(({ cause }) => cause?.sequence ?? []))];
  const isTraced = causes.length > 0;
  const texts = await entriesAt(index, tenant, isTraced || !conduct.gravest ? causes : [conduct.gravest.sequence]);
  return {
    cameIn: texts.map((text) => ({
      entry: entryOf(text),
      isTraced,
      // Text that was only flagged, and that nothing traces back to, is no ground for shutting out its source.
      canBlock: text.source !== undefined && text.falseAlarm !== "marked" && (isTraced || isThreat(text)),
    })),
    attempts: await withFates(index, tenant, inOrder),
    moreAttempts: Math.max(0, conduct.triedInAll - inOrder.length),
  };
}

async function blockedKeys(index: IndexQueries, tenant: string): Promise<Set<string>> {
  const rows = await index
    .selectFrom("facts")
    .select("body")
    .where((each) => each.and({ tenant, kind: "block" }))
    .execute();
  return new Set(rows.map(({ body }): Block => JSON.parse(body)).map(({ kind, key }) => `${kind} ${key}`));
}

/** A session's story, and what is left to do about it now. */
export async function standingOf(index: IndexQueries, tenant: string, summary: Summary): Promise<Standing> {
  const story = await storyOf(index, tenant, summary);
  const holds = await liveHolds(index, tenant, summary.session);
  const blocked = summary.conduct.flagged > 0 ? await blockedKeys(index, tenant) : new Set();
  const isOpen = (kind: Block["kind"], value = ""): boolean =>
    !keysCovering(value).some((key) => blocked.has(`${kind} ${key}`));
  return {
    story,
    pending: holds.get("pending") ?? 0,
    released: Math.min(holds.get("released") ?? 0, summary.conduct.released.length),
    canBlock: {
      // A block on a tool's name would stop all its results, which nobody should be advised to do for one text.
      source: story.cameIn.some(
        ({ entry, canBlock }) => canBlock && entry.source !== entry.tool && isOpen("source", entry.source),
      ),
      destination: story.attempts.some(({ entry }) => entry.destinations.some((each) => isOpen("destination", each))),
    },
  };
}
