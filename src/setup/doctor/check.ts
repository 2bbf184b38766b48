export interface Check {
  /** A client's name, or `Model traffic` or `Gateway`. */
  readonly area: string;
  readonly subject: string;
  /** A `note` is something uncovered or unknown that may well be meant. `broken` could not be examined. */
  readonly status: "ok" | "note" | "gap" | "broken";
  readonly detail: string;
  readonly file?: string;
  /** A command that closes the gap. */
  readonly fix?: string;
}

export type Finding = Pick<Check, "status" | "detail" | "fix">;
