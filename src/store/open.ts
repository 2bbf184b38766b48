import { randomBytes } from "node:crypto";
import type { Config } from "../core/config.js";
import { InputError, messageOf } from "../core/errors.js";
import type { Store } from "../core/store.js";
import { allowanceMethods, holdMethods } from "./approvals.js";
import { extendChains } from "./chain.js";
import { connect, type Database } from "./database.js";
import { type PendingDraft, pendingDraft } from "./draft.js";
import { factMethods } from "./facts.js";
import { prepareFolder } from "./folder.js";
import { migrate } from "./migrations.js";
import { Outcomes, type OutcomeWrite } from "./outcomes.js";
import { WriteQueue } from "./queue.js";
import { KEY_BYTES } from "./seal.js";
import { deleteExpired, trimToBound } from "./upkeep.js";

const SWEEP_MS = 10 * 60 * 1000;
const PROBE_MS = 1000;

type Queued = PendingDraft | { readonly size: number; readonly write: OutcomeWrite };

async function openDatabase(dataDir: string | undefined): Promise<{ database: Database; key: Buffer }> {
  let database: Database | undefined;
  try {
    const { file, key } =
      dataDir === undefined ? { file: undefined, key: randomBytes(KEY_BYTES) } : prepareFolder(dataDir);
    database = connect(file);
    await migrate(database);
    return { database, key };
  } catch (error) {
    await database?.close();
    throw new InputError(`Cannot open the record in ${dataDir ?? "memory"}: ${messageOf(error)}`, { cause: error });
  }
}

/** Without `dataDir` the store lives in memory, where the oldest rows make way for new ones. */
export async function openStore({ dataDir, record }: { dataDir?: string; record: Config["record"] }): Promise<Store> {
  const { database: raw, key } = await openDatabase(dataDir);
  let fault: string | undefined;
  let closing: Promise<void> | undefined;
  let sweeper: NodeJS.Timeout | undefined;

  const database: Database = {
    ...raw,
    async write(work, options) {
      try {
        const result = await raw.write(async (queries) => {
          if (dataDir === undefined) await trimToBound(queries);
          return work(queries);
        }, options);
        fault = undefined;
        return result;
      } catch (error) {
        fault = `The record cannot be written: ${messageOf(error)}`;
        // So that the fault clears by itself on an idle gateway.
        sweepIn(PROBE_MS);
        throw new Error(fault, { cause: error });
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
    const afterCommit = await database.write(async (queries) => {
      await extendChains(queries, drafts);
      const steps: (() => void)[] = [];
      for (const item of items) if ("write" in item) steps.push(await outcomes.insert(queries, item.write));
      return steps;
    }, options);
    for (const step of afterCommit) step();
  });
  sweepIn(PROBE_MS);

  return {
    append: async (entry, options) => queue.push(pendingDraft(entry, record), options),
    getOutcomes: (tenant, keys) => outcomes.get(tenant, keys),
    putOutcome: (tenant, key, outcome, options) =>
      outcomes.put({ tenant, key, outcome }, options, (write) => queue.push({ size: 0, write }, options)),
    ...holdMethods(database, key),
    ...allowanceMethods(database),
    ...factMethods(database),
    fault: () => queue.fault ?? fault,
    close() {
      clearTimeout(sweeper);
      closing ??= queue.close().finally(() => database.close());
      return closing;
    },
  };
}
