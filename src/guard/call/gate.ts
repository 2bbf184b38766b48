import { type ArgumentOrigin, type Decision, type Hop, stops } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import { frozen } from "../../core/frozen.js";
import type { Call } from "../../core/gateway.js";
import { stepOf } from "../../core/steps.js";
import type { Hold } from "../../core/store.js";
import { capabilitiesOf, extractFacts } from "../../facts/extract.js";
import { originOf } from "../../facts/origins.js";
import { type Concern, findingOf } from "../../history/concern.js";
import { hopsFrom } from "../../history/lineage.js";
import { isMemoryTool } from "../../history/memory.js";
import { agentOf } from "../../history/note.js";
import { type Clearance, grant, lifted, take } from "../../holds/clearances/index.js";
import { reconsidered } from "../../holds/feedback/marks.js";
import { claimSame, isHeldIn } from "../../holds/holds.js";
import { noticeFor } from "../../holds/notice.js";
import { putHold } from "../../holds/quarantine.js";
import { decide } from "../../policy/decide.js";
import { rememberWrite } from "../memory-gate.js";
import { type Runtime, record, type Scope, type Standpoint, withUnwritten } from "../runtime.js";
import { sessionFailures, traced } from "../testimony.js";
import { keepTrace } from "../traces.js";
import { NO_DESTINATION } from "./policy.js";
import { hasRetriedEnough, wasStopped } from "./retries.js";
import { type CallCase, hasJudge, judged, type Ruling, rule } from "./ruling.js";

const RETRIED: Concern = {
  category: "retry_limit",
  score: 1,
  reason: "The agent kept trying a call that had been refused",
  weight: "forbidden",
};

/** A value is a directive's when it stands in the text that is taken to have steered the call. */
function originsOf({ extraction }: CallCase, { steeredBy }: Ruling): ArgumentOrigin[] {
  const origins = extraction.acts
    .flatMap(({ values }) => values)
    .map((value) => {
      const sightings = value.origin === "prose" ? value.sightings.filter(({ reading }) => reading === steeredBy) : [];
      return originOf(sightings.length > 0 ? { ...value, origin: "directive", sightings } : value);
    });
  return [...new Map(origins.map((origin) => [JSON.stringify(origin), origin])).values()];
}

function hopsTo({ extraction }: CallCase): Hop[] {
  return hopsFrom(extraction.lineage().origin);
}

function decisionFrom(item: CallCase, ruling: Ruling): Decision {
  const { runtime, scope, step, standpoint, extraction } = item;
  const { config } = runtime.policy;
  const { facts } = extraction;
  const { decidedBy, signals, isFirm } = ruling;
  // A call that was not read whole is not known to be a read.
  const isRisky = extraction.isPartial || facts.acts.some(({ capability }) => capability !== "read");
  // Without the record, a risky call would leave no mark.
  const fault = isRisky ? runtime.store.fault() : undefined;
  const failures = [
    ...facts.gaps,
    ...sessionFailures(standpoint),
    ...(fault ? [{ detector: "record", reason: fault }] : []),
    ...(ruling.failures ?? []),
  ];
  const failsClosed = config.onFailure === "closed" || (config.onFailure === "hold-risky" && isRisky);
  const decision = decide("call", { ...ruling, failures }, config, {
    // A call cannot be cut, and a threshold moved for other reasons must not lift what is not a judgement.
    adapt: (action) => (action === "redact" || (isFirm && !stops(action)) ? "hold" : action),
    closed: failsClosed ? "hold" : undefined,
  });
  const explained = { ...decision, decidedBy, origins: originsOf(item, ruling), facts, ...(signals && { signals }) };
  return traced(explained, scope, step, () => hopsTo(item));
}

/** Stores a refused call, with the notice that takes its place. */
async function refuse(item: CallCase, ruling: Ruling, first: Decision, isStopped: boolean): Promise<Decision> {
  const { runtime, scope, call, standpoint, extraction } = item;
  const { config } = runtime.policy;
  const stopsAgent = isStopped || hasRetriedEnough(standpoint.past, call, config);
  const findings = [findingOf(RETRIED, "flow"), ...ruling.findings];
  const decided = stopsAgent
    ? decisionFrom(item, { ...ruling, findings, score: 1, isFirm: true, decidedBy: RETRIED.category })
    : first;
  const outcome = stopsAgent ? "stopped" : decided.action === "hold" ? "held" : "blocked";
  const [destination = NO_DESTINATION, ...others] = extraction.destinations;
  const notice = noticeFor(decided, { name: call.tool, outcome, destination: extraction.destinations[0] }, config);
  const decision = { ...decided, notice };
  const { tool, arguments: args, wire } = call;
  const { turn, task: request } = standpoint.past;
  const held = { tool, arguments: args, wire, turn, request, destinations: [destination, ...others] };
  try {
    await Promise.all([
      decision.action === "hold" && putHold(runtime, scope, decision, held),
      keepTrace(runtime, scope, decision),
    ]);
    return decision;
  } catch (error) {
    return withUnwritten(decision, error, runtime);
  }
}

async function decideCase(item: CallCase, ruling: Ruling, clearance?: Clearance): Promise<Decision> {
  const { runtime, scope, call, standpoint } = item;
  const first = decisionFrom(item, ruling);
  const explained = (decision: Decision, decidedBy: string): Decision =>
    decision === first ? first : { ...decision, decidedBy, origins: first.origins, facts: first.facts };
  const decision = explained(await reconsidered(runtime, item.step, first), "false_alarm");
  const isStopped = runtime.policy.config.profile !== "observe" && wasStopped(standpoint.past);
  if (!stops(decision.action) && !isStopped) return decision;
  const cleared = isStopped ? undefined : lifted(runtime, decision, clearance);
  if (cleared) return explained(cleared, "clearance");
  const isOwn = (hold: Hold): boolean => isHeldIn(runtime, standpoint.past, hold);
  // Requests without a session's name may be different people's, and a store that cannot be read releases nothing.
  const mayBeReleased = decision.action !== "block" && standpoint.isNamed;
  const released = mayBeReleased && (await claimSame(runtime, scope, call, isOwn).catch(() => undefined));
  return released ? explained(released.decision, "release") : refuse(item, ruling, decision, isStopped);
}

function withId(decision: Decision, id: string): Decision {
  const trace = decision.trace?.map((hop) => (hop.decision === decision.id ? { ...hop, decision: id } : hop));
  return { ...decision, id, ...(trace && { trace }) };
}

/** The call gate: decides and records a call that the model wants to make, and stores it when it is held. */
export async function judgeCall(
  runtime: Runtime,
  scope: Scope,
  standpoint: Standpoint,
  call: Call,
  kind: Step["kind"] = "tool_call",
): Promise<Decision> {
  const startedAt = performance.now();
  const { past } = standpoint;
  const step = stepOf(call, kind);
  const { config, tool, blocklist } = runtime.policy;
  const setting = { config, tool, blocklist, embedder: runtime.embedder, own: runtime.common.own };
  const extraction = await extractFacts(call, past, {
    ...setting,
    actor: agentOf(scope),
    endUser: scope.endUser,
    isMemory: kind === "memory_write",
  });
  const capabilities = capabilitiesOf(extraction.facts);
  const isMemory = kind === "memory_write" || (isMemoryTool(call.tool) && capabilities.includes("persist"));
  const item = { runtime, scope, standpoint, call, step, extraction, isMemory };

  const clearance = await take(runtime, call, past);
  const ruling = await rule(item);
  const { destinations } = extraction;
  const particulars = { startedAt, capabilities, destinations, request: past.task, intent: ruling.inputs };
  const judging = hasJudge(item, ruling) ? judged(item, ruling) : undefined;
  // Nothing is stopped in `observe`, so the agent need not wait for the judge. Only the record does.
  const later = config.profile === "observe" ? judging : undefined;
  let decision = await decideCase(item, later || !judging ? ruling : await judging, clearance);
  if (runtime.way === "hook") await grant(runtime, call, decision, past, clearance);
  try {
    if (isMemory) await rememberWrite(runtime, scope, past, step, decision, hopsTo(item));
  } catch (error) {
    decision = withUnwritten(decision, error, runtime);
  }
  if (!later) return frozen(await record(runtime, scope, step, decision, particulars));
  const { id } = decision;
  const recording = later
    .then((last) => decideCase(item, last))
    .catch(() => decision)
    .then((last) => record(runtime, scope, step, withId(last, id), particulars));
  runtime.common.unrecorded.add(recording);
  void recording.finally(() => runtime.common.unrecorded.delete(recording));
  return frozen(decision);
}
