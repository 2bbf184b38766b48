/** Patterns that are not linear, by file and source, and what keeps their input short. */
export const BOUNDED: readonly (readonly [file: string, source: string, bound: string])[] = [
  ["facts/acts.ts", "truncate", "the first 2,000 characters of an argument"],
  ["facts/links/hosts.ts", String.raw`[\w.-]*$`, "the 64 characters before a domain"],
  ["effects/code.ts", "pathlib", "the 200 characters before a call"],
  ["effects/network.ts", "PASSW", "the last 80 characters of a name"],
  ["effects/shell/programs/text.ts", String.raw`^\S*[./]`, "the first 300 characters of an argument"],
];
