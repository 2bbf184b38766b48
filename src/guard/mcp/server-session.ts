import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { newId } from "../../core/ids.js";
import type { Note, NotedEntry } from "../../history/note.js";
import { LOST, weightOf } from "../../history/sessions/bounds.js";
import type { Conversation } from "../engine/conversation.js";
import type { Engine } from "../engine/engine.js";

const MINUTE = 60_000;
/** How long what was read still bears on a call. */
const MEMORY_MS = 60 * MINUTE;
const MAX_AGE_MS = 4 * 60 * MINUTE;
/** Characters, beyond what a session began with. Half of that may be carried into the next. */
const MAX_GROWTH = 4_000_000;
const HEARTBEAT_MS = 5 * MINUTE;
const DEFINITION_MEMORY_MS = 24 * 60 * MINUTE;

const hasCut = ({ parts }: NotedEntry): boolean => parts.some(({ voice }) => voice === "cut");
const isDefinition = ({ step }: NotedEntry): boolean => step.kind === "tool_definition";

/** From here on, an address that nothing in the session accounts for is suspect. */
const gap = (unreadable: string): Pick<Note, "step"> => ({ step: { kind: "tool_result", content: "", unreadable } });

/**
 * The session that MCP servers share. MCP does not say where a conversation ends, so it goes on under a new name when
 * it has been idle, or has grown old or large, and takes along only the last hour. One that the user named never does.
 */
export class ServerSession {
  name = "";
  #startedAt = 0;
  #usedAt = 0;
  #beatAt = 0;
  #size = 0;
  #lossCountsUntil = 0;
  #room = MAX_GROWTH;
  #turning?: Promise<void>;
  readonly #definitions = new Map<string, { entry: NotedEntry; usedAt: number }>();

  constructor(
    private readonly engine: Engine,
    private readonly given?: string,
  ) {}

  async open(server?: string): Promise<Conversation> {
    if (this.#isOver()) {
      this.#turning ??= (this.name ? this.#renew() : this.#resume()).finally(() => {
        this.#turning = undefined;
      });
    }
    await this.#turning;
    this.#usedAt = Date.now();
    const conversation = await this.#conversation(this.name, server);
    this.#size = conversation.session?.size ?? 0;
    return conversation;
  }

  /** Makes this the definition by which calls of its tool are judged. */
  async define(key: string, entry: NotedEntry): Promise<void> {
    const conversation = await this.open();
    this.#definitions.set(key, { entry, usedAt: Date.now() });
    const known = conversation.snapshot().past.definitions.get(entry.step.tool ?? "");
    // After a restart the same definition has a new decision, and is no news all the same.
    const isKnown =
      known?.decision?.id === entry.decision?.id ||
      (known?.decision?.action === entry.decision?.action &&
        isDeepStrictEqual(known?.step.content, entry.step.content));
    if (!isKnown) await conversation.append([conversation.entryOf({ ...entry.note, key: newId() })]);
  }

  /** Leaves word for a gateway that may have to take over. */
  async beat(): Promise<void> {
    const now = Date.now();
    if (now - this.#beatAt < HEARTBEAT_MS) return;
    this.#beatAt = now;
    const { store, tenant } = this.engine.runtime;
    const state = { isShared: this.given === undefined, startedAt: this.#startedAt, room: this.#room };
    const times = { createdAt: now, expiresAt: now + HEARTBEAT_MS + MEMORY_MS };
    // A store that is failing already stops risky calls.
    await store
      .putFacts("sitting", [{ tenant, id: newId(), session: this.name, ...state, ...times }])
      .catch(() => undefined);
  }

  /** Only a client that has outlived the last gateway can still act on what that one saw it read. */
  async admitLoss(): Promise<void> {
    if (Date.now() > this.#lossCountsUntil) return;
    this.#lossCountsUntil = 0;
    const conversation = await this.open();
    await conversation.append([conversation.entryOf(LOST)]);
  }

  async admitGap(unreadable: string): Promise<void> {
    const conversation = await this.open();
    await conversation.append([conversation.entryOf(gap(unreadable))]);
  }

  #conversation(session: string, server?: string): Promise<Conversation> {
    return this.engine.open({ tenant: this.engine.runtime.tenant, session, server });
  }

  #isOver(): boolean {
    if (this.name === "" || this.given !== undefined) return this.name === "";
    const now = Date.now();
    return now - this.#usedAt > MEMORY_MS || now - this.#startedAt > MAX_AGE_MS || this.#size > this.#room;
  }

  /** A gateway that has restarted goes on with the session where the last one left it, or knows that it has lost it. */
  async #resume(): Promise<void> {
    const { engine, given } = this;
    const { store, tenant } = engine.runtime;
    const beats = await store.listFacts("sitting", tenant, { session: given }).catch(() => []);
    const last = beats.find(({ isShared }) => isShared || given !== undefined);
    const name = given ?? last?.session ?? newName();
    const { entries, size, isLost, outage } = await engine.session(name);
    if (isLost || (last && size === 0 && !outage)) {
      this.#lossCountsUntil = last?.expiresAt ?? Date.now() + MEMORY_MS;
      if (isLost) await engine.forget(name);
      return this.#begin(name, 0);
    }
    this.#begin(name, size);
    if (!last) return;
    this.#startedAt = last.startedAt ?? last.createdAt;
    this.#room = last.room ?? this.#room;
    this.#usedAt = entries.reduce((latest, { note }) => Math.max(latest, note.at ?? 0), last.createdAt);
    this.#size = size;
    for (const entry of entries.filter(isDefinition))
      this.#definitions.set(`\n${entry.step.tool}`, { entry, usedAt: entry.note.at ?? this.#usedAt });
    if (this.#isOver()) await this.#renew();
  }

  async #renew(): Promise<void> {
    const now = Date.now();
    const old = this.name;
    const { entries } = await this.engine.session(old);
    const isRecent = (entry: NotedEntry): boolean =>
      now - (entry.note.at ?? 0) < MEMORY_MS && !isDefinition(entry) && entry.step.kind !== "output";
    const recent = entries.filter(isRecent);
    const kept = fitting([...recent.filter(hasCut), ...recent.toReversed()], MAX_GROWTH / 2);
    for (const [key, { usedAt }] of this.#definitions)
      if (now - usedAt > DEFINITION_MEMORY_MS) this.#definitions.delete(key);
    const next = await this.#conversation(newName());
    await next.append([
      ...[...this.#definitions.values()].map(({ entry }) => entry),
      ...(kept.size < recent.length ? [next.entryOf(gap("the oldest part of a long session"))] : []),
      ...recent.filter((entry) => kept.has(entry)),
    ]);
    this.#begin(next.scope.session, next.session?.size ?? 0);
    // Before the old one goes, so that a kill in between loses neither.
    await this.beat();
    await this.engine.forget(old);
  }

  #begin(name: string, size: number): void {
    this.name = name;
    this.#startedAt = this.#usedAt = Date.now();
    this.#beatAt = 0;
    this.#size = size;
    this.#room = size + MAX_GROWTH;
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
