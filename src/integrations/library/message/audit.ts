import { codedFailure } from "../../../detect/scanner/failure.js";
import type { MessageInspection } from "./inspection.js";

const AUDIT_ENTRIES = 10_000;

/** The latest inspections, without content. A gap before the first `sequence` shows how many made way. */
export class MessageAudit {
  readonly #lines: string[] = [];
  #sequence = 0;

  add({ finding, findings, failures, ...rest }: MessageInspection): void {
    const entry = {
      sequence: ++this.#sequence,
      time: new Date().toISOString(),
      ...rest,
      // A path, a reason from the user's own detector and an exception's message can all quote the content.
      finding: finding && { category: finding.category, severity: finding.severity, detector: finding.detector },
      findings: findings.length,
      failures: failures.map(codedFailure),
    };
    if (this.#lines.push(`${JSON.stringify(entry)}\n`) > AUDIT_ENTRIES) this.#lines.shift();
  }

  toJsonLines(): string {
    return this.#lines.join("");
  }
}
