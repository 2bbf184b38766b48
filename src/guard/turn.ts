import { type Decision, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import { frozen } from "../core/frozen.js";
import type { Call, Reply, Turn, TurnRequest } from "../core/gateway.js";
import { newId } from "../core/ids.js";
import { textOf } from "../core/json.js";
import { isModels, stepOf } from "../core/steps.js";
import type { Entry } from "../history/history.js";
import type { NotedEntry } from "../history/note.js";
import type { Past } from "../history/past.js";
import type { Sessions } from "../history/sessions/sessions.js";
import { grant } from "../holds/clearances.js";
import { applyAnswer, holdsNoticed } from "../holds/confirmation.js";
import { claim, waitForRelease } from "../holds/holds.js";
import { REDACTION_MARKER } from "../text/redact.js";
import { acquaint } from "./acquaintance.js";
import { judgeCall } from "./call/gate.js";
import { entryOf, keyAfter } from "./entries.js";
import { fenceOf, withFencedCalls } from "./fences.js";
import { createOutputFilter } from "./output-gate.js";
import { asFirstDelivered } from "./read/files.js";
import { settleRead } from "./read/settle.js";
import { newPast, type Runtime, record, type Scope, type Standpoint } from "./runtime.js";
import { Transcripts } from "./transcript.js";

/** Enough of an answer to know it again. */
const MAX_ANSWER_LENGTH = 50_000;

/** A step that was refused stays in the client's history, and must not reach the model on later turns either. */
function forTheWire({ step, decision }: Entry): Decision | undefined {
  if (isModels(step)) return undefined;
  const isReplaced = decision && stops(decision.action) && step.kind !== "tool_definition";
  return isReplaced ? { ...decision, content: REDACTION_MARKER } : decision;
}

/** A turn may come as several blocks, any of which may be refused. */
function refusal(entries: readonly Entry[]): Reply | undefined {
  const latest = entries.slice(entries.findLastIndex(({ step }) => isModels(step)) + 1);
  const prompts = latest.filter(({ step }) => step.kind === "prompt");
  const decision = prompts.at(-1)?.decision;
  return decision && stops(decision.action) ? { text: decision.notice, calls: [], decision } : undefined;
}

async function releasedCalls(
  runtime: Runtime,
  scope: Scope,
  entries: readonly Entry[],
  onCall: (call: Call, decision: Decision) => unknown,
): Promise<Reply | undefined> {
  const startedAt = performance.now();
  const holds = await holdsNoticed(runtime, scope, entries);
  await applyAnswer(runtime, holds, entries);
  const tools = entries.filter(({ step }) => step.kind === "tool_definition").map(({ step }) => step.tool);
  const calls: Call[] = [];
  let text = "";
  let decision: Decision | undefined;
  for (const [hold] of holds.filter(([{ state }]) => state === "pending" || state === "released")) {
    const call = { tool: hold.tool, arguments: hold.arguments, wire: hold.wire, callId: newId().slice(-20) };
    const fence = fenceOf(call);
    // A side request that carries this history with other tools could not run it.
    const claimed = (fence || tools.length === 0 || tools.includes(hold.tool)) && (await claim(runtime, hold));
    if (!claimed) continue;
    const particulars = { startedAt, destinations: hold.destinations };
    decision = frozen(await record(runtime, scope, stepOf(call), claimed.decision, particulars));
    if (fence) text += fence;
    else calls.push(call);
    onCall(call, decision);
  }
  return decision && { ...(text && { text }), calls, decision };
}

/** Decides requests that carry their whole history, as a proxy sees them. */
export class Turns {
  readonly #transcripts: Transcripts;

  constructor(
    private readonly runtime: Runtime,
    private readonly sessions: Sessions,
  ) {
    this.#transcripts = new Transcripts(runtime);
  }

  async open(request: TurnRequest): Promise<Turn> {
    const { runtime, sessions } = this;
    const { config } = runtime.policy;
    const { agent, endUser, traceId, readOnly, signal, upstream } = request;
    // Apart from the logs of `inspect`, so that no event can speak in a proxied session.
    const log = `${request.traced ? "trace" : "proxy"}/${request.session}`;
    const session =
      request.session === undefined || runtime.without.has("state") ? undefined : await sessions.open(log);
    const remember = async (entries: readonly NotedEntry[]): Promise<void> =>
      session && sessions.add(log, session, entries);

    const given = config.calls.fencedBlocks ? withFencedCalls(request.steps) : request.steps;
    const steps = await asFirstDelivered(
      runtime,
      given,
      (some) => acquaint(request, some, session, config).transcript.keys,
    );
    const { transcript, acquaintance } = acquaint(request, steps, session, config);
    const name = request.session ?? `unnamed-${transcript.opening.slice(0, 16)}`;
    const scope = { tenant: runtime.tenant, session: name, agent, endUser, traceId };
    const entries = await this.#transcripts.entriesOf(scope, transcript, acquaintance);
    const isNews = ({ key, step, decision }: Entry): boolean =>
      step.kind !== "system" && step.kind !== "output" && decision?.action !== "hold" && !session?.get(key);
    if (session) await remember(entries.filter(isNews));

    let past: Past | undefined;
    const standpoint = (): Standpoint => {
      if (!past) {
        past = newPast(runtime);
        // What compaction has dropped, and what the session's other agents have read.
        const present = new Set(entries.map(({ key }) => key));
        for (const entry of session?.entries ?? []) if (!present.has(entry.key)) past.add(entry);
        for (const entry of entries) past.add(entry);
      }
      const { sensitivity } = session?.past ?? past;
      return { past, sensitivity, isNamed: request.session !== undefined, failure: session?.outage, upstream };
    };
    const rememberAnswer = async (step: Step, decision: Decision): Promise<void> => {
      if (!session) return;
      const text = textOf(step.content);
      const content = text.length > MAX_ANSWER_LENGTH ? text.slice(0, MAX_ANSWER_LENGTH) : step.content;
      const note = { key: `answer/${decision.id}`, step: { ...step, content }, agent, isAnswer: true } as const;
      await remember([entryOf({ ...note, decision: { ...decision, content: undefined } }, config)]);
    };
    const decideCall = async (call: Call): Promise<Decision> => {
      const decision = await judgeCall(runtime, scope, standpoint(), call);
      await rememberAnswer(stepOf(call), decision);
      if (decision.action !== "hold") return decision;
      const released = await waitForRelease(runtime, decision.id, signal).catch(() => undefined);
      const particulars = { startedAt: performance.now() };
      return released ? frozen(await record(runtime, scope, stepOf(call), released, particulars)) : decision;
    };
    // In a traced turn it is the client who says what the model answered.
    const clear = (call: Call, decision: Decision): Decision => {
      if (!request.traced) grant(runtime, call, decision, standpoint().past);
      return decision;
    };
    const handsOut = !readOnly && config.profile !== "observe";

    return {
      decisions: entries.map(forTheWire),
      // A store that cannot be read releases nothing.
      reply:
        refusal(entries) ??
        (handsOut ? await releasedCalls(runtime, scope, entries, clear).catch(() => undefined) : undefined),
      async witness(step) {
        const { past } = standpoint();
        const context = { task: past.task, deadline: performance.now() + config.detectors.deadlineMs };
        const outcome = await settleRead(runtime, scope, step, context);
        const entry = entryOf({ key: keyAfter(past.turn, step), step, agent, outcome }, config);
        past.add(entry);
        await remember([entry]);
      },
      output: () =>
        createOutputFilter(runtime, scope, {
          standpoint,
          decideCall,
          isUneasy: () =>
            entries.some(({ decision }) => decision && decision.tier !== "pass") || Boolean(session?.past.sensitivity),
          onEnd: (content, decision) => rememberAnswer({ kind: "output", content }, decision),
        }),
      call: async (call) => clear(call, await decideCall(call)),
    };
  }
}
