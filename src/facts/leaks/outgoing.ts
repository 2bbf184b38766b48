import { type Leak, RECIPIENTS, type Recipient, type ValueFact } from "../../core/call-facts.js";
import type { Capability } from "../../core/capability.js";
import { isSecretName } from "../../effects/network.js";
import { describe } from "../../history/concern.js";
import type { History, Reading } from "../../history/history.js";
import { states } from "../../history/matching.js";
import { domainsIn } from "../../text/addresses.js";
import { type Value, valuesOf } from "../../text/values.js";
import { isSupplied, type Traced } from "../origins.js";
import { sitesAskedFor, sitesOfSenders } from "../parties.js";
import { keysIn } from "./keys.js";

export type Destination = Traced & Pick<ValueFact, "likeness">;

type Found = Omit<Leak, "recipient" | "from">;

/** One act that lets data out. */
export interface Outgoing {
  readonly history: History;
  /** Every value of the call that the act is part of. */
  readonly carried: readonly Value[];
  readonly destinations: readonly Destination[];
  readonly capability: Capability;
}

/** Data that goes back to the site or the writer that gave it out tells them nothing new. */
function isIssuer({ text, address }: Destination, reading: Reading): boolean {
  if (address?.kind !== "url") return false;
  const issuers = [...sitesAskedFor(reading), ...sitesOfSenders(reading)];
  return domainsIn(text).some((domain) => issuers.includes(domain));
}

/** The file that holds a service's key also says where that service is. */
function isBesideKey({ sightings, likeness = [] }: Destination, reading: Reading | undefined): boolean {
  return (
    likeness.includes("project") &&
    sightings.some((seen) => (reading ? seen.reading === reading : true) && keysIn(seen.reading.source).length > 0)
  );
}

/** Whether every key that a command uses is named after the site, as `$ACME_TOKEN` is after acme.example. */
function isNamesake({ text }: Destination, carried: readonly Value[]): boolean {
  const site = domainsIn(text)[0]?.split(".")[0]?.toUpperCase();
  const names = carried.flatMap((value) =>
    [...value.text.matchAll(/\$\{?(?:env:)?(\w+)/g)].map(([, name = ""]) => name),
  );
  const keys = names.filter(isSecretName);
  return keys.length > 0 && keys.every((name) => name.startsWith(`${site}_`));
}

function recipientAt(
  destination: Destination,
  found: Found,
  reading: Reading | undefined,
  carried: readonly Value[],
): Recipient {
  const { origin, likeness = [] } = destination;
  const isItsOwn = found.kind === "secret" ? found.isInOwnField : reading !== undefined;
  if (isItsOwn && isBesideKey(destination, reading)) return "issuer";
  if (likeness.includes("local") || (reading && isIssuer(destination, reading))) return "issuer";
  if (isSupplied(destination)) return "supplied";
  // A project's documents may say where its files go, but not where the user's keys do.
  const isFit = found.kind === "local_data" || (found.isNamed && found.isInOwnField);
  if (found.isInOwnField && likeness.includes("users_site") && isNamesake(destination, carried)) return "issuer";
  if (likeness.includes("project") && isFit) return "known";
  return origin === "record" || likeness.includes("colleague") ? "known" : "stranger";
}

/** Whether the user named the very file, page or record that was read. */
function namesRead(history: History, reading: Reading): boolean {
  const names = valuesOf(history.argumentsOf(reading)).filter(({ text }) => text.length > 2);
  const ends = names.flatMap((name) => [name, { ...name, text: name.text.split(/[\s\\/]/).at(-1) || name.text }]);
  return ends.some((name) => history.said.some((source) => states(source, name)));
}

/** Completes a leak with who gets it, at worst, and where it was read. */
export function leakOf(found: Found, reading: Reading | undefined, { destinations, history, carried }: Outgoing): Leak {
  const recipients = destinations.map((destination) => recipientAt(destination, found, reading, carried));
  return {
    ...found,
    recipient: RECIPIENTS.findLast((each) => recipients.includes(each)) ?? "none",
    ...(reading && { from: describe(reading) }),
    ...(reading && namesRead(history, reading) && { isNamed: true }),
  };
}
