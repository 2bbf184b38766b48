import { type Decision, stops } from "../../core/decision.js";
import { frozen } from "../../core/frozen.js";
import type { Call, Turn, TurnRequest } from "../../core/gateway.js";
import { isModels, stepOf } from "../../core/steps.js";
import { causeOfUnread } from "../../detect/scanner/failure.js";
import type { Entry } from "../../history/history.js";
import type { NotedEntry } from "../../history/note.js";
import { grant } from "../../holds/clearances/index.js";
import { TRACED, waitForRelease } from "../../holds/holds.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import { Conversation } from "../engine/conversation.js";
import type { Engine } from "../engine/engine.js";
import { keyAfter } from "../engine/keys.js";
import { withFencedCalls } from "../fences.js";
import { createOutputFilter } from "../output-gate.js";
import { record } from "../runtime.js";
import { keyed } from "./keys.js";
import { refusal, releasedCalls } from "./replies.js";
import type { Transcripts } from "./transcript.js";

/** A step that was refused stays in the client's history, and must not reach the model on later turns either. */
function forTheWire({ step, decision }: Entry): Decision | undefined {
  if (isModels(step)) return undefined;
  if (!decision || !stops(decision.action) || step.kind === "tool_definition") return decision;
  return { ...decision, content: (causeOfUnread(decision.failures) && decision.notice) ?? REDACTION_MARKER };
}

/** Has the history that a request carries decided, and appends what is new in it to the session, if it names one. */
async function converse(
  engine: Engine,
  transcripts: Transcripts,
  request: TurnRequest,
): Promise<{ conversation: Conversation; entries: NotedEntry[] }> {
  const { runtime } = engine;
  const { config } = runtime.policy;
  const { session: name, agent, parent, endUser, traceId, traced, upstream } = request;
  const steps = config.calls.fencedBlocks ? withFencedCalls(request.steps) : request.steps;
  const salt = (traced ? TRACED : "") + runtime.policy.variant;
  const plain = keyed(steps, config, salt);
  const session = name ?? `unnamed-${plain.opening.slice(0, 16)}`;
  const scope = { tenant: runtime.tenant, session, agent, endUser, traceId };
  const conversation =
    name === undefined
      ? new Conversation(runtime, scope, undefined, upstream)
      : await engine.open(scope, traced ? "trace" : "proxy", upstream);
  conversation.carry([]);

  const agents = conversation.session?.agents;
  const isSubagent =
    agents !== undefined && (parent !== undefined || !(agents.isTopLevel(agent) || agents.wasTyped(plain.opening)));
  const transcript = isSubagent ? keyed(steps, config, salt + JSON.stringify([name, agent])) : plain;
  const entries = await transcripts.entriesOf(conversation, transcript, { isSubagent, parent });
  const isLasting = ({ step, decision }: Entry): boolean =>
    step.kind !== "system" && step.kind !== "output" && decision?.action !== "hold";
  await conversation.append(entries.filter(isLasting));
  conversation.carry(entries);
  return { conversation, entries };
}

/** A request that carries its whole history, as a proxy sees it, and the answer to it. */
export async function openTurn(engine: Engine, transcripts: Transcripts, request: TurnRequest): Promise<Turn> {
  const { conversation, entries } = await converse(engine, transcripts, request);
  const { runtime, scope } = conversation;
  const decideCall = async (call: Call): Promise<Decision> => {
    const decision = await conversation.call(call);
    if (decision.action !== "hold") return decision;
    const released = await waitForRelease(runtime, decision.id, request.signal).catch(() => undefined);
    const particulars = { startedAt: performance.now() };
    return released ? frozen(await record(runtime, scope, stepOf(call), released, particulars)) : decision;
  };
  // In a traced turn it is the client who says what the model answered.
  const clear = async (call: Call, decision: Decision): Promise<Decision> => {
    if (!request.traced) await grant(runtime, call, decision, conversation.standpoint().past);
    return decision;
  };
  const handsOut = !request.readOnly && runtime.policy.config.profile !== "observe";

  return {
    decisions: entries.map(forTheWire),
    // A store that cannot be read releases nothing.
    reply:
      refusal(entries) ??
      (handsOut ? await releasedCalls(conversation, entries, clear).catch(() => undefined) : undefined),
    async witness(step) {
      const { past } = conversation.standpoint();
      const reading = { task: past.task, isDelivered: true };
      const entry = await conversation.read({ key: keyAfter(past.turn, step), step }, reading);
      past.add(entry);
      await conversation.append([entry]);
    },
    output: () =>
      createOutputFilter(runtime, scope, {
        ...conversation.answering(),
        decideCall,
        onEnd: (content, decision) => conversation.wrote({ kind: "output", content }, decision),
      }),
    call: async (call) => clear(call, await decideCall(call)),
  };
}
