import type { Verdict } from "../../core/decision.js";
import type { Channel } from "../../core/detection.js";
import { InputError, messageOf } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import { inspectText } from "../../evaluate/inspect-text.js";
import { readTextRow } from "../../evaluate/rows.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted } from "../format.js";
import { mapInOrder } from "../in-order.js";
import { jsonLines, processLine, reportBadLine } from "../input/json-lines.js";
import { blame, type Input, nameOf, openInput, STDIN } from "../input/read.js";
import { withOfflineGateway } from "../offline.js";
import { Progress } from "../output/progress.js";
import { readFile } from "../scan/read-document.js";
import { SarifLog } from "../scan/sarif.js";
import { asJson, asLines, type Inspected, type Scanned, UNREAD } from "../scan/scanned.js";
import { type ServerFlags, withServers } from "../scan/servers.js";
import { type Found, filesIn } from "../scan/walk.js";
import { loadSettings, type SettingFlags } from "../settings/load.js";
import { complain, print, printJson, tell } from "../terminal.js";

export interface ScanOptions extends SettingFlags, ServerFlags {
  readonly jsonl?: string;
  readonly json?: boolean;
  readonly sarif?: boolean;
  readonly gitignore?: boolean;
  readonly channel?: Channel;
}

export async function scan(paths: readonly string[], options: ScanOptions): Promise<void> {
  const { jsonl, channel } = options;
  if (jsonl !== undefined && paths.length > 0) throw new InputError("Give files to scan or --jsonl, not both");
  if (jsonl === undefined && paths.length === 0 && process.stdin.isTTY) {
    throw new InputError("Nothing to scan: name files or folders, or pipe text in");
  }
  const { config } = await loadSettings(options);
  if (!config.detectors.enabled) throw new InputError('Nothing would be inspected: "detectors.enabled" is false');
  const rows = jsonl === undefined ? undefined : { file: jsonl, input: await openInput(jsonl).catch(blame(jsonl)) };
  const found: Found[] = [];
  for await (const each of filesIn(paths.length > 0 ? paths : [STDIN], options.gitignore !== false)) found.push(each);
  const files = found.filter(({ isIgnored }) => !isIgnored);

  const sarif = options.sarif ? new SarifLog() : undefined;
  const verdicts: Record<Verdict, number> = { threat_detected: 0, no_threat_detected: 0, unknown: 0 };
  await withOfflineGateway(config, async (gateway) => {
    const results = rows
      ? scanRows(gateway, rows.file, rows.input, channel)
      : withServers(scanFiles(gateway, files, channel), gateway, paths, options);
    for await (const result of results) {
      const { status, verdict } = "error" in result ? UNREAD : result.decision;
      verdicts[status === "uninspected" ? "unknown" : verdict]++;
      if (status === "uninspected") raiseExitCode(EXIT.failed);
      if (verdict === "threat_detected") raiseExitCode(EXIT.found);
      if (sarif) sarif.add(result);
      else if (options.json) await printJson(asJson(result));
      else if (!("error" in result)) await print(asLines(result));
    }
  });
  if (sarif) await printJson(sarif);
  if (options.json) return;
  const { threat_detected: threats, no_threat_detected: clean, unknown } = verdicts;
  const count = threats + clean + unknown;
  const total = counted(count, rows ? "row" : count > files.length ? "item" : "file");
  const ignored =
    found.length > files.length ? `; ${counted(found.length - files.length, "path")} left out by .gitignore` : "";
  tell(`${total}: ${threats} with a threat, ${clean} with none detected, ${unknown} uninspected${ignored}`);
}

async function* scanRows(gateway: Gateway, file: string, input: Input, channel?: Channel): AsyncGenerator<Scanned> {
  const progress = new Progress("Scanning");
  const results = mapInOrder(jsonLines(input.bytes), (line) =>
    processLine(line, async (value): Promise<Inspected> => {
      const row = readTextRow(value);
      const decision = await inspectText(gateway, { ...row, channel: row.channel ?? channel });
      return { id: row.id, text: row.text, decision };
    }),
  );
  for await (const result of results) {
    if ("error" in result) reportBadLine(file, result);
    yield "error" in result ? result : result.value;
    progress.tick(input.share());
  }
  progress.end();
}

async function* scanFiles(gateway: Gateway, files: readonly Found[], channel?: Channel): AsyncGenerator<Scanned> {
  const results = mapInOrder(files, async ({ file, error }): Promise<Scanned> => {
    const id = nameOf(file);
    if (error) return { id, file, error };
    try {
      const { text, sections, unreadable } = await readFile(file);
      return { id, file, text, sections, decision: await inspectText(gateway, { text, channel }, unreadable) };
    } catch (failure) {
      return { id, file, error: messageOf(failure) };
    }
  });
  const progress = new Progress("Scanning");
  let done = 0;
  for await (const result of results) {
    if ("error" in result) complain(`${result.id}: ${result.error}`);
    yield result;
    progress.tick(++done / files.length);
  }
  progress.end();
}
