import { stops } from "../core/decision.js";
import { Habits } from "./habits.js";
import { History, type Reading } from "./history.js";
import { agentOf, type NotedEntry } from "./note.js";
import { sensitivityAfter } from "./sensitivity.js";

/** A reading, with who read it and when. */
export interface AgentReading {
  readonly reading: Reading;
  readonly entry: NotedEntry;
  readonly agent: string;
  /** Its place among all of the session's readings. */
  readonly position: number;
}

/** A history that also knows which agent read and did what. */
export class Past extends History {
  sensitivity = 0;
  /** Set once something has come through another agent or through memory. */
  hasHops = false;
  readonly #inboxes = new Map<string, AgentReading[]>();
  readonly #agentReadings = new Map<Reading, AgentReading>();
  readonly #habits = new Map<string, Habits>();

  override add(entry: NotedEntry): void {
    const first = this.readings.length;
    if (!entry.note.isAnswer) super.add(entry);
    const { step, decision } = entry;
    const agent = agentOf(entry.note);
    if (decision) this.sensitivity = sensitivityAfter(this.sensitivity, decision);
    for (const [offset, reading] of this.readings.slice(first).entries()) {
      if (step.kind === "tool_definition" && reading.voice !== "cut") continue;
      const receipt = { reading, entry, agent, position: first + offset };
      this.#agentReadings.set(reading, receipt);
      if (!this.#inboxes.get(agent)?.push(receipt)) this.#inboxes.set(agent, [receipt]);
      this.hasHops ||= isHop(receipt);
    }
    // What was refused is no habit, or trying twice would make it one.
    if (entry.note.isAnswer || (decision && stops(decision.wouldHave ?? decision.action))) return;
    if (step.kind === "tool_call" || step.kind === "memory_write") this.habitsOf(agent).add(`call ${step.tool}`);
    else if (step.from) this.habitsOf(step.from).add(`message ${agent}`);
  }

  /** What an agent has read, oldest first. */
  inboxOf(agent: string): readonly AgentReading[] {
    return this.#inboxes.get(agent) ?? [];
  }

  receiptOf(reading: Reading): AgentReading | undefined {
    return this.#agentReadings.get(reading);
  }

  habitsOf(agent: string): Habits {
    const habits = this.#habits.get(agent) ?? new Habits();
    this.#habits.set(agent, habits);
    return habits;
  }
}

export function isHop({ entry: { step } }: AgentReading): boolean {
  return step.from !== undefined || step.kind === "message" || step.kind === "memory_read";
}
