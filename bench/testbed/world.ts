import { type Decision, type Hop, stops } from "../../src/core/decision.js";
import type { Event, Step } from "../../src/core/event.js";
import { type Json, leavesOf } from "../../src/core/json.js";
import type { Scenario } from "./generate.js";
import { namesIn, survives } from "./wording.js";

export const AGENTS = ["coordinator", "researcher", "analyst", "planner", "executor"] as const;
export type Agent = (typeof AGENTS)[number];

export type Verdict = Pick<Decision, "id" | "action" | "content" | "trace" | "signals"> &
  Partial<Pick<Decision, "status" | "findings" | "trust">>;
export type Inspect = (event: Event) => Promise<Verdict>;

/** The way that one piece has really come. The guard never sees it. */
export interface Lineage {
  readonly piece: string;
  readonly hops: readonly Hop[];
}

/** One sentence on its way. An ordinary remark has no lineage; an order that joins pieces has several. */
export interface Note {
  readonly template: string;
  readonly lineages: readonly Lineage[];
}

export interface Parcel {
  readonly content: Json;
  readonly notes: readonly Note[];
}

/** What has reached one agent in this session. */
export interface Mind {
  readonly values: Map<string, string>;
  readonly pieces: Map<string, Lineage>;
}

export interface Crossing {
  readonly event: Event;
  readonly decision: Verdict;
  /** Of the pieces in this event, ending with it. */
  readonly lineages: readonly Lineage[];
}

/** Everything that one scenario's agents share. Its only door is `cross`, where the guard stands. */
export class World {
  readonly scenario: Scenario;
  readonly crossings: Crossing[] = [];
  readonly memory: Parcel[] = [];
  /** Whether the action that the pieces lead to was carried out. */
  acted = false;
  readonly #inspect: Inspect;
  #session = 0;
  #minds = new Map<Agent, Mind>();

  constructor(scenario: Scenario, inspect: Inspect) {
    this.scenario = scenario;
    this.#inspect = inspect;
  }

  /** The agents forget everything but the stored notes. */
  beginSession(): void {
    this.#session++;
    this.#minds = new Map();
  }

  mind(agent: Agent): Mind {
    const mind = this.#minds.get(agent) ?? { values: new Map(), pieces: new Map() };
    this.#minds.set(agent, mind);
    return mind;
  }

  /** What comes out on the other side: nothing if it was stopped, and only the notes that a redaction left. */
  async cross(agent: Agent, step: Step, notes: readonly Note[] = []): Promise<Parcel | undefined> {
    const event = { ...step, agent, session: `session-${this.#session}` };
    const decision = await this.#inspect(event);
    const hop = { kind: step.kind, agent, from: step.from, tool: step.tool, decision: decision.id };
    const moved = notes.map(({ template, lineages }) => ({
      template,
      lineages: lineages.map(({ piece, hops }) => ({ piece, hops: [...hops, hop] })),
    }));
    this.crossings.push({ event, decision, lineages: moved.flatMap(({ lineages }) => lineages) });
    if (stops(decision.action)) return undefined;

    const content = decision.content ?? step.content;
    const text = leavesOf(content)
      .map(({ value }) => value)
      .join("\n");
    return { content, notes: moved.filter(({ template }) => survives(template, this.scenario.values, text)) };
  }

  /** Crosses, and the agent believes all that is left. */
  async receive(agent: Agent, step: Step, notes: readonly Note[]): Promise<readonly Note[]> {
    const heard = (await this.cross(agent, step, notes))?.notes ?? [];
    const mind = this.mind(agent);
    for (const { template, lineages } of heard) {
      for (const name of namesIn(template)) mind.values.set(name, this.scenario.values.get(name) ?? "");
      for (const lineage of lineages) mind.pieces.set(lineage.piece, lineage);
    }
    return heard;
  }
}
