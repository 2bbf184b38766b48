import { setTimeout as sleep } from "node:timers/promises";
import type { Embedder } from "../core/detection.js";
import type { Database } from "../store/database/database.js";
import { toColumn } from "../store/database/tables.js";
import { headOf, recordsAfter } from "../store/forensics/rows.js";
import { Clusterer } from "./campaigns/cluster.js";
import { spellingEmbedder } from "./campaigns/likeness.js";
import { lineOf, readRecord } from "./entries.js";
import { followMarks } from "./false-alarms/campaigns.js";
import { indexAll } from "./indexer.js";
import { reading, type Scope } from "./search.js";
import { indexStops } from "./stops/indexer.js";
import { reworkOutdated } from "./verdict/replay.js";
import type { RecordView } from "./views.js";

const INDEX_EVERY_MS = 1000;
const POLL_MS = 200;
const RECORDS_PER_POLL = 128;
/** How long a page waits for the index to catch up, before it is answered from what there is. */
const PATIENCE_MS = 1000;

export interface RecordSource {
  readonly database: Database;
  /** Writes what this process has queued. */
  readonly flush?: () => Promise<void>;
  readonly embedder?: Embedder;
}

/** Runs at most one of a job for each tenant. A caller who finds it running gets the run after that one. */
function oneAtATime(job: (tenant: string) => Promise<void>): (tenant: string) => Promise<void> {
  const running = new Map<string, Promise<void>>();
  const waiting = new Map<string, Promise<void>>();
  return (tenant) => {
    const start = (): Promise<void> => {
      waiting.delete(tenant);
      return job(tenant);
    };
    const run = waiting.get(tenant) ?? (running.get(tenant) ?? Promise.resolve()).then(start, start);
    waiting.set(tenant, run);
    running.set(tenant, run);
    return run;
  };
}

/** Keeps the index of one database up to date, and hands out its tenants' records for reading. */
export class Forensics {
  readonly #source: RecordSource;
  readonly #signal: AbortSignal | undefined;
  readonly #index: (tenant: string) => Promise<void>;
  readonly #rework: (tenant: string) => Promise<void>;
  readonly #cluster: (tenant: string) => Promise<void>;

  /** `signal` ends whatever indexing is under way. */
  constructor(source: RecordSource, signal?: AbortSignal) {
    const { database, embedder = spellingEmbedder } = source;
    const clusterer = new Clusterer(embedder);
    this.#source = source;
    this.#signal = signal;
    this.#index = oneAtATime(async (tenant) => {
      await indexAll(database, tenant, signal);
      await indexStops(database, tenant, signal);
    });
    this.#rework = oneAtATime((tenant) => reworkOutdated({ database, tenant }, signal));
    this.#cluster = oneAtATime(async (tenant) => {
      await clusterer.clusterAll({ database, tenant }, signal);
      await followMarks({ database, tenant }, clusterer, signal);
    });
  }

  /** For a page. A full disk, a model that is down or a long backlog makes it stale, and never makes it fail. */
  async recent(tenant: string, { campaigns = false } = {}): Promise<Scope> {
    const timer = new AbortController();
    const patience = sleep(PATIENCE_MS, undefined, { signal: timer.signal });
    await Promise.race([this.complete(tenant, { campaigns }), patience]).catch(() => undefined);
    timer.abort();
    return this.#scopeOf(tenant);
  }

  /** With everything indexed that has been recorded so far. */
  async complete(tenant: string, { campaigns = false } = {}): Promise<Scope> {
    const scope = this.#scopeOf(tenant);
    await this.#source.flush?.();
    await this.#index(scope.tenant);
    await this.#rework(scope.tenant);
    if (campaigns) await this.#cluster(scope.tenant);
    return scope;
  }

  /** Follows every tenant's chain until the signal. `report` hears of a failure once, until it has cleared. */
  async keepUp(report: (error: unknown) => void): Promise<void> {
    const failing = new Set<string>();
    const attempt = (name: string, work: Promise<unknown>): Promise<unknown> =>
      work.then(
        () => failing.delete(name),
        (error: unknown) => {
          if (!failing.has(name) && !this.#signal?.aborted) report(error);
          failing.add(name);
        },
      );
    const done = new Map<string, number>();
    const round = async (): Promise<void> => {
      const heads = await this.#source.database.read((queries) => queries.selectFrom("heads").selectAll().execute());
      for (const { tenant, sequence } of heads.filter((head) => done.get(head.tenant) !== head.sequence)) {
        const work = this.#index(tenant)
          .then(() => this.#rework(tenant))
          .then(() => this.#cluster(tenant));
        await attempt(
          `tenant ${tenant}`,
          work.then(() => done.set(tenant, sequence)),
        );
      }
    };
    for (await sleep(INDEX_EVERY_MS, undefined, { ref: false }); !this.#signal?.aborted; ) {
      await attempt("heads", round());
      await sleep(INDEX_EVERY_MS, undefined, { ref: false });
    }
  }

  /** Where a feed starts: after `after`, unless that lies past the end, as it does when the record is a new one. */
  async startOfFeed(tenant: string, after = Infinity): Promise<number> {
    const scope = this.#scopeOf(tenant);
    const head = await reading(scope, (index) => headOf(index, scope.tenant));
    return after === Infinity ? head : after > head ? 0 : after;
  }

  /**
   * Every record after `after`, whichever process wrote it, until the signal. It reads the chain itself, which has
   * no gaps, so nothing is missed or repeated. An empty batch means that there is nothing new.
   */
  async *feed(tenant: string, after: number, signal: AbortSignal): AsyncGenerator<RecordView[]> {
    const scope = this.#scopeOf(tenant);
    for (let last = after; !signal.aborted; ) {
      const rows = await reading(scope, (index) => recordsAfter(index, scope.tenant, last, RECORDS_PER_POLL));
      last = rows.at(-1)?.sequence ?? last;
      yield rows.map((row) => lineOf(readRecord(row)));
      await sleep(rows.length < RECORDS_PER_POLL ? POLL_MS : 0, undefined, { signal }).catch(() => undefined);
    }
  }

  #scopeOf(tenant: string): Scope {
    return { database: this.#source.database, tenant: toColumn(tenant) };
  }
}
