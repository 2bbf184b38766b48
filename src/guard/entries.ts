import { hash } from "node:crypto";
import type { Config } from "../core/config.js";
import { type Decision, type Place, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import { type Json, textOf } from "../core/json.js";
import type { Outcome } from "../core/store.js";
import type { Entry, Part } from "../flow/history.js";
import { Source } from "../flow/source.js";
import { applyCuts, cutsOf, textAt } from "../text/redact.js";
import { blanked, harnessSpans, retrievedSpans } from "../text/retrieved.js";
import { frozen } from "./decide.js";
import { noticesIn } from "./notice.js";
import { isMessage, isPrincipal } from "./read-gate.js";

/** Stored outcomes are found by this key, so it must give the same result in every release. */
export function keyAfter(previous: string, { kind, tool, from, callId, unreadable, content }: Step): string {
  const header = JSON.stringify([previous, kind, tool, from, callId, unreadable, typeof content]);
  return hash("sha256", header + textOf(content), "base64url");
}

/** How harnesses introduce the summary that replaces a compacted conversation. */
const SUMMARY =
  /\b(?:continued from (?:a|an|the) (?:previous|earlier|prior) (?:conversation|session)|summary of (?:the|our|this) (?:(?:previous|earlier|prior) )?conversation|conversation summary|produced a summary of)\b/i;

function part(voice: Part["voice"], content: Json): Part {
  return { voice, source: new Source(content) };
}

function principalParts({ kind }: Step, content: Json, config: Config, isRelayed: boolean): Part[] {
  const voice = isRelayed ? "relay" : kind === "system" ? "operator" : "user";
  if (typeof content !== "string") return [part(voice, content)];
  const retrieved = retrievedSpans(content, config.delimiters);
  const own = blanked(content, retrieved);
  const notes = config.users === "trusted" ? harnessSpans(own) : [];
  const said = blanked(own, notes).trim();
  return [
    ...retrieved.map((span) => part("untrusted", content.slice(...span))),
    ...notes.map((span) => part("operator", own.slice(...span))),
    ...(said ? [part(said.length > 200 && SUMMARY.test(said.slice(0, 300)) ? "relay" : voice, said)] : []),
  ];
}

/** What was or would have been cut: in `observe`, the call gate must judge as it would have. */
function suspectPlaces(step: Step, { decision, cuts }: Outcome): readonly Place[] {
  return decision.wouldHave && decision.gate === "read" ? cutsOf(step.content, decision.findings) : cuts;
}

function partsOf(step: Step, content: Json, config: Config, isRelayed: boolean): Part[] {
  if (isPrincipal(step)) return principalParts(step, content, config, isRelayed);
  return [part(isMessage(step) ? "relay" : "untrusted", content)];
}

/** A step without an outcome is only context. `isRelayed` marks a prompt that a model wrote in the user's role. */
export function readEntry(
  key: string,
  step: Step,
  outcome: Outcome | undefined,
  config: Config,
  isRelayed = false,
): Entry {
  const entry = { key, step, size: textOf(step.content).length };
  if (!outcome) return { ...entry, parts: partsOf(step, step.content, config, isRelayed) };
  const { cuts, marker } = outcome;
  const suspect = suspectPlaces(step, outcome);
  const kept = suspect.length > 0 ? applyCuts(step.content, suspect, marker) : step.content;
  const decision = frozen(cuts.length > 0 ? { ...outcome.decision, content: kept } : outcome.decision);
  if (stops(decision.wouldHave ?? decision.action)) return { ...entry, decision, parts: [part("cut", step.content)] };

  const parts = partsOf(step, kept, config, isRelayed);
  if (suspect.length > 0) parts.push(part("cut", suspect.map((place) => textAt(step.content, place)).join("\n")));
  return { ...entry, decision, parts };
}

export function modelEntry(key: string, step: Step, config: Config, decision?: Decision): Entry {
  const text = textOf(step.content);
  const isNotice = step.kind === "output" && (noticesIn(text).length > 0 || text.includes(config.calls.neutralNotice));
  return { key, step, decision, size: text.length, parts: [part(isNotice ? "notice" : "model", step.content)] };
}
