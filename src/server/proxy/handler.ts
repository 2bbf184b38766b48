import type { IncomingHttpHeaders } from "node:http";
import { pipeline } from "node:stream/promises";
import type { Upstream } from "../../core/judge.js";
import { badAnswer } from "../../wire/fault.js";
import { type Conversation, type JudgeWording, upstreamOf } from "../../wire/judge.js";
import { recallFrom } from "../../wire/responses/memory.js";
import { Outbox } from "../../wire/stream/outbox.js";
import type { Client, Doorkeeper } from "../access/doorkeeper.js";
import { PROVIDER_KEY_HEADERS, scopeOf } from "../access/keyring.js";
import { decoded, parseBody, readAll, readable } from "../http/body.js";
import type { Account } from "../providers/account.js";
import { Accounts } from "../providers/accounts.js";
import { scopeOfSignature } from "../providers/aws.js";
import { addressOf } from "../routes/path.js";
import type { GatedRoute, Routed } from "../routes/table.js";
import { checkUngated } from "../routes/ungated.js";
import type { Visit } from "../visit.js";
import { type AnswerGates, gateRequest, isObserving } from "./gating.js";
import { pump } from "./pump.js";
import { type Answer, BODY_HEADERS, endToEnd, type Sending, type Upstreams } from "./upstream.js";

/** One request on its way to a provider. */
interface Exchange extends Routed {
  readonly visit: Visit;
  readonly client: Client;
  readonly account: Account;
  /** The provider's own path and query, as the client wrote them. */
  readonly url: string;
}

/** The one path that every provider request takes. */
export class ProxyHandler {
  private readonly accounts = new Accounts();

  constructor(
    private readonly upstreams: Upstreams,
    private readonly doorkeeper: Doorkeeper,
  ) {}

  async handle(visit: Visit, routed: Routed): Promise<void> {
    const { request, signal } = visit;
    const { headers, method } = request;
    const signed = scopeOfSignature(headers);
    const client = this.doorkeeper.client(visit);
    const account = this.accounts.accountFor({ client, keys: this.doorkeeper.keyring.keys, routed, headers, signed });
    const exchange = { ...routed, visit, client, account, url: addressOf(request.url).url };
    if (routed.route.kind === "gate") return this.gate(exchange, routed.route);
    checkUngated(method, routed, client.gateway.config);
    account.checkRoute(method, routed.path);
    const stream = headers["content-length"] || headers["transfer-encoding"] ? request : undefined;
    const body = stream && account.terms.sign ? await visit.readBytes() : stream;
    await relay(exchange, await this.forward(exchange, { body, signal }));
  }

  private forward({ visit: { request }, account, url }: Exchange, sending: Sending): Promise<Answer> {
    return this.upstreams.send(account.target(url), request, sending);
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
    const { visit, client, account, dialect, url } = exchange;
    const { request, signal } = visit;
    const { headers } = request;
    const { bytes, given } = await visit.readBody({ optional: route.bodyOptional });
    const recall = account.fence(recallFrom(client.gateway.logs, scopeOf(account.terms.url, headers)));
    const upstream = (wording: JudgeWording): Upstream | undefined => upstreamOf(wording, this.conversation(exchange));
    const { gateway } = client;
    const gated = await gateRequest({
      gateway,
      route,
      dialect,
      url,
      headers,
      given,
      recall,
      upstream,
      signal,
      ledger: visit,
    });
    if (gated.kind === "reply") return visit.send(200, gated.contentType, Buffer.from(gated.body, gated.charset));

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

async function deliver(exchange: Exchange, answer: Answer, gates?: AnswerGates): Promise<void> {
  const { visit, client } = exchange;
  const { statusCode, headers, body } = answer;
  if (!gates || statusCode >= 400 || (statusCode >= 300 && isObserving(client.gateway))) return relay(exchange, answer);
  if (statusCode >= 300) throw badAnswer("it is a redirect, which would lead the client around the gates");

  const { dialect } = gates;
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

/** Google's SDKs send an upload's bytes to the path in this header, on the host of their base URL. */
function uploadAddress(
  { visit: { request }, upstream }: Exchange,
  { "x-goog-upload-url": given }: IncomingHttpHeaders,
): object {
  if (!upstream || typeof given !== "string" || !URL.canParse(given)) return {};
  const { pathname, search } = new URL(given);
  const scheme = request.headers["x-forwarded-proto"] === "https" ? "https" : "http";
  return { "x-goog-upload-url": `${scheme}://${request.headers.host}/to/${upstream}${pathname}${search}` };
}

async function relay(exchange: Exchange, { statusCode, headers, body }: Answer): Promise<void> {
  const { visit } = exchange;
  visit.response.writeHead(statusCode, {
    ...endToEnd(headers),
    ...uploadAddress(exchange, headers),
    ...visit.headers(),
  });
  await pipeline(body, visit.response);
}
