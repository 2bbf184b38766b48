import { z } from "zod";
import { type Failure, SEVERITIES } from "../../core/decision.js";
import type { DetectionContext, Detector, Signal } from "../../core/detection.js";
import { thrownReason } from "./failure.js";
import type { Sheet } from "./sheet.js";
import type { Located } from "./sources.js";

/** A detector that minds its deadline needs a moment after it to hand in what it has. */
const GRACE_MS = 1500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What one detector makes of the whole content. */
export interface Opinion {
  readonly score: number;
  readonly findings: readonly Located[];
  readonly failures: readonly Failure[];
  readonly uncertain?: boolean;
}

const offset = z.int().min(0);
const signalSchema = z.object({
  score: z.number().min(0).max(1),
  findings: z.array(
    z.object({
      category: z.string(),
      severity: z.enum(SEVERITIES),
      detector: z.string(),
      reason: z.string(),
      span: z.tuple([offset, offset]).optional(),
    }),
  ),
  uncertain: z.boolean().optional(),
  failure: z.string().optional(),
});

export function failed(failure: string): Signal {
  return { score: 0, findings: [], failure };
}

/** A detector may be the user's own, so nothing about its answer is taken on trust. */
async function signalFrom(detector: Detector, text: string, context: DetectionContext): Promise<Signal> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<Signal>((resolve) => {
    const delay = Math.min(Math.max(0, context.deadline - performance.now()) + GRACE_MS, LONGEST_TIMER_MS);
    timer = setTimeout(() => resolve(failed("timeout: no answer by the deadline")), delay);
  });
  try {
    const answer = signalSchema.safeParse(await Promise.race([detector.detect(text, context), late]));
    return answer.data ?? failed("invalid_output: expected a score from 0 to 1 and a list of findings");
  } catch (error) {
    return failed(thrownReason(error));
  } finally {
    clearTimeout(timer);
  }
}

export async function opinionOf(
  detector: Detector,
  sheets: readonly Sheet[],
  context: DetectionContext,
): Promise<Opinion> {
  const read = await Promise.all(
    sheets.map(async (sheet) => ({ sheet, ...(await signalFrom(detector, sheet.text, context)) })),
  );
  const score = Math.max(0, ...read.map((signal) => signal.score));
  return {
    score,
    findings: read.flatMap(({ sheet, findings }) => findings.flatMap((finding) => sheet.locate(finding))),
    failures: read.flatMap(({ failure }) =>
      failure === undefined ? [] : [{ detector: detector.name, reason: failure }],
    ),
    uncertain: read.some((signal) => signal.uncertain && signal.score === score),
  };
}
