import type { IncomingMessage } from "node:http";
import { LRUCache } from "lru-cache";
import { Hop } from "../../wire/a2a/hop.js";
import { type Ask, jsonRpcAsk, refuseDetours, restAsk } from "../../wire/a2a/operations.js";
import { payloadOf } from "../../wire/a2a/payload.js";
import { errorBody, refusalReply } from "../../wire/a2a/reply.js";
import type { Document } from "../../wire/document.js";
import { Fault } from "../../wire/fault.js";
import { Frame } from "../../wire/frame.js";
import { splice } from "../../wire/splice.js";
import type { Client, Doorkeeper } from "../access/doorkeeper.js";
import { namesOf, refusalsFor } from "../proxy/names.js";
import type { Upstreams } from "../proxy/upstream.js";
import type { Visit } from "../visit.js";
import { type Agent, AgentDirectory, cardTarget } from "./agents.js";
import { deliver } from "./answer.js";

const ROUTE =
  /^\/a2a\/(?<name>[^/]+)(?:\/(?<rpc>jsonrpc)|\/rest(?<rest>\/.*)|(?<card>\/\.well-known\/agent(?:-card)?\.json)?)$/;
const CARD: Ask = { binding: "rest", isLegacy: false, operation: "card" };
/** With these the agent could answer with nothing, or with a piece. */
const PARTIAL_HEADERS = ["if-none-match", "if-modified-since", "range"];
const REMEMBERED_MESSAGES = 20_000;

function agentFor({ gateway, tenant }: Client, name: string): Agent {
  const { agents } = gateway.config.a2a;
  const agent = Object.hasOwn(agents, name) ? agents[name] : undefined;
  if (agent && (agent.tenants?.includes(tenant) ?? true)) return agent;
  throw new Fault(
    404,
    "not_found",
    "No such agent or route. An agent in a2a.agents is at /a2a/NAME/, with the final slash.",
  );
}

function baseOf({ headers }: IncomingMessage, name: string): string {
  return `${headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${headers.host}/a2a/${name}`;
}

/** The path that was checked is the one that is sent, however the client spelled it. */
function tailOf({ url = "" }: IncomingMessage, rest: string): string {
  return encodeURI(rest) + (/\?.*/s.exec(url)?.[0] ?? "");
}

/** Stands between A2A clients and the agents named in the settings. */
export class A2aHandler {
  private readonly directory: AgentDirectory;
  private readonly sent = new Map<string, LRUCache<string, true>>();

  constructor(
    private readonly upstreams: Upstreams,
    private readonly doorkeeper: Doorkeeper,
  ) {
    this.directory = new AgentDirectory(upstreams);
  }

  async handle(visit: Visit): Promise<void> {
    const { request, signal } = visit;
    const { name = "", rpc, rest } = ROUTE.exec(visit.path)?.groups ?? {};
    let ask: Ask = rest ? restAsk(request.method ?? "", rest) : rpc ? { ...CARD, binding: "jsonrpc" } : CARD;
    try {
      const client = this.doorkeeper.client(visit);
      const agent = agentFor(client, name);
      if (!rest && request.method !== (rpc ? "POST" : "GET"))
        throw new Fault(405, "method_not_allowed", `This route takes ${rpc ? "POST" : "GET"}`);
      const { bytes, given } = await visit.readBody({ optional: !rpc });
      if (rpc) ask = jsonRpcAsk(given.value);
      const isObserving = client.gateway.config.profile === "observe";
      if (!isObserving) refuseDetours(ask, given.value);
      this.keepTenantsApart(agent, ask);

      const hop = this.hopFor(visit, client, name, ask);
      const text = await gateRequest(visit, hop, given, isObserving);
      if (text === undefined) return;
      const target =
        ask === CARD ? cardTarget(agent) : await this.directory.target(agent, ask, tailOf(request, rest ?? ""));
      for (const header of PARTIAL_HEADERS) delete request.headers[header];
      const rewritten = text !== given.text;
      const body = rewritten ? Buffer.from(text) : bytes;
      const answer = await this.upstreams.send(target, request, { body, rewritten, inspected: true, signal });
      await deliver({ visit, hop, isObserving, base: baseOf(request, name) }, answer).finally(() =>
        answer.body.destroy(),
      );
    } catch (error) {
      visit.refuse(error, (fault) => errorBody(ask, fault));
    }
  }

  private keepTenantsApart(agent: Agent, { operation }: Ask): void {
    const tenants = new Set(agent.tenants ?? this.doorkeeper.keyring.keys.map(({ tenant }) => tenant));
    if (tenants.size > 1 && (operation === "list" || operation === "unknown")) {
      const message = "Several tenants share this agent, so Taintline does not forward what could list another's tasks";
      throw new Fault(403, "unsupported_operation", message);
    }
  }

  private hopFor(visit: Visit, { gateway, tenant }: Client, remote: string, ask: Ask): Hop {
    const { request, signal } = visit;
    const { session, agent: caller = "client", endUser, traceId } = namesOf(request.headers);
    const sent = this.sent.get(tenant) ?? new LRUCache<string, true>({ max: REMEMBERED_MESSAGES });
    this.sent.set(tenant, sent);
    const refusals = refusalsFor(request, gateway.config);
    const hop = new Hop(ask, {
      gateway,
      remote,
      caller,
      session,
      labels: { endUser, traceId },
      refusals,
      signal,
      sent,
    });
    visit.track(hop.decisions);
    return hop;
  }
}

/** The text to send on, or nothing when the client has been answered with a notice. */
async function gateRequest(visit: Visit, hop: Hop, given: Document, isObserving: boolean): Promise<string | undefined> {
  const payload = payloadOf(given.value);
  if (isObserving) {
    await hop.request(payload).catch((error: unknown) => visit.fail(error));
    return given.text;
  }
  const { edits, refused } = await hop.request(payload);
  if (!refused) return splice(given.text, edits);
  const reply = refusalReply(hop.ask, payload.context, refused);
  if (hop.ask.operation === "stream") visit.send(200, "text/event-stream", Frame.unnamed(reply).toString());
  else visit.send(200, "application/json", JSON.stringify(reply));
  return undefined;
}
