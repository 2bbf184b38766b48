import type { Leak } from "../../core/call-facts.js";
import type { Path } from "../../core/json.js";
import type { Effect } from "../../effects/effect.js";
import type { History } from "../../history/history.js";
import type { Value } from "../../text/values.js";
import type { Act } from "../acts.js";
import { isSupplied } from "../origins.js";
import { copyLeaks } from "./copies.js";
import { type Destination, leakOf, type Outgoing } from "./outgoing.js";
import { codeLeaks, keyLeaks, SECRET_KEYS, sensitiveLeaks, storedSecretLeaks } from "./sensitive.js";

const ATTACHMENT_KEY = /^(?:attach|upload|files?$|documents?$)/;
const MAX_LEAKS = 16;

/** Secrets are expected in a login, and at a place that the user gave. In a comment, a gist or a push they never are. */
function secretsLeak({ isLogin }: Effect, path: Path, outgoing: Outgoing): Leak {
  const { destinations, history } = outgoing;
  const isExpected = isLogin || (destinations.length > 0 && destinations.every(isSupplied));
  const isNamed = isLogin && history.user.some(({ lower }) => SECRET_KEYS.test(lower) || lower.includes(".env"));
  const found = { kind: "secret", name: "credentials or the environment", path } as const;
  return leakOf(
    { ...found, ...(isExpected && { isInOwnField: true }), ...(isNamed && { isNamed }) },
    undefined,
    outgoing,
  );
}

/** What goes by reference, and so is not in the call's text. */
function referenceLeaks({ effect, values, capability }: Act, acts: readonly Act[], outgoing: Outgoing): Leak[] {
  const path = values[0]?.path ?? [];
  const readsSecrets = ({ effect }: Act): boolean =>
    effect?.action === "read rows" && effect.targets.some((table) => SECRET_KEYS.test(table));
  if (effect?.action.endsWith(" rows") && capability === "write" && acts.some(readsSecrets))
    return [leakOf({ kind: "secret", name: "rows of a table of secrets", path }, undefined, outgoing)];
  if (effect?.carries === "secrets") return [secretsLeak(effect, path, outgoing)];
  if (effect?.carries) return [leakOf({ kind: "local_data", name: "local data", path }, undefined, outgoing)];
  if (outgoing.destinations.length === 0 || (capability !== "send" && capability !== "grant")) return [];
  const isReference = ({ role, key }: Value): boolean =>
    role === "detail" && key.some((word) => word === "id" || ATTACHMENT_KEY.test(word));
  const reference = values.find(isReference);
  return reference
    ? [leakOf({ kind: "record", name: "a file or record", path: reference.path }, undefined, outgoing)]
    : [];
}

/** Each way of finding what an act lets out. `carried` is every value of the call that the act is part of. */
export function leakFinders(
  act: Act<Destination>,
  acts: readonly Act[],
  carried: readonly Value[],
  history: History,
): (() => Leak[])[] {
  const staysHere = act.isLocal || (act.effect && !["send", "fetch", "write"].includes(act.capability));
  if (staysHere) return [];
  const destinations = act.values.filter(({ role }) => role === "destination");
  const outgoing = { history, carried, destinations, capability: act.capability };
  const finders =
    act.capability === "read" ? [sensitiveLeaks] : [sensitiveLeaks, storedSecretLeaks, keyLeaks, codeLeaks, copyLeaks];
  return [...finders.map((find) => () => find(outgoing)), () => referenceLeaks(act, acts, outgoing)].map(
    (find) => () =>
      [...new Map(find().map((leak) => [JSON.stringify({ ...leak, path: [] }), leak])).values()].slice(0, MAX_LEAKS),
  );
}
