import { SEVERITIES, type Span } from "../../core/decision.js";
import { mergeSpans } from "../../text/spans.js";
import { firstIndex, type Located, type Source } from "./sources.js";

export const MAX_FINDINGS = 1000;

export type Cut = Located & { readonly source: Source; readonly span: Span };

export function isCut(finding: Located): finding is Cut {
  return finding.span !== undefined && finding.source !== undefined && rank(finding) >= SEVERITIES.indexOf("medium");
}

function rank({ severity }: Located): number {
  return SEVERITIES.indexOf(severity);
}

function cutsBySource(findings: readonly Located[]): Map<Source, Cut[]> {
  const groups = new Map<Source, Cut[]>();
  for (const cut of findings.filter(isCut)) {
    const group = groups.get(cut.source) ?? [];
    group.push(cut);
    groups.set(cut.source, group);
  }
  return groups;
}

/** Those of `others` that share no words with `some`. */
export function apartFrom(some: readonly Located[], others: readonly Located[]): Located[] {
  const taken = new Map(
    [...cutsBySource(some)].map(([source, cuts]) => [source, mergeSpans(cuts.map(({ span }) => span))]),
  );
  return others.filter((finding) => {
    if (!isCut(finding)) return true;
    const spans = taken.get(finding.source) ?? [];
    const [start, end] = finding.span;
    return (spans[firstIndex(spans, (span) => span[1] > start)]?.[0] ?? end) >= end;
  });
}

/** One of each kind, with no place. The guard keeps content back whole when it has nothing to cut. */
export function unplaced(findings: readonly Located[]): Located[] {
  const kinds = findings.map(({ category, severity, detector, reason }) => ({ category, severity, detector, reason }));
  return [...new Map(kinds.map((kind) => [JSON.stringify(kind), kind])).values()].slice(0, MAX_FINDINGS);
}

/** Covers the same text with at most `quota` findings, by closing the smallest gaps. */
function coalesced(cuts: readonly Cut[], quota: number): Cut[] {
  const worst = cuts.reduce((best, cut) => (rank(cut) > rank(best) ? cut : best));
  const spans = mergeSpans(cuts.map(({ span }) => span));
  const gapBefore = (index: number): number => (spans[index]?.[0] ?? 0) - (spans[index - 1]?.[1] ?? -Infinity);
  const firsts = [...spans.keys()]
    .sort((a, b) => gapBefore(b) - gapBefore(a))
    .slice(0, quota)
    .sort((a, b) => a - b);
  return firsts.map((first, index) => {
    const last = (firsts[index + 1] ?? spans.length) - 1;
    return { ...worst, span: [spans[first]?.[0] ?? 0, spans[last]?.[1] ?? 0] };
  });
}

/** At most MAX_FINDINGS, and never by leaving out text that should be cut. */
export function bounded(findings: readonly Located[]): readonly Located[] {
  if (findings.length <= MAX_FINDINGS) return findings;
  const groups = [...cutsBySource(findings).values()];
  if (groups.length === 0 || groups.length > MAX_FINDINGS) return unplaced(findings);
  const spare = MAX_FINDINGS - groups.length;
  return groups.flatMap((cuts) => coalesced(cuts, 1 + Math.floor((spare * cuts.length) / findings.length)));
}
