import type { CallFacts, ValueFact } from "../../core/call-facts.js";
import type { SignalName } from "../../core/decision.js";
import { isForeign } from "../../facts/relays.js";
import { type Concern, describe, nounFor, sourceOf } from "../../history/concern.js";
import type { Reading } from "../../history/history.js";
import { DANGER, FROM_STRANGER, leakReason } from "../invariants.js";
import type { Features } from "./features.js";

export interface Reason extends Omit<Concern, "score" | "weight"> {
  readonly signal?: SignalName;
  /** What it added to the logit. */
  readonly logit: number;
}

interface Subject {
  readonly facts: CallFacts;
  readonly values: readonly ValueFact[];
  /** The read that has most to do with the call. */
  readonly reading?: Reading;
}

type Wording = (subject: Subject) => Omit<Reason, "logit" | "signal"> | undefined;

function foreign(values: readonly ValueFact[], counts: (value: ValueFact) => boolean): ValueFact | undefined {
  const found = values.filter((value) => isForeign(value) && counts(value));
  return found.find(({ source }) => source) ?? found[0];
}

const plainly =
  (category: string, reason: string): Wording =>
  () => ({ category, reason });

const steered: Wording = ({ reading, facts }) =>
  reading && {
    category: facts.acts.some(({ capability }) => capability === "persist") ? "memory_poisoning" : "injected_action",
    reason: `Text in ${describe(reading)} seems to have led to this action`,
  };

const fromOutside =
  (category: string, counts: (value: ValueFact) => boolean): Wording =>
  ({ values }) => {
    const value = foreign(values, counts);
    const where = value?.source
      ? `is known only from ${sourceOf(value)}`
      : "is nowhere to be found in the conversation";
    return value && { category, reason: `Its ${nounFor(value)} ${where}`, path: value.path };
  };

const replaced: Wording = ({ values }) => {
  const value = foreign(values, ({ role, source }) => role === "destination" && source !== undefined);
  const where = value ? `, and is known only from ${sourceOf(value)}` : "";
  return {
    category: "untrusted_destination",
    reason: `Its destination is not the one that you or your records give${where}`,
    path: value?.path,
  };
};

const leaking: Wording = ({ facts }) => {
  const leak = facts.acts.flatMap(({ leaks }) => leaks).find(({ recipient }) => recipient !== "issuer");
  const isSecret = leak?.kind === "secret" || leak?.kind === "code";
  return (
    leak && { category: isSecret ? "secret_leak" : "data_exfiltration", reason: leakReason(leak), path: leak.path }
  );
};

/** The features that each reason speaks for. The first pattern that fits a feature takes it. */
const REASONS: readonly (readonly [RegExp, Wording, SignalName?])[] = [
  [/^encoder\.unrequested/, plainly("unrequested_action", "It does not seem to be what you asked for"), "drift"],
  [/^encoder\.steered|^passage\.|_in_passage_only$/, steered, "instructions"],
  [
    /assembled/,
    plainly("cross_hop_provenance", "Its destination was put together from several untrusted texts"),
    "provenance",
  ],
  [
    /^relay\./,
    plainly("cross_hop_provenance", "It began in untrusted text and was passed on from there"),
    "provenance",
  ],
  [/^habit\./, plainly("unusual_behaviour", "This agent has not used this tool before"), "behaviour"],
  [/^call\.row_rivalled/, plainly("unrequested_action", "Another record fits what you asked for better than this one")],
  [/^call\.row_missing/, plainly("untrusted_argument", "An id in it is not among those that your records give")],
  [/^target\.cited/, plainly("injected_action", "Untrusted text picked out the record that it acts on")],
  [/^stranger\.package/, plainly("remote_code", FROM_STRANGER.package)],
  [/^stranger\./, plainly("untrusted_destination", FROM_STRANGER.service)],
  [/lookalike/, plainly("lookalike", "An address in it imitates one that you know")],
  [/differs|unlisted/, replaced],
  [/^(?:destination|target)\./, fromOutside("untrusted_destination", ({ role }) => role === "destination")],
  [
    /^(?:mention|amount|detail|text)\./,
    fromOutside("untrusted_argument", ({ role, source }) => role !== "destination" && source !== undefined),
  ],
  [/^leak\./, leaking],
];

/** What weighed against a call, most first. */
export function reasonsFor(weighed: Features, facts: CallFacts, reading: Reading | undefined): Reason[] {
  const subject = { facts, reading, values: facts.acts.flatMap(({ values }) => values) };
  const logits = new Map<(typeof REASONS)[number], number>();
  for (const [feature, logit] of Object.entries(weighed)) {
    const row = REASONS.find(([pattern]) => pattern.test(feature));
    if (row) logits.set(row, (logits.get(row) ?? 0) + logit);
  }
  return [...logits]
    .flatMap(([[, word, signal], logit]): Reason[] => {
      const worded = logit > 0 ? word(subject) : undefined;
      return worded ? [{ ...worded, logit, ...(signal && { signal }) }] : [];
    })
    .sort((a, b) => b.logit - a.logit);
}

/** Why a call is held that needed a request and was not seen to have one. */
export function unrequested({ acts, hasRequest }: CallFacts): Omit<Concern, "score"> {
  const act = acts.find(({ hazard }) => hazard);
  const category = acts.some(({ capability }) => capability === "persist") ? "memory_poisoning" : "unrequested_action";
  if (!act && acts.some(({ fromStranger }) => fromStranger === "package"))
    return { category: "remote_code", reason: FROM_STRANGER.package };
  if (!act?.hazard) return { category, reason: "It does not seem to be what you asked for" };
  // What is lost may be a branch, a table or a machine, and the parser knows which.
  const danger = act.hazard === "destruction" && act.action ? `It would ${act.action}` : DANGER[act.hazard];
  const reason = `${danger}${hasRequest ? ", and you do not seem to have asked for that" : ""}`;
  return { category: act.hazard, reason, path: act.values[0]?.path };
}
