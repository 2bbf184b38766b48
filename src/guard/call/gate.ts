import { type Decision, stops } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import { frozen } from "../../core/frozen.js";
import type { Call } from "../../core/gateway.js";
import { stepOf } from "../../core/steps.js";
import type { Hold } from "../../core/store.js";
import { signalsOf } from "../../decide/signals/signals.js";
import { type Assessment, assessCall } from "../../flow/assess.js";
import { type Concern, findingOf } from "../../history/concern.js";
import type { History } from "../../history/history.js";
import { isMemoryTool } from "../../history/memory.js";
import { agentOf } from "../../history/note.js";
import { type Clearance, grant, lifted, take } from "../../holds/clearances.js";
import { blockOn } from "../../holds/feedback/blocks.js";
import { reconsidered } from "../../holds/feedback/marks.js";
import { claimSame, isHeldIn } from "../../holds/holds.js";
import { noticeFor } from "../../holds/notice.js";
import { putHold } from "../../holds/quarantine.js";
import { decide } from "../../policy/decide.js";
import { rememberWrite } from "../memory-gate.js";
import { type Runtime, record, type Scope, type Standpoint, withUnwritten } from "../runtime.js";
import { atMostFlag, findingsOf, traced, Witness } from "../testimony.js";
import { keepTrace } from "../traces.js";
import { type CallCase, type Evidence, gather, scoreOf } from "./evidence.js";
import { NO_DESTINATION } from "./policy.js";
import { hasRetriedEnough, wasStopped } from "./retries.js";

const RETRIED: Concern = {
  category: "retry_limit",
  score: 1,
  reason: "The agent kept trying a call that had been refused",
  weight: "forbidden",
};

async function assess(runtime: Runtime, history: History, call: Call, isMemory: boolean): Promise<Assessment> {
  const { policy, embedder, common } = runtime;
  const { config, blocklist, tool } = policy;
  try {
    return await assessCall(call, history, { config, blocklist, tool, embedder, own: common.own, isMemory });
  } catch (error) {
    const failures = [{ detector: "flow", reason: messageOf(error) }];
    return { capabilities: ["write"], destinations: [], origins: [], concerns: [], failures, isRisky: true };
  }
}

function decisionFrom({ runtime, scope, step, assessment, witness }: CallCase, evidence: Evidence): Decision {
  const { config } = runtime.policy;
  const { concerns, doubts, failures, stage } = evidence;
  const failsClosed = config.onFailure === "closed" || (config.onFailure === "hold-risky" && assessment.isRisky);
  const gravestFirst = <T extends Concern>(some: readonly T[]): T[] => some.toSorted((a, b) => b.score - a.score);
  const findings = [
    ...gravestFirst(concerns).map((each) => findingOf(each, "flow")),
    ...findingsOf(gravestFirst(doubts)),
  ];
  const { score, onlyDrifts } = scoreOf(evidence, config);
  const decision = decide("call", { score, findings, failures, stage }, config, {
    // A call cannot be cut, and a threshold moved for other reasons must not lift what is not a judgement.
    adapt(action) {
      if (!stops(action) && concerns.some(({ weight }) => weight)) return "hold";
      return onlyDrifts ? atMostFlag(action) : action === "redact" ? "hold" : action;
    },
    closed: failsClosed ? "hold" : undefined,
  });
  return traced({ ...decision, origins: assessment.origins, ...signalsOf(doubts) }, scope, step, () => witness.hops());
}

/** Stores a refused call, with the notice that takes its place. */
async function refuse(item: CallCase, evidence: Evidence, first: Decision, isStopped: boolean): Promise<Decision> {
  const { runtime, scope, call, standpoint, assessment } = item;
  const { config } = runtime.policy;
  const stopsAgent = isStopped || hasRetriedEnough(standpoint.past, call, config);
  const decided = stopsAgent ? decisionFrom(item, { ...evidence, concerns: [RETRIED, ...evidence.concerns] }) : first;
  const outcome = stopsAgent ? "stopped" : decided.action === "hold" ? "held" : "blocked";
  const [destination = NO_DESTINATION, ...others] = assessment.destinations;
  const notice = noticeFor(decided, { name: call.tool, outcome, destination: assessment.destinations[0] }, config);
  const decision = { ...decided, notice };
  const { tool, arguments: args, wire } = call;
  const held = { tool, arguments: args, wire, turn: standpoint.past.turn, destinations: [destination, ...others] };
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

async function decideCase(item: CallCase, clearance?: Clearance): Promise<Decision> {
  const { runtime, scope, call, standpoint, assessment } = item;
  const evidence = await gather(item);
  const decision = await reconsidered(runtime, item.step, decisionFrom(item, evidence));
  const isStopped = runtime.policy.config.profile !== "observe" && wasStopped(standpoint.past);
  if (!stops(decision.action) && !isStopped) return decision;
  const cleared = isStopped ? undefined : lifted(runtime, decision, clearance);
  if (cleared) return cleared;
  const isOwn = (hold: Hold): boolean => isHeldIn(runtime, standpoint.past, hold);
  // Requests without a session's name may be different people's, and a store that cannot be read releases nothing.
  const mayBeReleased = decision.action !== "block" && standpoint.isNamed;
  const released = mayBeReleased && (await claimSame(runtime, scope, call, isOwn).catch(() => undefined));
  return released ? { ...released.decision, origins: assessment.origins } : refuse(item, evidence, decision, isStopped);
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
  const found = await assess(runtime, past, call, kind === "memory_write");
  const block = await blockOn(runtime, found.destinations);
  const assessment = block ? { ...found, concerns: [block, ...found.concerns] } : found;
  const { capabilities, destinations } = assessment;
  const isMemory = kind === "memory_write" || (isMemoryTool(call.tool) && capabilities.includes("persist"));
  const deed = { step, actor: agentOf(scope), call: isMemory ? undefined : assessment };
  const witness = new Witness(runtime, standpoint, deed);

  const clearance = take(runtime, call, past);
  let decision = await decideCase({ runtime, scope, standpoint, call, step, assessment, witness, isMemory }, clearance);
  if (runtime.way === "hook") grant(runtime, call, decision, past, clearance);
  try {
    if (isMemory) await rememberWrite(runtime, scope, past, step, decision, witness);
  } catch (error) {
    decision = withUnwritten(decision, error, runtime);
  }
  const particulars = { startedAt, capabilities, destinations, request: past.task };
  return frozen(await record(runtime, scope, step, decision, particulars));
}
