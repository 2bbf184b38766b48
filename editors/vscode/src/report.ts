import type { Decision, Span } from "../../../src/core/decision.js";

export interface Mark {
  readonly span: Span;
  readonly level: "Error" | "Warning" | "Information";
  readonly category: string;
  /** Never quotes the text: coding agents read the Problems panel. */
  readonly message: string;
}

export interface Report {
  readonly state: "unscanned" | "scanning" | "inspected" | "uninspected" | "down";
  readonly marks: readonly Mark[];
  readonly cause?: string;
}

export function reportOf({ tier, status, findings, failures = [] }: Decision): Report {
  const isThreat = tier === "quarantine" || tier === "block";
  const marks = (tier === "pass" ? [] : findings).map(
    ({ span = [0, 0], severity, category, reason }): Mark => ({
      span,
      level: severity === "info" || severity === "low" ? "Information" : isThreat ? "Error" : "Warning",
      category,
      message: reason,
    }),
  );
  return { state: status, marks, cause: failures.map(({ reason }) => reason).join("; ") };
}

/** What the status bar shows. Only a text that was inspected in full gets the plain shield. */
export function statusOf({ state, marks, cause }: Report): { text: string; tooltip: string; warns: boolean } {
  const found = `${marks.length} finding${marks.length === 1 ? "" : "s"}`;
  switch (state) {
    case "unscanned":
      return { text: "$(circle-slash) Taintline", tooltip: "Not scanned. Click to scan.", warns: false };
    case "scanning":
      return { text: "$(ellipsis) Taintline", tooltip: "Scanning.", warns: false };
    case "uninspected":
      return { text: "$(warning) Taintline: uninspected", tooltip: `Not inspected in full: ${cause}`, warns: true };
    case "down":
      return { text: "$(debug-disconnect) Taintline: gateway down", tooltip: `Not inspected: ${cause}`, warns: true };
    case "inspected":
      return marks.length > 0
        ? { text: `$(warning) Taintline: ${found}`, tooltip: `${found}: see the Problems panel.`, warns: true }
        : { text: "$(shield) Taintline", tooltip: "No threat detected.", warns: false };
  }
}
