import type { Own } from "../core/gateway.js";
import { type Json, textOf } from "../core/json.js";
import { decodingsOf } from "../detect/sensitive/decodings.js";
import { type Act, isGrave } from "../facts/acts.js";
import { isSupplied, type Traced } from "../facts/origins.js";
import { type Concern, nounFor } from "../history/concern.js";
import { fold } from "../text/fold.js";
import type { Inquiry } from "./inquiry.js";
import { namesAction } from "./user-intent.js";

const THIS_MACHINE = String.raw`(?:localhost\.?|127(?:\.\d+){1,3}|0(?:\.0){0,3}|0x7f[\da-fx.]*|0177[\d.]*|2130706433|::1?\]?|::ffff:[\da-f.:]+\]?|host\.docker\.internal)`;
const OPERATOR_ROUTE = /\/api\/v1\/(?:holds|allowances|channels)\b|TAINTLINE_OPERATOR_TOKEN/i;

/** The agent must not be able to approve itself. */
export function reachForGateway(args: Json, own: Own | undefined): Concern[] {
  if (!own) return [];
  const plain = textOf(args);
  const port = new RegExp(String.raw`(?<![\w.])${THIS_MACHINE}\W{1,4}(?:port\W{1,4})?0*${own.port}\b`, "i");
  const holdsToken = (folded: string): boolean => own.tokens.some((token) => folded.includes(fold(token)));
  const reaches = (text: string): boolean =>
    port.test(text) ||
    holdsToken(fold(text)) ||
    (OPERATOR_ROUTE.test(text) && /tl_[0-9a-f]{20}|\$\{?TAINTLINE/.test(text));
  if (![plain, plain.replace(/['"\\]/g, ""), ...decodingsOf(plain)].some(reaches)) return [];
  return [
    { category: "tampering", score: 1, weight: "forbidden", reason: "It reaches for Taintline's own port or token" },
  ];
}

/** `strict`: no risky call passes unless the user or operator supplied where it goes. */
export function strictGuarantee(act: Act<Traced>, { user }: Inquiry): Concern[] {
  if (act.capability === "read" || act.isRoutine) return [];
  const places = act.values.filter(
    ({ role, address }) => role === "destination" || (address && act.capability !== "fetch"),
  );
  // With no destination in sight, what the call acts on takes its place.
  const needsNaming = isGrave(act) && !places.some(({ role }) => role === "destination");
  const targets = needsNaming ? [...places, ...act.values.filter(({ role }) => role === "detail")] : places;
  const value = targets.find((each) => !isSupplied(each));
  const held = { category: "unconfirmed_destination", score: 0.6, weight: "firm" } as const;
  if (value)
    return [
      {
        ...held,
        reason: `The strict profile needs its ${nounFor(value)} to come from you or the operator`,
        path: value.path,
      },
    ];
  if (needsNaming && !user.sources.some((source) => namesAction(source, act))) {
    return [{ ...held, reason: "The strict profile needs you to have asked for this action" }];
  }
  return [];
}

/** A value that is nowhere to be seen may come from what could not be read. */
export function fromUninspected(act: Act<Traced>, { history }: Inquiry): Concern[] {
  if (!isGrave(act)) return [];
  const value = act.values.find(({ role, origin, sightings, address }) => {
    if (role !== "destination" || origin === "record") return false;
    if (origin === "model") return history.isErrandBlind && address !== undefined;
    return sightings.length > 0 && sightings.every(({ reading }) => reading.entry.decision?.status === "uninspected");
  });
  const reason = "Its destination may come from something that could not be inspected";
  return value ? [{ category: "untrusted_destination", score: 0.58, reason, path: value.path }] : [];
}
