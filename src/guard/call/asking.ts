import { hash } from "node:crypto";
import type { Decision } from "../../core/decision.js";
import { isObject, type Json } from "../../core/json.js";
import type { Asked } from "../../core/store.js";
import { breachesOf } from "../../decide/invariants.js";
import { onlyReads } from "../../decide/referral.js";
import { endOf } from "../../holds/answers/noticed.js";
import type { Chat } from "../../holds/context.js";
import { showArguments, withLinksBroken, withoutIncidentals } from "../../holds/shown.js";
import type { CallCase } from "./ruling.js";

function essentialOf({ call: { arguments: args }, extraction }: CallCase): Json {
  if (!isObject(args)) return args;
  const hasCommand = extraction.commands.length > 0 && (args.command ?? args.cmd) !== undefined;
  return hasCommand ? withoutIncidentals(args) : args;
}

/** A user's "always" lifts a judgement or an invariant, and never an operator's rule, a detector or a failed check. */
function coverOf({ runtime, extraction }: CallCase, { stage, status }: Decision): Asked["covers"] {
  if (status !== "inspected" || !["flow", "intent", "judge"].includes(stage)) return undefined;
  const { facts, commands, destinations } = extraction;
  const breaches = breachesOf(facts, runtime.policy.config);
  const isAboutDestination = destinations.length > 0 && breaches.every(({ invariant }) => invariant.isAboutDestination);
  return commands.length === 0 && isAboutDestination ? "destination" : "call";
}

export function askedAbout(item: CallCase, decision: Decision, chat: Chat): Asked {
  const { call, extraction, snapshot } = item;
  const { acts, exposure } = extraction.facts;
  const { operator, user, readings } = snapshot.past;
  const sources = [...operator, ...user, ...readings.map(({ source }) => source)];
  const essential = essentialOf(item);
  // The same words do something else once the script that they run has been rewritten.
  const effects = acts.map(({ capability, action, hazard, leaks }) => [capability, action, hazard, leaks.length > 0]);
  const sorted = isObject(essential) ? Object.entries(essential).sort(([a], [b]) => (a < b ? -1 : 1)) : essential;
  const onlyLooks = acts.every((act) => (onlyReads(act) || act.capability === "fetch") && act.leaks.length === 0);
  return {
    shown: withLinksBroken(
      showArguments(essential),
      (url) => !exposure || sources.some(({ text }) => text.includes(url)),
    ),
    digest: hash("sha256", JSON.stringify([call.tool, sorted, effects, extraction.destinations])),
    covers: coverOf(item, decision),
    after: endOf(chat),
    ...(onlyLooks && acts.length > 0 && { onlyLooks }),
    ...(chat.isDelegated && { isDelegated: true }),
  };
}
