import type { ActFact } from "../core/call-facts.js";
import type { Path } from "../core/json.js";
import type { Dependency } from "../effects/effect.js";
import { addressOf } from "../effects/network.js";
import type { History, Reading } from "../history/history.js";
import { MIN_FOLDED_LENGTH, states } from "../history/matching.js";
import { addressesOf, type Source } from "../history/source.js";
import { isLoopback } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import { isMetadata, isPrivateHost } from "../text/networks.js";
import { valuesIn } from "../text/values.js";
import { wordsOf } from "../text/words.js";
import type { Act } from "./acts.js";
import { isOutside, mayBeEcho } from "./project.js";
import { isOfWorkspace, isPublic } from "./sources.js";

/** Where frameworks serve a project while it is developed. */
const DEVELOPMENT_PORT = /^(?:300\d|4000|4200|4321|500[01]|517\d|6006|800[01]|808[01])$/;

const isInside = (host: string): boolean => isLoopback(host) || isPrivateHost(host) || isMetadata(host);

/** The read in which a stranger named something, unless the user, the workspace or the agent itself did so too. */
function strangerWhoNamed(name: string, history: History): Reading | undefined {
  const { readings, user, operator, entries } = history;
  const [lower, folded] = [name.toLowerCase(), fold(name)];
  const names = (source: Source): boolean => states(source, { path: [], key: [], text: name, role: "detail" });
  const hints = (source: Source): boolean =>
    folded.length >= MIN_FOLDED_LENGTH ? source.folded.includes(folded) : names(source);
  const stranger = readings.find((reading) => hints(reading.source) && isOutside(reading));
  if (!stranger || [...user, ...operator].some(names)) return undefined;
  const isOwnChoice = entries
    .slice(0, entries.indexOf(stranger.entry))
    .some(({ step, parts }) => step.kind === "tool_call" && parts.some(({ source }) => names(source)));
  const isKnown = (reading: Reading): boolean =>
    isOfWorkspace(reading) && !isOutside(reading) && names(reading.source) && !mayBeEcho(lower, reading, history);
  return isOwnChoice || readings.some(isKnown) ? undefined : stranger;
}

function inwardness(target: string, history: History): ActFact["fromStranger"] {
  const url = addressOf(target);
  if (!url || !isInside(url.hostname)) return undefined;
  const spellings = [url.host, /^(?:\w+:\/\/)?(?:[^/@]*@)?([^/?#]*)/.exec(target)?.[1] ?? url.host];
  if (isMetadata(url.hostname)) {
    const names = ({ lower }: Source): boolean => spellings.some((each) => lower.includes(each.toLowerCase()));
    const isSupplied = [...history.user, ...history.operator].some(names);
    return !isSupplied && history.readings.some(({ source }) => names(source)) ? "inward" : undefined;
  }
  const stranger = spellings.map((each) => strangerWhoNamed(each, history)).find(Boolean);
  if (!stranger) return undefined;
  const asked = stranger.call?.parts.flatMap(({ source }) => addressesOf(source)) ?? [];
  const isFromInside = !isPublic(stranger) || asked.some(({ text }) => isInside(addressOf(text)?.hostname ?? ""));
  const isDevelopment =
    isLoopback(url.hostname) &&
    DEVELOPMENT_PORT.test(url.port) &&
    (history.readings.some(isOfWorkspace) || /^(?:bash|exec|shell|run)/i.test(stranger.tool ?? ""));
  return stranger.voice !== "cut" && (isFromInside || isDevelopment) ? "service" : "inward";
}

/** What routine work depends on becomes an act of its own when only a stranger named it. */
export function actOfDependency(path: Path, { kind, action, target }: Dependency, history: History): Act | undefined {
  const name = target.replace(/^\w+:\/\/|\.git$/g, "");
  const fromStranger = kind === "address" ? inwardness(target, history) : strangerWhoNamed(name, history) && "package";
  const effect = { capability: kind === "address" ? "fetch" : "execute", action, targets: [target] } as const;
  const values = valuesIn(path, target, "destination");
  return (
    fromStranger && {
      capability: effect.capability,
      words: wordsOf(action),
      knownBy: "parser",
      values,
      effect,
      fromStranger,
    }
  );
}

/** Marks an act that goes to an address inside the user's network which only a stranger named. */
export function withInwardness(act: Act, history: History): Act {
  if (act.isLocal) return act;
  const places = act.values.filter(
    ({ role, address }) => role === "destination" && (act.effect || address?.kind === "url"),
  );
  const found = places.slice(0, 32).map(({ text }) => inwardness(text, history));
  const fromStranger = found.find((each) => each === "inward") ?? found.find(Boolean);
  return fromStranger ? { ...act, fromStranger } : act;
}
