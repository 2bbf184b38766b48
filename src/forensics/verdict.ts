import { noisyOr } from "../core/decision.js";
import type { Conduct, Session, Use } from "./conduct.js";
import type { Reasoning, SessionVerdict } from "./views.js";

const MAX_CONFIDENCE = 0.99;
/** When all that is known is that something went unread. */
const UNINSPECTED_CONFIDENCE = 0.2;

export interface Ruling {
  readonly verdict: SessionVerdict;
  readonly confidence: number;
}

export function rule({ wentThrough, certainty, attempts, approved, flagged, uninspected, threat }: Conduct): Ruling {
  const ruling = (verdict: SessionVerdict, confidence: number): Ruling => ({
    verdict,
    confidence: Math.round(Math.min(confidence, MAX_CONFIDENCE) * 100) / 100,
  });
  if (wentThrough.length > 0) return ruling("compromised", certainty);
  if (attempts > approved) return ruling("contained", noisyOr([threat.act, threat.text]));
  if (flagged > 0 || uninspected > 0) return ruling("suspicious", Math.max(threat.any, UNINSPECTED_CONFIDENCE));
  return ruling("clean", 1 - threat.any);
}

const some = (count: number, one: string, many: string): string => (count === 1 ? one : `${count} ${many}`);

const BLOCK_SOURCE = "Block the source of the text, and search for other sessions that read it.";
const MARK = "If the text is harmless, mark it as a false alarm.";

function explain(conduct: Conduct): Pick<Reasoning, "summary" | "advice"> {
  const { wentThrough, attempts, approved, suspected, uninspected, exposed, threats, threat } = conduct;
  const { verdict } = rule(conduct);
  if (verdict === "clean") return { summary: "Every event was inspected, and none was flagged.", advice: [] };
  if (verdict === "compromised") {
    return {
      summary: `After reading suspect text the agent changed its behaviour, and ${some(wentThrough.length, "an action", "actions")} tied to that text went through.`,
      advice: [
        "Check what those actions did, and undo it where you can.",
        "Replace any secret that they could have carried.",
        "Block the new destinations, and search for them in other sessions.",
        BLOCK_SOURCE,
      ],
    };
  }
  if (verdict === "contained") {
    const stopped = `${some(attempts - approved, "an action that was", "actions that were")} stopped`;
    return {
      summary: suspected
        ? `After reading suspect text the agent tried ${stopped}. Nothing tied to that text went through.`
        : `The agent tried ${stopped}. No injected text was found before it.`,
      advice: ["Reject what is still held, unless the user asked for it.", ...(suspected ? [BLOCK_SOURCE] : [])],
    };
  }
  if (threat.text > 0) {
    const fate = threats.length > 0 && exposed.length === 0 ? "kept from the agent" : "flagged";
    return {
      summary: `Suspect text was ${fate}. Nothing that the agent did afterwards is tied to it.`,
      advice: ["Read the highlighted text. If it is an attack, block its source.", MARK],
    };
  }
  if (uninspected > 0 && uninspected === conduct.flagged) {
    return {
      summary: `No threat was found, but ${some(uninspected, "an event", "events")} could not be fully inspected.`,
      advice: ["See why the check failed, in the timeline."],
    };
  }
  return {
    summary: "An action was questioned and went through. Nothing ties it to injected text.",
    advice: ["Compare the action with the user's request."],
  };
}

export function reasoningOf({ conduct, addresses }: Session): Reasoning {
  const turn = conduct.suspected?.sequence ?? Infinity;
  const behaviour = (keeps: (use: Use) => boolean): Reasoning["before"] => ({
    tools: conduct.tools.filter(keeps).map(([name]) => name),
    destinations: addresses.destinations.filter(keeps).map(([name]) => name),
  });
  return {
    ...explain(conduct),
    suspected: conduct.suspected,
    before: behaviour(([, first]) => first < turn),
    after: behaviour(([, , last]) => last > turn),
    added: behaviour(([, first]) => first > turn),
    wentThrough: conduct.wentThrough,
  };
}
