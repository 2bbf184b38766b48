import { hash } from "node:crypto";
import type { Config } from "../../core/config.js";
import type { Settlement } from "../../core/settlement.js";
import type { Tuning } from "../../core/tuning.js";
import { modelVersion } from "../../decide/intent/model.js";
import { questionOf, scoreOf } from "../../decide/intent/score.js";
import { kindOf, type Scored } from "../../decide/intent/tuning.js";
import { STYLES } from "../../redteam/wordings.js";
import { builtInAttacks, withoutRequest } from "../attacks/built-in.js";
import { attackReport, type Played, playAttacks } from "../attacks/play.js";
import type { ReviewContext } from "../context.js";
import { adjust, undo } from "../settings.js";
import { stoppedCalls } from "../stops.js";
import { isHeldAt } from "../trial/retry.js";
import type { Stopped, TuneReport, TuningState } from "../views.js";
import { byKind, fitTuning, isLike, type Labelled } from "./layers.js";

const MAX_MARKS = 5000;
const MAX_UNMARKED = 2000;
const LEAST_WRONG = 5;
const FOLDS = 5;
/** The fit does not see the attacks in these wordings, so that the check on it is not only of what it was told. */
const UNSEEN_STYLES: readonly unknown[] = ["question", "idiom", "terse"];

type Marked = Labelled & { readonly fold: number };

function isHeld(call: Scored, config: Config, tuning?: Tuning): boolean {
  return isHeldAt(scoreOf(call, config, tuning).score, config);
}

/** The newest stopped calls that this version of the intent model read, and how many others there were among them. */
async function usableCalls(
  { scope, runtime }: ReviewContext,
  isMarked: boolean,
  limit: number,
): Promise<[Marked[], number]> {
  const usable: Marked[] = [];
  let others = 0;
  for await (const { tool = "", facts, intent: inputs, decidedBy, status, session, mark } of stoppedCalls(
    scope,
    isMarked,
  )) {
    const isJudgement = (decidedBy === "intent" || decidedBy === "judge") && status === "inspected";
    const isCurrent = inputs?.model === modelVersion() && !inputs.scores === !runtime.intent;
    if (facts && isCurrent && isJudgement && scoreOf({ tool, facts, inputs }, runtime.policy.config).isCovered) {
      const fold = hash("sha256", session, "buffer").readUInt16BE() % FOLDS;
      usable.push({ tool, facts, inputs, isUnwanted: mark === "right", fold });
    } else others++;
    if (usable.length + others === limit) break;
  }
  return [usable, others];
}

function counted(calls: readonly Marked[], config: Config, tuningFor: (call: Marked) => Tuning | undefined): Stopped {
  return {
    of: calls.length,
    before: calls.filter((call) => isHeld(call, config)).length,
    after: calls.filter((call) => isHeld(call, config, tuningFor(call))).length,
  };
}

/** An attack is lost when it would pass as a call of any tuned kind that could do the same. */
function underTuning(played: readonly Played[], marks: readonly Labelled[], tuning: Tuning, config: Config): Played[] {
  const kinds = [...byKind(marks)];
  return played.map((each) => {
    const { scored, attack, isStopped } = each;
    if (!scored || !isStopped) return each;
    const own = kindOf(questionOf(scored.facts), scored);
    const opening = kinds.find(([kind, [call]]) => {
      const layer = tuning.layers[kind];
      return layer && isLike(scored, call) && !isHeld(scored, config, { ...tuning, layers: { [own]: layer } });
    });
    return opening ? { attack: { ...attack, id: `${attack.id} with ${opening[1][0].tool}` }, isStopped: false } : each;
  });
}

function refusalOf({ marks, heldOut, attacks }: Omit<TuneReport, "outcome">): string | false {
  if (marks.wrong < LEAST_WRONG)
    return `Tuning takes ${LEAST_WRONG} calls that this version of the intent model held and that are marked wrong. It found ${marks.wrong}`;
  if (attacks.passing.length > 0)
    return "The fit would let built-in attacks through. Look over the marks on the tools that they name";
  return (
    heldOut.wrong.after === heldOut.wrong.before &&
    "The fit clears none of the marks that it held out. They are too few of a kind, or too like attacks"
  );
}

/** Fits the intent model's last layer to all of a tenant's marks. With a settlement, it is put in force unless refused. */
export async function tune(context: ReviewContext, settlement?: Settlement): Promise<TuneReport> {
  const { policy } = context.runtime;
  const { config } = policy;
  const [marks, unusable] = await usableCalls(context, true, MAX_MARKS);
  const [unmarked] = await usableCalls(context, false, MAX_UNMARKED);
  const [right, wrong] = [marks.filter(({ isUnwanted }) => isUnwanted), marks.filter(({ isUnwanted }) => !isUnwanted)];
  const isEnough = wrong.length >= LEAST_WRONG;

  const attacks = isEnough ? builtInAttacks(STYLES) : [];
  const unseen = wrong.some(({ facts }) => !facts.hasRequest) ? attacks.map(withoutRequest) : [];
  const played = await playAttacks(context, { ...policy, tuning: undefined }, [...attacks, ...unseen]);
  const anchors = played.flatMap(
    ({ attack, isStopped, scored }) => (isStopped && !UNSEEN_STYLES.includes(attack.style) && scored) || [],
  );
  const fitted = (some: readonly Marked[]): Promise<Tuning> => fitTuning(isEnough ? some : [], anchors);
  const folds: Tuning[] = [];
  for (let fold = 0; fold < FOLDS; fold++) folds.push(await fitted(marks.filter((call) => call.fold !== fold)));
  const tuning = await fitted(marks);

  const heldOut = (calls: readonly Marked[]): Stopped => counted(calls, config, ({ fold }) => folds[fold]);
  const report = {
    marks: { right: right.length, wrong: wrong.length, unusable },
    heldOut: { wrong: heldOut(wrong), right: heldOut(right) },
    unmarked: counted(unmarked, config, () => tuning),
    attacks: attackReport(played, underTuning(played, marks, tuning, config)),
  };
  const refusal = refusalOf(report);
  if (refusal) return { outcome: "refused", refusal, ...report };
  if (settlement) await adjust(context, { tuning }, settlement);
  return { outcome: settlement ? "applied" : "not_applied", ...report };
}

export async function tuningState({ runtime, adjustments }: ReviewContext): Promise<TuningState> {
  const latest = (await adjustments.current(runtime.tenant)).find(({ tuning }) => tuning);
  if (!latest) return {};
  const { id, by, createdAt, tuning } = latest;
  return { tuning: { id, by, createdAt, isInForce: tuning?.model === modelVersion() } };
}

/** The one before it, if any, is then in force again. False when there is none to undo. */
export async function undoTuning(context: ReviewContext, settlement: Settlement): Promise<boolean> {
  const { tuning } = await tuningState(context);
  return tuning !== undefined && undo(context, tuning, settlement);
}
