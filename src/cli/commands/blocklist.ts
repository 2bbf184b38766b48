import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { BLOCKLIST_FILE, importBlocklist } from "../../detect/urls/blocklist.js";
import { counted } from "../format.js";
import { blame, readText } from "../input/read.js";
import { dataDirOf } from "../settings/folders.js";
import { loadSettings, type SettingFlags } from "../settings/load.js";
import { print, tell } from "../terminal.js";

const sourceFileOf = (config: Config): string => join(dataDirOf(config), "blocklist-source");

export async function importList(source: string, flags: SettingFlags): Promise<void> {
  const { config } = await loadSettings(flags);
  const dataDir = dataDirOf(config);
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(blame(dataDir));
  await importFrom(source, config);
  // Private, since a feed's URL often holds a key.
  await writeFile(sourceFileOf(config), `${/^https?:\/\//i.test(source) ? source : resolve(source)}\n`, {
    mode: 0o600,
  });
}

export async function refreshList(flags: SettingFlags): Promise<void> {
  const { config } = await loadSettings(flags);
  const file = sourceFileOf(config);
  if (!existsSync(file))
    throw new InputError(`Nothing was imported into ${dataDirOf(config)} yet: run blocklist import first`);
  await importFrom((await readText(file).catch(blame(file))).trim(), config);
}

async function importFrom(source: string, config: Config): Promise<void> {
  const destination = join(dataDirOf(config), BLOCKLIST_FILE);
  await print(`Imported ${counted(await importBlocklist(source, destination), "URL")} into ${destination}.`);
  const { blocklist } = config.calls;
  if (blocklist && blocklist !== destination)
    tell(`The gateway reads ${blocklist} instead, as "calls.blocklist" says.`);
}
