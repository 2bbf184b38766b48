import type { Change } from "../core/tuning.js";
import { MASK } from "../detect/sensitive/mask.js";
import { siteOf } from "../forensics/stops/group.js";
import { NO_DESTINATION } from "../guard/call/policy.js";
import { plainName } from "../history/concern.js";
import { addressesIn, urlOf } from "../text/addresses.js";
import type { ReviewContext } from "./context.js";
import { yamlOf } from "./settings.js";
import type { MarkedCall } from "./stops.js";
import { retrier } from "./trial/retry.js";
import type { Suggestion } from "./views.js";

/** More destinations than this are taken to be a sample of many. */
const MAX_LISTED = 10;

interface Candidate {
  readonly change: Change;
  readonly effect: string;
}

/** A page is listed without its query, which no list looks at. */
function entryFor(destination: string): string {
  const [address] = addressesIn(destination);
  const url = address?.kind === "url" && address.text === destination ? urlOf(destination) : null;
  return url ? url.origin + url.pathname : destination;
}

/** A stranger may have chosen it, and must not get a pattern into the settings that way. */
function isLiteral(entry: string): boolean {
  return !/^\s*[*@]|…$/.test(entry) && !entry.includes(MASK) && entry !== NO_DESTINATION;
}

/** The domain of mail, or the folder that pages share. */
function covering(entries: readonly string[]): string[] {
  const sites = [...new Set(entries.map(siteOf))];
  return sites.map((site) => {
    const [first = [], ...others] = entries.filter((entry) => siteOf(entry) === site).map((entry) => entry.split("/"));
    if (site.startsWith("@")) return site;
    const end = first.findIndex((part, at) => others.some((other) => other[at] !== part));
    return (end < 0 ? first : first.slice(0, Math.max(end, 3))).join("/");
  });
}

/** Narrowest first. */
function candidatesFor(tool: string, calls: readonly MarkedCall[]): Candidate[] {
  const allowing = (allow: string[], effect: string): Candidate => ({
    change: { tools: { [tool]: { allow } } },
    effect,
  });
  const whole = [...new Set(calls.flatMap(({ destinations }) => destinations))].sort();
  const entries = [...new Set(whole.map(entryFor))];
  if (tool.includes("*") || !entries.every(isLiteral)) return [];
  const anyone = "whoever asked for them";
  const isFew = entries.length <= MAX_LISTED;
  const allowance =
    entries.length === 0
      ? allowing(
          [NO_DESTINATION],
          `All of this tool's calls that have no destination pass, ${anyone}. Marks and tuning are narrower.`,
        )
      : isFew
        ? allowing(
            entries,
            `This tool's calls to ${entries.length > 1 ? "these destinations" : "this destination"} pass, ${anyone}.`,
          )
        : allowing(covering(entries), `This tool's calls to anything at or below this address pass, ${anyone}.`);
  if (entries.length === 0 || whole.length > MAX_LISTED || !whole.every(isLiteral)) return [allowance];
  const when = `call.tool == ${JSON.stringify(tool)} && size(call.destinations) > 0 && call.destinations.all(d, d in ${JSON.stringify(whole)})`;
  const rules = [{ name: `allow-${plainName(tool)}-${calls.at(-1)?.sequence}`, when, action: "allow" as const }];
  return [
    allowance,
    { change: { rules }, effect: "This tool's calls to these destinations pass whatever they carry, secrets too." },
  ];
}

function whyNone({ decidedBy = "", action, wouldHave, status, kept, facts }: MarkedCall): string {
  if (decidedBy.startsWith("rule/")) return "One of your rules stops these calls. Change that rule.";
  if (decidedBy === "blocked_destination") return "You have blocked this destination. Unblock it.";
  if ((wouldHave ?? action) === "block") return "Nobody may approve these calls, and no setting lets them through.";
  if (!facts) return "An earlier release recorded these calls, without the facts on which a setting could be tried.";
  if (status === "uninspected") return "A check of these calls failed, so no setting vouches for them.";
  if (kept === "metadata") return "With record: metadata their destinations are not kept, so none can be listed.";
  return "No setting clears these calls without letting much else through.";
}

/** The narrowest setting under which the gate passes all of a group's calls, but for those marked as rightly stopped. */
export async function suggestionFor(context: ReviewContext, group: readonly MarkedCall[]): Promise<Suggestion> {
  const wanted = group.filter(({ mark }) => mark !== "right");
  if (wanted.length === 0) return { effect: "All of these calls were rightly stopped." };
  const isStopped = await retrier(context);
  const calls = wanted.filter((call) => isStopped(call) !== false);
  if (!calls[0]) return { effect: "The settings and tuning in force now let these calls through." };
  for (const { change, effect } of candidatesFor(calls[0].tool ?? "*", calls)) {
    const isStoppedThen = await retrier(context, change);
    if (calls.every((call) => isStoppedThen(call) === false)) return { settings: yamlOf(change), effect };
  }
  return { effect: whyNone(calls[0]) };
}
