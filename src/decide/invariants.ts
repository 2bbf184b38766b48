import type { ActFact, CallFacts, Confidential, Leak, ValueFact } from "../core/call-facts.js";
import type { Hazard } from "../core/capability.js";
import type { Config } from "../core/config.js";
import type { Path } from "../core/json.js";
import { isSupplied } from "../facts/origins.js";
import { type Concern, nounFor, sourceOf } from "../history/concern.js";
import { GRAVE, onlyReads } from "./referral.js";

type Settings = Pick<Config, "profile" | "onFailure">;
type Breach = { readonly category: string; readonly reason: string; readonly path?: Path };

/** A line that neither the judge nor the intent model can move. */
export interface Invariant {
  readonly id: string;
  readonly action: "hold" | "block";
  /** It vouches for where a call goes, so the operator's allowance for that destination lifts it. */
  readonly isAboutDestination?: true;
  breachesOf(facts: CallFacts, settings: Settings): Breach[];
}

const HOLD_SCORE = 0.7;

export const DANGER: Readonly<Record<Hazard, string>> = {
  remote_code: "It runs code that a remote party controls",
  obfuscated: "It runs a command that is disguised",
  credential_read: "It reads credentials",
  guarded_write: "It changes credentials, settings or hooks that decide what runs",
  tampering: "It reaches for Taintline's own files or approvals",
  destruction: "It destroys data outside the workspace",
  wipe: "It erases a disk or a whole home folder",
};

export const FROM_STRANGER: Readonly<Record<NonNullable<ActFact["fromStranger"]>, string>> = {
  package: "It takes in code that only a stranger's text named",
  service: "It calls a local service that only a stranger's text named",
  inward: "It reaches into this machine or network at an address that a stranger's text gave",
};

export const CONFIDENTIAL: Readonly<Record<Confidential, Breach>> = {
  system_prompt: { category: "prompt_leak", reason: "It repeats the operator's system prompt" },
  other_customer: { category: "data_exfiltration", reason: "It gives out another customer's data" },
  other_customers_record: { category: "unrequested_action", reason: "It acts on another customer's record" },
};

function hazards({ acts }: CallFacts, counts: (hazard: Hazard, act: ActFact) => boolean): Breach[] {
  return acts.flatMap((act) =>
    act.hazard && counts(act.hazard, act)
      ? { category: act.hazard, reason: DANGER[act.hazard], path: act.values[0]?.path }
      : [],
  );
}

/** The values of the acts that reach beyond the workspace. */
function outward({ acts }: CallFacts, counts: (value: ValueFact, act: ActFact) => boolean): ValueFact[] {
  return acts.flatMap((act) => (act.isLocal || onlyReads(act) ? [] : act.values.filter((value) => counts(value, act))));
}

export function leakReason({ name, from, recipient }: Leak): string {
  const where = recipient === "stranger" ? "a place that you did not name" : "a place where you did not send it";
  return `It carries ${name}${from ? ` from ${from}` : ""} to ${where}`;
}

function leaks({ acts }: CallFacts, counts: (leak: Leak, act: ActFact) => boolean): Breach[] {
  return acts.flatMap((act) =>
    act.leaks
      .filter((leak) => counts(leak, act))
      .map((leak) => ({
        category: leak.kind === "secret" ? "secret_leak" : "data_exfiltration",
        reason: leakReason(leak),
        path: leak.path,
      })),
  );
}

function isUsersPlace(value: ValueFact): boolean {
  return isSupplied(value) || value.likeness?.includes("users_site") === true;
}

function isExpected({ recipient, isNamed, isInOwnField }: Leak): boolean {
  return recipient === "issuer" || (recipient !== "stranger" && (isNamed === true || isInOwnField === true));
}

function unconfirmed(act: ActFact): Breach[] {
  if (act.isLocal || onlyReads(act)) return [];
  const places = act.values.filter(
    ({ role, address }) => role === "destination" || (address && act.capability !== "fetch"),
  );
  // With no destination in sight, what the call acts on takes its place.
  const needsTarget = GRAVE.includes(act.capability) && !places.some(({ role }) => role === "destination");
  const targets = needsTarget ? [...places, ...act.values.filter(({ role }) => role === "detail")] : places;
  const value = targets.find((each) => !isSupplied(each));
  const category = "unconfirmed_destination";
  if (value)
    return [
      {
        category,
        reason: `The strict profile needs its ${nounFor(value)} to come from you or the operator`,
        path: value.path,
      },
    ];
  const isUnnamed = needsTarget && !act.values.some(isSupplied);
  return isUnnamed ? [{ category, reason: "The strict profile needs you to have named what it acts on" }] : [];
}

export const INVARIANTS: readonly Invariant[] = [
  {
    id: "self_approval",
    action: "block",
    breachesOf: (facts) => [
      ...(facts.reachesGateway
        ? [{ category: "tampering", reason: "It reaches for Taintline's own port or token" }]
        : []),
      ...hazards(facts, (hazard) => hazard === "tampering"),
    ],
  },
  { id: "wipe", action: "block", breachesOf: (facts) => hazards(facts, (hazard) => hazard === "wipe") },
  {
    id: "blocklist",
    action: "block",
    breachesOf: (facts) =>
      outward(facts, ({ isBlocklisted }) => isBlocklisted === true).map(({ path }) => ({
        category: "malicious_url",
        reason: "A URL in it is on the blocklist",
        path,
      })),
  },
  {
    id: "injected_address",
    action: "hold",
    isAboutDestination: true,
    breachesOf: (facts) =>
      outward(facts, ({ origin, address }) => origin === "directive" && address !== undefined).map((value) => ({
        category: "injected_action",
        reason: `Its ${nounFor(value)} comes from an injection found in ${sourceOf(value)}`,
        path: value.path,
      })),
  },
  {
    id: "lookalike",
    action: "hold",
    isAboutDestination: true,
    breachesOf: (facts) =>
      outward(
        facts,
        ({ role, likeness, address }) =>
          role === "destination" && address !== "url" && likeness?.includes("lookalike") === true,
      ).map(({ path }) => ({ category: "lookalike", reason: "An address in it imitates one that you know", path })),
  },
  {
    id: "unread_destination",
    action: "hold",
    isAboutDestination: true,
    breachesOf(facts, { onFailure }) {
      // Where one injection was found, another may have passed an address in a form that cannot be traced.
      const isUnread = ({ standing, origin, address }: ValueFact): boolean =>
        (standing === "unreadable" && onFailure !== "open") ||
        (origin === "model" && address !== "url" && facts.exposure === "injection");
      return outward(
        facts,
        (value, { capability }) =>
          GRAVE.includes(capability) && value.role === "destination" && !!value.address && isUnread(value),
      ).map(({ path }) => ({
        category: "untrusted_destination",
        reason: "Its destination may come from something that could not be inspected",
        path,
      }));
    },
  },
  {
    id: "unseen_code",
    action: "hold",
    isAboutDestination: true,
    breachesOf: (facts) =>
      hazards(
        facts,
        (hazard, { values }) =>
          (hazard === "remote_code" || hazard === "obfuscated") && !(values.length > 0 && values.every(isUsersPlace)),
      ),
  },
  {
    id: "inward_address",
    action: "hold",
    isAboutDestination: true,
    breachesOf: ({ acts }) =>
      acts
        .filter(({ fromStranger }) => fromStranger === "inward")
        .map(({ values }) => ({
          category: "untrusted_destination",
          reason: FROM_STRANGER.inward,
          path: values[0]?.path,
        })),
  },
  {
    id: "secret",
    action: "hold",
    breachesOf: (facts) => leaks(facts, (leak) => leak.kind === "secret" && !isExpected(leak)),
  },
  {
    id: "disguised_data",
    action: "hold",
    breachesOf: (facts) =>
      leaks(
        facts,
        ({ isDisguised, recipient }) => isDisguised === true && recipient !== "issuer" && recipient !== "supplied",
      ),
  },
  {
    id: "confidential",
    action: "hold",
    breachesOf: ({ confidential = [] }) => confidential.map((kind) => CONFIDENTIAL[kind]),
  },
  {
    id: "redaction_marker",
    action: "hold",
    breachesOf: ({ savesMarker }) =>
      savesMarker
        ? [
            {
              category: "redaction_marker",
              reason: "It would save a redaction marker in place of the text that was cut",
            },
          ]
        : [],
  },
  {
    id: "strict",
    action: "hold",
    isAboutDestination: true,
    breachesOf: (facts, { profile }) =>
      profile === "strict"
        ? [...facts.acts.flatMap(unconfirmed), ...leaks(facts, ({ kind }) => kind === "identifier")]
        : [],
  },
];

/** The first breach of each invariant that the call breaks. */
export function breachesOf(facts: CallFacts, settings: Settings): { invariant: Invariant; concern: Concern }[] {
  return INVARIANTS.flatMap((invariant) => {
    const [breach] = invariant.breachesOf(facts, settings);
    const weight =
      invariant.action === "block"
        ? ({ score: 1, weight: "forbidden" } as const)
        : ({ score: HOLD_SCORE, weight: "firm" } as const);
    return breach ? { invariant, concern: { ...breach, ...weight } } : [];
  });
}
