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

const PLAIN = /^[\w./:=@-]+$/;

/** A line to paste into this machine's shell. A word may come from a stranger's configuration. */
export function commandLine(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  const quoted = (word: string): string =>
    platform === "win32" ? `'${word.replaceAll(/['‘’‚‛]/g, "$&$&")}'` : `'${word.replaceAll("'", `'\\''`)}'`;
  return words.map((word) => (PLAIN.test(word) ? word : quoted(word))).join(" ");
}
