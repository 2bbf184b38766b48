import { type RawBuilder, sql } from "kysely";
import { toColumn } from "../../store/database/tables.js";
import { uncount } from "../../store/forensics/forget.js";
import type { Facet, IndexQueries } from "../../store/forensics/schema.js";
import type { IndexedEntry } from "../entries.js";
import { type Likeness, likenessToText } from "./likeness.js";

function further(column: string, way: "<" | ">"): RawBuilder<number> {
  const [old, given] = [sql.ref(`campaigns.${column}`), sql.ref(`excluded.${column}`)];
  return sql`case when ${old} ${sql.raw(way)} ${given} then ${old} else ${given} end`;
}

export async function addSighting(
  index: IndexQueries,
  tenant: string,
  campaign: string,
  { sequence, time, session, source, agent, named, kind }: IndexedEntry,
  likeness: Likeness | undefined,
): Promise<void> {
  const facets: [Facet, string][] = [
    ["source", toColumn(source ?? kind)],
    ...[...new Set(named.map(toColumn))].map((address): [Facet, string] => ["destination", address]),
  ];
  // Names are in the chain for good. Only what came from content is listed for erasing.
  const lasting: [Facet, string][] = [["session", toColumn(session)]];
  if (agent !== undefined) lasting.push(["target", toColumn(agent)]);
  const counted = await index
    .insertInto("facets")
    .values([...lasting, ...facets].map(([facet, name]) => ({ tenant, campaign, facet, name, count: 1 })))
    .onConflict((conflict) =>
      conflict
        .columns(["tenant", "campaign", "facet", "name"])
        .doUpdateSet((row) => ({ count: row("facets.count", "+", 1) })),
    )
    .returning(["facet", "count"])
    .execute();
  const sessions = counted.filter(({ facet, count }) => facet === "session" && count === 1).length;
  await index
    .insertInto("sightings")
    .values({
      tenant,
      sequence,
      campaign,
      facets: JSON.stringify(facets),
      vector: likeness ? likenessToText(likeness) : null,
    })
    .execute();
  await index
    .insertInto("campaigns")
    .values({ tenant, name: campaign, sequence, first_time: time, last_time: time, sightings: 1, sessions })
    .onConflict((conflict) =>
      conflict.columns(["tenant", "name"]).doUpdateSet((row) => ({
        // One whose mark was undone comes back out of turn.
        sequence: further("sequence", ">"),
        first_time: further("first_time", "<"),
        last_time: further("last_time", ">"),
        sightings: row("campaigns.sightings", "+", 1),
        sessions: row("campaigns.sessions", "+", sessions),
      })),
    )
    .execute();
}

/** Takes a record out of its campaign. A campaign that has no other sighting ends. */
export async function removeSighting(index: IndexQueries, tenant: string, record: IndexedEntry): Promise<void> {
  const { sequence, session, agent } = record;
  const removed = await index
    .deleteFrom("sightings")
    .where((each) => each.and({ tenant, sequence }))
    .returning(["campaign", "facets"])
    .executeTakeFirst();
  if (!removed) return;
  const { campaign } = removed;
  for (const [facet, name] of JSON.parse(removed.facets ?? "[]") as [Facet, string][])
    await uncount(index, { tenant, campaign, facet, name });
  if (agent !== undefined) await uncount(index, { tenant, campaign, facet: "target", name: toColumn(agent) });
  const wasLast = await uncount(index, { tenant, campaign, facet: "session", name: toColumn(session) });
  const end = (order: "asc" | "desc"): Promise<{ sequence: number; time: number } | undefined> =>
    index
      .selectFrom("sightings as s")
      .innerJoin("records as r", (join) =>
        join.onRef("r.tenant", "=", "s.tenant").onRef("r.sequence", "=", "s.sequence"),
      )
      .select(["s.sequence", "r.time"])
      .where("s.tenant", "=", tenant)
      .where("campaign", "=", campaign)
      .orderBy("s.sequence", order)
      .limit(1)
      .executeTakeFirst();
  const [first, last] = [await end("asc"), await end("desc")];
  if (!first || !last) {
    await index
      .deleteFrom("facets")
      .where((each) => each.and({ tenant, campaign }))
      .execute();
    await index
      .deleteFrom("campaigns")
      .where((each) => each.and({ tenant, name: campaign }))
      .execute();
    return;
  }
  await index
    .updateTable("campaigns")
    .set((row) => ({
      ...{ sequence: last.sequence, first_time: first.time, last_time: last.time },
      sightings: row("sightings", "-", 1),
      sessions: row("sessions", "-", Number(wasLast)),
    }))
    .where((each) => each.and({ tenant, name: campaign }))
    .execute();
}
