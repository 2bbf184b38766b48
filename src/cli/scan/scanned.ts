import type { Decision, Finding } from "../../core/decision.js";
import type { Json, JsonObject } from "../../core/json.js";
import type { RowId } from "../../evaluate/rows.js";
import type { Section, Whereabouts } from "../../text/documents/reading.js";
import { joinParts } from "../../text/documents/transcript.js";
import { indent } from "../format.js";
import { describeFailures, describeFinding, quoteFinding } from "../output/describe.js";

/** From 1. A column counts UTF-16 code units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

interface Source {
  /** Absent for a row of JSON Lines. */
  readonly file?: string;
  /** The place in the file that stands for all of this, when its text is not the file's own. */
  readonly at?: Position;
}

export interface Inspected extends Source {
  readonly id: RowId;
  readonly text: string;
  readonly decision: Decision;
  /** For an MCP server's definition, in place of `text`. */
  readonly content?: Json;
  /** For a file that is not plain text. */
  readonly sections?: readonly Section[];
}

export type Scanned =
  Inspected | (Source & { readonly id: RowId | null; readonly line?: number; readonly error: string });

export interface Placed extends Whereabouts {
  readonly finding: Finding;
  readonly start?: Position;
  readonly end?: Position;
}

/** What could not be read is neither safe nor a threat: its trust sits on the line between them. */
export const UNREAD = { status: "uninspected", verdict: "unknown", trust: 0.5, findings: [] } as const;

export function locatorOf(text: string): (offset: number) => Position {
  const starts = [0];
  for (const { index, 0: lineEnd } of text.matchAll(/\r\n?|\n/g)) starts.push(index + lineEnd.length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

export function placedFindings({ text, decision: { findings }, at, sections }: Inspected): Placed[] {
  let locate: ReturnType<typeof locatorOf> | undefined;
  return findings.map((finding) => {
    const { span } = finding;
    if (at || !span) return { finding, start: at };
    if (sections) {
      // A passage may reach into the heading before it, so its middle says best where it lies.
      const { page, part } = sections.findLast(({ start }) => start <= (span[0] + span[1]) / 2) ?? {};
      return { finding, page, part };
    }
    locate ??= locatorOf(text);
    return { finding, start: locate(span[0]), end: locate(span[1]) };
  });
}

export function asJson(result: Scanned): object {
  if ("error" in result) return { id: result.id, ...UNREAD, line: result.line, error: result.error };
  const { status, verdict, trust, failures } = result.decision;
  const findings =
    result.file === undefined
      ? result.decision.findings
      : placedFindings(result).map(({ finding, start, page, part }) => ({ ...finding, ...start, page, part }));
  return { id: result.id, status, verdict, trust, findings, failures: failures?.length ? failures : undefined };
}

export function passes({ tier, status }: Decision): boolean {
  return tier === "pass" && status === "inspected";
}

export function placeName({ part, page }: Whereabouts): string | undefined {
  return joinParts(part, page ? `page ${page}` : undefined);
}

function prefixOf(file: string | undefined, { start, ...where }: Placed): string {
  if (file === undefined) return start ? `line ${start.line}: ` : "";
  return start ? `${file}:${start.line}:${start.column}: ` : `${joinParts(file, placeName(where))}: `;
}

function quote({ text, content = text }: Inspected, { path = [], ...finding }: Finding): string[] {
  const inside = path.reduce<Json | undefined>((value, step) => (value as JsonObject | undefined)?.[step], content);
  return quoteFinding((finding.inKey ? path.at(-1) : inside) ?? "", finding);
}

/** Nothing for a text that passes. */
export function asLines(result: Inspected): string[] {
  const { id, file, decision } = result;
  if (passes(decision)) return [];
  const heading = { threat_detected: "threat detected", no_threat_detected: "flagged", unknown: "uninspected" };
  const details = placedFindings(result)
    .sort((a, b) => (a.finding.span?.[0] ?? 0) - (b.finding.span?.[0] ?? 0))
    .flatMap((each) => [prefixOf(file, each) + describeFinding(each.finding), ...quote(result, each.finding)]);
  return [
    `${id}: ${heading[decision.verdict]}, trust ${decision.trust.toFixed(2)}`,
    ...indent([...details, ...describeFailures(decision)]),
  ];
}
