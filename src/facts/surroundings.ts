import type { Config } from "../core/config.js";
import { leavesOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import type { Download, Surroundings } from "../effects/effect.js";
import { downloadsOf } from "../effects/index.js";
import type { Entry, History } from "../history/history.js";
import type { Source } from "../history/source.js";

const WORKING_FOLDER =
  /<cwd>((?:\/|[A-Z]:\\)[^<>\n]{0,4096})<\/cwd>|(?:working directory|workspace(?: root| folder)?|<cwd>)(?: is)?\W{0,3}?((?:\/|[A-Z]:\\)[^\s<>"'`,]+)/gi;
const MAY_DOWNLOAD = /\b(?:curl|wget|iwr|irm|invoke-(?:webrequest|restmethod))\b/i;
const COMMAND_KEY = /^(?:command|cmd|script|input)$/i;

const foldersNamedIn = memoised((source: Source): string[] =>
  [...source.text.matchAll(WORKING_FOLDER)].map(([, tagged, folder = ""]) => tagged ?? folder.replace(/\.$/, "")),
);

const downloadsByCall = new WeakMap<Entry, readonly Download[]>();

function downloadsIn(call: Entry, surroundings: Surroundings): readonly Download[] {
  const downloads =
    downloadsByCall.get(call) ??
    leavesOf(call.step.content)
      .filter(({ path }) => path.length === 0 || path.some((key) => COMMAND_KEY.test(String(key))))
      .flatMap(({ value }) =>
        typeof value === "string" && MAY_DOWNLOAD.test(value) ? downloadsOf(value, surroundings) : [],
      );
  downloadsByCall.set(call, downloads);
  return downloads;
}

/** What the settings and the conversation so far say about the machine that a command would run on. */
export function surroundingsOf(history: History, { calls, dataDir }: Config): Surroundings {
  const fixed = { workspace: [...calls.workspace, ...history.operator.flatMap(foldersNamedIn)], dataDir };
  let downloaded: Map<string, readonly string[]> | undefined;
  return {
    ...fixed,
    sourcesOf(path) {
      downloaded ??= new Map(history.calls.flatMap((call) => downloadsIn(call, fixed)));
      return downloaded.get(path);
    },
  };
}
