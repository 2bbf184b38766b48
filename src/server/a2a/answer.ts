import { rewrittenCard, textOfCard } from "../../wire/a2a/card.js";
import type { Hop } from "../../wire/a2a/hop.js";
import { payloadOf } from "../../wire/a2a/payload.js";
import { errorFrame } from "../../wire/a2a/reply.js";
import { A2aStream, watchedStream } from "../../wire/a2a/stream.js";
import { type Document, objectOf } from "../../wire/document.js";
import { badAnswer, Fault } from "../../wire/fault.js";
import type { StreamGate } from "../../wire/format.js";
import { splice } from "../../wire/splice.js";
import { Outbox } from "../../wire/stream/outbox.js";
import { decoded, parseBody, readAll, readable } from "../http/body.js";
import { pump } from "../proxy/pump.js";
import { type Answer, BODY_HEADERS, endToEnd } from "../proxy/upstream.js";
import type { Visit } from "../visit.js";

export interface Delivery {
  readonly visit: Visit;
  readonly hop: Hop;
  readonly isObserving: boolean;
  /** Where clients reach this agent. */
  readonly base: string;
}

async function stream({ visit, hop, isObserving }: Delivery, { statusCode, headers, body }: Answer): Promise<void> {
  const chunks = await readable(() => decoded(body, headers["content-encoding"]));
  visit.response.writeHead(statusCode, { ...endToEnd(headers, BODY_HEADERS), ...visit.headers() }).flushHeaders();
  const outbox = new Outbox();
  const inner = isObserving ? watchedStream(hop, outbox, (error) => visit.fail(error)) : new A2aStream(hop, outbox);
  // No event marks the end of an A2A stream, so only HTTP can tell that it was cut.
  const gate: StreamGate = {
    accept: (frame) => inner.accept(frame),
    finish: async () => (await inner.finish()) && body.complete,
  };
  await pump(visit, chunks, gate, outbox, { ping: ": ping\n\n", errorFrame: (fault) => errorFrame(hop.ask, fault) });
}

async function cardText({ hop, base }: Delivery, { value }: Document): Promise<string> {
  const isWrapped = hop.ask.binding === "jsonrpc";
  const card = isWrapped ? objectOf(value.result) : value;
  const result = rewrittenCard(card, await hop.card(textOfCard(card)), base);
  return JSON.stringify(isWrapped ? { jsonrpc: "2.0", id: hop.ask.id, result } : result);
}

/** Undefined when the answer can go on as it came. */
async function gatedText(
  delivery: Delivery,
  { statusCode, headers }: Answer,
  bytes: Buffer,
): Promise<string | undefined> {
  const { visit, hop, isObserving } = delivery;
  if (bytes.length === 0) return undefined;
  try {
    const document = await readable(() => parseBody(bytes, headers["content-encoding"])).catch((error: unknown) => {
      if (statusCode < 400) throw error;
      throw new Fault(statusCode, "agent_error", `The agent answered with status ${statusCode}, and not in JSON`);
    });
    const isError = statusCode >= 400 || (hop.ask.binding === "jsonrpc" && !("result" in document.value));
    if (hop.ask.operation === "card" && !isError) return await cardText(delivery, document);
    const edits = await hop.answer(payloadOf(document.value));
    return edits.length > 0 && !isObserving ? splice(document.text, edits) : undefined;
  } catch (error) {
    if (!isObserving) throw error;
    visit.fail(error);
    return undefined;
  }
}

/** Carries an agent's answer through the gates to its client. An error's text is the agent's too. */
export async function deliver(delivery: Delivery, answer: Answer): Promise<void> {
  const { visit, hop, isObserving } = delivery;
  const { statusCode, headers, body } = answer;
  if (statusCode >= 300 && statusCode < 400 && !isObserving)
    throw badAnswer("it is a redirect, which would lead the client around the gates");
  const isCard = hop.ask.operation === "card";
  if (!isCard && /event-stream/i.test(headers["content-type"] ?? "")) return stream(delivery, answer);

  const bytes = await readable(() => readAll(body));
  const text = await gatedText(delivery, answer, bytes);
  const kept =
    text === undefined
      ? endToEnd(headers)
      : { ...endToEnd(headers, BODY_HEADERS), "content-length": Buffer.byteLength(text) };
  // A card depends on who asked for it, and under which name.
  const caching = isCard && { "cache-control": "no-store" };
  visit.response.writeHead(statusCode, { ...kept, ...caching, ...visit.headers() }).end(text ?? bytes);
}
