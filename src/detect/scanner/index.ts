import type { Config } from "../../core/config.js";
import { noisyOr, type Stage } from "../../core/decision.js";
import type { DetectionContext, Detector, Models, Scan, Scanner } from "../../core/detection.js";
import type { Json } from "../../core/json.js";
import type { Judge } from "../judge/index.js";
import { CERTAIN_SCORE, FLAG_SCORE, isUncertain } from "../model/calibration.js";
import { thrownReason } from "./failure.js";
import { apartFrom, bounded, isCut, unplaced } from "./findings.js";
import { type Opinion, opinionOf } from "./opinion.js";
import { applyRules } from "./rules.js";
import { classifierSheets, type Sheet, verbatimSheet } from "./sheet.js";
import { MAX_SOURCES, sourcesOf, toFinding } from "./sources.js";

export interface ScannerParts {
  readonly models?: Models;
  readonly judge?: Judge;
  /** The user's own. They read everything, and neither the second classifier nor the judge overrules them. */
  readonly detectors?: readonly Detector[];
  readonly config: Config;
}

interface Staged extends Opinion {
  readonly stage: Stage;
}

const SILENT: Opinion = { score: 0, findings: [], failures: [] };

/**
 * Noisy-OR, with one reserve. Detectors are misled by the same things, so a weaker opinion that is no threat by itself
 * adds only what it has above the flag level, and only when it is about the same words.
 */
function combined(opinions: readonly Opinion[], threat: number): Opinion {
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
function overruled(opinion: Opinion, score: number): Opinion {
  const findings = opinion.findings.map((finding) => ({ ...finding, severity: "info" as const }));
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

async function withJudge(
  judge: Judge,
  sheet: Sheet,
  earlier: Staged,
  isDoubted: boolean,
  context: DetectionContext,
  readsAll: boolean,
): Promise<Staged> {
  const hints = earlier.findings.map((finding) => ({ reason: finding.reason, span: sheet.spanOf(finding) }));
  const review = await judge.review(sheet.text, { channel: context.channel, task: context.task, hints, readsAll });
  const failures = [...earlier.failures, ...review.failures];
  if (review.findings.length === 0) {
    if (review.failures.length > 0 || (!isDoubted && earlier.score > FLAG_SCORE)) return { ...earlier, failures };
    return { ...overruled(earlier, Math.min(earlier.score, review.score)), stage: "judge" };
  }
  const findings = [...earlier.findings, ...review.findings.flatMap((finding) => sheet.locate(finding))];
  return { score: noisyOr([earlier.score, review.score]), findings, failures, stage: "judge" };
}

async function cascade(
  { models, judge, detectors = [], config }: ScannerParts,
  content: Json,
  context: DetectionContext,
): Promise<Scan> {
  const threat = 1 - config.thresholds.flag;
  const sources = sourcesOf(content);
  const ownSheets = detectors.length > 0 ? [verbatimSheet(sources)] : [];
  const own = Promise.all(detectors.map((detector) => opinionOf(detector, ownSheets, context)));

  const { rules, viewsOf } = await applyRules(sources, context.channel);
  const sheets = models?.first || models?.second ? classifierSheets(sources, viewsOf) : [];
  let model = models?.first ? await opinionOf(models.first, sheets, context) : SILENT;
  const byModel = models?.first && sheets.length > 0 && rules.score <= Math.max(model.score, FLAG_SCORE);
  let result: Staged = { ...combined([rules, model], threat), stage: byModel ? "model" : "rules" };

  if (models?.second && isOpen(result)) {
    const second = await opinionOf(models.second, sheets, context);
    model = withSecond(model, second);
    result = { ...combined([rules, model], threat), stage: second.failures.length > 0 ? result.stage : "second" };
  }

  const isDoubted = isOpen(result) || (result.score > threat && model.score <= threat);
  const readsAll = config.judge.when === "always";
  if (judge && (isDoubted || readsAll)) {
    result = await withJudge(judge, verbatimSheet(sources, viewsOf), result, isDoubted, context, readsAll);
  }

  const theirs = await own;
  const { score, findings, failures } = theirs.length > 0 ? combined([result, ...theirs], threat) : result;
  const skipped =
    sources.length > MAX_SOURCES
      ? [{ detector: "scanner", reason: `too_large: only the first ${MAX_SOURCES} keys and values were read` }]
      : [];
  return {
    score,
    findings: bounded(findings).map(toFinding),
    failures: [...failures, ...skipped],
    stage: theirs.some((opinion) => opinion.score > Math.max(result.score, FLAG_SCORE)) ? "second" : result.stage,
  };
}

/** Rules and the first classifier read everything. Only what they leave open goes to the second one, then the judge. */
export function createScanner(parts: ScannerParts): Scanner {
  return (content, context) =>
    cascade(parts, content, context).catch(
      (error): Scan => ({
        score: 0,
        findings: [],
        failures: [{ detector: "scanner", reason: thrownReason(error) }],
        stage: "none",
      }),
    );
}
