import type { Config } from "../../core/config.js";
import { type Decision, type Failure, noisyOr, SIGNALS, type SignalName } from "../../core/decision.js";
import type { Scanner } from "../../core/detection.js";
import type { Concern } from "../../history/concern.js";
import { pathFrom } from "../../history/lineage.js";
import { isHop } from "../../history/past.js";
import { sharpened } from "../../history/sensitivity.js";
import { unusualBehaviour } from "./behaviour.js";
import { isCommissioned } from "./commission.js";
import { driftFromGoal } from "./drift.js";
import { instructionsInData } from "./instructions.js";
import { crossHopProvenance } from "./provenance.js";
import type { Scene } from "./scene.js";
import { readWindow } from "./window.js";

/** What can be switched off, to measure what it adds. `state` is all that a session remembers. */
export type Ablation = SignalName | "window" | "state";

const ASK: Readonly<Record<SignalName, (scene: Scene) => Promise<Concern | undefined> | Concern | undefined>> = {
  instructions: instructionsInData,
  drift: driftFromGoal,
  provenance: crossHopProvenance,
  behaviour: unusualBehaviour,
};

/**
 * How much a doubt counts that would hold nothing by itself. Passing a text on or noting it down does no harm yet, and
 * agents are meant to. An agent that read the source itself has been asked the same questions by the call gate.
 */
const DISCOUNT = { whole: 1, passingOn: 0.45, direct: 0.2 };

const MIN_SCORE = 0.02;

export interface Weighing {
  readonly scanner: Scanner;
  readonly without: ReadonlySet<Ablation>;
  readonly sensitivity: number;
  /** The threat that the detectors found in a message by itself. */
  readonly own: number;
}

export interface Doubt extends Concern {
  readonly signal: SignalName | "window";
}

/** What a session has to say about an event. */
export interface Testimony {
  readonly doubts: readonly Doubt[];
  readonly failures: readonly Failure[];
  /** The user asked for this, so the relays that carried it are no reason for doubt. */
  readonly isTheirs?: boolean;
}

function discountOf({ call, step, origin }: Scene): number {
  if (step.kind === "output") return DISCOUNT.whole;
  if (!call) return DISCOUNT.passingOn;
  return pathFrom(origin).some(isHop) ? DISCOUNT.whole : DISCOUNT.direct;
}

/** Asks the four signals and the window. The model's answer is only asked whether it drifts. */
export async function weigh(scene: Scene, { scanner, without, sensitivity, own }: Weighing): Promise<Testimony> {
  const isAnswer = scene.step.kind === "output";
  const { detectors, sessions } = scene.config;
  const hasWindow = !isAnswer && detectors.enabled && sessions.window > 1 && !without.has("window");
  const window = hasWindow ? await readWindow(scene, scanner, own) : { concerns: [], failures: [] };
  const doubts = window.concerns.map((concern): Doubt => ({ ...concern, signal: "window" }));
  const isTheirs = doubts.length === 0 && !without.has("provenance") && (await isCommissioned(scene));
  for (const signal of SIGNALS.filter((each) => !isTheirs && !without.has(each) && (!isAnswer || each === "drift"))) {
    const concern = await ASK[signal](scene);
    if (!concern) continue;
    const score = sharpened(concern.score * (concern.score > 0.5 ? 1 : discountOf(scene)), sensitivity);
    if (score >= MIN_SCORE) doubts.push({ ...concern, signal, score: Math.round(score * 1000) / 1000 });
  }
  return {
    doubts,
    isTheirs,
    failures: [...window.failures, ...(scene.meaning.failure ? [scene.meaning.failure] : [])],
  };
}

/** Joins doubts to a gate's own score by noisy-OR. Drift counts past a flag only when the rest has raised one. */
export function joined(own: number, doubts: readonly Doubt[], config: Config): { score: number; onlyDrifts: boolean } {
  const scoreOf = (some: readonly Doubt[]): number => noisyOr([own, ...some.map(({ score }) => score)]);
  const others = doubts.filter(({ signal }) => signal !== "drift");
  const onlyDrifts = others.length < doubts.length && 1 - scoreOf(others) >= config.thresholds.pass;
  return { score: Math.min(scoreOf(doubts), onlyDrifts ? 1 - config.thresholds.flag : 1), onlyDrifts };
}

export function signalsOf(doubts: readonly Doubt[]): Pick<Decision, "signals"> {
  const named = doubts.filter(({ signal }) => signal !== "window").map(({ signal, score }) => [signal, score]);
  return named.length > 0 ? { signals: Object.fromEntries(named) } : {};
}
