import { type Config, configSchema } from "../core/config.js";
import { messageOf, UnavailableError } from "../core/errors.js";
import type { Store } from "../core/store.js";
import { type Location, openDatabase } from "./database/connect.js";
import type { Database } from "./database/database.js";
import { factMethods } from "./facts.js";
import { isCorruption } from "./health/damage.js";
import { openHealth } from "./health/health.js";
import { allowanceMethods } from "./holds/allowances.js";
import { HoldExpiry } from "./holds/expiry.js";
import { holdMethods } from "./holds/holds.js";
import { settleExcerptKeys } from "./keys/excerpts.js";
import { Outcomes, type OutcomeWrite } from "./outcomes.js";
import { WriteQueue } from "./queue.js";
import { extendChains } from "./record/chain.js";
import { type PendingDraft, pendingDraft } from "./record/draft.js";
import { deleteExpired, trimToBound } from "./upkeep.js";

const SWEEP_MS = 10 * 60 * 1000;
const PROBE_MS = 1000;

type Queued = PendingDraft | { readonly size: number; readonly write: OutcomeWrite };

export interface SqlStore extends Store {
  /** For queries of other kinds. It is closed with the store. */
  readonly database: Database;
  /** Writes what is queued, so that a query sees it. Never rejects. */
  flush(): Promise<void>;
}

/** With neither a URL nor a folder the store lives in memory, where the oldest rows make way for new ones. */
export async function openStore(
  config: Location & Pick<Config, "record"> & Partial<Pick<Config, "sessions">>,
): Promise<SqlStore> {
  const { database: raw, key } = await openDatabase(config);
  const health = await openHealth(config, key);
  const { idleMs } = config.sessions ?? configSchema.shape.sessions.parse({});
  const isInMemory = config.databaseUrl === undefined && config.dataDir === undefined;
  let fault: string | undefined;
  let closing: Promise<void> | undefined;
  let sweeper: NodeJS.Timeout | undefined;

  const database: Database = {
    ...raw,
    damage: () => health.loss() ?? health.damage(),
    read: (work) =>
      raw.read(work).catch((error: unknown) => {
        health.note(error);
        throw isCorruption(error)
          ? new UnavailableError(`The record cannot be read: ${health.damage()}`, { cause: error })
          : error;
      }),
    async write(work, options) {
      try {
        const loss = health.loss();
        if (loss) throw new Error(loss);
        const result = await raw.write(async (queries) => {
          if (isInMemory) await trimToBound(queries);
          return work(queries);
        }, options);
        fault = undefined;
        return result;
      } catch (error) {
        health.note(error);
        fault = `The record cannot be written: ${messageOf(error)}`;
        // So that the fault clears by itself on an idle gateway.
        sweepIn(PROBE_MS);
        throw new UnavailableError(fault, { cause: error });
      }
    },
  };

  function sweepIn(delayMs: number): void {
    clearTimeout(sweeper);
    if (closing) return;
    const sweep = (): Promise<void> =>
      database.write(deleteExpired, { durable: false }).then(
        () => sweepIn(SWEEP_MS),
        () => undefined,
      );
    sweeper = setTimeout(sweep, delayMs).unref();
  }

  const outcomes = new Outcomes(database);
  const queue = new WriteQueue<Queued>(async (items, options) => {
    const drafts = items.flatMap((item) => ("build" in item ? [item.build()] : []));
    const writes = items.flatMap((item) => ("write" in item ? [item.write] : []));
    const afterCommit = await database.write(async (queries) => {
      await extendChains(queries, drafts, await settleExcerptKeys(queries, drafts, key, idleMs));
      return outcomes.insert(queries, writes);
    }, options);
    afterCommit();
  });
  const expiry = new HoldExpiry(database);
  await expiry.start();
  sweepIn(PROBE_MS);
  const doubt = (): string | undefined => database.damage?.() ?? health.keyLoss();

  return {
    append: async (entry, options) => queue.push(pendingDraft(entry, config.record), options),
    getOutcomes: (tenant, keys) => outcomes.get(tenant, keys),
    putOutcome: (tenant, key, outcome, options) =>
      outcomes.put({ tenant, key, outcome }, options, (write) => queue.push({ size: 0, write }, options)),
    ...holdMethods({
      database,
      key,
      expiry,
      doubt,
      async draftOf(entry) {
        // It goes past the queue, and must not get ahead of the decision that it settles.
        await queue.flush();
        return pendingDraft(entry, config.record).build();
      },
    }),
    ...allowanceMethods(database),
    ...factMethods(database),
    database,
    flush: () => queue.flush(),
    fault() {
      const reason = closing ? undefined : doubt();
      return raw.fault() ?? (reason && `The record cannot be written: ${reason}`) ?? queue.fault ?? fault;
    },
    close() {
      clearTimeout(sweeper);
      closing ??= expiry
        .close()
        .then(() => queue.close())
        .finally(() => {
          health.close();
          return database.close();
        });
      return closing;
    },
  };
}
