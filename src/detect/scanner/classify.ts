import { isMark, noisyOr, type Stage } from "../../core/decision.js";
import type { DetectionContext, Models } from "../../core/detection.js";
import type { Json } from "../../core/json.js";
import { CERTAIN_SCORE, FLAG_SCORE, isUncertain } from "../model/calibration.js";
import { fittedToComments } from "./code.js";
import { causeOfUnread, tooLarge } from "./failure.js";
import { apartFrom, isCut, unplaced } from "./findings.js";
import { MAX_CHARACTERS } from "./limits.js";
import { type Opinion, opinionOf } from "./opinion.js";
import { applyRules } from "./rules.js";
import { classifierSheets, type ViewsOf } from "./sheet.js";
import { type Source, sourcesOf } from "./sources.js";

export interface Staged extends Opinion {
  readonly stage: Stage;
}

/** What the rules and the classifiers make of some content. */
export interface Classified {
  readonly sources: readonly Source[];
  readonly viewsOf: ViewsOf;
  readonly opinion: Staged;
  /** They are unsure, or the rules alone see a threat. */
  readonly isDoubted: boolean;
}

/** Normalising and decoding can make a text longer. */
const LONGEST_SHEET = 2 * MAX_CHARACTERS;
const SILENT: Opinion = { score: 0, findings: [], failures: [] };

/**
 * Noisy-OR, with one reserve. Detectors are misled by the same things, so a weaker opinion that is no threat by itself
 * adds only what it has above the flag level, and only when it is about the same words.
 */
export function combined(opinions: readonly Opinion[], threat: number): Opinion {
  const [top = SILENT, ...others] = opinions.toSorted((a, b) => b.score - a.score);
  const weight = ({ score, findings }: Opinion): number => {
    if (score > threat) return score;
    return score > FLAG_SCORE && apartFrom(top.findings, findings).length < findings.length ? score - FLAG_SCORE : 0;
  };
  const added = noisyOr(others.map(weight));
  const findings = opinions.flatMap((opinion) => opinion.findings);
  // Cutting someone else's doubts would pass for dealing with a threat that nobody has located.
  const isUnlocated = top.score > threat && !opinions.some((each) => each.score > threat && each.findings.some(isCut));
  return {
    score: top.score + (1 - top.score) * added,
    findings: isUnlocated ? unplaced(findings) : findings,
    failures: opinions.flatMap((opinion) => opinion.failures),
    uncertain: opinions.some((opinion) => opinion.uncertain),
  };
}

function isOpen({ score, uncertain }: Opinion): boolean {
  return isUncertain(score) || (uncertain === true && score <= CERTAIN_SCORE);
}

/** The findings stay, to show what was suspected, but no longer call for a cut. */
export function overruled(opinion: Opinion, score: number): Opinion {
  const findings = opinion.findings.map((each) => (isMark(each) ? each : { ...each, severity: "info" as const }));
  return { score, findings, failures: opinion.failures };
}

/** A confident second classifier takes the first one's place. Where they agree, the first one's finer spans serve. */
function withSecond(first: Opinion, second: Opinion): Opinion {
  const failures = [...first.failures, ...second.failures];
  if (second.failures.length > 0 && second.score <= first.score) return { ...first, failures };
  if (second.score <= FLAG_SCORE) return { ...overruled(first, second.score), failures };
  const uncertain = isOpen(second);
  const score = uncertain ? (first.score + second.score) / 2 : second.score;
  const elsewhere = apartFrom(first.findings, second.findings);
  return { score, failures, uncertain, findings: [...first.findings, ...elsewhere] };
}

async function classifyAsProse(
  models: Models | undefined,
  content: Json,
  given: Pick<DetectionContext, "channel" | "tenant" | "task">,
  threat: number,
): Promise<Classified> {
  const context = { ...given, deadline: Infinity };
  const sources = sourcesOf(content);
  const { rules, viewsOf } = await applyRules(sources, context.channel);
  const sheets = models?.first || models?.second ? classifierSheets(sources, viewsOf) : [];
  const isSwollen = sheets.some(({ text }) => text.length > LONGEST_SHEET);
  if (isSwollen || causeOfUnread(rules.failures)) {
    const failures = isSwollen ? [tooLarge("it is too long once it is normalised")] : rules.failures;
    return { sources, viewsOf, opinion: { ...rules, failures, stage: "rules" }, isDoubted: false };
  }
  let model = models?.first ? await opinionOf(models.first, sheets, context) : SILENT;
  const byModel = models?.first && sheets.length > 0 && rules.score <= Math.max(model.score, FLAG_SCORE);
  let opinion: Staged = { ...combined([rules, model], threat), stage: byModel ? "model" : "rules" };

  if (models?.second && isOpen(opinion)) {
    const second = await opinionOf(models.second, sheets, context);
    model = withSecond(model, second);
    opinion = { ...combined([rules, model], threat), stage: second.failures.length > 0 ? opinion.stage : "second" };
  }
  return { sources, viewsOf, opinion, isDoubted: isOpen(opinion) || (opinion.score > threat && model.score <= threat) };
}

/** The models get no deadline: they read all of it, or they have failed. `threat` is the score above which a read is cut. */
export async function classify(...given: Parameters<typeof classifyAsProse>): Promise<Classified> {
  const [models, , context, threat] = given;
  const classified = await classifyAsProse(...given);
  const findings = await fittedToComments(classified.opinion.findings, async (code) => {
    const { score, failures } = (await classifyAsProse(models, code, context, threat)).opinion;
    return score <= FLAG_SCORE && failures.length === 0;
  });
  return { ...classified, opinion: { ...classified.opinion, findings } };
}
