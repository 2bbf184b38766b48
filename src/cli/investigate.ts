import { InputError, messageOf } from "../core/errors.js";
import { DEFAULT_TENANT } from "../core/event.js";
import { unclustered } from "../forensics/campaigns/cluster.js";
import { Forensics } from "../forensics/forensics.js";
import { reading, type Scope } from "../forensics/search.js";
import { connectToExisting, nameOf, openDatabase } from "../store/database/connect.js";
import { headOf } from "../store/forensics/rows.js";
import { dataDirOf } from "./settings/folders.js";
import { loadSettings, type SettingFlags } from "./settings/load.js";
import { tell } from "./terminal.js";

export interface ReaderOptions extends SettingFlags {
  readonly tenant?: string;
  readonly json?: boolean;
  readonly limit?: number;
  readonly since?: number;
  readonly until?: number;
}

/** Runs `work` on a tenant's record, fully indexed. The model starts only if there are injections to cluster. */
export async function investigate(
  options: ReaderOptions,
  { campaigns }: { readonly campaigns: boolean },
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  const { tenant = DEFAULT_TENANT } = options;
  const { config } = await loadSettings(options);
  const location = { ...config, dataDir: dataDirOf(config) };
  // Opening would create an empty record, in a mistyped folder too.
  const existing = await connectToExisting(location).catch((error: unknown) => {
    throw new InputError(`Cannot read the record in ${nameOf(location)}: ${messageOf(error)}`);
  });
  await existing.close();
  const { database } = await openDatabase(location);
  try {
    const scope = await new Forensics({ database }).complete(tenant);
    if ((await reading(scope, (index) => headOf(index, scope.tenant))) === 0)
      tell(`The tenant ${tenant} has no records.`);
    if (campaigns && (await reading(scope, (index) => unclustered(index, scope.tenant))).sequences.length > 0) {
      const { startModels } = await import("../detect/model/index.js");
      const models = await startModels({ ...config.detectors, enabled: false, deadlineMs: 60_000 });
      await new Forensics({ database, embedder: models.embedder })
        .complete(tenant, { campaigns })
        .finally(models.close);
    }
    await work(scope);
  } finally {
    await database.close();
  }
}

/** Terminals turn addresses into links. */
export function defanged(line: string): string {
  return line
    .replaceAll("://", "[:]//")
    .replaceAll(/\b(www)\./gi, "$1[.]")
    .replaceAll(/\b(mailto):/gi, "$1[:]")
    .replaceAll(/(?<=\S)@(?=\S)/g, "[@]");
}

export function timeOf(time: number): string {
  return `${new Date(time).toJSON()?.slice(0, 19)}Z`;
}
