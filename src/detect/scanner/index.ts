import { hash } from "node:crypto";
import type { Config } from "../../core/config.js";
import { type Failure, isMark, noisyOr } from "../../core/decision.js";
import type { DetectionContext, Detector, Models, Scan, Scanner } from "../../core/detection.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import { type Json, textOf } from "../../core/json.js";
import type { Judge } from "../judge/index.js";
import { FLAG_SCORE } from "../model/calibration.js";
import { requestIn } from "../model/request.js";
import { type Classified, classify, combined, overruled, type Staged } from "./classify.js";
import { BUSY, causeOfUnread, hasPassingFailure, thrownReason, tooLarge } from "./failure.js";
import { bounded } from "./findings.js";
import { excessOf } from "./limits.js";
import { Line } from "./line.js";
import { opinionOf } from "./opinion.js";
import { verbatimSheet } from "./sheet.js";
import { toFinding } from "./sources.js";

export interface ScannerParts {
  readonly models?: Models;
  readonly judge?: Judge;
  /** The user's own. They read everything, and neither the second classifier nor the judge overrules them. */
  readonly detectors?: readonly Detector[];
  readonly config: Config;
}

/** Callers wait in one line, though each may have a policy of its own. */
export type SharedScanner = (
  ...given: [...Parameters<Scanner>, own?: Pick<ScannerParts, "judge" | "config">]
) => Promise<Scan>;

const unread = (failure: Failure): Scan => ({ score: 0, findings: [], failures: [failure], stage: "none" });

/** Just inside the `flag` tier, wherever that lies. A mark adds to no other score, so it can never bring about a cut. */
function markScore({ thresholds }: Config): number {
  return 1 - Math.max(thresholds.pass - 0.01, thresholds.flag);
}

async function withJudge(
  judge: Judge,
  { sources, viewsOf, opinion: earlier, isDoubted }: Classified,
  { channel, task, tenant }: DetectionContext,
  readsAll: boolean,
): Promise<Staged> {
  const sheet = verbatimSheet(sources, viewsOf);
  const hints = earlier.findings
    .filter((finding) => !isMark(finding))
    .map((finding) => ({ reason: finding.reason, span: sheet.spanOf(finding) }));
  const review = await judge.review(sheet.text, { channel, task, tenant, hints, readsAll });
  const failures = [...earlier.failures, ...review.failures];
  if (review.findings.length === 0) {
    if (review.failures.length > 0 || (!isDoubted && earlier.score > FLAG_SCORE)) return { ...earlier, failures };
    return { ...overruled(earlier, Math.min(earlier.score, review.score)), stage: "judge" };
  }
  const findings = [...earlier.findings, ...review.findings.flatMap((finding) => sheet.locate(finding))];
  return { score: noisyOr([earlier.score, review.score]), findings, failures, stage: "judge" };
}

/** Only the models are waited for in line, so that a judge that hangs holds nobody's place. */
function classifyInTurn(
  line: Line<Classified>,
  { models, config }: ScannerParts,
  content: Json,
  context: DetectionContext,
): Promise<Classified | undefined> {
  const { channel, deadline, waitUntil = deadline, tenant = DEFAULT_TENANT } = context;
  const task = requestIn(context);
  const work = (): Promise<Classified> =>
    classify(models, content, { channel, tenant, task }, 1 - config.thresholds.flag);
  if (!models?.first && !models?.second) return work();
  const text = textOf(content);
  const digest = `${channel} ${typeof content} ${hash("sha256", text, "base64url")} ${hash("sha256", task)}`;
  return line.wait({ tenant, digest, size: text.length, work }, waitUntil);
}

async function cascade(
  line: Line<Classified>,
  parts: ScannerParts,
  content: Json,
  context: DetectionContext,
): Promise<Scan> {
  const { judge, detectors = [], config } = parts;
  const excess = excessOf(content);
  if (excess) return unread(tooLarge(excess));
  const startedAt = performance.now();
  const classified = await classifyInTurn(line, parts, content, context);
  if (!classified) return unread(BUSY);
  const { sources, opinion, isDoubted } = classified;
  if (causeOfUnread(opinion.failures)) return { ...opinion, findings: bounded(opinion.findings).map(toFinding) };

  // The time spent in line is not taken from the detectors that come after it.
  const later = { ...context, deadline: context.deadline + performance.now() - startedAt };
  const ownSheets = detectors.length > 0 ? [verbatimSheet(sources)] : [];
  const readsAll = config.judge.when === "always";
  const [result, theirs] = await Promise.all([
    judge && (isDoubted || readsAll) ? withJudge(judge, classified, later, readsAll) : opinion,
    Promise.all(detectors.map((detector) => opinionOf(detector, ownSheets, later))),
  ]);
  const { score, findings, failures } =
    theirs.length > 0 ? combined([result, ...theirs], 1 - config.thresholds.flag) : result;
  return {
    score: findings.some(isMark) ? Math.max(score, markScore(config)) : score,
    findings: bounded(findings).map(toFinding),
    failures,
    stage: theirs.some((opinion) => opinion.score > Math.max(result.score, FLAG_SCORE)) ? "second" : result.stage,
  };
}

/** Rules and the first classifier read everything. Only what they leave open goes to the second one, then the judge. */
export function createScanner(parts: ScannerParts): SharedScanner {
  const line = new Line<Classified>(({ opinion }) => !hasPassingFailure(opinion.failures));
  return (content, context, own) =>
    cascade(line, own ? { ...parts, ...own } : parts, content, context).catch((error) =>
      unread({ detector: "scanner", reason: thrownReason(error) }),
    );
}
