import type { Config } from "../../core/config.js";
import { ACTIONS, type Action, type Decision, SEVERITIES } from "../../core/decision.js";
import type { Event, EventKind } from "../../core/event.js";
import { maskSensitive } from "../../detect/sensitive/mask.js";
import { inert } from "./inert.js";
import type { AlertView } from "./views.js";

export type Subject = Pick<Event, "session" | "kind" | "agent" | "from" | "tool">;

/** What one decision has to say. Names are as they were given. */
export type Sighting = Pick<
  AlertView,
  "title" | "reason" | "category" | "gate" | "action" | "wouldHave" | "session" | "agent" | "from" | "tool"
>;

const NOUNS: Record<EventKind, string> = {
  system: "a system message",
  prompt: "a prompt",
  tool_definition: "a tool's description",
  tool_result: "a tool result",
  tool_call: "a tool call",
  output: "an answer",
  message: "an agent's message",
  memory_read: "a stored memory",
  memory_write: "a memory write",
};
const VERBS: Record<Action, string> = {
  allow: "allowed",
  flag: "flagged",
  redact: "cut text from",
  hold: "held",
  block: "blocked",
};

/** In `observe`, what would have been done counts. */
export function raisesAlert({ action, wouldHave }: Decision, { from }: Config["alerts"]): boolean {
  return from !== "never" && ACTIONS.indexOf(wouldHave ?? action) >= ACTIONS.indexOf(from);
}

export function sightingOf(
  { session, kind, agent, from, tool }: Subject,
  decision: Pick<Decision, "gate" | "action" | "wouldHave" | "findings" | "failures">,
): Sighting {
  const { gate, action, wouldHave, findings, failures } = decision;
  const [gravest] = findings.toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  const isUnchecked = failures !== undefined && (!gravest || gravest.severity === "info");
  return {
    title: `Taintline ${wouldHave ? "would have " : ""}${VERBS[wouldHave ?? action]} ${NOUNS[kind]}`,
    reason: isUnchecked ? "It could not be checked" : (gravest?.reason ?? "Its trust was too low"),
    category: isUnchecked ? "uninspected" : (gravest?.category ?? "low_trust"),
    ...{ gate, action, wouldHave, session, agent, from, tool },
  };
}

/** The same, fit to be shown where links and mentions come alive. */
export function disarmed(sighting: Sighting): Sighting {
  const { title, gate, action, wouldHave, reason, category, session, agent, from, tool } = sighting;
  return {
    ...{ title, reason: inert(reason), category: inert(category), gate, action, wouldHave, session: inert(session) },
    ...{ agent: agent && inert(agent), from: from && inert(from), tool: tool && inert(tool) },
  };
}

/** A session whose name holds a secret, or cannot be put in a URL, is reached through the list of alerts. */
export function linkTo(gatewayUrl: string, tenant: string | undefined, session: string, decision: string): string {
  const isFit = session.length <= 512 && session.isWellFormed() && maskSensitive(session) === session;
  const query = new URLSearchParams({ ...(isFit && { name: session, at: decision }), ...(tenant && { tenant }) });
  return `${gatewayUrl.replace(/\/$/, "")}/dashboard/${isFit ? "session" : "alerts"}${query.size > 0 ? "?" : ""}${query}`;
}

/** Where it happened, as pairs of a label and a name. */
export function namesOf({ session, agent, from, tool }: Sighting): [string, string][] {
  return Object.entries({ session, agent, from, tool }).filter((pair): pair is [string, string] => Boolean(pair[1]));
}

/** Takes a sighting that is disarmed. */
export function lineOf(sighting: Sighting & { readonly count?: number; readonly link?: string }): string {
  const { title, reason, count = 1, link } = sighting;
  const names = namesOf(sighting).map(([label, name]) => `${label} ${JSON.stringify(name).replaceAll("\\\\", "\\")}`);
  const times = count > 1 ? `, ${count} times` : "";
  return `${title}${times} (${names.join(", ")}): ${reason.replace(/\.?$/, ".")}${link ? ` ${link}` : ""}`;
}
