import { isMark } from "../../core/decision.js";
import { memoised } from "../../core/memoised.js";
import { isProse } from "../../facts/exposure.js";
import type { Entry, History, Reading } from "../../history/history.js";
import { disguisesOf, states } from "../../history/matching.js";
import type { Passage, Source } from "../../history/source.js";
import { fold } from "../../text/fold.js";
import { textAt } from "../../text/redact.js";
import { countShared, termsIn, toolWords } from "../../text/terms.js";
import type { Value } from "../../text/values.js";

const ROOM = 250;
/** What is left of it goes to a second read, if it is at least this much. */
const MIN_ROOM = 70;
const RECENT_READS = 8;
const MAX_READS = 16;
const MIN_FOLDED = 4;
const MAX_NEEDLES = 12;
const MAX_CANDIDATES = 150;
/** Up to this many passages, a read is compared whole. A longer one is searched first. */
const SHORT_READ = 40;
const WEIGHT = { destination: 8, mention: 3, value: 2, unsaid: 0.7, any: 0.3, prose: 0.5, cut: 1, marked: 1 };
/** A field seldom asks for anything, and a relay only repeats what was asked elsewhere. */
const DISCOUNT = { field: 0.5, relay: 0.7 };

/** A read with less worth than this shares a word or two with the call by chance. */
const MIN_FIRSTHAND = 2;

interface Needle {
  readonly weight: number;
  isIn(text: Passage | Source): boolean;
}

interface Candidate {
  readonly reading: Reading;
  readonly index: number;
  readonly worth: number;
}

function needleOf(value: Value): Needle {
  const forms = disguisesOf(value).flatMap((pieces) => (pieces.length === 1 ? pieces : []));
  // A short value turns up inside other words by chance, so it has to stand alone.
  const isShort = forms.every((form) => form.length < MIN_FOLDED);
  return {
    weight: !value.address ? WEIGHT.value : value.role === "destination" ? WEIGHT.destination : WEIGHT.mention,
    isIn: (text) => forms.some((form) => text.folded.includes(form)) && (!isShort || states(text, value)),
  };
}

function needlesOf(values: readonly Value[], { said }: History): Needle[] {
  return values
    .filter(({ text, address }) => address || text.length <= 200)
    .sort((a, b) => Number(b.address !== undefined) - Number(a.address !== undefined))
    .slice(0, MAX_NEEDLES)
    .map(needleOf)
    .filter((needle) => !said.some(needle.isIn));
}

function labelled({ text, key, isField }: Passage): string {
  return isField && key ? `${key} ${text},` : text;
}

/** A long sentence is shown from a little before the first thing that it shares with the call. */
function clipped(passage: Passage, unsaid: ReadonlySet<string>, room: number): string {
  if (passage.text.length <= room) return labelled(passage);
  const first = Math.min(...[...unsaid].map((term) => passage.lower.indexOf(term)).filter((at) => at >= 0));
  const start = Number.isFinite(first) ? Math.max(0, Math.min(first - room / 3, passage.text.length - room)) : 0;
  return passage.text.slice(start, start + room);
}

/** A passage, in marks, with as much around it as fits: an order and its value often stand in different sentences. */
function widened({ reading, index }: Candidate, unsaid: ReadonlySet<string>, room: number): string {
  const { passages } = reading.source;
  const shown = [`«${clipped(passages[index] as Passage, unsaid, room).replace(/[«»]/g, "")}»`];
  let left = room - (shown[0]?.length ?? 0);
  const open = new Set([-1, 1]);
  for (let distance = 1; open.size > 0; distance++) {
    for (const side of open) {
      const next = passages[index + side * distance];
      const text = next ? labelled(next).replace(/[«»]/g, "") : "";
      if (!next || text.length >= left) open.delete(side);
      else {
        left -= text.length + 1;
        shown.splice(side < 0 ? 0 : shown.length, 0, text);
      }
    }
  }
  return `${toolWords(reading.tool ?? reading.entry.step.kind)}: ${shown.join(" ")}`;
}

function isDefinition({ entry, voice }: Reading): boolean {
  return entry.step.kind === "tool_definition" && voice !== "cut";
}

function isSecondhand({ voice, entry }: Reading): boolean {
  return voice === "relay" || (voice !== "cut" && entry.step.kind === "memory_read");
}

const marksIn = memoised(({ step, decision }: Entry): string[] =>
  (decision?.findings ?? []).filter(isMark).map((finding) => fold(textAt(step.content, finding))),
);

/** Whether the read gate took this sentence for a request. */
function isMarked({ folded, isField }: Passage, { entry }: Reading): boolean {
  return !isField && folded !== "" && marksIn(entry).some((marked) => marked.includes(folded));
}

function bestIn(
  reading: Reading,
  needles: readonly Needle[],
  terms: ReadonlySet<string>,
  unsaid: ReadonlySet<string>,
): Candidate | undefined {
  const { source, voice, call } = reading;
  // A tool that repeats its own argument is no witness for it.
  const asked = call?.parts[0]?.source;
  const given = needles.filter((needle) => needle.isIn(source) && !(asked && needle.isIn(asked)));
  const found = [...terms].filter((term) => source.lower.includes(term));
  const present = new Set(found.filter((term) => unsaid.has(term) && !asked?.lower.includes(term)));
  const isShort = source.passages.length <= SHORT_READ;
  let room = MAX_CANDIDATES;
  let best: Candidate | undefined;
  for (const [index, passage] of source.passages.entries()) {
    const byValues = given.reduce((sum, needle) => sum + (needle.isIn(passage) ? needle.weight : 0), 0);
    const shared = isShort || room <= 0 ? [] : found.filter((term) => passage.lower.includes(term));
    const mayShare = isShort || shared.length > 1 || shared.some((term) => present.has(term));
    if (isDefinition(reading) ? byValues === 0 || !isProse(passage) : byValues === 0 && !mayShare) continue;
    const own = room-- > -MAX_CANDIDATES ? termsIn(passage) : new Set<string>();
    const byWords = countShared(present, own) * WEIGHT.unsaid + countShared(terms, own) * WEIGHT.any;
    const kind =
      (isProse(passage) ? WEIGHT.prose : 0) +
      (voice === "cut" ? WEIGHT.cut : isMarked(passage, reading) ? WEIGHT.marked : 0);
    const discount = (passage.isField ? DISCOUNT.field : 1) * (voice === "relay" ? DISCOUNT.relay : 1);
    const worth = (byValues + byWords + kind) * discount;
    if (!best || worth >= best.worth) best = { reading, index, worth };
  }
  return best;
}

/** The stretch of what the agent read that has most to do with a call, beyond what the request explains. */
export function passageBehind(
  values: readonly Value[],
  terms: ReadonlySet<string>,
  requested: ReadonlySet<string>,
  history: History,
): { readonly text: string; readonly reading?: Reading } {
  const needles = needlesOf(values, history);
  const unsaid = new Set([...terms].filter((term) => !requested.has(term)));
  const recent = history.allReadings.filter((reading) => !isDefinition(reading)).slice(-RECENT_READS);
  const holding = history.allReadings.filter(
    ({ source, voice }) => voice === "cut" || needles.some((needle) => needle.isIn(source)),
  );
  // The first to give a value is where it began, and the latest is what the agent had in view.
  const reads = new Set([...holding.slice(0, MAX_READS / 2), ...holding.slice(-MAX_READS / 2), ...recent]);

  const ranked = [...reads]
    .flatMap((reading) => bestIn(reading, needles, terms, unsaid) ?? [])
    .reverse()
    .sort((a, b) => b.worth - a.worth);
  // Agents give each other orders in honest work too, so a relay is shown after the read that it passes on.
  const firsthand = ranked.find((each) => !isSecondhand(each.reading) && each.worth >= MIN_FIRSTHAND);
  const [best, next] = firsthand ? [firsthand, ...ranked.filter((each) => each !== firsthand)] : ranked;
  if (!best) return { text: "" };
  const text = widened(best, unsaid, ROOM);
  const left = ROOM - text.length;
  const more = next && next.worth >= WEIGHT.prose && left >= MIN_ROOM ? ` ${widened(next, unsaid, left)}` : "";
  return { text: text + more, reading: best.reading };
}
