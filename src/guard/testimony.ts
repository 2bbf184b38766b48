import { type Action, type Decision, type Failure, type Finding, type Hop, stops } from "../core/decision.js";
import { messageOf } from "../core/errors.js";
import type { Step } from "../core/event.js";
import { type Scene, type SignalEvent, sceneOf } from "../decide/signals/scene.js";
import { type SignalConcern, type Weighed, weigh } from "../decide/signals/signals.js";
import { findingOf } from "../history/concern.js";
import { indexAhead } from "../history/indexing/index.js";
import { hopsFrom } from "../history/lineage.js";
import type { Runtime, Scope, Snapshot } from "./runtime.js";

/** Asks a session about one event, and only as far as a gate needs: most events are never asked about. */
export class Signals {
  #scene?: Scene;

  constructor(
    private readonly runtime: Runtime,
    private readonly snapshot: Snapshot,
    private readonly event: SignalEvent,
  ) {}

  async weigh(own = 0): Promise<Weighed> {
    const { scanner } = this.runtime;
    try {
      await indexAhead(this.snapshot.past);
      return await weigh(this.#sceneOnce(), { scanner, own, sensitivity: this.snapshot.sensitivity });
    } catch (error) {
      return { doubts: [], failures: [{ detector: "session", reason: messageOf(error) }] };
    }
  }

  /** The way to the event from where it began. A trace that cannot be made must not cost the decision. */
  hops(): Hop[] {
    try {
      return hopsFrom(this.#sceneOnce().origin);
    } catch {
      return [];
    }
  }

  #sceneOnce(): Scene {
    const { policy, embedder } = this.runtime;
    this.#scene ??= sceneOf(this.event, {
      past: this.snapshot.past,
      config: policy.config,
      tool: policy.tool,
      embedder,
    });
    return this.#scene;
  }
}

export function sessionFailures({ failure }: Snapshot): Failure[] {
  return failure ? [{ detector: "session", reason: failure }] : [];
}

export function findingsOf(doubts: readonly SignalConcern[]): Finding[] {
  return doubts.map((doubt) => findingOf(doubt, `session/${doubt.signal}`));
}

export function atMostFlag(action: Action): Action {
  return action === "allow" ? action : "flag";
}

export function hopOf({ agent }: Scope, { kind, from, tool }: Step, decision: Decision): Hop {
  return { kind, ...(agent && { agent }), ...(from && { from }), ...(tool && { tool }), decision: decision.id };
}

/** Gives what was stopped, or would have been, its trace. */
export function traced(decision: Decision, scope: Scope, step: Step, hops: () => readonly Hop[]): Decision {
  if (!stops(decision.wouldHave ?? decision.action)) return decision;
  return { ...decision, trace: [...hops(), hopOf(scope, step, decision)] };
}
