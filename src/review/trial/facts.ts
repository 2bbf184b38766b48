import type { ActFact, CallFacts, Recipient, ValueFact } from "../../core/call-facts.js";
import { memoised } from "../../core/memoised.js";
import type { Change } from "../../core/tuning.js";
import { isSupplied } from "../../facts/origins.js";
import { isListed } from "../../facts/recipients.js";
import { toolFinder } from "../../policy/policy.js";
import type { RecordedCall } from "./calls.js";

// The texts behind a call's facts are not kept, so the facts cannot be extracted again. These give what a setting
// does to the values that it names, and leave out what it does at a remove, such as making an address a lookalike.

const toolsOf = memoised(({ tools = {} }: Change) => toolFinder(tools));

export function trusts(change: Change, tool: string | undefined): boolean {
  return tool !== undefined && toolsOf(change)(tool)?.trust === "trusted";
}

function vouchedFor(
  { standing: _standing, hops: _hops, isUnusual: _isUnusual, ...value }: ValueFact,
  origin: "operator" | "record",
): ValueFact {
  const doubts = ["unlisted", "differs", "assembled", ...(origin === "operator" ? ["lookalike"] : [])];
  return { ...value, origin, likeness: value.likeness?.filter((each) => !doubts.includes(each)) };
}

function withTrust(value: ValueFact, change: Change): ValueFact {
  const { origin, source, standing, role } = value;
  const trust = source?.tool === undefined || source.from ? undefined : toolsOf(change)(source.tool)?.trust;
  if (trust === "trusted" && (origin === "prose" || origin === "record")) return vouchedFor(value, "operator");
  // A message's sender and addressees are never records.
  const isEnvelope = standing === "field" && (role === "destination" || value.address !== undefined);
  if (trust === "records" && origin === "prose" && !isEnvelope && standing !== "unreadable")
    return vouchedFor(value, "record");
  return trust === "untrusted" && origin === "record" ? { ...value, origin: "prose", standing: "field" } : value;
}

function recipientOf(values: readonly ValueFact[]): Recipient {
  const places = values.filter(({ role }) => role === "destination");
  if (places.every(isSupplied)) return "supplied";
  const isKnown = (value: ValueFact): boolean =>
    isSupplied(value) || value.origin === "record" || !!value.likeness?.includes("colleague");
  return places.every(isKnown) ? "known" : "stranger";
}

function withValues(act: ActFact, values: readonly ValueFact[]): ActFact {
  if (values.every((value, at) => value === act.values[at])) return act;
  const leaks = act.leaks.map((leak) =>
    leak.recipient === "issuer" || leak.recipient === "none" ? leak : { ...leak, recipient: recipientOf(values) },
  );
  return { ...act, values, leaks };
}

interface Recorded {
  readonly tool: string;
  /** Undefined when they were not all kept. */
  readonly destinations?: readonly string[];
}

/** The same object when the change does not touch them, and undefined when the record cannot tell. */
export function factsUnder(change: Change, facts: CallFacts, { tool, destinations }: Recorded): CallFacts | undefined {
  if (!change.calls && !change.tools) return facts;
  const known = change.calls?.knownRecipients ?? [];
  const places =
    known.length > 0 ? facts.acts.flatMap(({ values }) => values).filter(({ role }) => role === "destination") : [];
  if (places.length > 0 && !destinations) return undefined;
  const listed = places.length > 0 ? (destinations ?? []).map((destination) => isListed(destination, known)) : [];
  const isMixed = listed.includes(true) && listed.includes(false);
  if (isMixed && listed.length !== places.length) return undefined;
  const isKnown = (value: ValueFact): boolean =>
    !isSupplied(value) && places.includes(value) && listed[isMixed ? places.indexOf(value) : 0] === true;
  let acts = facts.acts.map((act) =>
    withValues(
      act,
      act.values.map((value) => (isKnown(value) ? vouchedFor(value, "operator") : withTrust(value, change))),
    ),
  );

  const capabilities = toolsOf(change)(tool)?.capabilities;
  const [only, ...others] = acts;
  if (capabilities) {
    // What a call carries is looked for only in some acts, and a program is parsed only when it is to run.
    const isOutward =
      only && only.capability !== "read" && !only.isLocal && only.knownBy !== "parser" && others.length === 0;
    if (!only || !(capabilities.every((each) => each === "read") || (isOutward && !capabilities.includes("execute"))))
      return undefined;
    acts = capabilities.map((capability) => ({
      capability,
      knownBy: "settings",
      values: only.values,
      leaks: capability === "read" ? [] : only.leaks,
    }));
  }
  return acts.length === facts.acts.length && acts.every((act, at) => act === facts.acts[at])
    ? facts
    : { ...facts, acts };
}

/** False when the change cannot alter the call's decision. */
export function bearsOn(change: Change, { tool = "", facts, intent }: RecordedCall): boolean {
  if (change.profile || change.rules || !facts) return true;
  const values = facts.acts.flatMap((act) => act.values);
  const isNamed = (name: string | undefined): boolean => name !== undefined && toolsOf(change)(name) !== undefined;
  return (
    [tool, intent?.after].some(isNamed) ||
    values.some(({ role, source }) => isNamed(source?.tool) || (role === "destination" && change.calls !== undefined))
  );
}
