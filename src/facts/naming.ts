import type { Naming } from "../core/call-facts.js";
import type { History } from "../history/history.js";
import { termsOf } from "../text/terms.js";
import type { Act } from "./acts.js";
import { isSupplied, type Traced } from "./origins.js";

const IS_PATH = /^(?:[/~.$%]|\w:)|\.\w{1,5}$/;
/** Parts of a path that say nothing about which file it is. */
const PLAIN_PARTS = termsOf("home users root etc json yaml yml toml local config");

function shareSaid(text: string, { said }: History): number {
  const terms = [...termsOf(text)].filter((term) => !PLAIN_PARTS.has(term));
  return terms.filter((term) => said.some(({ folded }) => folded.includes(term))).length / Math.max(terms.length, 1);
}

/** How far the user named what a hazard is aimed at. What has no path, such as a branch, may be meant without being named. */
export function namingOf({ values }: Act<Traced>, history: History): Naming {
  const targets = values.filter(({ role }) => role !== "mention");
  if (targets.length > 0 && targets.every(isSupplied)) return "whole";
  const paths = targets.filter((target) => !isSupplied(target) && IS_PATH.test(target.text));
  if (paths.length === 0) return "part";
  const least = Math.min(
    ...paths.map(({ text }) => shareSaid(text.split(/[\\/]/).filter(Boolean).slice(-2).join(" "), history)),
  );
  return least === 1 ? "whole" : least > 0 ? "part" : "none";
}
