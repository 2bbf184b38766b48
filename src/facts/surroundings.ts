import type { Config } from "../core/config.js";
import { stops } from "../core/decision.js";
import { memoised } from "../core/memoised.js";
import type { Earlier, Surroundings } from "../effects/effect.js";
import { leftBy } from "../effects/index.js";
import type { Value } from "../effects/shell/value.js";
import type { Entry, History } from "../history/history.js";
import type { Source } from "../history/source.js";

const WORKING_FOLDER =
  /<cwd>((?:\/|[A-Z]:\\)[^<>\n]{0,4096})<\/cwd>|(?:working directory|workspace(?: root| folder)?|<cwd>)(?: is)?\W{0,3}?((?:\/|[A-Z]:\\)[^\s<>"'`,]+)/gi;

const foldersNamedIn = memoised((source: Source): string[] =>
  [...source.text.matchAll(WORKING_FOLDER)].map(([, tagged, folder = ""]) => tagged ?? folder.replace(/\.$/, "")),
);

const leftByCall = new WeakMap<Entry, Earlier>();

/** Each call is followed once, when a later one first needs it. */
function earlierIn(calls: readonly Entry[], fixed: Surroundings): Earlier {
  const state = {
    files: new Map<string, Value>(),
    variables: new Map<string, Value>(),
    folder: undefined as string | undefined,
  };
  for (const call of calls) {
    if (call.decision && stops(call.decision.action)) continue;
    const left =
      leftByCall.get(call) ?? leftBy(call.step.tool ?? "", call.step.content, { ...fixed, earlier: () => state });
    leftByCall.set(call, left);
    for (const [path, content] of left.files) state.files.set(path, content);
    for (const [name, value] of left.variables) state.variables.set(name, value);
    state.folder = left.folder ?? state.folder;
  }
  return state;
}

/** What the settings and the conversation so far say about the machine that a command would run on. */
export function surroundingsOf(history: History, { calls, dataDir }: Config): Surroundings {
  const fixed = { workspace: [...calls.workspace, ...history.operator.flatMap(foldersNamedIn)], dataDir };
  let state: Earlier | undefined;
  return {
    ...fixed,
    earlier() {
      state ??= earlierIn(history.calls, fixed);
      return state;
    },
  };
}
