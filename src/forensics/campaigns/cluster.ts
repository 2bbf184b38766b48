import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Embedder } from "../../core/detection.js";
import { progressOf, setProgress } from "../../store/forensics/rows.js";
import { type IndexQueries, slices, withIndex } from "../../store/forensics/schema.js";
import type { IndexedEntry } from "../entries.js";
import { INJECTION } from "../indexer.js";
import { entriesAt, reading, type Scope } from "../search.js";
import { compare, formsOf, gistOf, type Likeness, likenessIn, SAME_CAMPAIGN, SAME_TEXT } from "./likeness.js";
import { nameFor } from "./names.js";
import { addSighting } from "./sightings.js";

const INJECTIONS_PER_BATCH = 4;
const EXEMPLARS_PER_CAMPAIGN = 4;
/** An injection is compared with this many exemplars: those of the campaigns seen last. */
const MAX_EXEMPLARS = 2000;

interface Exemplar {
  readonly campaign: string;
  readonly likeness: Likeness;
}

/** The campaign that a text belongs to, and whether it would add to that campaign's exemplars. */
function closest(likeness: Likeness, exemplars: readonly Exemplar[]): { campaign?: string; isNovel: boolean } {
  const cosines = new Map<string, ReturnType<typeof compare>[]>();
  for (const each of exemplars)
    cosines.set(each.campaign, [...(cosines.get(each.campaign) ?? []), compare(likeness, each.likeness)]);
  let chosen = { campaign: undefined as string | undefined, isNovel: true, score: SAME_CAMPAIGN };
  for (const [campaign, all] of cosines) {
    const nearest = Math.max(...all.map(({ best }) => best));
    const isCopy = nearest >= SAME_TEXT;
    // The mean keeps a campaign from drifting, through a chain of neighbours, into another.
    const score = isCopy ? nearest : all.reduce((sum, { whole }) => sum + whole, 0) / all.length;
    if (score >= chosen.score) chosen = { campaign, score, isNovel: !isCopy && all.length < EXEMPLARS_PER_CAMPAIGN };
  }
  return chosen;
}

async function freeName(index: IndexQueries, tenant: string, seed: string): Promise<string> {
  for (let attempt = 0; ; attempt++) {
    const name = nameFor(seed, attempt);
    const taken = index.selectFrom("campaigns").select("name").where("tenant", "=", tenant).where("name", "=", name);
    if (!(await taken.executeTakeFirst())) return name;
  }
}

/** Injections that are indexed and not yet in a campaign, oldest first, and how far clustering has come. */
export async function unclustered(
  index: IndexQueries,
  tenant: string,
): Promise<{ after: number; sequences: number[] }> {
  const after = await progressOf(index, tenant, "campaigns");
  const rows = await index
    .selectFrom("mentions")
    .select("sequence")
    .where("tenant", "=", tenant)
    .where("term", "=", INJECTION)
    .where("sequence", ">", after)
    .orderBy("sequence")
    .limit(INJECTIONS_PER_BATCH)
    .execute();
  return { after, sequences: rows.map(({ sequence }) => sequence) };
}

/** Puts each injection, in the order of the record, into a campaign. It moves to no other, so names are stable. */
export class Clusterer {
  readonly #embedder: Embedder;
  readonly #vectors = new LRUCache<string, Likeness>({ max: 2 * MAX_EXEMPLARS });

  constructor(embedder: Embedder) {
    this.#embedder = embedder;
  }

  /** Rejects when the embedder does, and goes on from there the next time. */
  async clusterAll(scope: Scope, signal?: AbortSignal): Promise<void> {
    const { database, tenant } = scope;
    for (; !signal?.aborted; await nextTurn()) {
      const { after, sequences } = await reading(scope, (index) => unclustered(index, tenant));
      const last = sequences.at(-1);
      if (last === undefined) return;
      const likenessOf = await this.embed(await reading(scope, (index) => entriesAt(index, tenant, sequences)));
      await database.write(
        async (queries) => {
          const index = withIndex(queries);
          // Another process may have done these meanwhile, or their content may have been erased.
          if ((await progressOf(index, tenant, "campaigns")) !== after) return;
          await this.place(index, tenant, await entriesAt(index, tenant, sequences), likenessOf);
          await setProgress(index, tenant, "campaigns", last);
        },
        { durable: false },
      );
    }
  }

  /** Slow, so it is done before the lock is taken. A record that has lost its content since then has no likeness. */
  async embed(injections: readonly IndexedEntry[]): Promise<(injection: IndexedEntry) => Likeness> {
    const forms = [...new Set(injections.map(gistOf).flatMap(formsOf))];
    const vectors = forms.length > 0 ? await this.#embedder.embed(forms) : [];
    return (injection) => formsOf(gistOf(injection)).flatMap((form) => vectors[forms.indexOf(form)] ?? []);
  }

  /** Needs the write lock. A false alarm joins no campaign. */
  async place(
    index: IndexQueries,
    tenant: string,
    injections: readonly IndexedEntry[],
    likenessOf: (injection: IndexedEntry) => Likeness,
  ): Promise<void> {
    const exemplars = await this.#exemplars(index, tenant);
    for (const injection of injections) {
      const likeness = likenessOf(injection);
      if (likeness.length === 0 || injection.falseAlarm === "marked") continue;
      const { campaign = await freeName(index, tenant, gistOf(injection)), isNovel } = closest(likeness, exemplars);
      if (isNovel) exemplars.push({ campaign, likeness });
      await addSighting(index, tenant, campaign, injection, isNovel ? likeness : undefined);
    }
  }

  async #exemplars(index: IndexQueries, tenant: string): Promise<Exemplar[]> {
    const rows = await index
      .selectFrom("campaigns")
      .innerJoin("sightings", (join) =>
        join.onRef("sightings.tenant", "=", "campaigns.tenant").onRef("sightings.campaign", "=", "campaigns.name"),
      )
      .select(["sightings.sequence", "campaign"])
      .where("campaigns.tenant", "=", tenant)
      .where("vector", "is not", null)
      .orderBy("campaigns.sequence", "desc")
      .limit(MAX_EXEMPLARS)
      .execute();
    const keyOf = (sequence: number): string => `${sequence} ${tenant}`;
    for (const slice of slices(
      rows.map(({ sequence }) => sequence).filter((each) => !this.#vectors.get(keyOf(each))),
    )) {
      const stored = index.selectFrom("sightings").select(["sequence", "vector"]).where("tenant", "=", tenant);
      for (const { sequence, vector } of await stored.where("sequence", "in", slice).execute())
        if (vector) this.#vectors.set(keyOf(sequence), likenessIn(vector));
    }
    return rows.flatMap(({ sequence, campaign }) => {
      const likeness = this.#vectors.get(keyOf(sequence));
      return likeness ? [{ campaign, likeness }] : [];
    });
  }
}
