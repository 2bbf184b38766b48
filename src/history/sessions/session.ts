import pLimit from "p-limit";
import { messageOf } from "../../core/errors.js";
import { type Cursor, LOST_RECORD, type SessionKey, type SessionStore } from "../../core/sessions.js";
import { AgentTree } from "../agents.js";
import type { Note, NotedEntry } from "../note.js";
import type { Past } from "../past.js";
import { FORGOTTEN, LOST, MAX_SESSION_SIZE, shrunk, weightOf } from "./bounds.js";

/** How the guard turns notes into what its gates work with. */
export interface Builder {
  entryOf(note: Note): NotedEntry;
  newPast(): Past;
}

export interface Log {
  readonly store: SessionStore;
  readonly key: SessionKey;
  idleMs(): number;
}

/** A call's facts are in the record, and no later decision goes by them. */
function recordOf(note: Note): string {
  return JSON.stringify(note.decision?.facts ? { ...note, decision: { ...note.decision, facts: undefined } } : note);
}

/** This process's copy of a session's log. Without a log, the session lasts as long as the object. */
export class Session {
  past: Past;
  agents = new AgentTree();
  size = 0;
  /** Why the log is out of reach, if it is. */
  outage?: string;
  #entries = new Map<string, NotedEntry>();
  #byId = new Map<string, NotedEntry>();
  /** Known here, and not yet in the log. */
  readonly #unsent = new Set<string>();
  /** An entry has been replaced, and what was worked out from the entries has yet to follow. */
  #isStale = false;
  #cursor?: Cursor;
  readonly #inTurn = pLimit(1);
  readonly #builder: Builder;
  readonly #log: Log | undefined;

  constructor(builder: Builder, log?: Log) {
    this.#builder = builder;
    this.#log = log;
    this.past = builder.newPast();
  }

  get entries(): NotedEntry[] {
    return [...this.#entries.values()];
  }

  get isLost(): boolean {
    return this.#entries.has(LOST.key);
  }

  get hasUnsent(): boolean {
    return this.#unsent.size > 0;
  }

  get(key: string): NotedEntry | undefined {
    return this.#entries.get(key);
  }

  /** The first event that the caller gave this id. */
  withId(id: string): NotedEntry | undefined {
    return this.#byId.get(id);
  }

  /** Learns what other processes have added, then adds `entries`. Never rejects: see `outage`. */
  sync(entries: readonly NotedEntry[] = []): Promise<void> {
    return this.#inTurn(() => this.#sync(entries.filter((entry) => this.isNews(entry.note))));
  }

  /** Builds the entries again, after the settings have changed. */
  rebuild(): void {
    this.#reset(this.entries.map(({ note }) => this.#builder.entryOf(note)));
  }

  async #sync(fresh: readonly NotedEntry[]): Promise<void> {
    const log = this.#log;
    try {
      if (log && (await this.#exchange(log, fresh)) && this.hasUnsent) await this.#exchange(log, []);
      if (log && this.#cursor && this.size > MAX_SESSION_SIZE) {
        const kept = shrunk(this.entries).map(recordOf);
        await log.store.compact(log.key, this.#cursor, kept);
        await this.#exchange(log, []);
      }
      this.outage = undefined;
    } catch (error) {
      this.outage = `the session's history is out of reach (${messageOf(error)})`;
      for (const { key, note } of fresh) if (this.isNews(note)) this.#unsent.add(key);
    }
    for (const entry of log && !this.outage ? [] : fresh) this.#add(entry);
    if (this.#isStale) this.#reset(this.entries);
    if (this.size <= MAX_SESSION_SIZE) return;
    this.#reset(shrunk(this.entries).map((note) => this.#entryOf(note)));
    if (!this.#cursor) this.#unsent.add(FORGOTTEN.key);
  }

  /** True when the log turned out to be a new one. */
  async #exchange({ store, key, idleMs }: Log, fresh: readonly NotedEntry[]): Promise<boolean> {
    const sent = [...[...this.#unsent].flatMap((each) => this.#entries.get(each) ?? []), ...fresh];
    const since = this.#cursor;
    const records = sent.map(({ note }) => recordOf(note));
    const page = await store.exchange(key, since, records, idleMs());
    const entries = [
      ...page.records.map((record) => this.#entryOf(record === LOST_RECORD ? LOST : JSON.parse(record))),
      ...sent,
    ];
    this.#cursor = page.cursor;
    this.#unsent.clear();
    if (since?.generation === page.cursor.generation || this.#entries.size === 0) {
      for (const entry of entries) this.#add(entry);
      return false;
    }
    // A log that is new without having been shrunk was lost by its store, and this copy restores it.
    const logged = new Set(entries.map((entry) => entry.key));
    const lost = logged.has(FORGOTTEN.key) ? [] : this.entries.filter((entry) => !logged.has(entry.key));
    for (const entry of lost) this.#unsent.add(entry.key);
    this.#reset([...lost, ...entries]);
    return true;
  }

  #entryOf(note: Note): NotedEntry {
    return (!this.isNews(note) && this.#entries.get(note.key)) || this.#builder.entryOf(note);
  }

  /** An append whose answer was lost is made again, so a log can hold a note twice. */
  isNews({ key, isRevision, outcome }: Note): boolean {
    const known = this.#entries.get(key)?.note;
    return !known || (isRevision === true && outcome?.decision.id !== known.outcome?.decision.id);
  }

  #add(entry: NotedEntry): void {
    if (!this.isNews(entry.note)) return;
    if (this.#entries.has(entry.key)) {
      this.#entries.set(entry.key, entry);
      this.#isStale = true;
      return;
    }
    const { id, outcome } = entry.note;
    this.#entries.set(entry.key, entry);
    if (id !== undefined && !this.#byId.has(id)) this.#byId.set(id, entry);
    this.size += weightOf(entry);
    this.agents.add(entry);
    if (outcome?.releases) this.#forgetQuarantine();
    else this.past.add(entry);
  }

  /** What an operator has released no longer counts as an injection. */
  #forgetQuarantine(): void {
    const { entries } = this;
    const released = new Set(entries.flatMap(({ note }) => note.outcome?.releases ?? []));
    this.past = this.#builder.newPast();
    for (const entry of entries) if (!released.has(entry.decision?.id ?? "")) this.past.add(entry);
  }

  #reset(entries: readonly NotedEntry[]): void {
    this.past = this.#builder.newPast();
    this.agents = new AgentTree();
    this.#entries = new Map();
    this.#byId = new Map();
    this.size = 0;
    this.#isStale = false;
    for (const entry of entries) this.#add(entry);
  }
}
