import type { Command } from "commander";
import { configOption, dataDirOption, jsonOption } from "./options.js";

export function addBackupCommands(program: Command): void {
  const add = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .addOption(dataDirOption())
      .addOption(configOption())
      .addOption(jsonOption());
  add("backup <folder>", "copy the record, its keys and the sessions, also while a gateway runs").action(
    async (folder, options) => (await import("../commands/backup.js")).backup(folder, options),
  );
  add("restore <folder>", "put a backup into a new data folder, or into PostgreSQL").action(async (folder, options) =>
    (await import("../commands/backup.js")).restore(folder, options),
  );
}
