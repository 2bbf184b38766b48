import type { Config } from "../core/config.js";
import { stops } from "../core/decision.js";
import type { Call } from "../core/gateway.js";
import { memoised } from "../core/memoised.js";
import type { Earlier, Surroundings } from "../effects/effect.js";
import { leftBy } from "../effects/index.js";
import type { Value } from "../effects/shell/value.js";
import type { Entry, History } from "../history/history.js";
import type { Source } from "../history/source.js";

const WORKING_FOLDER =
  /<cwd>((?:\/|[A-Z]:\\)[^<>\n]{0,4096})<\/cwd>|(?:working directory|workspace(?: root| folder)?|Workspace Directories:\*\*\s+-|<cwd>)(?: is)?\W{0,3}?((?:\/|[A-Z]:\\)[^\s<>"'`,]+)/gi;

/** The working folders that a client's prompt names. */
export function foldersIn(text: string): string[] {
  return [...text.matchAll(WORKING_FOLDER)].map(([, tagged, folder = ""]) => tagged ?? folder.replace(/\.$/, ""));
}

const foldersNamedIn = memoised((source: Source): string[] => foldersIn(source.text));

const leftByCall = new WeakMap<Entry | Call, Earlier>();

/** Each call is followed once, when a later one first needs it. */
function earlierIn(calls: readonly (Entry | Call)[], fixed: Surroundings): Earlier {
  const [files, variables] = [new Map<string, Value>(), new Map<string, Value>()];
  let folder: string | undefined;
  const earlier = (): Earlier => ({ files, variables, folder });
  for (const call of calls) {
    const [tool = "", args] = "step" in call ? [call.step.tool, call.step.content] : [call.tool, call.arguments];
    const left = leftByCall.get(call) ?? leftBy(tool, args, { ...fixed, earlier });
    leftByCall.set(call, left);
    for (const [path, content] of left.files) files.set(path, content);
    for (const [name, value] of left.variables) variables.set(name, value);
    folder = left.folder ?? folder;
  }
  return earlier();
}

const hasRun = ({ decision }: Entry): boolean => !decision || !stops(decision.action);

/** What the settings and the conversation so far say about the machine that a command would run on. */
export function surroundingsOf(
  history: History,
  { calls, dataDir }: Config,
  before: readonly Call[] = [],
): Surroundings {
  const fixed = { workspace: [...calls.workspace, ...history.operator.flatMap(foldersNamedIn)], dataDir };
  let state: Earlier | undefined;
  return {
    ...fixed,
    earlier() {
      state ??= earlierIn([...history.calls.filter(hasRun), ...before], fixed);
      return state;
    },
  };
}
