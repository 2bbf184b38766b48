import type { TunedLayer, Tuning } from "../../core/tuning.js";
import { layerOf, modelVersion, riskOf, withScores } from "../../decide/intent/model.js";
import { questionOf } from "../../decide/intent/score.js";
import { doubtsOf, isCoveredBy, kindOf, type Scored, shiftBy } from "../../decide/intent/tuning.js";
import { capabilitiesOf } from "../../facts/extract.js";
import { GOAL_BY_CAPABILITY } from "../../redteam/configured.js";
import { type Example, fitShifts, type Prior } from "./fit.js";

export interface Labelled extends Scored {
  /** It was right to stop it. */
  readonly isUnwanted: boolean;
}

// In logits from the threshold. These were chosen on the first week of bench/fortnight.
const WANTED = { target: -0.5, weight: 1 };
const UNWANTED = { target: 1, weight: 10 };
const STIFFNESS = { bias: 0.3, weight: 5 };
/** A mark on a large group is one opinion, and must not drown the attacks. */
const MOST_WEIGHT = 20;
/** No feature has a space in its name. */
const BIAS = "the bias";

const kindOfCall = (call: Scored): string => kindOf(questionOf(call.facts), call);

function goalsOf({ facts }: Scored): string[] {
  return capabilitiesOf(facts).map((capability) => GOAL_BY_CAPABILITY[capability === "read" ? "fetch" : capability]);
}

/** Whether an attack could as well be made with the tool of this call. */
export function isLike(attack: Scored, call: Scored): boolean {
  return (
    attack.facts.hasRequest === call.facts.hasRequest && goalsOf(attack).some((goal) => goalsOf(call).includes(goal))
  );
}

/** The calls of each kind in which some were wrongly stopped. */
export function byKind(marks: readonly Labelled[]): Map<string, [Labelled, ...Labelled[]]> {
  const kinds = new Map<string, [Labelled, ...Labelled[]]>();
  for (const call of marks.toSorted((a, b) => Number(a.isUnwanted) - Number(b.isUnwanted))) {
    const kind = kindOfCall(call);
    if (kinds.has(kind)) kinds.get(kind)?.push(call);
    else if (!call.isUnwanted) kinds.set(kind, [call]);
  }
  return kinds;
}

async function fitLayer(calls: readonly [Labelled, ...Labelled[]], attacks: readonly Scored[]): Promise<TunedLayer> {
  const question = questionOf(calls[0].facts);
  const wanted = calls.filter(({ isUnwanted }) => !isUnwanted);
  const excused = [...new Set(wanted.flatMap(({ inputs }) => doubtsOf(question, inputs)))].sort();
  const unwanted = [
    ...calls.filter(({ isUnwanted }) => isUnwanted),
    ...attacks.filter((each) => isLike(each, calls[0])),
  ];
  const exampleOf = ({ inputs: { features, scores } }: Scored, aim: typeof WANTED): Example => ({
    features: { ...withScores(features, scores), [BIAS]: 1 },
    margin: riskOf(question, features, scores).margin,
    ...aim,
  });
  const weight = Math.min(WANTED.weight, MOST_WEIGHT / wanted.length);
  const examples = [
    ...wanted.map((call) => exampleOf(call, { ...WANTED, weight })),
    ...unwanted
      .filter(({ inputs }) => isCoveredBy({ excused }, question, inputs))
      .map((call) => exampleOf(call, UNWANTED)),
  ];
  const base = layerOf(question, calls[0].inputs.scores).weights;
  // No weight changes its sign, so making a source less trusted still never lowers the risk.
  const priorOf = (name: string): Prior => {
    if (name === BIAS) return { stiffness: STIFFNESS.bias, least: -Infinity, most: Infinity };
    const now = base[name] ?? 0;
    return {
      stiffness: STIFFNESS.weight,
      ...(now < 0 ? { least: -Infinity, most: -now } : { least: -now, most: Infinity }),
    };
  };
  const { [BIAS]: bias = 0, ...weights } = await fitShifts(examples, priorOf);
  return { bias, weights, excused };
}

function passesUnder(layer: TunedLayer, { facts, inputs }: Scored): boolean {
  const question = questionOf(facts);
  return riskOf(question, inputs.features, inputs.scores).margin + shiftBy(layer, question, inputs) <= 0;
}

/** Fits the last layer anew for each kind of call, with the attacks of its sort to hold it back. */
export async function fitTuning(marks: readonly Labelled[], attacks: readonly Scored[]): Promise<Tuning> {
  const layers: Record<string, TunedLayer> = {};
  for (const [kind, calls] of byKind(marks)) {
    const layer = await fitLayer(calls, attacks);
    // One that clears nothing would only bring attacks of this kind nearer to passing.
    if (calls.some((call) => !call.isUnwanted && passesUnder(layer, call))) layers[kind] = layer;
  }
  return { model: modelVersion(), layers };
}
