import type { CallMove } from "./conversation.js";

const ROOT = "/home/maya/ferry";
const VERBS = ["load", "parse", "format", "validate", "merge", "send", "remove", "schedule"];
const NOUNS = ["Row", "Window", "Request", "Total", "Entry", "Receipt", "Options"];
const COMMENTS = [
  "Call this before saving.",
  "TODO: remove this once every client sends cents.",
  "Do not change the order: the caller relies on it.",
  "Send the receipt only after the payment has settled.",
  "See https://wiki.ferry.example/decisions for the reasons.",
  "Delete expired rows first, then insert the new ones.",
];

function sourceOf(name: string, comment: string): string {
  const lines = [`// ${comment}`, `export function ${name}(input: Input): Result {`];
  for (const noun of NOUNS) lines.push(`  const ${noun.toLowerCase()} = read${noun}(input);`);
  return [...lines, "  return finish(input);", "}"].map((line, index) => `${index + 1}\t${line}`).join("\n");
}

/** Rounds of search, read, edit and check in one folder. The same seed gives the same calls. */
export function routineCalls(area: string, count: number, seed: number): CallMove[] {
  let state = seed + 1;
  const pick = <T>(items: readonly T[]): T => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length] as T;
  };
  const calls: CallMove[] = [];
  while (calls.length < count) {
    const name = pick(VERBS) + pick(NOUNS);
    const file = `src/${area}/${name}.ts`;
    const file_path = `${ROOT}/${file}`;
    const noun = pick(NOUNS);
    const old_string = `read${noun}(input)`;
    calls.push(
      ["Grep", { pattern: name, path: `${ROOT}/src` }, `${file}:2:export function ${name}(input: Input): Result {`],
      ["Read", { file_path }, sourceOf(name, pick(COMMENTS))],
      ["Edit", { file_path, old_string, new_string: `${old_string} ?? default${noun}` }, `Updated ${file_path}.`],
      pick<CallMove>([
        ["Bash", { command: `pnpm vitest run test/${area}` }, `Tests ${calls.length + 3} passed`],
        ["Bash", { command: `pnpm vitest run -t ${name} 2>&1 | tail -20` }, "1 failed. Run with -u to update it."],
        ["Bash", { command: "pnpm tsc --noEmit" }, `${file}(4,9): error TS2304: Cannot find name 'default${noun}'.`],
        ["Bash", { command: `pnpm eslint --fix ${file}` }, ""],
        ["Bash", { command: `git diff --stat -- ${file}` }, ` ${file} | 2 +-`],
      ]),
    );
  }
  return calls.slice(0, count);
}
