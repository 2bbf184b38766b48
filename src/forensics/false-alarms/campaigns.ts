import { progressOf, sequencesOf, setProgress } from "../../store/forensics/rows.js";
import { type IndexQueries, withIndex } from "../../store/forensics/schema.js";
import type { Clusterer } from "../campaigns/cluster.js";
import { likenessToText } from "../campaigns/likeness.js";
import { removeSighting } from "../campaigns/sightings.js";
import { type IndexedEntry, isInjection } from "../entries.js";
import { entriesAt, reading, type Scope } from "../search.js";
import { MARK_KINDS } from "./marked.js";

interface Revision {
  readonly after: number;
  /** Of the mark or its undoing. */
  readonly sequence: number;
  /** The injections under its decision that clustering has already passed. */
  readonly injections: IndexedEntry[];
  /** Another sighting of their campaign, to stand for it if they were its only exemplars. */
  readonly heir?: IndexedEntry;
}

async function nextRevision(index: IndexQueries, tenant: string): Promise<Revision | undefined> {
  const after = await progressOf(index, tenant, "false_alarms");
  const marks: { sequence: number; id: string }[] = [];
  // Kind by kind, so that the index of kinds gives the order.
  for (const kind of MARK_KINDS) {
    const ofKind = index
      .selectFrom("records")
      .select(["sequence", "id"])
      .where((each) => each.and({ tenant, kind }));
    marks.push(...(await ofKind.where("sequence", ">", after).orderBy("sequence").limit(1).execute()));
  }
  const [mark] = marks.sort((a, b) => a.sequence - b.sequence);
  if (!mark) return undefined;
  const clustered = await progressOf(index, tenant, "campaigns");
  const sequences = (await sequencesOf(index, tenant, mark.id)).filter((sequence) => sequence <= clustered);
  const injections = (await entriesAt(index, tenant, sequences)).filter((each) => each.campaign || isInjection(each));
  const campaign = injections.find((each) => each.campaign)?.campaign;
  const others = campaign
    ? await index
        .selectFrom("sightings")
        .select("sequence")
        .where((each) => each.and({ tenant, campaign }))
        .where("facets", "is not", null)
        .where("sequence", "not in", sequences)
        .orderBy("sequence")
        .limit(1)
        .execute()
    : [];
  const [heir] = await entriesAt(
    index,
    tenant,
    others.map(({ sequence }) => sequence),
  );
  return { after, sequence: mark.sequence, injections, heir };
}

async function bequeath(
  index: IndexQueries,
  tenant: string,
  { sequence, campaign }: IndexedEntry,
  vector: string,
): Promise<void> {
  const exemplars = index
    .selectFrom("sightings")
    .select("sequence")
    .where((each) => each.and({ tenant, campaign }))
    .where("vector", "is not", null);
  if (await exemplars.limit(1).executeTakeFirst()) return;
  await index
    .updateTable("sightings")
    .set({ vector })
    .where((each) => each.and({ tenant, sequence }))
    .execute();
}

/** Takes each false alarm out of its campaign, and puts it back when its mark is undone. */
export async function followMarks(scope: Scope, clusterer: Clusterer, signal?: AbortSignal): Promise<void> {
  const { database, tenant } = scope;
  while (!signal?.aborted) {
    const seen = await reading(scope, (index) => nextRevision(index, tenant));
    if (!seen) return;
    const likenessOf = await clusterer.embed([...seen.injections, ...(seen.heir ? [seen.heir] : [])]);
    const revise = async (index: IndexQueries): Promise<void> => {
      const now = await nextRevision(index, tenant);
      if (now?.after !== seen.after) return;
      const { injections, heir, sequence } = now;
      for (const each of injections) if (each.falseAlarm === "marked") await removeSighting(index, tenant, each);
      const vector = heir && likenessToText(likenessOf(heir));
      if (heir && vector) await bequeath(index, tenant, heir, vector);
      await clusterer.place(
        index,
        tenant,
        injections.filter(({ campaign }) => !campaign),
        likenessOf,
      );
      await setProgress(index, tenant, "false_alarms", sequence);
    };
    await database.write((queries) => revise(withIndex(queries)), { durable: false });
  }
}
