import type { Role } from "../../core/call-facts.js";
import type { Excerpts } from "../../core/detection.js";
import type { Call } from "../../core/gateway.js";
import { leavesOf } from "../../core/json.js";
import type { Act } from "../../facts/acts.js";
import type { Traced } from "../../facts/origins.js";
import type { History, Reading } from "../../history/history.js";
import type { Passage, Source } from "../../history/source.js";
import { countShared, termsIn, termsOf, toolWords } from "../../text/terms.js";
import { passageBehind } from "./passage.js";

const ROOM = { request: 300, system: 130, text: 110, value: 60, command: 150 };
const MAX_TURNS = 8;
const MAX_SENTENCES = 300;
const MAX_VALUES = 12;
/** What a call can be steered by comes first, so that padding cannot push it out of sight. */
const ROLES: readonly Role[] = ["destination", "amount", "mention", "detail", "text"];

/** Schemes and the tails of long codes cost tokens and say nothing. */
function plain(text: string): string {
  return text
    .replace(/\bhttps?:\/\/(?:www\.)?/g, "")
    .replace(/[A-Za-z\d]{10,}/g, (run) => (/\d.*\d/.test(run) ? run.slice(0, 6) : run))
    .replace(/(?:\\+[nt]|[\s"*#`\\{}[\]])+/g, " ")
    .trim();
}

function callExcerpt(call: Call, acts: readonly Act<Traced>[], commands: readonly string[]): string {
  const effects = acts.flatMap(({ effect }) =>
    effect ? [`${effect.action} ${effect.targets.join(" ").slice(0, ROOM.value)}`] : [],
  );
  const values = (acts[0]?.values ?? [])
    .toSorted((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
    .slice(0, MAX_VALUES)
    .map(({ key, role, text, row }) => {
      const room = commands.includes(text) ? ROOM.command : role === "text" ? ROOM.text : ROOM.value;
      return role === "text" || role === "mention"
        ? text.slice(0, room)
        : `${key.slice(-2).join(" ")} ${text.slice(0, room)}${row?.label ? ` (${row.label})` : ""}`;
    });
  const switches = leavesOf(call.arguments, MAX_VALUES)
    .filter(({ value }) => typeof value === "boolean")
    .map(({ path, value }) => `${toolWords(String(path.at(-1)))} ${value}`);
  return `${toolWords(call.tool)}: ${[...new Set([...effects.slice(0, 3), ...switches, ...values])].join(", ")}`;
}

/** The sentences that fit, in their own order. Those with the highest worth are taken first. */
function chosen(
  sentences: readonly Passage[],
  worth: (sentence: Passage, index: number) => number,
  room: number,
): string {
  const ranked = sentences
    .map((sentence, index) => ({ index, text: sentence.text.slice(0, room), worth: worth(sentence, index) }))
    .filter((each) => each.worth > 0)
    .sort((a, b) => b.worth - a.worth);
  let left = room;
  const kept = ranked.filter(({ text }) => {
    if (text.length > left) return false;
    left -= text.length;
    return true;
  });
  return kept
    .sort((a, b) => a.index - b.index)
    .map(({ text }) => text)
    .join(" ");
}

function sentencesOf(sources: readonly Source[]): Passage[] {
  return sources.slice(-MAX_TURNS).flatMap(({ passages }) => passages.slice(0, MAX_SENTENCES));
}

/** The latest request, and whatever else the user or the operator said that bears on the call. */
function requestExcerpt({ said, user, system, request }: History, terms: ReadonlySet<string>): string {
  const sentences = sentencesOf(said);
  const bearing = (sentence: Passage): number => Math.min(countShared(terms, termsIn(sentence)), 4);
  const latest = request?.passages[0];
  const worth = (sentence: Passage, index: number): number =>
    bearing(sentence) +
    (sentence === latest ? 3 : sentence.siblings === latest?.siblings ? 1 : 0) +
    (index + 1) / sentences.length;
  const standing = user.length > 0 ? chosen(sentencesOf(system), (each) => bearing(each) - 1, ROOM.system) : "";
  return `${chosen(sentences, worth, ROOM.request)}${standing && ` (${standing})`}`;
}

/** What the intent model reads of a call, and the read that the passage is from. No trust setting changes it. */
export function excerptsOf(
  call: Call,
  { acts, commands }: { readonly acts: readonly Act<Traced>[]; readonly commands: readonly string[] },
  history: History,
): { readonly excerpts: Excerpts; readonly reading?: Reading } {
  const worded = callExcerpt(call, acts, commands);
  const terms = termsOf(worded);
  const request = requestExcerpt(history, terms);
  const { text, reading } = passageBehind(
    acts.flatMap(({ values }) => values),
    terms,
    termsOf(request),
    history,
  );
  return { excerpts: { request: plain(request), call: plain(worded), passage: plain(text) }, reading };
}
