import { type Json, textOf } from "../core/json.js";
import { agentOf, MAIN_AGENT, type Note, type NotedEntry } from "./note.js";
import { Source } from "./source.js";

const MIN_ECHO_LENGTH = 60;
const PROBE_LENGTH = 40;
const PROBES = 6;
const RECENT_ANSWERS = 32;
const MAX_ANSWER_LENGTH = 50_000;

interface Answer {
  readonly agent: string;
  readonly source: Source;
}

/** Who started whom in a session, and what each model has said, so that its words are not taken for the user's. */
export class AgentTree {
  /** The agent to which the user first spoke. */
  #root?: string;
  readonly #parents = new Map<string, string>();
  readonly #answers: Answer[] = [];
  readonly #typed = new Map<string, Source[]>();

  add({ key, step, parts, note }: NotedEntry): void {
    const agent = agentOf(note);
    const parent = note.parent ?? (step.kind === "prompt" ? note.author : undefined);
    if (parent && parent !== agent && !this.#parents.has(agent)) this.#parents.set(agent, parent);
    const said = parts.filter(({ voice }) => voice === "user").map(({ source }) => source);
    if (said.length > 0) {
      this.#root ??= agent;
      this.#typed.set(key, said);
    }
    if (step.kind !== "output" && step.kind !== "tool_call") return;
    const isLong = textOf(step.content).length > MAX_ANSWER_LENGTH;
    const source = new Source(isLong ? textOf(step.content).slice(0, MAX_ANSWER_LENGTH) : step.content);
    if (this.#answers.push({ agent, source }) > RECENT_ANSWERS) this.#answers.shift();
  }

  isTopLevel(agent: string | undefined): boolean {
    return agent === undefined || this.#root === undefined || agent === this.#root;
  }

  /** Whether the user typed the step with this key. A conversation that is handed over with it is still theirs. */
  wasTyped(key: string): boolean {
    return this.#typed.has(key);
  }

  /** The parent of a sub-agent: the one on record, or whoever wrote its task, or else the root. */
  parentOf(child: Pick<Note, "agent">, task: Json): string {
    return this.#parents.get(agentOf(child)) ?? this.authorOf(task, child) ?? this.#root ?? MAIN_AGENT;
  }

  /** Whether a model wrote these characters, such as the tag of a harness. */
  hasWritten(text: string): boolean {
    return this.#answers.some(({ source }) => source.text.includes(text));
  }

  /** The agent whose model wrote most of a text, such as a summary, a task or a report. `reader` is left out. */
  authorOf(content: Json, reader?: Pick<Note, "agent">): string | undefined {
    const except = reader && agentOf(reader);
    const answers = this.#answers.filter(({ agent }) => agent !== except);
    if (answers.length === 0) return undefined;
    const { text, folded } = new Source(content);
    const stride = (folded.length - PROBE_LENGTH) / (PROBES - 1);
    const probes = Array.from({ length: PROBES }, (_, n) => folded.slice(n * stride, n * stride + PROBE_LENGTH));
    const isLong = text.length >= MIN_ECHO_LENGTH && stride >= 0;
    // A user may well type a few words that the model used, so short text counts only between two agents.
    const echoes = ({ source }: Answer): boolean =>
      isLong
        ? probes.filter((probe) => source.folded.includes(probe)).length >= PROBES / 2
        : except !== undefined && folded.length >= 8 && source.folded.includes(folded);
    const author = answers.findLast(echoes)?.agent;
    const isUsers = author && [...this.#typed.values()].flat().some((source) => source.folded === folded);
    return isUsers ? undefined : author;
  }
}
