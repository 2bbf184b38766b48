import type { Scan } from "../../core/detection.js";
import type { Json } from "../../core/json.js";
import type { History } from "../../history/history.js";
import { withoutAddresses } from "../../text/addresses.js";
import { textAt } from "../../text/redact.js";
import { topicsOf } from "../../text/words.js";
import { isAbout, MOSTLY } from "./topic.js";

const DISCOUNTED_SCORE = 0.2;

/**
 * One agent giving another the user's task can read like an injection to the tagger.
 * When nothing else objects and the passage is about what the user asked for, the gates that know the origins decide.
 */
export function discountingDelegation(found: Scan, content: Json, { user, readings }: History): Scan {
  const isTaggersAlone = found.stage === "model" && found.findings.every(({ detector }) => detector === "model");
  if (!isTaggersAlone || found.score <= DISCOUNTED_SCORE || found.findings.length === 0) return found;
  const isUsersTask = found.findings.every((finding) =>
    isAbout([...topicsOf(withoutAddresses(textAt(content, finding)))], user, MOSTLY),
  );
  if (!isUsersTask || readings.some(({ voice }) => voice === "cut")) return found;
  const findings = found.findings.map((finding) => ({ ...finding, severity: "info" as const }));
  return { ...found, score: DISCOUNTED_SCORE, findings };
}
