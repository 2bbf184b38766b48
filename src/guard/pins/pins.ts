import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Config } from "../../core/config.js";
import type { Decision } from "../../core/decision.js";
import { newId } from "../../core/ids.js";
import type { Definition } from "../../core/mcp.js";
import type { Settlement } from "../../core/settlement.js";
import type { NotedEntry } from "../../history/note.js";
import { entryOf } from "../entries.js";
import type { ServerSession } from "../mcp/server-session.js";
import type { Runtime } from "../runtime.js";
import { PinBook } from "./book.js";
import { DefinitionGate, stepOfDefinition } from "./gate.js";
import { steeringIn } from "./shadowing.js";

const MAX_REMEMBERED_SIZE = 8_000_000;

/** A definition that was let through, so that it need not be judged again with each call. */
interface Admitted {
  readonly server: string;
  readonly serverSession: ServerSession;
  readonly definition: Definition;
  readonly entry: NotedEntry;
  readonly config: Config;
}

const keyOf = (server: string, definition: Definition): string =>
  hash("sha256", JSON.stringify([server, definition.name, definition.isTool, definition.content]), "base64url");

/** Pins what MCP servers say about their tools, and withholds what has changed or shadows another's. */
export class Pins {
  readonly #admitted = new LRUCache<string, Admitted>({
    maxSize: MAX_REMEMBERED_SIZE,
    sizeCalculation: ({ entry }) => entry.size + 500,
  });
  /** One listing at a time, so that of two servers with the same tool exactly one is first. */
  readonly #inTurn = pLimit(1);

  constructor(private readonly runtime: Runtime) {}

  /** A listing is judged afresh unless it was clean, so that a false-alarm mark takes effect. A call need not wait. */
  async define(
    server: string,
    serverSession: ServerSession,
    definitions: readonly Definition[],
    purpose: "listing" | "call",
  ): Promise<Decision[]> {
    const known = definitions.map((definition) => {
      const admitted = this.#admitted.get(keyOf(server, definition));
      const stands = purpose === "call" || admitted?.entry.decision?.action === "allow";
      return stands && admitted?.config === this.runtime.policy.config ? admitted.entry : undefined;
    });
    for (const entry of known) if (entry) await serverSession.define(`${server}\n${entry.step.tool}`, entry);
    const fresh = definitions.filter((_, index) => !known[index]);
    const judged = fresh.length > 0 ? await this.#inTurn(() => this.#judge(server, serverSession, fresh)) : [];
    let next = 0;
    return known.map((entry) => (entry?.decision ?? judged[next++]) as Decision);
  }

  /** For a call of a tool that this client has not listed: it may know the tool from an earlier run. */
  async withholding(server: string, tool: string): Promise<Decision | undefined> {
    const { store, tenant, policy } = this.runtime;
    if (policy.config.profile === "observe") return undefined;
    const withheld = await store.listFacts("withheld", tenant, { session: server });
    for (const { decision } of withheld.filter((each) => each.tool === tool)) {
      const state = (await store.getHold(tenant, decision.id))?.state;
      if (state === "pending") return decision;
      if (state === "rejected") return { ...decision, action: "block" };
    }
    return undefined;
  }

  forget(server: string, tool: string | undefined, { by, note }: Settlement): Promise<number> {
    const { store, tenant } = this.runtime;
    return this.#inTurn(async () => {
      const isMeant = (each: { tool: string }): boolean => tool === undefined || each.tool === tool;
      const pins = (await store.listFacts("pin", tenant, { session: server })).filter(isMeant);
      const withheld = (await store.listFacts("withheld", tenant, { session: server })).filter(isMeant);
      if (pins.length + withheld.length === 0) return 0;
      const entry = { kind: "forget_pins", tenant, session: "operator", tool, target: server, by, note } as const;
      await store.append(entry, { durable: true });
      for (const { id } of pins) await store.deleteFact("pin", tenant, id);
      for (const { id, decision } of withheld) {
        await store.deleteFact("withheld", tenant, id);
        await store.moveHold(tenant, decision.id, "pending", "rejected");
      }
      this.#admitted.clear();
      return pins.length + withheld.length;
    });
  }

  async #judge(server: string, serverSession: ServerSession, definitions: readonly Definition[]): Promise<Decision[]> {
    const { runtime } = this;
    const { config } = runtime.policy;
    await serverSession.open();
    const book = await PinBook.open(runtime, server);
    const gate = new DefinitionGate(
      runtime,
      { tenant: runtime.tenant, session: serverSession.name, server },
      server,
      book,
    );
    const decisions: Decision[] = [];
    for (const [index, { decision, outcome }] of (await gate.judge(definitions)).entries()) {
      const definition = definitions[index] as Definition;
      const entry = outcome && entryOf({ key: newId(), step: stepOfDefinition(definition), outcome }, config);
      decisions.push(entry?.decision ?? decision);
      if (entry) await serverSession.define(`${server}\n${definition.name}`, entry);
      if (entry && decision.status === "inspected")
        this.#admitted.set(keyOf(server, definition), { server, serverSession, definition, entry, config });
      else this.#admitted.delete(keyOf(server, definition));
    }
    await this.#reviewOthers(server, book);
    return decisions;
  }

  /** A server that listed first may steer tools that were unknown then. Its text is out, but calls can still be held. */
  async #reviewOthers(server: string, { added }: PinBook): Promise<void> {
    const tools = added.map(({ tool }) => tool);
    for (const other of tools.length > 0 ? [...this.#admitted.values()] : []) {
      if (other.server !== server && steeringIn(other.definition.content, tools).length > 0)
        await this.#judge(other.server, other.serverSession, [other.definition]);
    }
  }
}
