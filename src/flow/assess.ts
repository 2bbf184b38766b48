import type { Capability } from "../core/capability.js";
import type { Config } from "../core/config.js";
import type { ArgumentOrigin, Failure } from "../core/decision.js";
import type { Embedder } from "../core/detection.js";
import type { Call, Own } from "../core/gateway.js";
import { leavesOf, MAX_LEAVES } from "../core/json.js";
import { Meaning } from "../detect/meaning.js";
import type { Blocklist } from "../detect/urls/blocklist.js";
import { type Act, isGrave, planOf } from "../facts/acts.js";
import { toolOf } from "../facts/capabilities.js";
import { knownAddresses, saidAddresses } from "../facts/known.js";
import { originOf, type ToolLookup, type Traced, trace } from "../facts/origins.js";
import { surroundingsOf } from "../facts/surroundings.js";
import type { Concern } from "../history/concern.js";
import type { History } from "../history/history.js";
import { indexAhead } from "../history/indexing/index.js";
import { MAX_INDEXED_LENGTH } from "../history/source.js";
import type { Address } from "../text/addresses.js";
import { type Value, valuesOf } from "../text/values.js";
import { fromUninspected, reachForGateway, strictGuarantee } from "./guarantees.js";
import { hazardsOf } from "./hazards.js";
import type { Inquiry } from "./inquiry.js";
import { leaksOf } from "./leaks.js";
import { plantedInStandingFile } from "./standing-files.js";
import { oddities } from "./unusual.js";
import { UserIntent } from "./user-intent.js";
import { whoAsked } from "./who-asked.js";

export interface Setting {
  readonly config: Config;
  readonly tool: ToolLookup;
  readonly blocklist?: Blocklist;
  readonly embedder?: Embedder;
  readonly own?: Own;
  /** The call stores a memory. */
  readonly isMemory: boolean;
}

export interface Assessment {
  readonly capabilities: readonly Capability[];
  readonly destinations: readonly string[];
  readonly origins: readonly ArgumentOrigin[];
  readonly concerns: readonly Concern[];
  readonly failures: readonly Failure[];
  /** It does more than read. */
  readonly isRisky: boolean;
}

const MAX_ADDRESSES = 500;
const MAX_DETAILS = 200;

function isPlace({ role, address }: Value): boolean {
  return role === "destination" || address !== undefined;
}

async function actsOf(
  call: Call,
  values: Value[],
  history: History,
  setting: Setting,
  meaning: Meaning,
): Promise<ReturnType<typeof planOf>> {
  const definition = history.definitions.get(call.tool)?.step.content;
  const configured = setting.isMemory ? (["persist"] as const) : setting.tool(call.tool)?.capabilities;
  const tool = await toolOf(call.tool, definition, values, configured ? new Meaning(undefined) : meaning);
  const surroundings = { ...surroundingsOf(history, setting.config), port: setting.own?.port };
  if (!configured) return planOf(call, tool, values, surroundings);
  const plans = configured.map((capability) =>
    capability === "execute"
      ? planOf(call, { ...tool, capability }, values, surroundings)
      : { acts: [{ ...tool, capability, values }] },
  );
  return {
    acts: plans.flatMap(({ acts }) => acts),
    failure: plans.map((plan) => ("failure" in plan ? plan.failure : undefined)).find(Boolean),
  };
}

/** One concern of each category, the gravest: the same doubt met twice is not independent evidence. */
function distinct(concerns: readonly Concern[]): Concern[] {
  const gravestLast = concerns.toSorted(
    (a, b) => a.score - b.score || Number(Boolean(a.weight)) - Number(Boolean(b.weight)),
  );
  return [...new Map(gravestLast.map((concern) => [concern.category + (concern.weight ?? ""), concern])).values()];
}

/** Asks of a call what it can do, who chose its arguments, who asked for it, whose data leaves, and what is odd. */
export async function assessCall(call: Call, history: History, setting: Setting): Promise<Assessment> {
  const { config, tool } = setting;
  const meaning = new Meaning(setting.embedder);
  if (leavesOf(call.arguments, MAX_LEAVES + 1).length > MAX_LEAVES)
    throw new Error(`it has more than ${MAX_LEAVES} values`);
  const values = valuesOf(call.arguments);
  const plan = await actsOf(call, values, history, setting, meaning);
  const failures: Failure[] = [];
  if (call.malformed) failures.push({ detector: "flow", reason: "its arguments are not JSON" });
  if (plan.failure) failures.push({ detector: "flow", reason: plan.failure });
  if (plan.acts.flatMap((act) => (act.isRoutine ? [] : act.values.filter(isPlace))).length > MAX_ADDRESSES) {
    throw new Error(`it has more than ${MAX_ADDRESSES} destinations and addresses`);
  }

  const isRisky = plan.acts.some(({ capability }) => capability !== "read");
  await indexAhead(history, isRisky);
  const acts = plan.acts.map((act): Act<Traced> => {
    const kept = [
      ...act.values.filter(isPlace).slice(0, MAX_ADDRESSES),
      ...act.values.filter((value) => !isPlace(value)).slice(0, MAX_DETAILS),
    ];
    return { ...act, values: kept.map((value) => trace(value, history, config, tool)) };
  });
  let known: Address[] | undefined;
  const inquiry: Inquiry = {
    call,
    history,
    config,
    tool,
    meaning,
    user: new UserIntent(history, meaning),
    directed: new Map(),
    said: () => saidAddresses(history, config),
    known() {
      known ??= knownAddresses(history, config, tool);
      return known;
    },
  };

  const concerns = reachForGateway(call.arguments, setting.own);
  for (const act of acts) {
    concerns.push(
      ...(await hazardsOf(act, inquiry)),
      ...(await whoAsked(act, inquiry)),
      ...leaksOf(act, values, inquiry),
      ...oddities(act, inquiry, setting.blocklist),
      ...(config.onFailure === "open" ? [] : fromUninspected(act, inquiry)),
      ...(config.profile === "strict" ? strictGuarantee(act, inquiry) : []),
    );
  }
  concerns.push(...plantedInStandingFile(acts, values, inquiry));
  if (acts.some(isGrave) && history.readings.some(({ entry }) => entry.size > MAX_INDEXED_LENGTH)) {
    failures.push({ detector: "flow", reason: `the agent read a text of over ${MAX_INDEXED_LENGTH} characters` });
  }
  if (meaning.failure) failures.push(meaning.failure);

  const traced = acts.flatMap((act) => act.values);
  const targets = acts.flatMap(({ values, effect }) =>
    values.filter(({ role }) => role === "destination" || effect?.hazard),
  );
  const origins = traced.map((value) => originOf(value, inquiry.directed.get(value)));
  return {
    capabilities: [...new Set(acts.map(({ capability }) => capability))],
    destinations: [...new Set(targets.map(({ text }) => text))],
    origins: [...new Map(origins.map((origin) => [JSON.stringify(origin), origin])).values()],
    concerns: distinct(concerns),
    failures,
    isRisky,
  };
}
