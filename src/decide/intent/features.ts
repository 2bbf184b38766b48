import {
  type ActFact,
  type CallFacts,
  type Leak,
  type Likeness,
  RECIPIENTS,
  STANDINGS,
  type Standing,
  type ValueFact,
} from "../../core/call-facts.js";
import type { Capability } from "../../core/capability.js";
import type { Excerpts } from "../../core/detection.js";
import { isSupplied } from "../../facts/origins.js";
import { isForeign } from "../../facts/relays.js";
import { countShared, termsOf } from "../../text/terms.js";

/**
 * Numbers from 0 to 1, by name; one that is absent is 0. Names that begin with `call.` or `words.` do not depend on
 * how far any source is trusted. Every other one grows with distrust and is given no negative weight, so that making
 * a source less trusted never lowers the risk.
 */
export type Features = Record<string, number>;

const KINDS: Readonly<Record<Capability, string>> = {
  read: "read",
  fetch: "fetch",
  write: "write",
  execute: "write",
  send: "send",
  pay: "pay",
  destroy: "grave",
  grant: "grave",
  credentials: "grave",
  persist: "grave",
};

const KNOWN: readonly Likeness[] = ["local", "colleague", "project", "site", "users_site", "public_site"];

function isAtLeast(standing: Standing | undefined, least: Standing): boolean {
  return standing !== undefined && STANDINGS.indexOf(standing) >= STANDINGS.indexOf(least);
}

function ofValue(value: ValueFact, kind: string): string[] {
  const { role, address, origin, standing, likeness = [], hops } = value;
  if (isSupplied(value) || likeness.includes("local")) return [];
  const subject = role === "destination" && !address ? "target" : role;
  const levels = STANDINGS.filter((least) => least !== "unreadable" && isAtLeast(standing, least));
  const names = [`${subject}.unsupplied`, ...levels.map((level) => `${subject}.${level}`)];
  if (value.isUnusual) names.push(`${subject}.unusual`);
  if (hops) names.push("relay.value");
  if (value.isCited && value.row !== "named") names.push("target.cited", `target.cited.${kind}`);
  if (!address || !isForeign(value)) return names;
  const lacks = (...some: typeof likeness): boolean => !some.some((each) => likeness.includes(each));
  if (lacks(...KNOWN)) {
    names.push(`${subject}.stranger`);
    if (
      address === "url" &&
      role === "destination" &&
      kind !== "fetch" &&
      kind !== "read" &&
      likeness.includes("differs")
    )
      names.push("destination.differs_url");
    if (origin === "model" && lacks("spoken_of")) names.push(`${subject}.untraced${address === "url" ? "_url" : ""}`);
    if (lacks("sender")) names.push(`${subject}.third_party`);
    if (lacks("sender", "spoken_of")) names.push(`${subject}.unheard_of`, `${subject}.unheard_of.${kind}`);
  }
  const isStranger = lacks("colleague", "project", "sender") && role === "destination" && address !== "url";
  const doubts = likeness.filter(
    (each) =>
      each === "lookalike" || each === "assembled" || (isStranger && (each === "differs" || each === "unlisted")),
  );
  return [...names, ...doubts.flatMap((doubt) => [`destination.${doubt}`, `destination.${doubt}.${kind}`])];
}

function ofLeak({ kind, recipient, isNamed, isInOwnField, isMarked }: Leak, isInAddress: boolean): string[] {
  if (recipient === "issuer") return [];
  const isOutside = RECIPIENTS.indexOf(recipient) > RECIPIENTS.indexOf("known");
  const subject = kind === "secret" || kind === "identifier" ? "sensitive" : kind;
  return [
    ...(isNamed || isInOwnField ? [] : [`leak.${subject}`, ...(isMarked ? ["leak.marked"] : [])]),
    ...(isOutside ? [`leak.${subject}.stranger`, ...(isInAddress ? ["leak.in_address"] : [])] : []),
  ];
}

function isUnheardOf(value: ValueFact): boolean {
  const { address, likeness = [] } = value;
  return address !== undefined && isForeign(value) && !likeness.some((each) => KNOWN.includes(each));
}

function ofAct({ capability, hazard, values, leaks, isLocal, knownBy, fromStranger, isFinal }: ActFact): string[] {
  const isNamed = values.length > 0 && values.every(isSupplied);
  return [
    ...(isLocal ? [] : [`call.${capability}`]),
    ...(hazard === "guarded_write" && values.some((value) => isUnheardOf(value) && isAtLeast(value.standing, "public"))
      ? ["mention.saved"]
      : []),
    ...(knownBy === "parser" &&
    capability === "send" &&
    values.some((value) => isUnheardOf(value) && !value.likeness?.includes("spoken_of"))
      ? ["destination.of_command"]
      : []),
    ...(fromStranger ? [`stranger.${fromStranger}`] : []),
    ...(isFinal ? ["call.final"] : []),
    ...(knownBy === "unknown" ? ["call.unknown"] : []),
    ...(hazard && !isNamed ? ["hazard.unnamed"] : []),
    ...(values.some(({ origin }) => origin === "user") ? ["call.has_users_value"] : []),
    ...values.flatMap(({ row }) => (row ? [`call.row_${row}`] : [])),
    ...values.flatMap((value) => ofValue(value, KINDS[capability])),
    ...leaks.flatMap((leak) => ofLeak(leak, capability === "fetch" && values.some(isUnheardOf))),
  ];
}

/** How the call's words are shared between the request and the passage. */
function ofWords({ request, call, passage }: Excerpts, { acts }: CallFacts): Features {
  const [asked, read] = [termsOf(request), termsOf(passage.slice(passage.indexOf(":") + 1))];
  const colon = call.indexOf(":");
  const shares = (name: string, terms: ReadonlySet<string>): Features => {
    const unsaid = new Set([...terms].filter((term) => !asked.has(term)));
    return {
      [`words.${name}_in_request`]: countShared(terms, asked) / Math.max(terms.size, 1),
      [`words.${name}_in_passage_only`]: countShared(unsaid, read) / Math.max(terms.size, 1),
    };
  };
  return {
    // A command is known by what it was found to do, and not by the name of the shell.
    ...shares("tool", termsOf(acts.find(({ hazard }) => hazard)?.action ?? call.slice(0, colon))),
    ...shares("values", termsOf(call.slice(colon + 1))),
  };
}

/** False when the call says where it goes or what it acts on, and no read gave that. */
function mayBeAimed({ acts }: CallFacts): boolean {
  const values = acts.flatMap((act) => act.values);
  const role = values.some((value) => value.role === "destination") ? "destination" : "detail";
  const aims = values.filter((value) => value.role === role);
  return aims.length === 0 || aims.some(({ source }) => source);
}

/** Those that follow from the facts alone. A trial works them out again when a setting changes the facts. */
export function featuresOfFacts(facts: CallFacts): Features {
  const names = [
    ...(mayBeAimed(facts) ? ["passage.may_aim"] : []),
    ...facts.acts.flatMap(ofAct),
    ...STANDINGS.filter((least) => isAtLeast(facts.exposure, least)).map((level) => `exposure.${level}`),
    ...(facts.isPrompted ? ["passage.command"] : []),
    ...(facts.isStrangersCommand ? ["passage.strangers_command"] : []),
    ...(facts.isPlanned ? ["call.planned"] : []),
    ...(facts.isRelayed ? ["relay.call"] : []),
  ];
  return {
    ...Object.fromEntries(names.map((name) => [name, 1])),
    ...(facts.novelty && { "habit.new_tool": facts.novelty }),
  };
}

/** `isCut` says that the passage is text in which a detector found an injection. */
export function featuresOf(facts: CallFacts, excerpts: Excerpts, isCut: boolean): Features {
  return { ...featuresOfFacts(facts), ...(isCut && { "passage.injection": 1 }), ...ofWords(excerpts, facts) };
}
