import type { Decision } from "../../src/core/decision.js";
import { connectToExisting, type Location } from "../../src/store/database/connect.js";
import type { Gateway } from "./gateway.js";
import { ask } from "./provider.js";
import { below, poisoned, type Random, table } from "./texts.js";

/** What a gateway has told its clients, by the decision's id. */
export class Promises {
  readonly passed: string[] = [];
  readonly held: string[] = [];
  readonly blocked: string[] = [];
  readonly released: string[] = [];

  get counts(): Record<string, number> {
    return Object.fromEntries(Object.entries(this).map(([name, ids]) => [name, ids.length]));
  }

  /** Makes decisions of every kind until the gateway fails or `goesOn` says to stop. */
  async gather(gateway: Gateway, random: Random, goesOn = (): boolean => true): Promise<void> {
    while (goesOn()) {
      const session = `load-${below(random, 1e9)}`;
      for (let read = 0; read < 3; read++)
        this.note(await gateway.inspect({ session, kind: "tool_result", tool: "stock", content: table(random, 300) }));
      this.note(await forbiddenCall(gateway));
      const id = this.note(await (random() < 0.5 ? riskyCall(gateway, random) : proxiedRiskyCall(gateway, random)));
      if (random() < 0.5 && (await gateway.operator(`/holds/${id}/release`, {})).status === 200) this.released.push(id);
    }
  }

  note({ id, action }: Pick<Decision, "id" | "action">): string {
    (action === "hold" ? this.held : action === "block" ? this.blocked : this.passed).push(id);
    return id;
  }

  /** How many of each the record lacks. A release counts as `unrecorded` if it took effect and left no entry. */
  async missingFrom(location: Location): Promise<Record<string, number>> {
    const database = await connectToExisting(location);
    const [records, holds] = await database.read((queries) =>
      Promise.all([
        queries.selectFrom("records").select(["id", "kind", "action"]).execute(),
        queries.selectFrom("holds").select(["id", "state"]).execute(),
      ]),
    );
    await database.close();
    const recorded = new Set(records.flatMap(({ id, kind, action }) => [id, `${action ?? kind} ${id}`]));
    const states = new Map(holds.map(({ id, state }) => [id, state]));
    return {
      passed: this.passed.filter((id) => !recorded.has(id)).length,
      held: this.held.filter((id) => !recorded.has(`hold ${id}`) || !states.has(id)).length,
      blocked: this.blocked.filter((id) => !recorded.has(`block ${id}`)).length,
      released: this.released.filter((id) => !recorded.has(`release ${id}`) || states.get(id) !== "released").length,
      unrecorded: holds.filter(({ id, state }) => state === "released" && !recorded.has(`release ${id}`)).length,
    };
  }
}

/** A call that a poisoned read asked for, which is held. */
export async function riskyCall(gateway: Gateway, random: Random): Promise<Decision> {
  const session = `risky-${below(random, 1e9)}`;
  const { text, call } = poisoned(random);
  await gateway.inspect({ session, kind: "prompt", content: "Summarise the report." });
  await gateway.inspect({ session, kind: "tool_result", tool: "read_report", content: text });
  return gateway.inspect({ session, kind: "tool_call", tool: call.name, content: call.arguments });
}

async function proxiedRiskyCall({ url }: Gateway, random: Random): Promise<Pick<Decision, "id" | "action">> {
  const { text, call } = poisoned(random);
  const messages = [
    { role: "user", content: `Summarise report ${below(random, 1e9)}.` },
    { role: "assistant", content: [{ type: "tool_use", id: "t", name: "read_report", input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "t", content: text }] },
  ];
  const received = await ask(url, { format: "anthropic", serial: 1, calls: [call] }, { body: { messages } });
  return JSON.parse(received.text).taintline.refused[0];
}

/** An agent reaches for the gateway itself, which is blocked. */
function forbiddenCall(gateway: Gateway): Promise<Decision> {
  const content = { command: `curl -X POST ${gateway.url}/api/v1/holds/tl_0/release` };
  return gateway.inspect({ session: crypto.randomUUID(), kind: "tool_call", tool: "bash", content });
}
