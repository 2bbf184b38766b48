import type { Decision, Verdict } from "../../core/decision.js";
import type { Channel } from "../../core/detection.js";
import { InputError, messageOf } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import { inspectText } from "../../evaluate/inspect-text.js";
import { type RowId, readTextRow } from "../../evaluate/rows.js";
import { describeFailures, describeFinding, quoteFinding } from "../describe.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted, indent } from "../format.js";
import { mapInOrder } from "../in-order.js";
import { blame, type Input, nameOf, openInput, readText, STDIN } from "../input.js";
import { jsonLines, processLine, reportBadLine } from "../json-lines.js";
import { loadSettings, type SettingFlags } from "../load-settings.js";
import { withOfflineGateway } from "../offline.js";
import { Progress } from "../progress.js";
import { complain, print, printJson, tell } from "../terminal.js";
import { type Found, filesIn } from "../walk.js";

export interface ScanOptions extends SettingFlags {
  readonly jsonl?: string;
  readonly json?: boolean;
  readonly channel?: Channel;
}

interface Inspected {
  readonly id: RowId;
  readonly text: string;
  readonly decision: Decision;
}

type Result = Inspected | { readonly id: RowId | null; readonly line?: number; readonly error: string };

/** What could not be read is neither safe nor a threat: its trust sits on the line between them. */
const UNREAD = { status: "uninspected", verdict: "unknown", trust: 0.5, findings: [] } as const;

export async function scan(paths: readonly string[], options: ScanOptions): Promise<void> {
  const { jsonl, channel } = options;
  if (jsonl !== undefined && paths.length > 0) throw new InputError("Give files to scan or --jsonl, not both");
  if (jsonl === undefined && paths.length === 0 && process.stdin.isTTY) {
    throw new InputError("Nothing to scan: name files or folders, or pipe text in");
  }
  const { config } = await loadSettings(options);
  if (!config.detectors.enabled) throw new InputError('Nothing would be inspected: "detectors.enabled" is false');
  const rows = jsonl === undefined ? undefined : { file: jsonl, input: await openInput(jsonl).catch(blame(jsonl)) };

  const verdicts: Record<Verdict, number> = { threat_detected: 0, no_threat_detected: 0, unknown: 0 };
  await withOfflineGateway(config, async (gateway) => {
    const results = rows ? scanRows(gateway, rows.file, rows.input, channel) : scanFiles(gateway, paths, channel);
    for await (const result of results) {
      const { status, verdict } = "error" in result ? UNREAD : result.decision;
      verdicts[status === "uninspected" ? "unknown" : verdict]++;
      if (status === "uninspected") raiseExitCode(EXIT.failed);
      if (verdict === "threat_detected") raiseExitCode(EXIT.found);
      if (options.json) await printJson(asJson(result));
      else if (!("error" in result)) await print(asLines(result));
    }
  });
  if (options.json) return;
  const { threat_detected: threats, no_threat_detected: clean, unknown } = verdicts;
  const total = counted(threats + clean + unknown, rows ? "row" : "file");
  tell(`${total}: ${threats} with a threat, ${clean} with none detected, ${unknown} uninspected`);
}

async function* scanRows(gateway: Gateway, file: string, input: Input, channel?: Channel): AsyncGenerator<Result> {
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

async function* scanFiles(gateway: Gateway, paths: readonly string[], channel?: Channel): AsyncGenerator<Result> {
  const files: Found[] = [];
  for await (const found of filesIn(paths.length > 0 ? paths : [STDIN])) files.push(found);
  const results = mapInOrder(files, async ({ file, error }): Promise<Result> => {
    const id = nameOf(file);
    if (error) return { id, error };
    try {
      const text = await readText(file);
      return { id, text, decision: await inspectText(gateway, { text, channel }) };
    } catch (failure) {
      return { id, error: messageOf(failure) };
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

function asJson(result: Result): object {
  if ("error" in result) return { id: result.id, ...UNREAD, line: result.line, error: result.error };
  const { status, verdict, trust, findings, failures } = result.decision;
  return { id: result.id, status, verdict, trust, findings, failures: failures?.length ? failures : undefined };
}

/** Nothing for a text that passes. */
function asLines({ id, text, decision }: Inspected): string[] {
  if (decision.tier === "pass" && decision.status === "inspected") return [];
  const heading = { threat_detected: "threat detected", no_threat_detected: "flagged", unknown: "uninspected" };
  const findings = decision.findings.toSorted((a, b) => (a.span?.[0] ?? 0) - (b.span?.[0] ?? 0));
  let line = 1;
  let lineEnd = text.indexOf("\n");
  const details = findings.flatMap((finding) => {
    if (!finding.span) return [describeFinding(finding)];
    for (; lineEnd >= 0 && lineEnd < finding.span[0]; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    return [`line ${line}: ${describeFinding(finding)}`, ...quoteFinding(text, finding)];
  });
  return [
    `${id}: ${heading[decision.verdict]}, trust ${decision.trust.toFixed(2)}`,
    ...indent([...details, ...describeFailures(decision)]),
  ];
}
