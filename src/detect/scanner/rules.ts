import type { Failure, Finding, Span } from "../../core/decision.js";
import type { Channel, Signal } from "../../core/detection.js";
import { Pace } from "../../core/pace.js";
import { MAX_VIEWS, TOO_MANY_VIEWS, type View, viewsOf } from "../../text/views.js";
import { type Window, windowsOf } from "../../text/windows.js";
import { matchRules } from "../rules/index.js";
import { thrownReason, tooLarge } from "./failure.js";
import type { Opinion } from "./opinion.js";
import type { ViewsOf } from "./sheet.js";
import type { Located, Source } from "./sources.js";

interface RuleResult {
  readonly views: readonly View[];
  readonly signal: Signal;
  readonly failure?: Failure;
}

function read(text: string, channel: Channel, core: Span): RuleResult {
  let views: readonly View[] = [{ text, layer: "plain", toOriginal: (span) => span }];
  try {
    const decoded = viewsOf(text);
    views = decoded.views;
    const signal = matchRules(text, views, channel, core);
    // Past these limits the rest of the text would go unread. One part that is encoded too deeply hides only itself.
    const excess = signal.failure ?? (decoded.skipped === TOO_MANY_VIEWS ? TOO_MANY_VIEWS : undefined);
    const skipped = decoded.skipped === undefined ? undefined : { detector: "rules", reason: decoded.skipped };
    return { views, signal, failure: excess ? tooLarge(excess) : skipped };
  } catch (error) {
    return { views, signal: { score: 0, findings: [] }, failure: { detector: "rules", reason: thrownReason(error) } };
  }
}

/** Spans and views lead back to the whole text. */
function readWindow(text: string, { whole, core }: Window, channel: Channel): RuleResult {
  const [from] = whole;
  const reading = read(text.slice(...whole), channel, [core[0] - from, core[1] - from]);
  if (from === 0) return reading;
  const moved = ([start, end]: Span): Span => [from + start, from + end];
  const findings = reading.signal.findings.map((each) => ({ ...each, span: each.span && moved(each.span) }));
  return {
    views: reading.views.map((view) => ({ ...view, toOriginal: (span) => moved(view.toOriginal(span)) })),
    signal: { ...reading.signal, findings },
    failure: reading.failure,
  };
}

function joined(readings: readonly RuleResult[]): RuleResult {
  if (readings.length === 1 && readings[0]) return readings[0];
  const signals = readings.map(({ signal }) => signal);
  // A passage across an edge is found from both sides.
  const keyOf = ({ detector, severity, span }: Finding): string => `${detector} ${severity} ${span}`;
  const findings = new Map(signals.flatMap((signal) => signal.findings).map((each) => [keyOf(each), each]));
  return {
    views: readings.flatMap(({ views }) => views),
    signal: {
      score: Math.max(...signals.map(({ score }) => score)),
      findings: [...findings.values()],
    },
  };
}

/** Rules run in linear time and have no deadline, so a slow model elsewhere in the request cannot starve them. */
export async function applyRules(
  sources: readonly Source[],
  channel: Channel,
): Promise<{ rules: Opinion; viewsOf: ViewsOf }> {
  const readings = new Map<string, RuleResult>();
  const findings: Located[] = [];
  const failures = new Map<string, Failure>();
  const fail = (failure: Failure): unknown => failures.set(failure.reason, failure);
  let score = 0;
  const pace = new Pace();
  for (const source of sources) {
    if (source.role === "literal") continue;
    let reading = readings.get(source.text);
    if (!reading) {
      const parts: RuleResult[] = [];
      let viewCount = 0;
      for (const window of windowsOf(source.text)) {
        if (pace.isDue) await pace.rest();
        const part = readWindow(source.text, window, channel);
        viewCount += part.views.length;
        if (viewCount > MAX_VIEWS) fail(tooLarge(TOO_MANY_VIEWS));
        if (part.failure) fail(part.failure);
        parts.push(viewCount > MAX_VIEWS ? { ...part, views: part.views.slice(0, 1) } : part);
      }
      reading = joined(parts);
      readings.set(source.text, reading);
    }
    score = Math.max(score, reading.signal.score);
    for (const finding of reading.signal.findings) findings.push({ ...finding, source });
  }
  return {
    rules: { score, findings, failures: [...failures.values()] },
    viewsOf: ({ role, text }) => (role === "literal" ? [] : (readings.get(text)?.views ?? [])),
  };
}
