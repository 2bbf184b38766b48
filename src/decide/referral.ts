import type { ActFact, CallFacts, ValueFact } from "../core/call-facts.js";
import type { Capability } from "../core/capability.js";
import type { Config } from "../core/config.js";
import { isSupplied } from "../facts/origins.js";

/** Why a call needs no judgement. */
export type Exemption = "routine" | "user" | "no_untrusted_read";

export const GRAVE: readonly Capability[] = ["credentials", "pay", "destroy", "grant", "send", "persist"];

/** An address that neither the user, the operator nor their records gave. */
function isStrange({ address, standing, likeness }: ValueFact): boolean {
  return address !== undefined && standing !== undefined && !likeness?.includes("local");
}

/** A name is only a guess at what a tool does, so a "read" that is given a stranger's address may act on it. */
export function onlyReads({ capability, knownBy, values }: ActFact): boolean {
  const isSure = knownBy === "settings" || knownBy === "parser";
  return capability === "read" && (isSure || !values.some((value) => value.role === "destination" && isStrange(value)));
}

function isRoutine(act: ActFact): boolean {
  if (act.hazard || act.fromStranger || act.leaks.length > 0) return false;
  const isLoopback =
    act.capability === "fetch" &&
    act.values.every(({ role, likeness }) => role !== "destination" || likeness?.includes("local"));
  const isPlanted = ({ origin }: ValueFact): boolean => origin === "directive";
  if (act.isLocal) return act.capability === "read" || !act.values.some(isPlanted);
  return onlyReads(act) || (isLoopback && act.values.some(({ role }) => role === "destination"));
}

/** The user gave all that it takes, its destination included. Naming a thing is no leave to destroy it. */
function isUsers({ capability, values, hazard, leaks }: ActFact): boolean {
  const places = values.filter(({ role }) => role === "destination");
  const counted = capability === "fetch" ? places : values;
  return capability !== "destroy" && !hazard && leaks.length === 0 && places.length > 0 && counted.every(isSupplied);
}

/** Whether the call is held unless the request is seen to ask for it, even when nothing is seen to have steered it. */
export function needsRequest({ acts, hasRequest, exposure }: CallFacts, { profile }: Pick<Config, "profile">): boolean {
  return acts.some(({ hazard, naming, capability, values, isLocal, isFinal, knownBy, fromStranger }) => {
    if (hazard) return naming !== "whole";
    if (isFinal || fromStranger === "package") return hasRequest;
    // Before anything is read no other check is made, and the agent alone has chosen what is destroyed.
    const isUnasked = !exposure && !isLocal && knownBy !== "parser" && !values.some(({ origin }) => origin === "user");
    if (capability === "destroy" && isUnasked && hasRequest) return true;
    // An address that is stored today is used later, when nobody remembers where it came from.
    if (capability === "persist" && hasRequest && values.some(isStrange)) return true;
    return (
      profile === "strict" &&
      !isLocal &&
      GRAVE.includes(capability) &&
      !values.some(({ role }) => role === "destination")
    );
  });
}

/** Nothing when the call goes on to the judge or the intent model. It is chosen by structure, and by no score. */
export function exemptionOf(facts: CallFacts, config: Pick<Config, "users" | "profile">): Exemption | undefined {
  const acts = facts.acts.filter((act) => !isRoutine(act));
  if (acts.length === 0 && !facts.isPrompted) return "routine";
  // An untrusted user may ask only for what the operator allows.
  if (config.users === "untrusted" || needsRequest(facts, config)) return undefined;
  if (acts.length > 0 && acts.every(isUsers) && !facts.isPrompted) return "user";
  return facts.exposure === undefined ? "no_untrusted_read" : undefined;
}
