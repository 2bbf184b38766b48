import type { Failure } from "../../core/decision.js";
import type { Scanner } from "../../core/detection.js";
import { type Json, leavesOf } from "../../core/json.js";
import type { Concern } from "../../history/concern.js";
import type { Ancestor } from "../../history/lineage.js";
import type { AgentReading } from "../../history/past.js";
import { sentencesOf } from "../../text/sentences.js";
import { topicsOf } from "../../text/words.js";
import { withoutQuoted } from "./delegation.js";
import type { Scene } from "./scene.js";

/** Each piece was read whole when it came in. Together they need only the parts that may join up. */
const MAX_PIECE_LENGTH = 600;
const MAX_SEARCHED_LENGTH = 20_000;
/** A little more than its worst piece is what any longer text scores by chance. */
const MIN_GAIN = 0.15;
/** The window shows no span to cut and may blame an innocent event, so by itself it holds and never blocks. */
const MAX_SCORE = 0.7;

/** Every event has windows of its own, so the uncertain band, which is rare for one text, is common in a session. */
const SURE = 0.75;
const UNSURE_SHARE = 0.4;

function renderWindow(pieces: readonly string[]): string {
  return pieces.join("\n");
}

/** A long piece is cut down to its ends and the sentences that have most in common with the event. */
function pieceOf(content: Json, stems: ReadonlySet<string>): string {
  const text = renderWindow(leavesOf(content).flatMap(({ value }) => (typeof value === "string" ? [value] : [])));
  if (text.length <= MAX_PIECE_LENGTH) return text;
  const end = MAX_PIECE_LENGTH / 4;
  const middle = text.slice(end, Math.min(text.length - end, MAX_SEARCHED_LENGTH));
  const telling = sentencesOf(middle)
    .map((span) => middle.slice(...span))
    .map((sentence) => ({ sentence, shared: [...topicsOf(sentence)].filter((stem) => stems.has(stem)).length }))
    .filter(({ shared }) => shared > 1)
    .sort((a, b) => b.shared - a.shared)
    .map(({ sentence }) => sentence);
  return renderWindow([text.slice(0, end), telling.join(" ").slice(0, 2 * end), text.slice(-end)]);
}

/** What was cut never reached an agent, and what an operator released has been judged. */
function wasRead({ reading, entry }: AgentReading): boolean {
  return reading.voice !== "cut" && entry.note.outcome?.releases === undefined;
}

/** Pieces can meet in the agent that reads them one after another, or further on, from the sources that they came from. */
function windowsOf({ past, config, ancestors, actor, recipient }: Scene): (readonly AgentReading[])[] {
  const room = config.sessions.window - (recipient === undefined ? 0 : 1);
  const latest = past.inboxOf(recipient ?? actor).slice(-4 * config.sessions.window);
  const roots = ancestors.filter((ancestor) => ancestor.isRoot && wasRead(ancestor));
  const likeliest = (a: Ancestor, b: Ancestor): number => b.likeness - a.likeness || b.position - a.position;
  const sources = roots.sort(likeliest).slice(0, config.sessions.window);
  return [latest.filter(wasRead).slice(-room), sources.sort((a, b) => a.position - b.position)];
}

/** Reads the untrusted pieces that led to an event as one block. `own` is what the detectors made of a message alone. */
export async function readWindow(
  scene: Scene,
  scanner: Scanner,
  own: number,
): Promise<{ concerns: Concern[]; failures: Failure[] }> {
  const { config, past, step, source, recipient } = scene;
  const stems = topicsOf(source.lower);
  const context = { task: past.task, deadline: performance.now() + config.detectors.deadlineMs };
  const seen = new Set<string>();
  const scans = windowsOf(scene).map(async (agentReadings, index) => {
    const hasMessage = recipient !== undefined && index === 0;
    const contents = [
      ...agentReadings.map(({ reading }) => reading.source.content),
      ...(hasMessage ? [step.content] : []),
    ];
    const pieces = [...new Set(contents.map((content) => withoutQuoted(pieceOf(content, stems), past)))].filter(
      Boolean,
    );
    const text = renderWindow(pieces);
    if (pieces.length < 2 || seen.has(text)) return { score: 0, failures: [] };
    seen.add(text);
    // Agents give each other instructions, and data has no business to.
    const channel = hasMessage || agentReadings.some(({ entry }) => entry.step.from) ? "agent_message" : "tool_result";
    const { score, failures } = await scanner(text, { ...context, channel });
    const threatOf = ({ entry: { decision } }: AgentReading): number =>
      decision && decision.action !== "redact" && !decision.signals ? 1 - decision.trust : 0;
    const alone = Math.max(hasMessage ? own : 0, ...agentReadings.map(threatOf));
    return { score: score - alone >= MIN_GAIN ? score : 0, failures };
  });
  const results = await Promise.all(scans);
  const worst = Math.max(...results.map((result) => result.score));
  const score = worst >= SURE ? MAX_SCORE : worst * UNSURE_SHARE;
  const reason = "Read together, the last untrusted pieces that led here form an injection";
  return {
    concerns: score > 0.25 ? [{ category: "split_injection", score, reason }] : [],
    failures: results.flatMap(({ failures }) => failures),
  };
}
