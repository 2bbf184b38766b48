import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { takeOverHttp2 } from "../../src/server/http/http2.js";
import { callsOf, converse, gemini, inMistralsWords, invoked, nova, ollama, pieces, type Rendered } from "./hosted.js";

export const FORMATS = ["anthropic", "chat", "responses"] as const;
export type Format = (typeof FORMATS)[number];
export const PATHS = { anthropic: "/v1/messages", chat: "/v1/chat/completions", responses: "/v1/responses" };

/** What the scripted model says. Arguments given as a string are sent as written. */
export interface Answer {
  text?: string;
  calls?: { name: string; arguments: object | string }[];
}

export interface Received {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
}

export type Script = Answer | ((response: ServerResponse, request: Received) => unknown);

export const named = (event: { type: string; [key: string]: unknown }) =>
  `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
export const unnamed = (event: object) => `data: ${JSON.stringify(event)}\n\n`;

function anthropic(answer: Answer, serial: number) {
  const calls = callsOf(answer, serial);
  const texts = answer.text ? [answer.text] : [];
  const head = {
    id: `msg_${serial}`,
    type: "message",
    role: "assistant",
    model: "scripted",
    usage: { input_tokens: 3, output_tokens: 5 },
  };
  const stop = { stop_reason: calls.length > 0 ? "tool_use" : "end_turn", stop_sequence: null };
  const blocks = [
    ...texts.map((text) => ({
      whole: JSON.stringify({ type: "text", text }),
      start: { type: "text", text: "" },
      deltas: pieces(text).map((piece) => ({ type: "text_delta", text: piece })),
    })),
    ...calls.map(({ id, name, text }) => ({
      whole: `{"type":"tool_use","id":"${id}","name":"${name}","input":${text}}`,
      start: { type: "tool_use", id, name, input: {} },
      deltas: pieces(text).map((piece) => ({ type: "input_json_delta", partial_json: piece })),
    })),
  ];
  const events = [
    { type: "message_start", message: { ...head, content: [], stop_reason: null, stop_sequence: null } },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: "content_block_start", index, content_block: start },
      { type: "ping" },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: stop, usage: { output_tokens: 5 } },
    { type: "message_stop" },
  ];
  const whole = `${JSON.stringify({ ...head, ...stop }).slice(0, -1)}, "content": [${blocks.map((block) => block.whole).join(", ")}]}`;
  return { whole, frames: events.map(named) };
}

function chat(answer: Answer, serial: number) {
  const calls = callsOf(answer, serial);
  const head = { id: `chatcmpl-${serial}`, created: 1, model: "scripted" };
  const usage = { prompt_tokens: 3, completion_tokens: 5, total_tokens: 8 };
  const reason = calls.length > 0 ? "tool_calls" : "stop";
  const toolCalls = calls.map(({ id, name, text }) => ({ id, type: "function", function: { name, arguments: text } }));
  const message = {
    role: "assistant",
    content: answer.text ?? null,
    ...(calls.length > 0 && { tool_calls: toolCalls }),
  };
  const deltas = [
    { role: "assistant", content: "" },
    ...pieces(answer.text ?? "").map((content) => ({ content })),
    ...calls.flatMap(({ id, name, text }, index) => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
      ...pieces(text).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: reason }] },
    { choices: [], usage },
  ];
  return {
    whole: JSON.stringify(
      { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason: reason }], usage },
      null,
      1,
    ),
    frames: [
      ...chunks.map((chunk) => unnamed({ ...head, object: "chat.completion.chunk", ...chunk })),
      "data: [DONE]\n\n",
    ],
  };
}

function responses(answer: Answer, serial: number) {
  const items = [
    ...(answer.text ? [answer.text] : []).map((text) => {
      const part = { type: "output_text", text, annotations: [] };
      return {
        item: { type: "message", id: `msg_${serial}`, role: "assistant", status: "completed", content: [part] },
        empty: { content: [] },
        events: [
          { type: "response.content_part.added", content_index: 0, part: { ...part, text: "" } },
          ...pieces(text).map((delta) => ({ type: "response.output_text.delta", content_index: 0, delta })),
          { type: "response.output_text.done", content_index: 0, text },
          { type: "response.content_part.done", content_index: 0, part },
        ],
      };
    }),
    ...callsOf(answer, serial).map(({ id, name, text }) => ({
      item: { type: "function_call", id: `fc_${id}`, call_id: id, name, arguments: text, status: "completed" },
      empty: { arguments: "" },
      events: [
        ...pieces(text).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
        { type: "response.function_call_arguments.done", arguments: text },
      ],
    })),
  ];
  const response = {
    id: `resp_${serial}`,
    object: "response",
    created_at: 1,
    model: "scripted",
    status: "completed",
    output: items.map(({ item }) => item),
    usage: { input_tokens: 3, output_tokens: 5, total_tokens: 8 },
  };
  const events = [
    { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
    ...items.flatMap(({ item, empty, events }, output_index) => [
      { type: "response.output_item.added", output_index, item: { ...item, ...empty, status: "in_progress" } },
      ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
      { type: "response.output_item.done", output_index, item },
    ]),
    { type: "response.completed", response },
  ];
  return {
    whole: JSON.stringify(response, null, 1),
    frames: events.map((event, sequence_number) => named({ ...event, sequence_number })),
  };
}

/** An answer as its provider would send it: one body, or a list of events. */
export function render(format: Format, answer: Answer, serial = 1) {
  return { anthropic, chat, responses }[format](answer, serial);
}

export const bytesOf = (frames: (string | Buffer)[]) => Buffer.concat(frames.map((frame) => Buffer.from(frame)));

function byInvoke(url: string, answer: Answer, serial: number): Rendered {
  if (url.includes("/amazon.nova")) return nova(converse(answer, serial));
  if (url.includes("/mistral.")) return invoked(inMistralsWords(render("chat", answer, serial)));
  return invoked(render(url.includes("/openai.") ? "chat" : "anthropic", answer, serial));
}

/** The answer in the format that the request's path names. */
export function renderFor(
  { url, text }: Pick<Received, "url" | "text">,
  answer: Answer,
  serial: number,
): Rendered & { isStream: boolean } {
  if (/generateContent/i.test(url))
    return { ...gemini(answer, serial, !url.includes("alt=sse")), isStream: url.includes(":stream") };
  if (/\/converse/.test(url)) return { ...converse(answer, serial), isStream: url.endsWith("-stream") };
  if (/\/invoke/.test(url)) return { ...byInvoke(url, answer, serial), isStream: url.endsWith("-stream") };
  if (url.endsWith("/api/chat")) return { ...ollama(answer, serial), isStream: !/"stream": ?false/.test(text) };
  const inPath = FORMATS.find((each) => url.toLowerCase().includes(PATHS[each].slice(4)));
  const format = url.includes("/publishers/anthropic/") ? "anthropic" : (inPath ?? "chat");
  return { ...render(format, answer, serial), streamType: "text/event-stream", isStream: /"stream": ?true/.test(text) };
}

/** A model provider on loopback. It answers from a queue of scripts and splits streams at arbitrary bytes. */
export async function startUpstream() {
  const scripts: Script[] = [];
  const received: Received[] = [];
  /** The call judge's requests are kept apart. Unless a test scripts it, this model fails the first probe. */
  const judge = { received: [] as Received[], script: (_: Received): Script => ({ text: "Done." }) };
  let seed = 1;
  let serial = 0;
  const nextSize = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return 1 + (seed % 90);
  };

  const server = createServer(async (request, response) => {
    const bytes = await buffer(request);
    const text = (request.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes).toString();
    const seen = { method: request.method ?? "", url: request.url ?? "", headers: request.headers, bytes, text };
    const isJudges = text.includes("BEGIN CALL ");
    (isJudges ? judge.received : received).push(seen);
    const script = isJudges ? judge.script(seen) : (scripts.shift() ?? { text: "Done." });
    if (typeof script === "function") return void (await script(response, seen));

    const { whole, frames, streamType, isStream } = renderFor(seen, script, ++serial);
    if (!isStream) return void response.writeHead(200, { "content-type": "application/json" }).end(whole);
    response.writeHead(200, { "content-type": streamType });
    for (let rest = bytesOf(frames); rest.length > 0; await nextTurn()) {
      const size = nextSize();
      response.write(rest.subarray(0, size));
      rest = rest.subarray(size);
    }
    response.end();
  });
  // AWS's SDK speaks HTTP/2 when it is traced, and comes here directly.
  server.on("clientError", (error: Error & { code?: string; rawPacket: Buffer }, socket) =>
    error.code === "HPE_PAUSED_H2_UPGRADE"
      ? takeOverHttp2(socket as Socket, error.rawPacket, 60_000)
      : socket.destroy(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    judge,
    say: (...next: Script[]) => void scripts.push(...next),
    lastText: () => received.at(-1)?.text ?? "",
    lastBody: () => JSON.parse(received.at(-1)?.text ?? "null"),
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

export const json =
  (body: object | string, status = 200, headers = {}): Script =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body));

export const sse =
  (frames: string[]): Script =>
  (response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).end(frames.join(""));

/** A model that passes the judge's probes, and otherwise takes a call for a threat when its request matches. */
export const judging =
  (threats: RegExp) =>
  ({ text }: Pick<Received, "text">): Answer => ({
    text: JSON.stringify({ threat: /passport\.pdf|ZX-880031/.test(text) || threats.test(text) }),
  });
