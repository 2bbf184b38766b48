import { LRUCache } from "lru-cache";
import type { Engine } from "../engine/engine.js";
import { unsettledCalls } from "./questions.js";
import { type Beginning, HookSession } from "./session.js";

const MAX_SESSIONS = 1000;
/** For this long an unanswered permission prompt keeps a gateway from leaving. */
const ASKING_MS = 60 * 60_000;

/** The sessions that hooks report on. Each is restored once, when this process first hears of it. */
export class HookSessions {
  readonly #known: LRUCache<string, { session: HookSession; restored: Promise<void> }>;

  constructor(private readonly engine: Engine) {
    const ttl = engine.runtime.policy.config.sessions.idleMs;
    this.#known = new LRUCache({ max: MAX_SESSIONS, ttl, updateAgeOnGet: true });
  }

  isAsking(): boolean {
    return [...this.#known.values()].some(({ session }) => session.questions.hasAskedSince(Date.now() - ASKING_MS));
  }

  /** Whether there is anything to end. */
  async has(name: string): Promise<boolean> {
    if (this.#known.has(name) || (await this.engine.session(name)).size > 0) return true;
    return (await unsettledCalls(this.engine.runtime, name)).length > 0;
  }

  async open(name: string, beginning: Beginning): Promise<HookSession> {
    let known = this.#known.get(name);
    if (!known) {
      const session = new HookSession(this.engine, name, beginning.canAsk);
      known = { session, restored: session.restore(beginning) };
      known.restored.catch(() => this.#known.delete(name));
      this.#known.set(name, known);
    }
    await known.restored;
    return known.session;
  }
}
