import { frozen } from "../../core/frozen.js";
import type { Call, CallDecision, Turn, TurnRequest } from "../../core/gateway.js";
import { stepOf } from "../../core/steps.js";
import type { Entry } from "../../history/history.js";
import type { NotedEntry } from "../../history/note.js";
import { grant } from "../../holds/clearances/index.js";
import { TRACED, waitForRelease } from "../../holds/holds.js";
import { questionFor } from "../../holds/quarantine.js";
import { Conversation } from "../engine/conversation.js";
import type { Engine } from "../engine/engine.js";
import { keyAfter } from "../engine/keys.js";
import { withFencedCalls } from "../output/fences.js";
import { createOutputFilter } from "../output/gate.js";
import { record } from "../runtime.js";
import { editsOf } from "./edits.js";
import { keyed } from "./keys.js";
import { Remarks } from "./remarks.js";
import { ownReply, refusal } from "./replies.js";
import type { Transcripts } from "./transcript.js";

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
  conversation.carry([], { way: traced ? "traced" : "proxy", steps });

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
  const chat = conversation.chat();
  const decideCall = async (call: Call): Promise<CallDecision> => {
    const decision = await conversation.call(call);
    if (decision.action !== "hold") return decision;
    const released = await waitForRelease(runtime, decision.id, request.signal).catch(() => undefined);
    const particulars = { startedAt: performance.now() };
    if (released) return frozen(await record(runtime, scope, stepOf(call), released, particulars));
    // A sub-agent's notice is read by its parent. A traced client may hand one to its model as a tool's result.
    const question = chat.way === "proxy" && !chat.isDelegated && (await questionFor(runtime, decision));
    return question ? frozen({ ...decision, question }) : decision;
  };
  // In a traced turn it is the client who says what the model answered.
  const clear = async (call: Call, decision: CallDecision): Promise<CallDecision> => {
    if (!request.traced) await grant(runtime, call, decision, conversation.snapshot().past);
    return decision;
  };
  const refused = refusal(entries);
  const hears = !refused && !request.readOnly && runtime.policy.config.profile !== "observe";
  const heard = hears ? await conversation.hear() : undefined;
  const { decisions, cuts } = await editsOf(runtime, chat, heard?.holds ?? []);
  const remarks = new Remarks(runtime);
  if (heard) await remarks.gather(chat, heard.remarks, cuts);

  return {
    decisions,
    // A store that cannot be read releases nothing.
    reply: refused ?? (heard && (await ownReply(conversation, heard, remarks, clear).catch(() => undefined))),
    async witness(step) {
      const { past } = conversation.snapshot();
      const reading = { task: past.task, isDelivered: true };
      const entry = await conversation.read({ key: keyAfter(past.turn, step), step }, reading);
      past.add(entry);
      await conversation.append([entry]);
    },
    output: () =>
      remarks.following(
        createOutputFilter(runtime, scope, {
          ...conversation.answering(),
          decideCall,
          onEnd: (content, decision) => conversation.wrote({ kind: "output", content }, decision),
        }),
      ),
    call: async (call) => clear(call, await decideCall(call)),
  };
}
