import { type Decision, stops } from "../core/decision.js";
import type { Step } from "../core/event.js";
import type { Call, Reply, Turn, TurnRequest } from "../core/gateway.js";
import { textOf } from "../core/json.js";
import type { Entry, History } from "../flow/history.js";
import { sessionCache } from "../session/memory.js";
import { NamedSession } from "../session/named.js";
import { REDACTION_MARKER } from "../text/redact.js";
import { judgeCall, stepOf } from "./call-gate.js";
import { frozen } from "./decide.js";
import { keyAfter, readEntry } from "./entries.js";
import { withFencedCalls } from "./fences.js";
import { applyAnswer, claim, holdsNoticed, waitForRelease } from "./holds.js";
import { createOutputFilter } from "./output-gate.js";
import { isModels } from "./read-gate.js";
import { newHistory, type Runtime, record, type Scope, scopeOf } from "./runtime.js";
import { keyed, settleRead, Transcripts } from "./transcript.js";

/** A step that was refused stays in the client's history, and must not reach the model on later turns either. */
function forTheWire({ step, decision }: Entry): Decision | undefined {
  const isReplaced = decision && stops(decision.action) && step.kind !== "tool_definition";
  return isReplaced ? { ...decision, content: REDACTION_MARKER } : decision;
}

function refusal(entries: readonly Entry[]): Reply | undefined {
  const { step, decision } = entries.findLast((entry) => entry.step.kind === "prompt" || isModels(entry.step)) ?? {};
  return step?.kind === "prompt" && decision && stops(decision.action)
    ? { text: decision.notice, calls: [], decision }
    : undefined;
}

async function releasedCalls(runtime: Runtime, scope: Scope, entries: readonly Entry[]): Promise<Reply | undefined> {
  const startedAt = performance.now();
  const holds = await holdsNoticed(runtime, scope, entries);
  await applyAnswer(runtime, holds, entries);
  const calls: Call[] = [];
  let decision: Decision | undefined;
  for (const [hold] of holds.filter(([{ state }]) => state === "pending" || state === "released")) {
    const claimed = await claim(runtime, hold);
    if (!claimed) continue;
    const call = { tool: hold.tool, arguments: hold.arguments, wire: hold.wire };
    decision = frozen(await record(runtime, scope, stepOf(call), claimed, startedAt));
    calls.push(call);
  }
  return decision && { calls, decision };
}

/** Decides requests that carry their whole history, as a proxy sees them. */
export class Turns {
  readonly transcripts: Transcripts;
  readonly #runtime: Runtime;
  readonly #named = sessionCache<NamedSession>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.transcripts = new Transcripts(runtime);
  }

  async open({ session, agent, steps, readOnly, signal }: TurnRequest): Promise<Turn> {
    const runtime = this.#runtime;
    const { config } = runtime.policy;
    const transcript = keyed(config.calls.fencedBlocks ? withFencedCalls(steps) : steps, config);
    const scope = scopeOf(runtime, session ?? `unnamed-${transcript.opening.slice(0, 16)}`, agent);
    const named = session === undefined ? undefined : (this.#named.get(session) ?? new NamedSession(agent));
    const isTopLevel = named?.isTopLevel(agent, transcript.opening) ?? true;
    const firstAnswer = steps.findIndex(isModels);
    // A summary or a sub-agent's task opens a history. Later on, the user may well quote the model.
    const opening = new Set<Step>(firstAnswer < 0 ? transcript.steps : transcript.steps.slice(0, firstAnswer));
    const isRelayed = (step: Step): boolean =>
      !isTopLevel || (opening.has(step) && named?.isEcho(textOf(step.content)) === true);

    const entries = await this.transcripts.entriesOf(scope, transcript, isRelayed);
    if (named && session !== undefined) {
      for (const entry of entries) named.remember(entry);
      this.#named.delete(session);
      this.#named.set(session, named);
    }

    let built: History | undefined;
    const history = (): History => {
      if (built) return built;
      built = newHistory(runtime);
      for (const entry of [...(named?.absentFrom(entries) ?? []), ...entries]) built.add(entry);
      return built;
    };
    const decideCall = async (call: Call): Promise<Decision> => {
      named?.rememberAnswer(textOf(call.arguments));
      const decision = await judgeCall(runtime, scope, history(), call);
      if (decision.action !== "hold") return decision;
      const released = await waitForRelease(runtime, scope, decision.id, signal).catch(() => undefined);
      return released ? frozen(await record(runtime, scope, stepOf(call), released, performance.now())) : decision;
    };
    const handsOut = !readOnly && config.profile !== "observe";

    return {
      decisions: entries.map(forTheWire),
      // A store that cannot be read releases nothing.
      reply:
        refusal(entries) ??
        (handsOut ? await releasedCalls(runtime, scope, entries).catch(() => undefined) : undefined),
      async witness(step) {
        const context = { task: history().task, deadline: performance.now() + config.detectors.deadlineMs };
        const outcome = await settleRead(runtime, scope, step, context);
        history().add(readEntry(keyAfter(history().turn, step), step, outcome, config));
      },
      output: () =>
        createOutputFilter(runtime, scope, { history, decideCall, onEnd: (text) => named?.rememberAnswer(text) }),
      call: decideCall,
    };
  }
}
