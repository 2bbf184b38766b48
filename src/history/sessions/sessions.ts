import { LRUCache } from "lru-cache";
import type { Config } from "../../core/config.js";
import type { SessionStore } from "../../core/sessions.js";
import type { NotedEntry } from "../note.js";
import { MAX_SESSION_SIZE } from "./bounds.js";
import { CACHE_IDLE_MS, purged } from "./idle.js";
import { type Builder, Session } from "./session.js";

/** An indexed copy takes several times the room of its log, so only the busiest sessions keep one. */
const MAX_COPIES_SIZE = 1.25 * MAX_SESSION_SIZE;
const SESSION_OVERHEAD = 2000;
const RETRY_MS = 500;

interface Copy {
  readonly session: Session;
  config: Config;
}

export interface SessionSetting extends Builder {
  readonly store: SessionStore;
  readonly tenant: string;
  config(): Config;
}

/** One tenant's sessions, as this process sees them. */
export class Sessions {
  readonly #setting: SessionSetting;
  readonly #copies = purged(
    new LRUCache<string, Copy>({
      maxSize: MAX_COPIES_SIZE,
      sizeCalculation: ({ session }) => Math.min(session.size, MAX_SESSION_SIZE) + SESSION_OVERHEAD,
    }),
  );
  /** Copies that hold events which the store has not taken yet. They outlast their place in the cache. */
  readonly #behind = new LRUCache<string, Copy>({
    maxSize: 8 * MAX_SESSION_SIZE,
    sizeCalculation: this.#copies.sizeCalculation,
  });
  #retry?: NodeJS.Timeout;
  #isClosed = false;

  constructor(setting: SessionSetting) {
    this.#setting = setting;
  }

  /** The session, up to date as far as the store allows. */
  async open(name: string): Promise<Session> {
    const { store, tenant, config } = this.#setting;
    const log = { store, key: { tenant, session: name }, idleMs: () => config().sessions.idleMs };
    const copy = this.#copies.get(name) ??
      this.#behind.get(name) ?? { session: new Session(this.#setting, log), config: config() };
    if (copy.config !== config()) copy.session.rebuild();
    copy.config = config();
    this.#keep(name, copy.session);
    await copy.session.sync();
    return copy.session;
  }

  async add(name: string, session: Session, entries: readonly NotedEntry[]): Promise<void> {
    if (entries.some(({ note }) => session.isNews(note))) await session.sync(entries);
    this.#keep(name, session);
  }

  async forget(name: string): Promise<void> {
    this.#copies.delete(name);
    this.#behind.delete(name);
    await this.#setting.store.delete({ tenant: this.#setting.tenant, session: name });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
  }

  #keep(name: string, session: Session): void {
    const config = this.#copies.peek(name)?.config ?? this.#setting.config();
    const expiry = { ttl: config.sessions.idleMs };
    // With Redis a copy is more than a cache: it restores a log that the server has lost.
    this.#copies.set(
      name,
      { session, config },
      config.redisUrl ? expiry : { ttl: Math.min(expiry.ttl, CACHE_IDLE_MS) },
    );
    if (!session.hasUnsent) return;
    this.#behind.set(name, { session, config }, expiry);
    this.#retryLater();
  }

  /** Other processes need these events even if the session's next one never comes here. */
  #retryLater(): void {
    if (this.#retry || this.#isClosed) return;
    this.#retry = setTimeout(async () => {
      for (const [name, { session }] of [...this.#behind.entries()]) {
        await session.sync();
        if (session.outage) break;
        this.#behind.delete(name);
      }
      this.#retry = undefined;
      this.#behind.purgeStale();
      if (this.#behind.size > 0) this.#retryLater();
    }, RETRY_MS).unref();
  }
}
