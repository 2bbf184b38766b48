import { pipeline } from "node:stream/promises";
import { stops } from "../core/decision.js";
import type { Turn } from "../core/gateway.js";
import { badAnswer, refusal } from "../wire/fault.js";
import type { Dialect, Translation } from "../wire/format.js";
import { isOwnId } from "../wire/ids.js";
import { Outbox } from "../wire/outbox.js";
import { redactions } from "../wire/redact.js";
import { type Recall, ResponsesMemory } from "../wire/responses/memory.js";
import { Review } from "../wire/review.js";
import { splice } from "../wire/splice.js";
import { type Account, accountOf } from "./accounts.js";
import { decoded, parseBody, readAll, readable, readRequestBytes } from "./body.js";
import type { Client, Doorkeeper } from "./doorkeeper.js";
import { scopeOf } from "./keyring.js";
import { namesOf, refusalsFor } from "./names.js";
import { pump } from "./pump.js";
import { type Route, unsupported } from "./routes.js";
import { type Answer, BODY_HEADERS, endToEnd, type Sending, type Upstreams } from "./upstream.js";
import type { Visit } from "./visit.js";

/** One request on its way to a provider. */
interface Exchange {
  readonly visit: Visit;
  readonly client: Client;
  readonly account: Account;
  readonly dialect: Dialect;
}

const isObserving = ({ client }: Exchange): boolean => client.gateway.config.profile === "observe";

/** The one path that every provider request takes. The formats' differences live in their translations. */
export class ProxyHandler {
  /** One for each tenant, so that none can push another's history out. */
  private readonly memories = new Map<string, ResponsesMemory>();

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
    if (route.kind === "refuse" && !isObserving(exchange)) throw unsupported(route.what);
    account.checkRoute(request.method, visit.path);
    const body = request.headers["content-length"] || request.headers["transfer-encoding"] ? request : undefined;
    await relay(visit, await this.forward(exchange, { body, signal }));
  }

  private forward({ visit: { request }, account }: Exchange, sending: Sending): Promise<Answer> {
    return this.upstreams.send(account.target(request.url ?? ""), request, sending);
  }

  private recallFor({ visit, client, account }: Exchange): Recall {
    const memory = this.memories.get(client.tenant) ?? new ResponsesMemory();
    this.memories.set(client.tenant, memory);
    return account.fence(memory.within(scopeOf(visit.request.headers)));
  }

  private async gate(exchange: Exchange, route: Extract<Route, { kind: "gate" }>): Promise<void> {
    const { visit, client } = exchange;
    const { request, signal } = visit;
    const refusals = refusalsFor(request, client.gateway.config);
    const bytes = await readRequestBytes(request);
    const given = await parseBody(bytes, request.headers["content-encoding"], route.bodyOptional);
    const recall = (): Recall => this.recallFor(exchange);
    const ownResponse = isOwnId(route.id) ? recall().thread(route.id)?.ownResponse : undefined;
    if (ownResponse) return visit.send(200, "application/json", ownResponse);

    const translation = route.translate(given, recall, route.id);
    const turn = await this.openTurn(exchange, translation);
    if (!turn) return relay(visit, await this.forward(exchange, { body: bytes, signal }));
    visit.track(turn.decisions);
    const streamed = given.value.stream === true;
    if (turn.reply && translation.reply) {
      const { decision, calls, text } = turn.reply;
      visit.track([decision]);
      if (refusals === "error" && calls.length === 0 && stops(decision.action)) throw refusal(decision, text);
      return visit.send(
        200,
        streamed ? "text/event-stream" : "application/json",
        translation.reply(turn.reply, streamed),
      );
    }

    const text = splice(
      translation.request.text,
      redactions(translation.request.value, translation.steps, turn.decisions),
    );
    const rewritten = text !== given.text;
    const body = rewritten ? Buffer.from(text) : bytes;
    const answer = await this.forward(exchange, { body, rewritten, inspected: true, signal });
    const review = new Review(turn, refusals);
    visit.track(review.decisions);
    try {
      await this.deliver(exchange, answer, translation, review, streamed);
    } finally {
      answer.body.destroy();
    }
  }

  /** Nothing when the guard fails in `observe`, which never interferes. */
  private async openTurn(exchange: Exchange, translation: Translation): Promise<Turn | undefined> {
    const { visit, client } = exchange;
    const names = namesOf(visit.request.headers, translation.request.value);
    const steps = translation.steps.map(({ step }) => step);
    try {
      return await client.gateway.openTurn({ ...names, steps, readOnly: !translation.reply, signal: visit.signal });
    } catch (error) {
      if (!isObserving(exchange)) throw error;
      visit.fail(error);
      return undefined;
    }
  }

  private async deliver(
    exchange: Exchange,
    answer: Answer,
    { gateWhole, gateStream }: Translation,
    review: Review,
    streamed: boolean,
  ): Promise<void> {
    const { visit, dialect } = exchange;
    const { statusCode, headers, body } = answer;
    if (!gateWhole || statusCode >= 400 || (statusCode >= 300 && isObserving(exchange))) return relay(visit, answer);
    if (statusCode >= 300) throw badAnswer("it is a redirect, which would lead the client around the gates");

    const type = String(headers["content-type"]).toLowerCase();
    if (gateStream && (type.includes("event-stream") || (streamed && !type.includes("json")))) {
      const chunks = await readable(() => decoded(body, headers["content-encoding"]));
      visit.response.writeHead(statusCode, { ...endToEnd(headers, BODY_HEADERS), ...visit.headers() }).flushHeaders();
      const outbox = new Outbox();
      return pump(visit, chunks, gateStream(review, outbox), outbox, dialect);
    }

    const bytes = await readable(() => readAll(body));
    let text: string | undefined;
    try {
      const document = await readable(() => parseBody(bytes, headers["content-encoding"]));
      const edits = await gateWhole(document, review);
      if (edits.length > 0) text = splice(document.text, edits);
    } catch (error) {
      if (!isObserving(exchange)) throw error;
      visit.fail(error);
    }
    const kept =
      text === undefined
        ? endToEnd(headers)
        : { ...endToEnd(headers, BODY_HEADERS), "content-length": Buffer.byteLength(text) };
    visit.response.writeHead(statusCode, { ...kept, ...visit.headers() }).end(text ?? bytes);
  }
}

async function relay(visit: Visit, { statusCode, headers, body }: Answer): Promise<void> {
  visit.response.writeHead(statusCode, { ...endToEnd(headers), ...visit.headers() });
  await pipeline(body, visit.response);
}
