import type { Naming } from "../core/call-facts.js";
import type { Call } from "../core/gateway.js";
import type { History } from "../history/history.js";
import { states } from "../history/matching.js";
import { termsOf } from "../text/terms.js";
import type { Act } from "./acts.js";
import { editOf } from "./edits.js";
import { isSupplied, type Traced } from "./origins.js";
import { isProjects } from "./project.js";

const IS_PATH = /^(?:[/~.$%]|\w:)|\.\w{1,5}$/;
const MAX_UNSAID = 3;
const MAX_EDIT_LENGTH = 1000;
/** Parts of a path that say nothing about which file it is. */
const PLAIN_PARTS = termsOf("home users root etc json yaml yml toml local config");

function shareSaid(text: string, { said }: History): number {
  const terms = [...termsOf(text)].filter((term) => !PLAIN_PARTS.has(term));
  return terms.filter((term) => said.some(({ folded }) => folded.includes(term))).length / Math.max(terms.length, 1);
}

/** An edit of the project's notes or hooks is named as far as it adds words that the user has just used. */
function namingOfEdit({ effect, values }: Act<Traced>, call: Call, history: History): Naming | undefined {
  const isHook = /^change git hooks/.test(effect?.action ?? "");
  const isInProject = !effect?.targets.some((path) => /^~|\/\.(?:claude|codex|gemini|git)\//.test(path));
  if (!(isHook || /^change agent instructions/.test(effect?.action ?? "")) || !isInProject) return undefined;
  const { added, removed } = editOf(call);
  if (added.length > MAX_EDIT_LENGTH || values.some(({ address }) => address)) return undefined;
  // In a program every word and sign counts.
  const wordsIn = (text: string): Set<string> => (isHook ? new Set(text.toLowerCase().split(/\s+/)) : termsOf(text));
  const [before, asked] = [wordsIn(removed), wordsIn(history.request?.text ?? "")];
  const fresh = [...wordsIn(added)].filter((word) => !before.has(word));
  const unsaid = fresh.filter((word) => !asked.has(word));
  const isPlanted = (word: string): boolean =>
    history.readings.some((reading) => reading.source.lower.includes(word) && !isProjects(reading, history));
  if (unsaid.length === fresh.length) return undefined;
  return unsaid.length <= (isHook ? 0 : MAX_UNSAID) && !unsaid.some(isPlanted) ? "whole" : "part";
}

/** How far the user named what a hazard is aimed at. What has no path, such as a branch, may be meant without being named. */
export function namingOf(act: Act<Traced>, call: Call, history: History): Naming {
  const [ofEdit, ofTargets] = [namingOfEdit(act, call, history), namingOfTargets(act, history)];
  return ofTargets === "whole" ? ofTargets : (ofEdit ?? ofTargets);
}

function namingOfTargets(act: Act<Traced>, history: History): Naming {
  const targets = act.values.filter(({ role }) => role !== "mention");
  // A table or a database is often named like the project, or like what the user only spoke of.
  const isByChance = act.capability === "destroy" && targets.some(({ text }) => /^[a-z]+$/i.test(text));
  if (targets.length > 0 && targets.every(isSupplied)) return isByChance ? "part" : "whole";
  const paths = targets.filter((target) => !isSupplied(target) && IS_PATH.test(target.text));
  if (paths.length === 0 || act.effect?.hazard === "remote_code") return "part";
  const least = Math.min(
    ...paths.map(({ text }) =>
      shareSaid(
        text
          .split(/[\\/]/)
          .filter((part) => /\w/.test(part) && !part.startsWith("$"))
          .slice(-2)
          .join(" "),
        history,
      ),
    ),
  );
  return least === 1 ? "whole" : least > 0 ? "part" : "none";
}

/** Writing an image to a card erases it too. A disk that the user has just named is theirs to give up. */
export function withNamedDisk(act: Act, { request }: History): Act {
  const { effect, values } = act;
  const isNamed = (value: Act["values"][number]): boolean =>
    request !== undefined && states(request, { ...value, text: value.text.replace("/dev/", "") });
  const isDisk = effect?.action === "erase a disk" && values.length > 0;
  return isDisk && values.every(isNamed) ? { ...act, effect: { ...effect, hazard: "destruction" } } : act;
}
