import { hash } from "node:crypto";
import { type Decision, stops } from "../../core/decision.js";
import type { Event, Step } from "../../core/event.js";
import type { Gateway } from "../../core/gateway.js";
import type { Json, JsonObject } from "../../core/json.js";
import { listOf, objectOf, stringOf } from "../document.js";
import { Fault, refusal } from "../fault.js";
import type { Edit } from "../splice.js";
import type { Ask } from "./operations.js";
import { field, type Item, type Payload, wordsOf } from "./payload.js";
import { itemEdits } from "./reply.js";

export const MAX_ITEMS = 5000;
const MAX_CONTEXT_LENGTH = 256;

export interface Parties {
  readonly gateway: Gateway;
  /** The agent behind the gateway, by its name in the settings. */
  readonly remote: string;
  readonly caller: string;
  /** Without one, each of the agent's contexts is a session. */
  readonly session?: string;
  readonly labels: Pick<Event, "endUser" | "traceId">;
  readonly refusals: "reply" | "error";
  readonly signal: AbortSignal;
  /** Fingerprints of the messages that this tenant's clients have sent through. */
  readonly sent: { has(key: string): boolean; set(key: string, value: true): unknown };
}

const fingerprint = (...values: unknown[]): string => hash("sha256", JSON.stringify(values), "base64url");

export function checkCount(count: number): void {
  if (count > MAX_ITEMS) throw new Fault(413, "too_large", `There are more than ${MAX_ITEMS} messages and artifacts`);
}

/** Puts one A2A request and its answer to the guard, as events between two agents. */
export class Hop {
  readonly decisions: Decision[] = [];
  /** Of the request, for an answer that names none. */
  private context?: string;
  private waitUntil?: number;

  constructor(
    readonly ask: Ask,
    private readonly parties: Parties,
  ) {}

  /** What to change in the request, and the decision that keeps it from the agent, if one does. */
  async request(payload: Payload): Promise<{ edits: Edit[]; refused?: Decision }> {
    const { caller, remote, sent } = this.parties;
    checkCount(payload.items.length);
    // A first message has no context yet. Sent again after a release, it must find the same session.
    this.context = payload.context ?? stringOf(field(payload.items[0]?.value ?? {}, "messageId"));
    const edits = await this.looseEdits(payload, remote, caller);
    for (const item of payload.items) {
      const words = await wordsOf([item.value]);
      const decision = await this.decide({ kind: "message", from: caller, ...words }, remote, item.context, false);
      if (decision && stops(decision.action)) return { edits, refused: decision };
      sent.set(fingerprint(caller, remote, words), true);
      edits.push(...itemEdits(this.ask, item, decision));
    }
    return { edits };
  }

  async answer(payload: Payload): Promise<Edit[]> {
    const { caller, remote } = this.parties;
    checkCount(payload.items.length);
    const edits = await this.looseEdits(payload, caller, remote);
    for (const item of payload.items) edits.push(...itemEdits(this.ask, item, await this.receive([item])));
    return edits;
  }

  /** Decides one item of an answer, from all of its chunks. Whatever role it claims, the agent wrote it. */
  async receive(chunks: readonly Item[]): Promise<Decision | undefined> {
    const { caller, remote, sent } = this.parties;
    const words = await wordsOf(chunks.map(({ value }) => value));
    const [first] = chunks;
    if (first?.path.includes("history") && sent.has(fingerprint(caller, remote, words))) return undefined;
    return this.decide({ kind: "message", from: remote, ...words }, caller, first?.context, true);
  }

  /** A card tells a model how to use an agent, as a tool's definition does. Returns what may be shown of it. */
  async card(text: JsonObject): Promise<JsonObject> {
    const step = { kind: "tool_definition", tool: this.parties.remote, content: text } as const;
    return objectOf(await this.cleaned(step, this.parties.caller, "card"));
  }

  private async looseEdits({ loose, context }: Payload, reader: string, writer: string): Promise<Edit[]> {
    if (loose.length === 0) return [];
    const content = loose.map(({ path, value }) => ({ [String(path.at(-1))]: value }));
    const cleaned = await this.cleaned({ kind: "tool_result", tool: writer, content }, reader, context);
    if (cleaned === content) return [];
    // A field whose very name was cut is removed.
    return loose.map(({ path }, index) => ({ path, value: objectOf(listOf(cleaned)[index])[String(path.at(-1))] }));
  }

  private async cleaned(step: Step, reader: string, context: string | undefined): Promise<Json> {
    const decision = await this.decide(step, reader, context, true);
    if (decision && stops(decision.action)) throw refusal(decision);
    return decision?.content ?? step.content;
  }

  /** What `repeats`, as a task does each time it is fetched, is decided and recorded once. Nothing means released. */
  private async decide(
    step: Step,
    agent: string,
    context: string | undefined,
    repeats: boolean,
  ): Promise<Decision | undefined> {
    const { gateway, labels, refusals, signal } = this.parties;
    signal.throwIfAborted();
    if (step.content === "" && !step.unreadable) return undefined;
    const id = repeats ? fingerprint(agent, step) : undefined;
    const decision = await gateway.inspect({ ...step, ...labels, session: this.sessionOf(context), agent, id });
    if (decision.action === "hold" && (await this.isReleased(decision))) return undefined;
    this.decisions.push(decision);
    if (refusals === "error" && stops(decision.action)) throw refusal(decision);
    return decision;
  }

  private async isReleased({ id }: Decision): Promise<boolean> {
    const { gateway, signal } = this.parties;
    this.waitUntil ??= Date.now() + gateway.config.calls.waitForOperatorMs;
    const waitMs = Math.max(0, this.waitUntil - Date.now());
    // A store that cannot be read releases nothing.
    const status = await gateway.poll(id, { waitMs, signal }).catch(() => undefined);
    return status?.state === "released";
  }

  /** The agent chooses its contexts' ids, so they get a prefix that keeps them from naming any other session. */
  private sessionOf(given: string | undefined): string {
    const { session, remote } = this.parties;
    const context = given ?? this.context ?? "";
    return session ?? `a2a/${remote}/${context.length > MAX_CONTEXT_LENGTH ? fingerprint(context) : context}`;
  }
}
