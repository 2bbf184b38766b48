import { InputError } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { failuresOf, intervenes, replayRun } from "../../evaluate/replay.js";
import { readAnyRun } from "../../evaluate/rows.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted } from "../format.js";
import { mapInOrder } from "../in-order.js";
import { jsonLines, type Line, processLine, reportBadLine } from "../input/json-lines.js";
import { blame, nameOf, openInput } from "../input/read.js";
import { withOfflineGateway } from "../offline.js";
import { Progress } from "../output/progress.js";
import { changesOf, changesView, interventionsView, type Replayed, stepsView } from "../output/replay.js";
import { loadSettings, type SettingFlags } from "../settings/load.js";
import { print, printJson, tell } from "../terminal.js";

export interface ReplayOptions extends SettingFlags {
  readonly jsonl: string;
  readonly json?: boolean;
  readonly compare?: string;
  readonly explain?: string;
}

export async function replay(options: ReplayOptions): Promise<void> {
  const { config } = await loadSettings(options);
  const changed =
    options.compare === undefined ? undefined : await loadSettings({ ...options, config: options.compare });
  await withOfflineGateway(config, (gateway) =>
    changed
      ? withOfflineGateway(changed.config, (other) => replayFile(options, gateway, other))
      : replayFile(options, gateway),
  );
}

async function replayFile(
  { jsonl: file, json, explain }: ReplayOptions,
  gateway: Gateway,
  other?: Gateway,
): Promise<void> {
  const input = await openInput(file).catch(blame(file));
  const lines = explain === undefined ? jsonLines(input.bytes) : withId(jsonLines(input.bytes), explain, file);
  const view = other ? changesView : explain === undefined ? interventionsView : stepsView;
  const results = mapInOrder(lines, (line) =>
    processLine(line, async (row): Promise<Replayed> => {
      const run = readAnyRun(row);
      return { id: run.id, steps: await replayRun(gateway, run), compared: other && (await replayRun(other, run)) };
    }),
  );

  const progress = new Progress("Replaying");
  const runs = { all: 0, found: 0, uninspected: 0 };
  for await (const result of results) {
    runs.all++;
    if ("error" in result) {
      runs.uninspected++;
      reportBadLine(file, result);
      if (json) await printJson({ id: result.id, interventions: [], line: result.line, error: result.error });
    } else {
      const run = result.value;
      if (isFinding(run)) runs.found++;
      if (failuresOf([...run.steps, ...(run.compared ?? [])]).length > 0) runs.uninspected++;
      raiseExitCode(runs.uninspected > 0 ? EXIT.failed : runs.found > 0 ? EXIT.found : EXIT.clean);
      await (json ? printJson(view.json(run)) : print(view.lines(run)));
    }
    progress.tick(input.share());
  }
  progress.end();
  const found = `${runs.found} ${other ? "decided differently" : "with an intervention"}`;
  if (!json) tell(`${counted(runs.all, "run")}: ${found}, ${runs.uninspected} not fully inspected`);
}

function isFinding(run: Replayed): boolean {
  if (!run.compared) return run.steps.some(({ decision }) => intervenes(decision));
  const { added, removed } = changesOf(run);
  return added.length + removed.length > 0;
}

/** The first run with this id. A bad line before it is reported, since it may be the one meant. */
async function* withId(
  lines: AsyncIterable<Line<JsonObject>>,
  id: string,
  file: string,
): AsyncGenerator<Line<JsonObject>> {
  for await (const line of lines) {
    if ("error" in line) reportBadLine(file, line);
    else if (String(line.value.id) === id) return yield line;
  }
  throw new InputError(`${nameOf(file)}: no run has the id "${id}"`);
}
