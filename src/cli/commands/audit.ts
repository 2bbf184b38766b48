import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import { connectToExisting, openDatabase } from "../../store/database/connect.js";
import type { Database } from "../../store/database/database.js";
import {
  type Checkpoint,
  doubtAbout,
  parseCheckpoints,
  publicKeyOf,
  takeCheckpoints,
} from "../../store/integrity/checkpoints.js";
import { existingSigningKey, signingKey } from "../../store/integrity/signing-key.js";
import { chainStatus, faultLine } from "../../store/integrity/status.js";
import { type Verification, verifyRecord } from "../../store/record/verify.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted } from "../format.js";
import { blame, readText } from "../input/read.js";
import { dataDirOf } from "../settings/folders.js";
import { loadSettings, type SettingFlags } from "../settings/load.js";
import { print, printJson, tell } from "../terminal.js";

export interface AuditOptions extends SettingFlags {
  readonly json?: boolean;
}

interface VerifyOptions extends AuditOptions {
  readonly checkpoint?: readonly string[];
  readonly publicKey?: readonly string[];
}

interface EraseOptions extends AuditOptions {
  readonly session?: string;
  readonly endUser?: string;
  readonly tenant?: string;
  readonly note?: string;
}

export async function configOf(options: SettingFlags): Promise<Config & { readonly dataDir: string }> {
  const { config } = await loadSettings(options);
  return { ...config, dataDir: dataDirOf(config) };
}

/** A mistyped folder is an error, not a new and empty record. */
async function withRecord<T>(
  config: Config,
  mode: "read" | "write",
  work: (database: Database) => Promise<T>,
): Promise<T> {
  let database = await connectToExisting(config);
  if (mode === "write") {
    await database.close();
    ({ database } = await openDatabase(config));
  }
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

function trustedKeys(config: Config, given: readonly string[] | undefined): readonly string[] {
  if (given) return given.map((key) => key.trim());
  const own = existingSigningKey(config);
  if (!own) throw new InputError("The signing key is not here. Give its public half with --public-key");
  return [publicKeyOf(own)];
}

async function verification(
  config: Config,
  { checkpoint: files = [], publicKey }: VerifyOptions,
): Promise<Verification> {
  if (publicKey && files.length === 0) throw new InputError("--public-key needs a --checkpoint to check");
  const checkpoints: Checkpoint[] = [];
  for (const file of files) {
    const keys = trustedKeys(config, publicKey);
    for (const [index, each] of parseCheckpoints(await readText(file).catch(blame(file)), file).entries()) {
      const doubt = doubtAbout(each, keys);
      if (doubt) return { records: 0, fault: { sequence: 0, reason: `checkpoint ${index + 1} in ${file} ${doubt}` } };
      checkpoints.push(each);
    }
  }
  return verifyRecord(config, checkpoints);
}

export async function verify(options: VerifyOptions): Promise<void> {
  const result = await verification(await configOf(options), options);
  const { records, pruned, checkpoints, fault } = result;
  if (fault) raiseExitCode(EXIT.found);
  if (options.json) return printJson({ intact: !fault, ...result });
  if (fault) return print(faultLine(fault));
  const matched = checkpoints ? `, ${counted(checkpoints, "checkpoint")}` : "";
  await print(
    `Intact: ${counted(records, "record")}${matched}.${pruned ? ` Retention has removed ${pruned} more.` : ""}`,
  );
}

export async function checkpoint(options: SettingFlags): Promise<void> {
  const config = await configOf(options);
  await withRecord(config, "read", async (database) => {
    const checkpoints = await takeCheckpoints(database, signingKey(config));
    if (checkpoints.length === 0) return tell("There is no record yet, so nothing to sign.");
    for (const each of checkpoints) {
      const { fault } = await chainStatus(database, each.tenant);
      if (fault) raiseExitCode(EXIT.found);
      await (fault
        ? tell(`The chain of ${each.tenant} was not signed. ${faultLine(fault)}`)
        : print(JSON.stringify(each)));
    }
  });
}

export async function pruneRecord(options: AuditOptions): Promise<void> {
  const config = await configOf(options);
  if (!Object.values(config.retention).some(Boolean))
    throw new InputError(
      "Nothing expires until retention.contentDays, retention.recordDays or retention.outcomeDays is set",
    );
  const { prune } = await import("../../store/integrity/retention.js");
  const pruned = await withRecord(config, "write", (database) => prune(database, config.retention));
  const { records, contents, outcomes } = pruned;
  if (outcomes > 0) tell("A conversation as old as those outcomes is judged afresh, so its redactions may change.");
  if (options.json) return printJson(pruned);
  await print(
    `Deleted ${counted(records, "record")}, the content of ${contents} more, and ${counted(outcomes, "outcome")}.`,
  );
}

export async function eraseContent({
  session,
  endUser,
  tenant = DEFAULT_TENANT,
  note,
  ...options
}: EraseOptions): Promise<void> {
  const [{ erase, subjectOf }, { indexAll }] = await Promise.all([
    import("../../store/integrity/erase.js"),
    import("../../forensics/indexer.js"),
  ]);
  const erasure = { tenant, subject: subjectOf({ session, endUser }), by: "operator", note };
  const config = await configOf(options);
  const { erased } = await withRecord(config, "write", async (database) => {
    const result = await erase(database, erasure, indexAll);
    await (await import("../../store/sessions/erase.js")).eraseSessions(config, database, tenant, result.sessions);
    return result;
  });
  await (options.json ? printJson({ erased }) : print(`Erased the content of ${counted(erased, "record")}.`));
}
