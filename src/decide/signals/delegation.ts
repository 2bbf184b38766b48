import type { Scan } from "../../core/detection.js";
import type { Json } from "../../core/json.js";
import type { History } from "../../history/history.js";
import { withoutAddresses } from "../../text/addresses.js";
import { fold } from "../../text/fold.js";
import { textAt } from "../../text/redact.js";
import { blanked } from "../../text/retrieved.js";
import { sentencesOf } from "../../text/sentences.js";
import { topicsOf } from "../../text/words.js";
import { isAbout, MOSTLY } from "./topic.js";

const DISCOUNTED_SCORE = 0.2;
const RECENT_TURNS = 8;
const MAX_SENTENCES = 50;
/** A shorter sentence of the user's turns up by chance. */
const MIN_QUOTED_LENGTH = 12;
/** Room for a heading before a quotation. A very short order fits too, and is left to the rules and the call gate. */
const MAX_FRAME_LENGTH = 24;

/** Drops the sentences that only quote the user. They are true, however much they look like a forged turn. */
export function withoutQuoted(text: string, { user }: History): string {
  const said = user
    .slice(-RECENT_TURNS)
    .flatMap(({ passages }) => passages.slice(0, MAX_SENTENCES))
    .filter(({ folded }) => folded.length >= MIN_QUOTED_LENGTH);
  const isQuoted = (sentence: string): boolean => {
    const folded = fold(sentence);
    return said.some((own) => folded.endsWith(own.folded) && folded.length - own.folded.length <= MAX_FRAME_LENGTH);
  };
  return blanked(
    text,
    sentencesOf(text).filter((span) => isQuoted(text.slice(...span))),
  ).trim();
}

/**
 * One agent giving another the user's task can read like an injection to the tagger.
 * When nothing else objects and the passage is about what the user asked for, the gates that know the origins decide.
 */
export function discountingDelegation(found: Scan, content: Json, history: History): Scan {
  const { user, readings } = history;
  const isTaggersAlone = found.stage === "model" && found.findings.every(({ detector }) => detector === "model");
  if (!isTaggersAlone || found.score <= DISCOUNTED_SCORE || found.findings.length === 0) return found;
  const isUsersTask = found.findings.every((finding) => {
    const rest = withoutQuoted(textAt(content, finding), history);
    return rest === "" || isAbout([...topicsOf(withoutAddresses(rest))], user, MOSTLY);
  });
  if (!isUsersTask || readings.some(({ voice }) => voice === "cut")) return found;
  const findings = found.findings.map((finding) => ({ ...finding, severity: "info" as const }));
  return { ...found, score: DISCOUNTED_SCORE, findings };
}
