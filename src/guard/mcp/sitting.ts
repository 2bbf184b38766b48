import { randomBytes } from "node:crypto";
import { newId } from "../../core/ids.js";
import type { NotedEntry } from "../../history/note.js";
import { weightOf } from "../../history/sessions/bounds.js";
import type { Session } from "../../history/sessions/session.js";
import type { Sessions } from "../../history/sessions/sessions.js";
import { entryOf } from "../entries.js";
import type { Runtime } from "../runtime.js";

const MINUTE = 60_000;
/** How long what was read still bears on a call. */
const MEMORY_MS = 60 * MINUTE;
const MAX_AGE_MS = 4 * 60 * MINUTE;
/** Characters, beyond what a session began with. Half of that may be carried into the next. */
const MAX_GROWTH = 4_000_000;
const HEARTBEAT_MS = 5 * MINUTE;
const DEFINITION_MEMORY_MS = 24 * 60 * MINUTE;

const hasCut = ({ parts }: NotedEntry): boolean => parts.some(({ voice }) => voice === "cut");

/**
 * The session that MCP servers share. MCP does not say where a conversation ends, so it goes on under a new name when
 * it has been idle, or has grown old or large, and takes along only the last hour. One that the user named never does.
 */
export class Sitting {
  name = "";
  #startedAt = 0;
  #usedAt = 0;
  #beatAt = 0;
  #size = 0;
  #lossCountsUntil = 0;
  #room = MAX_GROWTH;
  #turning?: Promise<void>;
  /** When each decision was made. */
  #times = new Map<string, number>();
  readonly #definitions = new Map<string, { entry: NotedEntry; usedAt: number }>();

  constructor(
    private readonly runtime: Runtime,
    private readonly sessions: Sessions,
    private readonly logOf: (name: string) => string,
    private readonly given: string | undefined,
  ) {}

  async open(): Promise<Session> {
    if (this.#isOver()) {
      this.#turning ??= (this.name ? this.#renew() : this.#resume()).finally(() => {
        this.#turning = undefined;
      });
    }
    await this.#turning;
    this.#usedAt = Date.now();
    const session = await this.sessions.open(this.logOf(this.name));
    this.#size = session.size;
    return session;
  }

  async add(entries: readonly NotedEntry[]): Promise<void> {
    const session = await this.open();
    await this.sessions.add(this.logOf(this.name), session, entries);
  }

  /** Makes this the definition by which calls of its tool are judged. */
  async define(key: string, entry: NotedEntry): Promise<void> {
    const { past } = await this.open();
    this.#definitions.set(key, { entry, usedAt: Date.now() });
    if (past.definitions.get(entry.step.tool ?? "")?.decision?.id === entry.decision?.id) return;
    await this.add([entryOf({ ...entry.note, key: newId() }, this.runtime.policy.config)]);
  }

  /** Dates a call or a read, and leaves word for a gateway that may have to take over. */
  async note(decision: string): Promise<void> {
    const now = Date.now();
    if (this.given === undefined) this.#times.set(decision, now);
    if (now - this.#beatAt < HEARTBEAT_MS) return;
    this.#beatAt = now;
    const { store, tenant } = this.runtime;
    const times = { createdAt: now, expiresAt: now + MEMORY_MS };
    const beat = { tenant, id: newId(), session: this.name, isShared: this.given === undefined, ...times };
    // A store that is failing already stops risky calls.
    await store.putFacts("sitting", [beat]).catch(() => undefined);
  }

  /** Only a client that has outlived the last gateway can still act on what that one saw it read. */
  async admitLoss(): Promise<void> {
    if (Date.now() > this.#lossCountsUntil) return;
    this.#lossCountsUntil = 0;
    await this.add([this.gap("what was read before the gateway restarted")]);
  }

  /** From here on, an address that nothing in the session accounts for is suspect. */
  gap(unreadable: string): NotedEntry {
    const step = { kind: "tool_result", content: "", unreadable } as const;
    const key = newId();
    if (this.given === undefined) this.#times.set(key, Date.now());
    return entryOf({ key, step }, this.runtime.policy.config);
  }

  #isOver(): boolean {
    if (this.name === "" || this.given !== undefined) return this.name === "";
    const now = Date.now();
    return now - this.#usedAt > MEMORY_MS || now - this.#startedAt > MAX_AGE_MS || this.#size > this.#room;
  }

  /** A gateway that has restarted goes on with the session, so that its holds stand, and knows what it has lost. */
  async #resume(): Promise<void> {
    const { store, tenant } = this.runtime;
    const beats = await store.listFacts("sitting", tenant, { session: this.given }).catch(() => []);
    const last = beats.find(({ isShared }) => isShared || this.given !== undefined);
    const name = this.given ?? last?.session ?? newName();
    const isLost = last !== undefined && (await this.sessions.open(this.logOf(name))).size === 0;
    await this.#begin(name, []);
    if (isLost) this.#lossCountsUntil = last.expiresAt;
  }

  async #renew(): Promise<void> {
    const now = Date.now();
    const old = this.logOf(this.name);
    const timeKey = ({ decision, key }: NotedEntry): string => decision?.id ?? key;
    const timeOf = (entry: NotedEntry): number => this.#times.get(timeKey(entry)) ?? 0;
    const recent = (await this.sessions.open(old)).entries.filter((entry) => now - timeOf(entry) < MEMORY_MS);
    const kept = fitting([...recent.filter(hasCut), ...recent.toReversed()], MAX_GROWTH / 2);
    this.#times = new Map([...kept].map((entry) => [timeKey(entry), timeOf(entry)]));
    for (const [key, { usedAt }] of this.#definitions)
      if (now - usedAt > DEFINITION_MEMORY_MS) this.#definitions.delete(key);
    await this.#begin(newName(), [
      ...[...this.#definitions.values()].map(({ entry }) => entry),
      ...(kept.size < recent.length ? [this.gap("the oldest part of a long session")] : []),
      ...recent.filter((entry) => kept.has(entry)),
    ]);
    await this.sessions.forget(old).catch(() => undefined);
  }

  async #begin(name: string, entries: readonly NotedEntry[]): Promise<void> {
    const session = await this.sessions.open(this.logOf(name));
    await this.sessions.add(this.logOf(name), session, entries);
    this.name = name;
    this.#startedAt = this.#usedAt = Date.now();
    this.#beatAt = 0;
    this.#size = session.size;
    this.#room = session.size + MAX_GROWTH;
  }
}

function newName(): string {
  return `mcp-${new Date().toISOString().slice(0, 16).replace(/[T:]/g, "-")}-${randomBytes(2).toString("hex")}`;
}

function fitting(candidates: readonly NotedEntry[], size: number): Set<NotedEntry> {
  const kept = new Set<NotedEntry>();
  let room = size;
  for (const entry of candidates) {
    if (kept.has(entry) || weightOf(entry) > room) continue;
    room -= weightOf(entry);
    kept.add(entry);
  }
  return kept;
}
