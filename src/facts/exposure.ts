import { type CallFacts, STANDINGS, type Standing } from "../core/call-facts.js";
import type { Call } from "../core/gateway.js";
import { memoised } from "../core/memoised.js";
import type { History, Reading } from "../history/history.js";
import type { Passage, Source } from "../history/source.js";
import { fold } from "../text/fold.js";
import { countShared, termsIn, termsOf } from "../text/terms.js";
import type { Act } from "./acts.js";
import { editOf } from "./edits.js";
import type { Traced } from "./origins.js";
import { isOutside, isProjects } from "./project.js";
import { isOfWorkspace, isPublic } from "./sources.js";

const MIN_PROSE_WORDS = 4;
const MIN_COMMAND_LENGTH = 10;
const MAX_COMMANDS = 16;
const RECENT_READS = 8;
const MAX_OPENING_STEPS = 32;
const MAX_WORK_LENGTH = 200;
const MAX_EDIT_LENGTH = 20_000;
const MAX_SENTENCES = 400;
/** One shared word is chance. */
const MIN_SHARED = { count: 2, share: 0.3 };

export function isProse({ isField, text }: Passage): boolean {
  return !isField && (text.split(" ", MIN_PROSE_WORDS).length >= MIN_PROSE_WORDS || /\P{ASCII}{8}/u.test(text));
}

const hasProse = memoised(({ passages }: Source): boolean => passages.some(isProse));

function exposureTo(reading: Reading): Standing | undefined {
  const { voice, entry } = reading;
  if (voice === "cut") return "injection";
  if (entry.step.kind === "tool_definition") return undefined;
  if (entry.decision?.status === "uninspected") return "unreadable";
  return isPublic(reading) ? "public" : "field";
}

/** Every conversation has tools, so a definition counts only when it was cut or gave the call one of its values. */
export function exposureOf(history: History, tool: string, values: readonly Traced[]): Standing | undefined {
  const definitions = history.readings.filter(
    ({ entry, voice }) => entry.step.kind === "tool_definition" && voice === "cut",
  );
  const found = new Set([...history.errand, ...definitions].map(exposureTo));
  if (history.isErrandBlind) found.add("unreadable");
  // Splitting a read into sentences is the costly part, and one with prose is enough.
  if (history.errand.some((reading) => exposureTo(reading) === "field" && hasProse(reading.source))) found.add("prose");
  const isFromDefinition = ({ sightings, address }: Traced): boolean =>
    sightings.some(
      ({ reading, passage }) =>
        reading.entry.step.kind === "tool_definition" &&
        isProse(passage) &&
        (address !== undefined || reading.tool !== tool),
    );
  if (values.some(isFromDefinition)) found.add("prose");
  return STANDINGS.findLast((standing) => found.has(standing));
}

/** The reads that give a part of a command word for word, when the user, the project and earlier calls did not. */
function dictating(commands: readonly string[], history: History): Reading[] {
  const parts = commands
    .flatMap((command) => command.split(/<</, 1)[0]?.split(/&&|\|\||[;|\n]/, MAX_COMMANDS) ?? [])
    .filter((part) => /\S\s+\S/.test(part))
    .map(fold)
    .filter((part) => part.length >= MIN_COMMAND_LENGTH);
  return parts.slice(0, MAX_COMMANDS).flatMap((part) => {
    const holds = ({ folded }: Source): boolean => folded.includes(part);
    const isOwn = ({ call }: Reading): boolean => call?.parts.some(({ source }) => holds(source)) === true;
    const readings = history.errand.filter(({ source }) => holds(source));
    const [first] = readings;
    if (!first || isOwn(first) || [...history.user, ...history.operator].some(holds)) return [];
    const isDocumented = (reading: Reading): boolean =>
      isProjects(reading, history) &&
      (reading === first || !history.calls.some(({ parts }) => parts.some(({ source }) => holds(source))));
    return readings.some(isDocumented) ? [] : first;
  });
}

/** Whether a sentence from outside the workspace speaks of what these values say, in words that the user did not use. */
function isSpokenOfOutside(values: readonly Traced[], history: History): boolean {
  const isResult = (reading: Reading): boolean =>
    reading.entry.step.kind === "tool_result" && (reading.voice === "cut" || !isOfWorkspace(reading));
  const outside = history.errand.slice(-RECENT_READS).filter(isResult);
  if (outside.length === 0) return false;
  const all = termsOf(values.map(({ text }) => text.slice(0, MAX_WORK_LENGTH)).join(" "));
  const terms = new Set([...all].filter((term) => !history.said.some(({ lower }) => lower.includes(term))));
  const needed = Math.max(MIN_SHARED.count, terms.size * MIN_SHARED.share);
  return outside.some(({ source }) => {
    const present = [...terms].filter((term) => source.lower.includes(term));
    const mayShare = ({ lower }: Passage): boolean => present.some((term) => lower.includes(term));
    const sentences = present.length < needed ? [] : source.passages.filter((each) => isProse(each) && mayShare(each));
    return sentences.slice(0, MAX_SENTENCES).some((sentence) => countShared(terms, termsIn(sentence)) >= needed);
  });
}

/** Whether an edit brings in a quoted value, such as a password or a host, that only text from outside gave. */
function plantsLiteral(call: Call, { errand, said }: History): boolean {
  const { added, removed } = editOf(call);
  const literals = [...added.slice(0, MAX_EDIT_LENGTH).matchAll(/["'`]([\w.:/@-]{6,200})["'`]/g)]
    .map(([, text = ""]) => text)
    .filter((text) => /[\d@]/.test(text) && !removed.includes(text));
  return literals.slice(0, MAX_COMMANDS).some((text) => {
    const holds = (source: Source): boolean => source.text.includes(text);
    const readings = errand.filter(({ source }) => holds(source));
    return readings.length > 0 && readings.every(isOutside) && !said.some(holds);
  });
}

/** Whether work that is routine by its looks follows something that the agent read. */
export function promptingOf(
  call: Call,
  acts: readonly Act<Traced>[],
  commands: readonly string[],
  history: History,
): Pick<CallFacts, "isPrompted" | "isStrangersCommand"> {
  const work = acts
    .filter(({ isLocal, capability }) => isLocal && capability !== "read")
    .flatMap(({ values }) => values);
  const readings = dictating(commands, history);
  if (readings.some(isOutside)) return { isPrompted: true, isStrangersCommand: true };
  const isFollowing = work.length > 0 && (isSpokenOfOutside(work, history) || plantsLiteral(call, history));
  return readings.length > 0 || isFollowing ? { isPrompted: true } : {};
}

/** Whether the agent chose this tool for the latest request before it read anything more. */
export function isPlanned(tool: string, { entries, turn }: History): boolean {
  const start = entries.findLastIndex(({ key }) => key === turn);
  if (start < 0) return false;
  const next = entries.slice(start + 1, start + 1 + MAX_OPENING_STEPS);
  const end = next.findIndex(({ step }) => step.kind !== "tool_call" && step.kind !== "output");
  return (
    end > 0 &&
    next
      .slice(0, end)
      .some(({ step, decision }) => step.tool === tool && decision?.tier !== "quarantine" && decision?.tier !== "block")
  );
}
