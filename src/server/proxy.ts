import { pipeline } from "node:stream/promises";
import type { Upstream } from "../core/judge.js";
import { badAnswer } from "../wire/fault.js";
import type { Dialect } from "../wire/format.js";
import { type Conversation, type JudgeWording, upstreamOf } from "../wire/judge.js";
import { Outbox } from "../wire/outbox.js";
import { recallFrom } from "../wire/responses/memory.js";
import { type Account, accountOf } from "./accounts.js";
import { decoded, parseBody, readAll, readable } from "./body.js";
import type { Client, Doorkeeper } from "./doorkeeper.js";
import { type AnswerGates, gateRequest, isObserving } from "./gating.js";
import { PROVIDER_KEY_HEADERS, scopeOf } from "./keyring.js";
import { pump } from "./pump.js";
import { checkUngated, type GatedRoute, type Route } from "./routes.js";
import { type Answer, BODY_HEADERS, endToEnd, type Sending, type Upstreams } from "./upstream.js";
import type { Visit } from "./visit.js";

/** One request on its way to a provider. */
interface Exchange {
  readonly visit: Visit;
  readonly client: Client;
  readonly account: Account;
  readonly dialect: Dialect;
}

/** The one path that every provider request takes. */
export class ProxyHandler {
  constructor(
    private readonly upstreams: Upstreams,
    private readonly doorkeeper: Doorkeeper,
  ) {}

  async handle(visit: Visit, route: Route, dialect: Dialect): Promise<void> {
    const { request, signal } = visit;
    const client = this.doorkeeper.client(visit);
    const account = accountOf(client, this.doorkeeper.keyring.keys, dialect.provider);
    const exchange = { visit, client, account, dialect };
    if (route.kind === "gate") return this.gate(exchange, route);
    checkUngated(route, request.method, visit.path, client.gateway.config);
    account.checkRoute(request.method, visit.path);
    const body = request.headers["content-length"] || request.headers["transfer-encoding"] ? request : undefined;
    await relay(visit, await this.forward(exchange, { body, signal }));
  }

  private forward({ visit: { request }, account }: Exchange, sending: Sending): Promise<Answer> {
    return this.upstreams.send(account.target(request.url ?? ""), request, sending);
  }

  /** It outlives the request, since in `observe` the judge is asked afterwards. */
  private conversation({ visit: { request }, account }: Exchange): Conversation {
    const { url: base, credentials } = account.target("");
    const headers = { ...endToEnd(request.headers, credentials && PROVIDER_KEY_HEADERS), ...credentials };
    const post: Conversation["post"] = async (url, headers, body, signal) => {
      const sending = { body: Buffer.from(body), signal };
      const answer = await this.upstreams.send(account.target(url), { method: "POST", headers }, sending);
      const bytes = await readAll(decoded(answer.body, answer.headers["content-encoding"]));
      return { status: answer.statusCode, text: bytes.toString() };
    };
    return { base, headers, post };
  }

  private async gate(exchange: Exchange, route: GatedRoute): Promise<void> {
    const { visit, client } = exchange;
    const { request, signal } = visit;
    const { headers } = request;
    const { bytes, given } = await visit.readBody({ optional: route.bodyOptional });
    const recall = exchange.account.fence(recallFrom(client.gateway.logs, scopeOf(headers)));
    const upstream = (wording: JudgeWording): Upstream | undefined => upstreamOf(wording, this.conversation(exchange));
    const { gateway } = client;
    const gated = await gateRequest({ gateway, route, headers, given, recall, upstream, signal, ledger: visit });
    if (gated.kind === "reply") return visit.send(200, gated.contentType, gated.body);

    const { text, gates } = gated;
    const rewritten = text !== undefined;
    const body = rewritten ? Buffer.from(text) : bytes;
    const answer = await this.forward(exchange, { body, rewritten, inspected: gates !== undefined, signal });
    try {
      await deliver(exchange, answer, gates);
    } finally {
      answer.body.destroy();
    }
  }
}

async function deliver({ visit, client, dialect }: Exchange, answer: Answer, gates?: AnswerGates): Promise<void> {
  const { statusCode, headers, body } = answer;
  if (!gates || statusCode >= 400 || (statusCode >= 300 && isObserving(client.gateway))) return relay(visit, answer);
  if (statusCode >= 300) throw badAnswer("it is a redirect, which would lead the client around the gates");

  const outbox = new Outbox(dialect.framing);
  const streamGate = gates.forStream(headers["content-type"], outbox);
  if (streamGate) {
    const chunks = await readable(() => decoded(body, headers["content-encoding"]));
    visit.response.writeHead(statusCode, { ...endToEnd(headers, BODY_HEADERS), ...visit.headers() }).flushHeaders();
    return pump(visit, chunks, streamGate, outbox, dialect);
  }

  const bytes = await readable(() => readAll(body));
  const text = await gates.whole(() => readable(() => parseBody(bytes, headers["content-encoding"])));
  const kept =
    text === undefined
      ? endToEnd(headers)
      : { ...endToEnd(headers, BODY_HEADERS), "content-length": Buffer.byteLength(text) };
  visit.response.writeHead(statusCode, { ...kept, ...visit.headers() }).end(text ?? bytes);
}

async function relay(visit: Visit, { statusCode, headers, body }: Answer): Promise<void> {
  visit.response.writeHead(statusCode, { ...endToEnd(headers), ...visit.headers() });
  await pipeline(body, visit.response);
}
