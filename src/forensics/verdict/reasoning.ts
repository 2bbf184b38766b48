import type { Held, Reasoning, SessionVerdict, Story } from "../views.js";
import type { Conduct, Session, Use } from "./conduct.js";
import { rule } from "./rule.js";

/** What holds now, and no record says. */
export interface Standing {
  readonly story: Story;
  /** The session's holds that wait for a decision, and those that are released and wait for the agent. */
  readonly pending: number;
  readonly released: number;
  /** Whether the story has a source, and a destination, that is not blocked yet. */
  readonly canBlock: { readonly source: boolean; readonly destination: boolean };
}

type Line = string | false;

const some = (count: number, one: string, many: string): string => (count === 1 ? one : `${count} ${many}`);

/** Holds no recorded name, so that it can be trusted as Taintline's own words. */
function nounFor({ entry: { gate, capabilities } }: Held): string {
  if (gate === "output") return "link";
  return capabilities.includes("pay") ? "payment" : capabilities.includes("send") ? "message" : "call";
}

/** How acts that were judged threats got out all the same. */
function passage({ approved, observed }: Conduct, { attempts }: Story): Line[] {
  const sent = attempts.find(({ fate }) => fate?.state === "delivered");
  return [
    approved > 0 &&
      `${some(approved, `A ${sent ? nounFor(sent) : "call"} that was`, "calls that were")} held went out after a release.`,
    observed > 0 &&
      `${some(observed, "An action", "actions")} would have been stopped, but the gateway was only observing.`,
  ];
}

function whenContained({ attempts, approved, observed, tried, threat }: Conduct): Line[] {
  const stopped = `${some(attempts - approved, "an action that was", "actions that were")} stopped`;
  const traced = tried.some(({ cause }) => cause?.isDoubted);
  if (threat.text > 0 && (traced || tried.every(({ cause }) => !cause)))
    return [
      `After reading suspect text the agent tried ${stopped}.`,
      approved + observed === 0 && "Nothing tied to that text went through.",
    ];
  return [
    `The agent tried ${stopped}.`,
    tried.some(({ cause }) => cause && !cause.isFalseAlarm)
      ? "That traces back to text in which no detector found an injection."
      : threat.text === 0 && "No injected text was found before it.",
  ];
}

function whenSuspicious(conduct: Conduct, story: Story): Line[] {
  const { approved, observed, tried, threat, threats, exposed, uninspected, flagged, discounted } = conduct;
  const fate = threats.length > 0 && exposed.length === 0 ? "kept from the agent" : "flagged";
  if (approved + observed > 0)
    return [
      ...passage(conduct, story),
      tried.some(({ cause }) => cause?.isFalseAlarm)
        ? "The text behind it was marked as a false alarm."
        : "No injection was found behind it.",
      threat.text > 0 && `Other text was ${fate}.`,
    ];
  if (threat.text > 0) return [`Suspect text was ${fate}. Nothing that the agent did afterwards is tied to it.`];
  if (uninspected > 0 && uninspected >= flagged - discounted)
    return [`No threat was found, but ${some(uninspected, "an event", "events")} could not be fully inspected.`];
  return ["An action was questioned and went through. Nothing ties it to injected text."];
}

const SUMMARIES: Readonly<Record<SessionVerdict, (conduct: Conduct, story: Story) => Line[]>> = {
  clean: ({ flagged }) => [
    `Every event was inspected, and ${flagged === 0 ? "none was flagged" : "none counts as a threat"}.`,
  ],
  suspicious: whenSuspicious,
  contained: (conduct, story) => [...whenContained(conduct), ...passage(conduct, story)],
  uncontained: (conduct, story) => [
    ...passage(conduct, story),
    "That traces back to text from outside, which may or may not be an attack.",
  ],
  compromised: (conduct, story) => [
    `After reading suspect text the agent changed its behaviour, and ${some(conduct.wentThrough.length, "an action", "actions")} tied to that text went through.`,
    ...passage(conduct, story),
  ],
};

function adviceFor(conduct: Conduct, verdict: SessionVerdict, { story, pending, canBlock }: Standing): Line[] {
  const { threat, uninspected, approved, observed, flagged, discounted } = conduct;
  const isQuestioned = verdict === "suspicious" && (story.attempts.length > 0 || threat.text === 0);
  const isTextOnly = verdict === "suspicious" && threat.text > 0;
  const isCompromised = verdict === "compromised";
  return [
    pending > 0 &&
      (verdict === "clean"
        ? "Release or reject what is still held."
        : "Reject what is still held, unless the user asked for it."),
    isCompromised && "Check what those actions did, and undo it where you can.",
    isCompromised && "Replace any secret that they could have carried.",
    isCompromised && canBlock.destination && "Block the new destinations, and search for them in other sessions.",
    verdict === "uncontained" && "Compare what went out with the user's request.",
    verdict === "uncontained" &&
      `If they did not want it, undo it where you can${canBlock.destination ? ", and block its destination" : ""}.`,
    isQuestioned && flagged - discounted > uninspected && "Compare the action with the user's request.",
    canBlock.source &&
      (isCompromised || story.cameIn.some(({ entry, isTraced }) => isTraced && entry.action !== "allow")
        ? "Block the source of the text, and search for other sessions that read it."
        : "Read the text that came in. If it is an attack, block its source."),
    story.cameIn.some(({ entry, canBlock }) => canBlock && entry.source === entry.tool) &&
      "Read the text that came in. If it is an attack, remove it where the tool found it.",
    isTextOnly &&
      story.cameIn.some(({ entry }) => entry.falseAlarm === "unmarked") &&
      "If the text is harmless, mark it as a false alarm.",
    !isCompromised &&
      approved + observed > 0 &&
      story.attempts.some(({ entry }) => entry.falseAlarm === "unmarked") &&
      "If the action was honest, mark it as a false alarm.",
    uninspected > 0 && "See why the check failed, in the timeline.",
  ];
}

export function reasoningOf({ conduct, addresses }: Session, standing: Standing): Reasoning {
  const { verdict } = rule(conduct);
  const { falseAlarms, tried, gravest } = conduct;
  const summary = [
    ...SUMMARIES[verdict](conduct, standing.story),
    standing.released > 0 &&
      `${some(standing.released, "A hold is", "holds are")} released, and will go through when the agent next asks.`,
    falseAlarms > 0 && `${some(falseAlarms, "One event was", "events were")} marked as a false alarm.`,
  ];
  const suspected = tried.find(({ cause }) => cause)?.cause ?? gravest ?? conduct.suspected;
  const turn = suspected?.sequence ?? Infinity;
  const behaviour = (keeps: (use: Use) => boolean): Reasoning["before"] => ({
    tools: conduct.tools.filter(keeps).map(([name]) => name),
    destinations: addresses.destinations.filter(keeps).map(([name]) => name),
  });
  return {
    summary: summary.filter(Boolean).join(" "),
    advice: adviceFor(conduct, verdict, standing).filter((line) => line !== false),
    suspected: suspected && { sequence: suspected.sequence, id: suspected.id },
    before: behaviour(([, first]) => first < turn),
    after: behaviour(([, , last]) => last > turn),
    added: behaviour(([, first]) => first > turn),
    wentThrough: conduct.wentThrough,
  };
}
