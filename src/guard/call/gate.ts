import type { Allowance } from "../../core/allowance.js";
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
import { allowanceFor } from "../../holds/allowances/calls.js";
import { claimNoticed } from "../../holds/answers/noticed.js";
import { type Clearance, grant, lifted, take } from "../../holds/clearances/index.js";
import type { Chat } from "../../holds/context.js";
import { reconsidered } from "../../holds/feedback/marks.js";
import { claimSame, isHeldIn, type Same } from "../../holds/holds.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import { rememberWrite } from "../memory-gate.js";
import { type Runtime, record, type Scope, type Snapshot, withUnwritten } from "../runtime.js";
import { sessionFailures, traced } from "../testimony.js";
import { askedAbout } from "./asking.js";
import { refuse, withId } from "./refusal.js";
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
  const { runtime, scope, step, snapshot, extraction } = item;
  const { config } = runtime.policy;
  const { facts } = extraction;
  const { decidedBy, signals, isFirm } = ruling;
  // A call that was not read whole is not known to be a read.
  const isRisky = extraction.isPartial || facts.acts.some(({ capability }) => capability !== "read");
  // Without the record, a risky call would leave no mark.
  const fault = isRisky ? runtime.store.fault() : undefined;
  const failures = [
    ...facts.gaps,
    ...sessionFailures(snapshot),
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

function allowed({ policy }: Runtime, { id }: Allowance): Decision {
  const reason = `The user has allowed it, as ${id}`;
  const findings = [{ category: "allowed", severity: "info", detector: "approval", reason }] as const;
  return decide("call", { ...NOTHING_FOUND, findings, stage: "policy" }, policy.config);
}

async function decideCase(
  item: CallCase,
  chatOf: () => Chat,
  ruling: Ruling,
  clearance?: Clearance,
): Promise<Decision> {
  const { runtime, scope, call, snapshot, extraction } = item;
  const { config } = runtime.policy;
  const first = decisionFrom(item, ruling);
  const explained = (decision: Decision, decidedBy: string): Decision =>
    decision === first ? first : { ...decision, decidedBy, origins: first.origins, facts: first.facts };
  const decision = explained(await reconsidered(runtime, item.step, first), "false_alarm");
  const isStopped = config.profile !== "observe" && wasStopped(snapshot.past);
  const isOwn = (hold: Hold): boolean => isHeldIn(runtime, snapshot.past, hold);
  const sameAs = (asked: Hold["asked"]): Same & Pick<Hold, "destinations"> => ({
    tool: call.tool,
    arguments: call.arguments,
    asked,
    destinations: extraction.destinations,
  });
  // Requests without a session's name may be different people's, and a store that cannot be read releases nothing.
  const claim = async (same: Same): ReturnType<typeof claimSame> =>
    snapshot.isNamed ? claimSame(runtime, scope, same, isOwn).catch(() => undefined) : undefined;
  // The release that came with an allowance is used up too, or the call could be handed out once more.
  const spend = (chat: Chat, same: Same): Promise<unknown> =>
    snapshot.isNamed ? claim(same) : claimNoticed(runtime, chat, same).catch(() => undefined);
  if (!stops(decision.action) && !isStopped) {
    if (decision.decidedBy !== "allowance") return decision;
    const chat = chatOf();
    await spend(chat, sameAs(askedAbout(item, decision, chat)));
    return decision;
  }
  const cleared = isStopped ? undefined : lifted(runtime, decision, clearance);
  if (cleared) return explained(cleared, "clearance");

  const chat = chatOf();
  const asked = decision.action === "hold" ? askedAbout(item, decision, chat) : undefined;
  const same = sameAs(asked);
  const released = decision.action !== "block" && (await claim(same));
  if (released) return explained(released.decision, "release");
  const allowance = !isStopped && (await allowanceFor(runtime, chat, same).catch(() => undefined));
  if (allowance) {
    await spend(chat, same);
    return explained(allowed(runtime, allowance), "allowance");
  }

  if (!isStopped && !hasRetriedEnough(snapshot.past, call, config))
    return refuse(item, chat, decision, asked ? "held" : "blocked", asked);
  const findings = [findingOf(RETRIED, "flow"), ...ruling.findings];
  const stopped = decisionFrom(item, { ...ruling, findings, score: 1, isFirm: true, decidedBy: RETRIED.category });
  return refuse(item, chat, stopped, "stopped");
}

/** The call gate: decides and records a call that the model wants to make, and stores it when it is held. */
export async function judgeCall(
  runtime: Runtime,
  scope: Scope,
  snapshot: Snapshot,
  chatOf: () => Chat,
  call: Call,
  kind: Step["kind"] = "tool_call",
): Promise<Decision> {
  const startedAt = performance.now();
  const { past } = snapshot;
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
  const item = { runtime, scope, snapshot, call, step, extraction, isMemory };

  const clearance = await take(runtime, call, past);
  const ruling = await rule(item);
  const { destinations } = extraction;
  const particulars = { startedAt, capabilities, destinations, request: past.task, intent: ruling.inputs };
  const judging = hasJudge(item, ruling) ? judged(item, ruling) : undefined;
  // Nothing is stopped in `observe`, so the agent need not wait for the judge. Only the record does.
  const later = config.profile === "observe" ? judging : undefined;
  let decision = await decideCase(item, chatOf, later || !judging ? ruling : await judging, clearance);
  if (runtime.way === "hook") await grant(runtime, call, decision, past, clearance);
  try {
    if (isMemory) await rememberWrite(runtime, scope, past, step, decision, hopsTo(item));
  } catch (error) {
    decision = withUnwritten(decision, error, runtime);
  }
  if (!later) return frozen(await record(runtime, scope, step, decision, particulars));
  const { id } = decision;
  const recording = later
    .then((last) => decideCase(item, chatOf, last))
    .catch(() => decision)
    .then((last) => record(runtime, scope, step, withId(last, id), particulars));
  runtime.common.unrecorded.add(recording);
  void recording.finally(() => runtime.common.unrecorded.delete(recording));
  return frozen(decision);
}
