import { LRUCache } from "lru-cache";
import type { Config } from "../../core/config.js";
import { type Interface, interfacesOf } from "../../wire/a2a/card.js";
import type { Ask } from "../../wire/a2a/operations.js";
import { badAnswer, Fault } from "../../wire/fault.js";
import { parseBody, readAll, readable } from "../http/body.js";
import type { Target, Upstreams } from "../proxy/upstream.js";

export type Agent = Config["a2a"]["agents"][string];

const CARD_PATH = "/.well-known/agent-card.json";
const CARD_LIFE_MS = 60_000;
const CARD_DEADLINE_MS = 10_000;

function targetAt({ url, token }: Agent, path: string): Target {
  return { url: new URL(url), path, ...(token && { credentials: { authorization: `Bearer ${token}` } }) };
}

export function cardTarget(agent: Agent): Target {
  const { pathname, search } = new URL(agent.url);
  return targetAt(agent, (pathname.endsWith(".json") ? pathname : pathname.replace(/\/$/, "") + CARD_PATH) + search);
}

/** Learns from each agent's card at which paths it listens. */
export class AgentDirectory {
  private readonly cards = new LRUCache<string, Interface[], { agent: Agent; version: string }>({
    max: 1000,
    ttl: CARD_LIFE_MS,
    fetchMethod: (_key, _old, { context }) => this.read(context.agent, context.version),
  });

  constructor(private readonly upstreams: Upstreams) {}

  /** `rest` is what follows the interface's own path. */
  async target(agent: Agent, { binding, isLegacy }: Ask, rest: string): Promise<Target> {
    const version = isLegacy ? "0.3" : "1.0";
    const all = await this.cards.forceFetch(`${version} ${agent.url}`, { context: { agent, version } });
    const offered = all.filter((each) => each.binding === binding);
    const chosen = offered.find((each) => each.version.startsWith("0.") === isLegacy) ?? offered[0];
    if (!chosen) throw new Fault(400, "unsupported_operation", `This agent's card offers no ${binding} interface`);
    return targetAt(agent, (binding === "rest" ? chosen.path.replace(/\/$/, "") : chosen.path) + rest);
  }

  private async read(agent: Agent, version: string): Promise<Interface[]> {
    const request = { method: "GET", headers: { accept: "application/json", "a2a-version": version } };
    const signal = AbortSignal.timeout(CARD_DEADLINE_MS);
    const { statusCode, headers, body } = await this.upstreams.send(cardTarget(agent), request, {
      body: undefined,
      signal,
    });
    const bytes = await readable(() => readAll(body));
    if (statusCode !== 200) throw badAnswer(`asking for the agent's card gave status ${statusCode}`);
    return interfacesOf((await readable(() => parseBody(bytes, headers["content-encoding"]))).value);
  }
}
