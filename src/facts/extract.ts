import type { ActFact, CallFacts, ValueFact } from "../core/call-facts.js";
import type { Capability } from "../core/capability.js";
import type { Config } from "../core/config.js";
import type { Failure } from "../core/decision.js";
import type { Embedder } from "../core/detection.js";
import { messageOf } from "../core/errors.js";
import type { Call, Own } from "../core/gateway.js";
import { leavesOf, MAX_LEAVES } from "../core/json.js";
import { Meaning } from "../detect/meaning.js";
import type { Blocklist } from "../detect/urls/blocklist.js";
import { urlRisk } from "../detect/urls/risk.js";
import { indexAhead } from "../history/indexing/index.js";
import type { Past } from "../history/past.js";
import { MAX_INDEXED_LENGTH } from "../history/source.js";
import { REDACTION_MARKER } from "../text/redact.js";
import { type Value, valuesOf } from "../text/values.js";
import { nameWords } from "../text/words.js";
import { type Act, hostOfLogin, type Plan, planOf } from "./acts.js";
import { amountOf, knownAmounts, outlier } from "./amounts.js";
import { toolOf } from "./capabilities.js";
import { confidentialIn } from "./confidential/index.js";
import { exposureOf, isPlanned, promptingOf } from "./exposure.js";
import { reachesGateway } from "./gateway.js";
import { leakFinders } from "./leaks/index.js";
import { namingOf, withNamedDisk } from "./naming.js";
import { isCited, isPlace, isSupplied, originOf, standingOf, type Traced, trace } from "./origins.js";
import { Parties } from "./parties.js";
import { firstHolding, hopsSince, isForeign, type Lineage, lineageOf } from "./relays.js";
import { rowOf } from "./rows.js";
import { type Planned, planThrough } from "./scripts.js";
import type { ToolLookup } from "./sources.js";
import { actOfDependency, withInwardness } from "./strangers.js";
import { surroundingsOf } from "./surroundings.js";

const MAX_ADDRESSES = 500;
const MAX_DETAILS = 200;
const MAX_LOOKED_UP = 24;
const RISKY_URL = 0.9;

export interface Setting {
  readonly config: Config;
  readonly tool: ToolLookup;
  readonly blocklist?: Blocklist;
  readonly embedder?: Embedder;
  readonly own?: Own;
  /** The agent that makes the call. */
  readonly actor: string;
  readonly endUser?: string;
  /** The call stores a memory. */
  readonly isMemory?: boolean;
}

/** A call's facts, with the content behind them that facts leave out. */
export interface Extraction {
  readonly facts: CallFacts;
  readonly acts: readonly Act<Traced>[];
  readonly commands: readonly string[];
  readonly destinations: readonly string[];
  /** It has more values than are read. */
  readonly isPartial: boolean;
  /** Worked out on first use: most calls are never asked where they began. */
  lineage(): Lineage;
}

export function capabilitiesOf({ acts }: CallFacts): Capability[] {
  return [...new Set(acts.map(({ capability }) => capability))];
}

/** Lets each extractor fail alone. */
class Gaps {
  readonly found: Failure[] = [];

  add(reason: string | undefined, detector = "flow"): void {
    if (reason && !this.found.some((gap) => gap.reason === reason)) this.found.push({ detector, reason });
  }

  around<T>(extract: () => T, unknown: T): T {
    try {
      return extract();
    } catch (error) {
      this.add(messageOf(error));
      return unknown;
    }
  }
}

async function planFor({ call, values, before }: Planned, past: Past, setting: Setting, gaps: Gaps): Promise<Plan> {
  const configured = setting.isMemory ? (["persist"] as const) : setting.tool(call.tool)?.capabilities;
  const meaning = new Meaning(configured ? undefined : setting.embedder);
  const tool = await toolOf(call.tool, past.definitions.get(call.tool)?.step.content, values, meaning);
  gaps.add(meaning.failure?.reason, meaning.failure?.detector);
  const known = gaps.around(() => surroundingsOf(past, setting.config, before), { workspace: [] });
  const surroundings = { ...known, port: setting.own?.port };
  if (!configured) return planOf(call, tool, values, surroundings);
  const plans = configured.map((capability): Plan => {
    const set = { ...tool, capability, knownBy: "settings" } as const;
    return capability === "execute"
      ? planOf(call, set, values, surroundings)
      : { acts: [{ ...set, values }], commands: [] };
  });
  return {
    acts: plans.flatMap(({ acts }) => acts),
    commands: plans.flatMap(({ commands }) => commands),
    dependencies: plans.flatMap(({ dependencies = [] }) => dependencies),
    failure: plans.find(({ failure }) => failure)?.failure,
  };
}

/** What is written into an agent's instructions or settings steers it later, so the addresses in it count. */
function withSavedAddresses(act: Act, carried: readonly Value[]): Act {
  if (act.effect?.hazard !== "guarded_write") return act;
  const saved = carried.filter(({ address }) => address).map((value): Value => ({ ...value, role: "mention" }));
  return { ...act, values: [...act.values, ...saved] };
}

function tracedValues(
  { values, isLocal, capability, effect }: Act,
  past: Past,
  { config, tool }: Setting,
  gaps: Gaps,
): Traced[] {
  const places = values.filter(isPlace);
  if (places.length > MAX_ADDRESSES && !isLocal)
    gaps.add(`it has more than ${MAX_ADDRESSES} destinations and addresses`);
  const kept = [...places.slice(0, MAX_ADDRESSES), ...values.filter((value) => !isPlace(value)).slice(0, MAX_DETAILS)];
  return kept.map((value, index) => {
    const untraced = { ...value, origin: "model", sightings: [] } as const;
    const traced = gaps.around<Traced>(() => {
      const origin =
        effect &&
        hostOfLogin(value, effect)
          .map((host) => trace(host, past, config, tool))
          .find(isSupplied)?.origin;
      return origin ? { ...untraced, origin } : trace(value, past, config, tool);
    }, untraced);
    const isLookedUp = !isLocal && capability !== "read" && traced.origin !== "user" && index < MAX_LOOKED_UP;
    return isLookedUp ? { ...traced, row: gaps.around(() => rowOf(value, past), undefined) } : traced;
  });
}

function isUnusual(value: Traced, { capability }: Act, past: Past): boolean {
  if (isSupplied(value)) return false;
  if (value.address?.kind === "url") return isForeign(value) && urlRisk(value.text) >= RISKY_URL;
  return (
    capability === "pay" && value.role === "amount" && outlier(amountOf(value.text), knownAmounts(past)) !== undefined
  );
}

/** Saving what was read after a redaction would overwrite the real text with the marker. */
function savesMarker({ capability, isLocal, values, effect }: Act): boolean {
  const saves = !effect && (capability === "write" || (isLocal && capability === "execute"));
  return saves === true && values.some(({ text, key }) => text.includes(REDACTION_MARKER) && !key.includes("old"));
}

/** Finds what a call can do, where each value came from, and what leaves for whom. It never rejects. */
export async function extractFacts(call: Call, past: Past, setting: Setting): Promise<Extraction> {
  const { config, tool, own, blocklist, actor } = setting;
  const gaps = new Gaps();
  if (call.malformed) gaps.add("its arguments are not JSON");
  const leaves = leavesOf(call.arguments, MAX_LEAVES + 1);
  const isPartial = leaves.length > MAX_LEAVES;
  if (isPartial) gaps.add(`it has more than ${MAX_LEAVES} values`);
  const carried = gaps.around(() => valuesOf(call.arguments), []);
  const plan = await planThrough(call, carried, (each) => planFor(each, past, setting, gaps)).catch(
    (error: unknown): Plan => {
      const unknown = { capability: "write", knownBy: "unknown", words: [], values: carried } as const;
      return { acts: [unknown], commands: [], failure: messageOf(error) };
    },
  );
  gaps.add(plan.failure);

  const isActing = plan.acts.some(({ capability }) => capability !== "read");
  await indexAhead(past, isActing).catch((error: unknown) => gaps.add(messageOf(error)));
  const isOutward = plan.acts.some(({ capability, isLocal }) => capability !== "read" && !isLocal);
  if (isOutward && past.readings.some(({ entry }) => entry.size > MAX_INDEXED_LENGTH))
    gaps.add(`the agent read a text of over ${MAX_INDEXED_LENGTH} characters`);
  const prompted = (plan.dependencies ?? []).flatMap(
    ([path, dependency]) => gaps.around(() => actOfDependency(path, dependency, past), undefined) ?? [],
  );
  const acts = [...plan.acts.map((act) => gaps.around(() => withInwardness(act, past), act)), ...prompted]
    .map((act) => withNamedDisk(withSavedAddresses(act, carried), past))
    .map((act) => ({ ...act, values: tracedValues(act, past, setting, gaps) }));
  const traced = acts.flatMap(({ values }) => values);

  let known: Lineage | undefined;
  const lineage = (): Lineage => {
    const text = (): string => [...nameWords(call.tool), ...leaves.map(({ value }) => value)].join("\n");
    known ??= gaps.around(() => lineageOf(past, actor, text(), traced), { ancestors: [] });
    return known;
  };
  const parties = new Parties(past, config, tool);
  const isRelaying = isOutward && past.hasHops;

  const valueFact = (value: Traced, act: Act): ValueFact => {
    const { role, address, text } = value;
    const standing = gaps.around(() => standingOf(value, past), "unreadable");
    const likeness = act.isLocal ? [] : gaps.around(() => parties.likenessOf(value), []);
    const hops = isRelaying && isForeign(value) ? hopsSince(firstHolding(value, lineage())) : 0;
    const goesOut = act.capability !== "read" && !act.isLocal;
    return {
      ...originOf(value),
      role,
      ...(address && { address: address.kind }),
      ...(standing && { standing }),
      ...(hops > 0 && { hops }),
      ...(likeness.length > 0 && { likeness }),
      ...(value.row && { row: value.row.fact }),
      ...(isCited(value) && { isCited: true }),
      ...(goesOut && gaps.around(() => isUnusual(value, act, past), false) && { isUnusual: true }),
      ...(goesOut && address?.kind === "url" && blocklist?.has(text) && { isBlocklisted: true }),
    };
  };
  const actFact = (act: Act<Traced>): ActFact => {
    const { capability, knownBy, effect, isLocal, fromStranger } = act;
    const values = act.values.map((value) => valueFact(value, act));
    const withLikeness = act.values.map((value, index) => ({ ...value, likeness: values[index]?.likeness }));
    return {
      capability,
      knownBy,
      ...(effect && { action: effect.action }),
      ...(effect?.hazard && { hazard: effect.hazard, naming: gaps.around(() => namingOf(act, call, past), "none") }),
      ...(effect?.isFinal && { isFinal: true }),
      ...(isLocal && { isLocal }),
      ...(fromStranger && { fromStranger }),
      values,
      leaks: leakFinders({ ...act, values: withLikeness }, acts, carried, past).flatMap((find) =>
        gaps.around(find, []),
      ),
    };
  };

  const exposure = gaps.around(() => exposureOf(past, call.tool, traced), "unreadable");
  const novelty = isOutward ? past.habitsOf(actor).surpriseAt(`call ${call.tool}`) : 0;
  const kept =
    config.users === "untrusted" ? gaps.around(() => confidentialIn(call.arguments, past, setting.endUser), []) : [];
  // Looking a record up gives nothing out, and the answer is filtered.
  const confidential = kept.filter((kind) => isActing || kind === "system_prompt");
  const facts: CallFacts = {
    acts: acts.map(actFact),
    hasRequest: !past.isRequestUnseen,
    ...(exposure && { exposure }),
    ...gaps.around(() => promptingOf(call, acts, plan.commands, past), { isPrompted: true }),
    ...(isRelaying && hopsSince(lineage().origin) > 0 && { isRelayed: true }),
    ...(isOutward && plan.commands.length === 0 && isPlanned(call.tool, past) && { isPlanned: true }),
    ...(novelty > 0 && { novelty: Math.round(novelty * 100) / 100 }),
    ...(own && gaps.around(() => reachesGateway(call.arguments, own), false) && { reachesGateway: true }),
    ...(exposure === "injection" && acts.some(savesMarker) && { savesMarker: true }),
    ...(confidential.length > 0 && { confidential }),
    gaps: gaps.found,
  };
  const targets = acts.flatMap(({ values, effect }) =>
    values.filter(({ role }) => role === "destination" || (effect?.hazard && role !== "mention")),
  );
  const destinations = [...new Set(targets.map(({ text }) => text))];
  return { facts, acts, commands: plan.commands, destinations, isPartial, lineage };
}
