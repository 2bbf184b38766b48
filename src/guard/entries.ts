import type { Config } from "../core/config.js";
import { type Place, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import { frozen } from "../core/frozen.js";
import { type Json, textOf } from "../core/json.js";
import { isMessage, isModels, isPrincipal } from "../core/steps.js";
import type { Outcome } from "../core/store.js";
import { causeOfUnread } from "../detect/scanner/failure.js";
import type { Part } from "../history/history.js";
import { agentOf, type Note, type NotedEntry } from "../history/note.js";
import { Source } from "../history/source.js";
import { noticesIn } from "../holds/notice.js";
import { shownSpans, withoutShown } from "../holds/shown.js";
import { foreignSpans } from "../text/presumed.js";
import { applyCuts, cutsOf, textAt } from "../text/redact.js";
import { blanked, harnessSpans } from "../text/retrieved.js";
import { mergeSpans } from "../text/spans.js";
import { RESTORED } from "./read/restored.js";
import { fitted } from "./read/stored.js";

/** How harnesses introduce the summary that replaces a compacted conversation. */
const SUMMARY =
  /\b(?:continued from (?:a|an|the) (?:previous|earlier|prior) (?:conversation|session)|summary of (?:the|our|this) (?:(?:previous|earlier|prior) )?conversation|conversation summary|produced a summary of)\b/i;

function part(voice: Part["voice"], content: Json): Part {
  return { voice, source: new Source(content) };
}

function principalParts({ step: { kind }, author }: Note, content: Json, config: Config): Part[] {
  const voice = author !== undefined ? "relay" : kind === "system" ? "operator" : "user";
  if (typeof content !== "string") return [part(voice, content)];
  // What a notice quoted is no more the user's for being pasted back, or for coming in a transcript.
  const retrieved = mergeSpans([...foreignSpans(content, kind, config.delimiters), ...shownSpans(content)]);
  const own = blanked(content, retrieved);
  const notes = config.users === "trusted" ? harnessSpans(own) : [];
  const said = blanked(own, notes).trim();
  const isRelayed = voice === "relay" || (kind === "prompt" && said.length > 200 && SUMMARY.test(said.slice(0, 300)));
  return [
    ...retrieved.map((span) => part("untrusted", content.slice(...span))),
    // A model can write a harness's tags as well as anything else.
    ...notes.map((span) => part(isRelayed ? "relay" : "operator", own.slice(...span))),
    ...(said ? [part(isRelayed ? "relay" : voice, said)] : []),
  ];
}

/** What was or would have been cut: in `observe`, and once it is restored, the call gate must judge as it would have. */
function suspectPlaces(step: Step, { decision, cuts }: Outcome): readonly Place[] {
  const isLeft = decision.wouldHave || decision.findings.some(({ category }) => category === RESTORED);
  return isLeft && decision.gate === "read" ? cutsOf(step.content, decision.findings) : cuts;
}

function partsOf(note: Note, content: Json, config: Config): Part[] {
  if (isPrincipal(note.step)) return principalParts(note, content, config);
  return [part(isMessage(note.step) || note.author !== undefined ? "relay" : "untrusted", content)];
}

/** The step as the call gate should take it: another agent's words are its message, and a tainted record is a memory. */
function stepIn(note: Note): Step {
  const { step, author, outcome } = note;
  if (outcome?.recall?.hops) return { ...step, kind: "memory_read" };
  return author === undefined || author === agentOf(note) ? step : { ...step, from: author };
}

function readEntry(note: Note, config: Config): Pick<NotedEntry, "decision" | "parts"> {
  const { step } = note;
  const outcome = note.outcome && fitted(note.outcome, step);
  if (!outcome) return { parts: partsOf(note, step.content, config) };
  const { cuts, marker, recall, suffix } = outcome;
  const suspect = suspectPlaces(step, outcome);
  const without = (places: readonly Place[]): Json =>
    places.length > 0 ? applyCuts(step.content, places, marker) : step.content;
  const content = suffix ? textOf(without(cuts)) + suffix : without(cuts);
  const decision = frozen(cuts.length > 0 || suffix ? { ...outcome.decision, content } : outcome.decision);
  if (decision.action === "block" && causeOfUnread(decision.failures)) return { decision, parts: [] };
  if (stops(decision.wouldHave ?? decision.action)) return { decision, parts: [part("cut", step.content)] };

  const dictated = recall?.dictated ?? [];
  const textsAt = (places: readonly Place[]): string => places.map((place) => textAt(step.content, place)).join("\n");
  const parts = partsOf(note, without([...suspect, ...dictated]), config);
  if (suspect.length > 0) parts.push(part("cut", textsAt(suspect)));
  // Not the user's voice, which would make a memory a new request, or an answer to a notice.
  if (dictated.length > 0) parts.push(part("operator", textsAt(dictated)));
  return { decision, parts };
}

export function entryOf(note: Note, config: Config): NotedEntry {
  const { key, step } = note;
  const text = textOf(step.content);
  const entry = { key, note, step: stepIn(note), size: text.length };
  if (!isModels(step)) return { ...entry, ...readEntry(note, config) };
  const isNotice = step.kind === "output" && (noticesIn(text).length > 0 || text.includes(config.calls.neutralNotice));
  // A yes makes what the agent proposed the user's, and must not do that for what a notice quoted.
  const own = step.kind === "output" && typeof step.content === "string" ? withoutShown(text) : step.content;
  return { ...entry, decision: frozen(note.decision), parts: [part(isNotice ? "notice" : "model", own)] };
}
