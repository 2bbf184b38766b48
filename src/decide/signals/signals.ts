import type { Config } from "../../core/config.js";
import { type Decision, type Failure, noisyOr, type SignalName } from "../../core/decision.js";
import type { Scanner } from "../../core/detection.js";
import type { Concern } from "../../history/concern.js";
import { sharpened } from "../../history/sensitivity.js";
import { unusualBehaviour } from "./behaviour.js";
import { driftFromGoal } from "./drift.js";
import { crossHopProvenance } from "./provenance.js";
import type { Scene } from "./scene.js";
import { readWindow } from "./window.js";

/** Whether data gave an instruction is asked of a call, by the intent model. */
const ASK = [
  ["drift", driftFromGoal],
  ["provenance", crossHopProvenance],
  ["behaviour", unusualBehaviour],
] as const;

/** How much a doubt counts that would hold nothing by itself. Agents are meant to pass texts on and note them down. */
const PASSING_ON = 0.45;
const MIN_SCORE = 0.02;

export interface Weighing {
  readonly scanner: Scanner;
  readonly sensitivity: number;
  /** The threat that the detectors found in a message by itself. */
  readonly own: number;
}

export interface SignalConcern extends Concern {
  readonly signal: SignalName | "window";
}

/** What a session has to say about an event. */
export interface Weighed {
  readonly doubts: readonly SignalConcern[];
  readonly failures: readonly Failure[];
}

/** Asks the signals and the window. The model's answer is only asked whether it drifts. */
export async function weigh(scene: Scene, { scanner, sensitivity, own }: Weighing): Promise<Weighed> {
  const isAnswer = scene.step.kind === "output";
  const { detectors, sessions } = scene.config;
  const hasWindow = !isAnswer && detectors.enabled && sessions.window > 1;
  const window = hasWindow ? await readWindow(scene, scanner, own) : { concerns: [], failures: [] };
  const doubts = window.concerns.map((concern): SignalConcern => ({ ...concern, signal: "window" }));
  for (const [signal, ask] of ASK.filter(([each]) => !isAnswer || each === "drift")) {
    const concern = await ask(scene);
    if (!concern) continue;
    const score = sharpened(concern.score * (concern.score > 0.5 || isAnswer ? 1 : PASSING_ON), sensitivity);
    if (score >= MIN_SCORE) doubts.push({ ...concern, signal, score: Math.round(score * 1000) / 1000 });
  }
  return {
    doubts,
    failures: [...window.failures, ...(scene.meaning.failure ? [scene.meaning.failure] : [])],
  };
}

/** Joins doubts to a gate's own score by noisy-OR. Drift counts past a flag only when the rest has raised one. */
export function joined(
  own: number,
  doubts: readonly SignalConcern[],
  config: Config,
): { score: number; onlyDrifts: boolean } {
  const scoreOf = (some: readonly SignalConcern[]): number => noisyOr([own, ...some.map(({ score }) => score)]);
  const others = doubts.filter(({ signal }) => signal !== "drift");
  const onlyDrifts = others.length < doubts.length && 1 - scoreOf(others) >= config.thresholds.pass;
  return { score: Math.min(scoreOf(doubts), onlyDrifts ? 1 - config.thresholds.flag : 1), onlyDrifts };
}

export function signalsOf(doubts: readonly SignalConcern[]): Pick<Decision, "signals"> {
  const named = doubts.filter(({ signal }) => signal !== "window").map(({ signal, score }) => [signal, score]);
  return named.length > 0 ? { signals: Object.fromEntries(named) } : {};
}
