import { verifyRecord } from "../../store/verify.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { dataDirOf } from "../folders.js";
import { counted } from "../format.js";
import { loadSettings, type SettingFlags } from "../load-settings.js";
import { print, printJson } from "../terminal.js";

export async function verify(options: SettingFlags & { readonly json?: boolean }): Promise<void> {
  const { config } = await loadSettings(options);
  const result = await verifyRecord({ ...config, dataDir: dataDirOf(config) });
  const { records, fault } = result;
  if (fault) raiseExitCode(EXIT.found);
  if (options.json) return printJson({ intact: !fault, ...result });
  await print(
    fault ? `Altered at record ${fault.sequence}: ${fault.reason}` : `Intact: ${counted(records, "record")}.`,
  );
}
