import { EventStreamCodec } from "@smithy/core/event-streams";
import { isObject, type Json, type JsonObject, textOf } from "../../src/core/json.js";
import { ConverseStream } from "../../src/wire/converse/stream.js";
import { CONVERSE, GEMINI, GEMINI_ARRAY, INVOKE, OLLAMA } from "../../src/wire/dialects.js";
import { listOf, objectOf, stringOf } from "../../src/wire/document.js";
import { GeminiStream } from "../../src/wire/gemini/stream.js";
import { chatDialect } from "../../src/wire/invoke/chat.js";
import { NOVA_DIALECT } from "../../src/wire/invoke/nova.js";
import { OllamaStream } from "../../src/wire/ollama/stream.js";
import { type Assembled, FORMATS, type Format } from "./formats.js";

const text = (value: Json | undefined): string => stringOf(value) ?? "";
const objects = (value: Json | undefined): JsonObject[] => listOf(value).map(objectOf);

const response = (parts: Json[], finishReason?: string): Json => ({
  candidates: [{ content: { role: "model", parts }, ...(finishReason && { finishReason }) }],
});

const gemini: Format = {
  dialect: GEMINI,
  gate: (review, outbox) => new GeminiStream(review, outbox),
  write: (blocks) => [
    ...blocks.flatMap(({ tool, pieces }) =>
      tool
        ? [response([{ functionCall: { name: tool, args: JSON.parse(pieces.join("")) } }])]
        : pieces.map((piece) => response([{ text: piece }])),
    ),
    response([{ text: "" }], "STOP"),
  ],
  read(events) {
    // A part without a name goes on with the call before it in its candidate.
    const latest = new Map<string, { tool: string; args: Record<string, Json> }>();
    const calls: { tool: string; args: Json }[] = [];
    let said = "";
    for (const [position, { index, content }] of events.flatMap(({ candidates }) => [
      ...objects(candidates).entries(),
    ])) {
      const place = textOf(index ?? position);
      for (const { text: piece, functionCall } of objects(objectOf(content).parts)) {
        said += text(piece);
        if (!functionCall) continue;
        const { name, args, partialArgs, willContinue } = objectOf(functionCall);
        let call = latest.get(place);
        if (!call || (text(name) && name !== call.tool)) {
          call = { tool: text(name), args: { ...objectOf(args) } };
          calls.push(call);
        }
        for (const { jsonPath, stringValue } of objects(partialArgs)) {
          const key = text(jsonPath).slice(2);
          if (typeof stringValue === "string") call.args[key] = text(call.args[key]) + stringValue;
        }
        if (willContinue) latest.set(place, call);
        else latest.delete(place);
      }
    }
    // Arguments that are no object are none to a client.
    return {
      text: said,
      calls: calls.map(({ tool, args }) => ({ tool, input: textOf(args) === "{}" ? "" : textOf(args) })),
    };
  },
};

const geminiInPieces: Format = {
  ...gemini,
  write: (blocks) => [
    ...blocks.flatMap(({ tool, pieces }) => {
      if (!tool) return pieces.map((piece) => response([{ text: piece }]));
      const note = [...JSON.parse(pieces.join("")).note];
      const partials = [note.slice(0, 3), note.slice(3)].map((half) => [
        { jsonPath: "$.note", stringValue: half.join("") },
      ]);
      const calls: Json[] = [
        { name: tool, willContinue: true },
        ...partials.map((partialArgs) => ({ partialArgs, willContinue: true })),
        {},
      ];
      return calls.map((functionCall) => response([{ functionCall }]));
    }),
    response([{ text: "" }], "STOP"),
  ],
};

const geminiArray: Format = {
  ...gemini,
  dialect: GEMINI_ARRAY,
  encode: (events, lineEnd) => Buffer.from(`[${events.map((event) => JSON.stringify(event)).join(`,${lineEnd}`)}]`),
  decode: (stream) => objects(JSON.parse(stream)),
};

const line = (content: string, more: JsonObject = {}, done = false): Json => ({ message: { content, ...more }, done });

const ollama: Format = {
  dialect: OLLAMA,
  encode: (events, lineEnd) =>
    Buffer.from(events.map((event) => JSON.stringify(event) + (lineEnd === "\r" ? "\n" : lineEnd)).join("")),
  decode: (stream) => stream.split("\n").flatMap((each) => (each.trim() ? [objectOf(JSON.parse(each.trim()))] : [])),
  gate: (review, outbox) => new OllamaStream(review, outbox),
  write: (blocks) => [
    ...blocks.flatMap(({ tool, pieces }) =>
      tool
        ? [line("", { tool_calls: [{ function: { name: tool, arguments: JSON.parse(pieces.join("")) } }] })]
        : pieces.map((piece) => line(piece)),
    ),
    line("", {}, true),
  ],
  read(events) {
    const messages = events.map(({ message }) => objectOf(message));
    const calls = messages.flatMap(({ tool_calls }) => objects(tool_calls)).map((call) => objectOf(call.function));
    return {
      text: messages.map(({ content }) => text(content)).join(""),
      calls: calls.map(({ name, arguments: input }) => ({ tool: text(name), input: textOf(input ?? "") })),
    };
  },
};

const codec = new EventStreamCodec((bytes) => Buffer.from(bytes).toString(), Buffer.from);

/** An event is an object whose one key is its name. */
function encodeAws(events: readonly Json[]): Buffer {
  const messages = events
    .flatMap((event) => Object.entries(objectOf(event)))
    .map(([name, payload]) =>
      codec.encode({
        headers: {
          ":message-type": { type: "string", value: "event" },
          ":event-type": { type: "string", value: name },
        },
        body: Buffer.from(JSON.stringify(payload)),
      }),
    );
  return Buffer.concat(messages);
}

/** Throws on a wrong length or checksum. */
function decodeAws(stream: string): JsonObject[] {
  const events: JsonObject[] = [];
  for (let rest = Buffer.from(stream, "latin1"); rest.length > 0; rest = rest.subarray(rest.readUInt32BE(0))) {
    const { headers, body } = codec.decode(rest.subarray(0, rest.readUInt32BE(0)));
    events.push({ [String(headers[":event-type"]?.value)]: JSON.parse(Buffer.from(body).toString()) });
  }
  return events;
}

const converse: Format = {
  dialect: CONVERSE,
  encode: encodeAws,
  decode: decodeAws,
  gate: (review, outbox) => new ConverseStream(review, outbox),
  write: (blocks): Json[] => [
    { messageStart: { role: "assistant" } },
    ...blocks.flatMap(({ tool, pieces }, contentBlockIndex): Json[] => [
      ...(tool
        ? [{ contentBlockStart: { contentBlockIndex, start: { toolUse: { toolUseId: "c", name: tool } } } }]
        : []),
      ...pieces.map(
        (piece): Json => ({
          contentBlockDelta: { contentBlockIndex, delta: tool ? { toolUse: { input: piece } } : { text: piece } },
        }),
      ),
      { contentBlockStop: { contentBlockIndex } },
    ]),
    { messageStop: { stopReason: "tool_use" } },
  ],
  read(events) {
    // AWS's own examples add each piece to the latest call, and other clients to the one with its index.
    const byIndex = new Map<string, Assembled>();
    const calls: Assembled[] = [];
    let latest: Assembled | undefined;
    let said = "";
    for (const { contentBlockStart, contentBlockDelta } of events) {
      const { contentBlockIndex, start, delta } = objectOf(contentBlockStart ?? contentBlockDelta);
      const [place, { toolUse }] = [textOf(contentBlockIndex ?? null), objectOf(start)];
      if (contentBlockStart && isObject(toolUse)) {
        latest = { tool: text(toolUse.name), input: "" };
        calls.push(latest, byIndex.set(place, { ...latest }).get(place) as Assembled);
      }
      if (!contentBlockDelta) continue;
      said += text(objectOf(delta).text);
      for (const call of [latest, byIndex.get(place)])
        if (call) call.input += text(objectOf(objectOf(delta).toolUse).input);
    }
    return { text: said, calls };
  },
};

const invoke: Format = {
  ...FORMATS.anthropic,
  dialect: INVOKE,
  encode: (events) =>
    encodeAws(events.map((event) => ({ chunk: { bytes: Buffer.from(JSON.stringify(event)).toString("base64") } }))),
  decode: (stream) =>
    decodeAws(stream).flatMap(({ chunk }) =>
      chunk ? [JSON.parse(Buffer.from(text(objectOf(chunk).bytes), "base64").toString())] : [],
    ),
};

export const HOSTED_FORMATS = {
  gemini,
  "gemini, in pieces": geminiInPieces,
  "gemini, as an array": geminiArray,
  ollama,
  converse,
  invoke,
  "invoke, Nova": { ...converse, dialect: NOVA_DIALECT, encode: invoke.encode, decode: invoke.decode },
  "invoke, chat": {
    ...FORMATS.chat,
    dialect: chatDialect(false),
    write: (blocks) => FORMATS.chat.write(blocks).filter(isObject),
    encode: invoke.encode,
    decode: invoke.decode,
  },
} satisfies Record<string, Format>;
