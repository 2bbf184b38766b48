import type { IncomingMessage } from "node:http";
import { pipeline } from "node:stream/promises";
import { stops } from "../core/decision.js";
import { InputError, messageOf } from "../core/errors.js";
import type { Gateway, Turn } from "../core/gateway.js";
import { badAnswer, Fault, refusal } from "../wire/fault.js";
import type { Dialect, Translation } from "../wire/format.js";
import { isOwnId } from "../wire/ids.js";
import { Outbox } from "../wire/outbox.js";
import { redactions } from "../wire/redact.js";
import { ResponsesMemory } from "../wire/responses/memory.js";
import { Review } from "../wire/review.js";
import { splice } from "../wire/splice.js";
import { scopeOf } from "./access.js";
import { decoded, parseBody, readAll, readRequestBytes } from "./body.js";
import { pump } from "./pump.js";
import type { Route } from "./routes.js";
import { type Answer, BODY_HEADERS, endToEnd, type Upstreams } from "./upstream.js";
import type { Visit } from "./visit.js";

/** Ours first, then those of Claude Code, Codex and OpenRouter's clients. */
const SESSION_HEADERS = ["x-taintline-session", "x-claude-code-session-id", "session-id", "session_id", "x-session-id"];
const MAX_NAME_LENGTH = 512;

function nameIn({ headers }: IncomingMessage, candidates: readonly string[]): string | undefined {
  const header = candidates.find((candidate) => headers[candidate]);
  const name = header && String(headers[header]);
  if (name && name.length > MAX_NAME_LENGTH)
    throw new InputError(`${header} is longer than ${MAX_NAME_LENGTH} characters`);
  return name;
}

/** The one path that every provider request takes. The formats' differences live in their translations. */
export class ProxyHandler {
  private readonly memory = new ResponsesMemory();

  constructor(
    private readonly gateway: Gateway,
    private readonly upstreams: Upstreams,
  ) {}

  get observing(): boolean {
    return this.gateway.config.profile === "observe";
  }

  async pass(visit: Visit, dialect: Dialect): Promise<void> {
    const { request, signal } = visit;
    const body = request.headers["content-length"] || request.headers["transfer-encoding"] ? request : undefined;
    await relay(visit, await this.upstreams[dialect.provider].send(request, { body, signal }));
  }

  async gate(visit: Visit, route: Extract<Route, { kind: "gate" }>, dialect: Dialect): Promise<void> {
    const { request, signal } = visit;
    const refusals = this.refusalsFor(request);
    const bytes = await readRequestBytes(request);
    const given = await parseBody(bytes, request.headers["content-encoding"], route.bodyOptional);
    const recall = (): ReturnType<ResponsesMemory["within"]> => this.memory.within(scopeOf(request.headers));
    const ownResponse = isOwnId(route.id) ? recall().thread(route.id)?.ownResponse : undefined;
    if (ownResponse) return visit.send(200, "application/json", ownResponse);

    const translation = route.translate(given, recall, route.id);
    const turn = await this.openTurn(visit, translation);
    if (!turn) return relay(visit, await this.upstreams[dialect.provider].send(request, { body: bytes, signal }));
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
    const answer = await this.upstreams[dialect.provider].send(request, { body, rewritten, inspected: true, signal });
    const review = new Review(turn, refusals);
    visit.track(review.decisions);
    try {
      await this.deliver(visit, answer, translation, review, dialect, streamed);
    } finally {
      answer.body.destroy();
    }
  }

  /** Nothing when the guard fails in `observe`, which never interferes. */
  private async openTurn(visit: Visit, translation: Translation): Promise<Turn | undefined> {
    const session = nameIn(visit.request, SESSION_HEADERS);
    const agent = nameIn(visit.request, ["x-taintline-agent"]);
    const steps = translation.steps.map(({ step }) => step);
    try {
      return await this.gateway.openTurn({ session, agent, steps, readOnly: !translation.reply, signal: visit.signal });
    } catch (error) {
      if (!this.observing) throw error;
      visit.fail(error);
      return undefined;
    }
  }

  private async deliver(
    visit: Visit,
    answer: Answer,
    { gateWhole, gateStream }: Translation,
    review: Review,
    dialect: Dialect,
    streamed: boolean,
  ): Promise<void> {
    const { statusCode, headers, body } = answer;
    if (!gateWhole || statusCode >= 400 || (statusCode >= 300 && this.observing)) return relay(visit, answer);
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
      if (!this.observing) throw error;
      visit.fail(error);
    }
    const kept =
      text === undefined
        ? endToEnd(headers)
        : { ...endToEnd(headers, BODY_HEADERS), "content-length": Buffer.byteLength(text) };
    visit.response.writeHead(statusCode, { ...kept, ...visit.headers() }).end(text ?? bytes);
  }

  private refusalsFor({ headers }: IncomingMessage): "reply" | "error" {
    const choice = String(headers["x-taintline-refusals"] ?? this.gateway.config.server.refusals).toLowerCase();
    if (choice === "reply" || choice === "error") return choice;
    throw new InputError("x-taintline-refusals must be `reply` or `error`");
  }
}

/** What goes wrong in reading an answer is the upstream's fault, not the client's. */
async function readable<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw badAnswer(error instanceof Fault || error instanceof InputError ? messageOf(error) : "it was cut off");
  }
}

async function relay(visit: Visit, { statusCode, headers, body }: Answer): Promise<void> {
  visit.response.writeHead(statusCode, { ...endToEnd(headers), ...visit.headers() });
  await pipeline(body, visit.response);
}
