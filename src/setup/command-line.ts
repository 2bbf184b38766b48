const PLAIN = /^[\w./:=@-]+$/;

/** A line to paste into this machine's shell. A word may come from a stranger's configuration. */
export function commandLine(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  const quoted = (word: string): string =>
    platform === "win32" ? `'${word.replaceAll(/['‘’‚‛]/g, "$&$&")}'` : `'${word.replaceAll("'", `'\\''`)}'`;
  return words.map((word) => (PLAIN.test(word) ? word : quoted(word))).join(" ");
}
