/** Why an answer released nothing. */
export type Why = "unclear" | "late" | "ambiguous" | "echoed" | "ran" | "ended" | "unknown";

/** The kinds of reason that are translated. A finding's own sentence, which is English, follows for the details. */
export type Ground = "unrequested" | "steered" | "destination" | "leak" | "code" | "access" | "loss" | "rule" | "other";

/** All that Taintline says to a user, in one language. Each answer that it offers must be one that is understood. */
export interface Wording {
  /** Heads the question in a client's own dialog. */
  readonly asks: string;
  readonly didNotRun: string;
  readonly offer: string;
  readonly offerSession: string;
  readonly offerProject: string;
  readonly blocked: string;
  readonly stopped: string;
  readonly refusedBefore: string;
  readonly delegated: string;
  readonly why: Readonly<Record<Why, string>>;
  readonly allowed: Readonly<Record<"session" | "project" | "once", string>>;
  readonly listed: string;
  readonly none: string;
  readonly revoked: string;
  readonly manage: string;
  readonly cut: string;
  readonly offerRestore: string;
  readonly restored: string;
  readonly grounds?: Readonly<Record<Ground, string>>;
}
