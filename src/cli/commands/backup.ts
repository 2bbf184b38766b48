import { type Backup, createBackup } from "../../store/backup/create.js";
import { restoreBackup } from "../../store/backup/restore.js";
import { nameOf } from "../../store/database/connect.js";
import { faultLine } from "../../store/integrity/status.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted } from "../format.js";
import { absolute } from "../settings/folders.js";
import { print, printJson, tell } from "../terminal.js";
import { type AuditOptions, configOf } from "./audit.js";

async function conclude({ verification, ...rest }: Backup, line: string, { json }: AuditOptions): Promise<void> {
  const { fault } = verification;
  if (fault) raiseExitCode(EXIT.found);
  if (json) return printJson({ intact: !fault, ...verification, ...rest });
  await print(fault ? [line, faultLine(fault)] : `${line} The chain is intact.`);
}

/** Verification counts no further than a fault. */
function sizeOf({ verification: { records, fault } }: Backup): string {
  return fault ? "the record" : counted(records, "record");
}

export async function backup(folder: string, options: AuditOptions): Promise<void> {
  const config = await configOf(options);
  const made = await createBackup(config, absolute(folder, "."));
  await conclude(made, `Backed up ${sizeOf(made)} to ${folder}.`, options);
  tell("The backup holds keys, held calls and recent conversations. Keep it as private as the data folder.");
}

export async function restore(folder: string, options: AuditOptions): Promise<void> {
  const config = await configOf(options);
  const restored = await restoreBackup(absolute(folder, "."), config);
  const { time, kept, reopened } = restored;
  await conclude(restored, `Restored ${sizeOf(restored)} as of ${time} to ${nameOf(config)}.`, options);
  if (kept.length > 0) tell(`Left as they were in ${config.dataDir}: ${kept.join(", ")}.`);
  if (reopened > 0)
    tell(`Pending again, as delivery may have followed the backup: ${counted(reopened, "released hold")}.`);
}
