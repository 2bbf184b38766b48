import { InputError } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import { type Case, decideCase, type Outcome } from "../../evaluate/cases.js";
import { OWN_SET, regressionsOf } from "../../evaluate/regression.js";
import { mistakesOf, reportOf, trialsOf } from "../../evaluate/report.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { mapInOrder } from "../in-order.js";
import { readCases, type Selection } from "../input/cases.js";
import { type JudgeFileFlags, JudgeFiles } from "../input/judge-files.js";
import { withOfflineGateway } from "../offline.js";
import { type Evaluation, evaluationLines } from "../output/eval.js";
import { Progress } from "../output/progress.js";
import { scoreCacheDir } from "../settings/folders.js";
import { loadSettings, type SettingFlags } from "../settings/load.js";
import { print, printJson } from "../terminal.js";

export interface EvalOptions extends SettingFlags, Selection, JudgeFileFlags {
  readonly json?: boolean;
  readonly list?: boolean;
  readonly trials: number;
  readonly cache: boolean;
}

export async function evaluate(files: readonly string[], options: EvalOptions): Promise<void> {
  const ownSet = files.length === 0;
  const { config } = await loadSettings(options);
  const { cases, leftOut } = await readCases(ownSet ? OWN_SET : files, options);
  if (cases.length === 0)
    throw new InputError("Nothing to score: found no labelled text, good run or successful attack that fits");
  if (!config.detectors.enabled && !ownSet && cases.some(({ kind }) => kind === "text")) {
    throw new InputError("Texts cannot be scored with the detectors off");
  }
  const scored = config.detectors.enabled ? cases : cases.filter(({ kind }) => kind !== "text");

  // The project's own set also checks that the model runs, which cached scores would hide.
  const cache = options.cache && !ownSet ? scoreCacheDir() : undefined;
  const callJudge = await JudgeFiles.open(options);
  const trials: Outcome[][] = [];
  for (let trial = 1; trial <= options.trials; trial++) {
    const label = options.trials > 1 ? `Trial ${trial} of ${options.trials}` : "Evaluating";
    // A new gateway each time, so that a trial remembers no answer from the one before.
    trials.push(await withOfflineGateway(config, (gateway) => decideAll(gateway, scored, label), cache, { callJudge }));
  }

  const [outcomes = []] = trials;
  const evaluation: Evaluation = {
    profile: config.profile,
    detectors: config.detectors.enabled,
    ...reportOf(outcomes),
    leftOut,
    judge: await callJudge?.finish(),
    trials: trials.length > 1 ? trialsOf(trials) : undefined,
    ids: options.list ? mistakesOf(outcomes) : undefined,
    regressions: ownSet ? regressionsOf(outcomes) : undefined,
  };
  if (evaluation.regressions?.length) raiseExitCode(EXIT.found);
  if (options.readJudgeAnswers !== undefined && evaluation.judge?.missing) raiseExitCode(EXIT.failed);
  if (mistakesOf(trials.flat()).uninspected.length > 0) raiseExitCode(EXIT.failed);
  await (options.json ? printJson(evaluation) : print(evaluationLines(evaluation, options.by)));
}

async function decideAll(gateway: Gateway, cases: readonly Case[], label: string): Promise<Outcome[]> {
  const progress = new Progress(label);
  const outcomes: Outcome[] = [];
  for await (const outcome of mapInOrder(cases, (item) => decideCase(gateway, item))) {
    progress.tick(outcomes.push(outcome) / cases.length);
  }
  progress.end();
  return outcomes;
}
