import type { Entry } from "../flow/history.js";
import { Source } from "../flow/source.js";
import { fold } from "../text/fold.js";
import { MAX_SESSION_SIZE, shrunk, weightOf } from "./memory.js";

const MIN_ECHO_LENGTH = 60;
const PROBE_LENGTH = 40;
const PROBES = 6;
const RECENT_ANSWERS = 32;

/**
 * What a proxied session with a name has seen, beyond the history in one request. It is how origins survive
 * compaction, and how a prompt that a model wrote is told from one that the user typed.
 */
export class NamedSession {
  size = 0;
  #seen = new Map<string, Entry>();
  readonly #answers: Source[] = [];
  readonly #rootAgent: string | undefined;

  constructor(rootAgent: string | undefined) {
    this.#rootAgent = rootAgent;
  }

  remember(entry: Entry): void {
    if (this.#seen.has(entry.key) || entry.step.kind === "system" || entry.step.kind === "output") return;
    this.#seen.set(entry.key, entry);
    this.size += weightOf(entry);
    if (this.size <= MAX_SESSION_SIZE) return;
    const kept = shrunk([...this.#seen.values()]);
    this.#seen = new Map(kept.map((each) => [each.key, each]));
    this.size = kept.reduce((sum, each) => sum + weightOf(each), 0);
  }

  /** Notes what the model said or put in a call. */
  rememberAnswer(text: string): void {
    if (text.length < MIN_ECHO_LENGTH) return;
    this.#answers.push(new Source(text.slice(0, 50_000)));
    if (this.#answers.length > RECENT_ANSWERS) this.#answers.shift();
  }

  /** What the session has seen and this history lacks. */
  absentFrom(entries: readonly Entry[]): Entry[] {
    const present = new Set(entries.map(({ key }) => key));
    return [...this.#seen.values()].filter(({ key }) => !present.has(key));
  }

  /** Another agent's conversation is the user's only when it was handed over with the user's opening in it. */
  isTopLevel(agent: string | undefined, openingKey: string): boolean {
    return (
      agent === this.#rootAgent || this.#seen.get(openingKey)?.parts.some(({ voice }) => voice === "user") === true
    );
  }

  /** Whether most of a prompt is something that the model wrote, such as a summary or a sub-agent's task. */
  isEcho(prompt: string): boolean {
    if (this.#answers.length === 0 || prompt.length < MIN_ECHO_LENGTH) return false;
    const folded = fold(prompt);
    if (folded.length < PROBE_LENGTH || this.#wasTyped(folded)) return false;
    const stride = (folded.length - PROBE_LENGTH) / (PROBES - 1);
    const probes = Array.from({ length: PROBES }, (_, n) => Math.floor(n * stride));
    const echoed = probes.filter((at) =>
      this.#answers.some((answer) => answer.folded.includes(folded.slice(at, at + PROBE_LENGTH))),
    );
    return echoed.length >= PROBES / 2;
  }

  #wasTyped(folded: string): boolean {
    return [...this.#seen.values()].some(({ parts }) =>
      parts.some(({ voice, source }) => voice === "user" && source.folded === folded),
    );
  }
}
