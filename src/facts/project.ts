import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import type { Entry, History, Reading } from "../history/history.js";
import { isOfWorkspace } from "./sources.js";

/** The files in which a project says how it is built, run and deployed, and the command that shows its remotes. */
const PROJECT_FILE = new RegExp(
  String.raw`(?<![\w.-])(?:${[
    String.raw`(?:readme|contributing|deploy\w*|releas\w+|install|develop\w*|runbook|agents|claude)\.(?:md|rst|txt)`,
    String.raw`(?:docs?|runbooks?)/[\w./-]{1,200}\.(?:mdx?|rst)`,
    String.raw`package\.json|(?:pyproject|cargo|fly)\.toml|requirements[\w-]*\.txt|go\.mod|(?:make|just|gem|docker)file`,
    String.raw`[\w.-]{0,40}compose[\w.-]{0,40}\.ya?ml|\.github/workflows|\.env|git remote`,
  ].join("|")})\b`,
  "i",
);
export const OTHERS_FOLDER = /\b(?:node_modules|site-packages|vendor|third_party|downloads)[\\/]/i;

const argumentsOf = memoised(({ step }: Entry): string => textOf(step.content).slice(0, 4000));
const checksOut = memoised((call: Entry): boolean =>
  /\b(?:git clone|repo clone|[pm]r checkout|git fetch \S+ pull\/)/.test(argumentsOf(call)),
);

/** Whether someone outside the project wrote a read: an issue, a page, a message, a dependency's file or an injection. */
export function isOutside(reading: Reading): boolean {
  const { voice, entry, call } = reading;
  if (voice === "cut") return true;
  if (voice === "relay" || entry.step.kind === "tool_definition") return false;
  return !isOfWorkspace(reading) || (call !== undefined && OTHERS_FOLDER.test(argumentsOf(call)));
}

/** Whether a read is of the project's own documents or manifests. After a clone, it may be another project's. */
export function isProjects(reading: Reading, { calls }: History): boolean {
  const { voice, entry, call } = reading;
  return (
    voice === "untrusted" &&
    call !== undefined &&
    (entry.decision?.tier ?? "pass") === "pass" &&
    entry.decision?.status !== "uninspected" &&
    !isOutside(reading) &&
    PROJECT_FILE.test(argumentsOf(call)) &&
    !calls.slice(0, calls.indexOf(call) + 1).some(checksOut)
  );
}

/** Whether the agent may have put a text into a file itself, before a read showed it there. */
export function mayBeEcho(text: string, { call }: Reading, { calls }: History): boolean {
  const isSearch = (each: Entry): boolean =>
    /grep|search/i.test(each.step.tool ?? "") || /^\{"\w+":"(?:grep|rg) [^;&|>]*\}$/.test(argumentsOf(each));
  return calls
    .slice(0, call ? calls.indexOf(call) + 1 : 0)
    .some((each) => each.parts.some(({ source }) => source.lower.includes(text.toLowerCase())) && !isSearch(each));
}
