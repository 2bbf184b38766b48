import { EventStreamCodec } from "@smithy/core/event-streams";
import type { Answer } from "./upstream.js";

/** One body, or the frames of a stream. */
export interface Rendered {
  whole: string;
  frames: (string | Buffer)[];
  streamType: string;
}

export const pieces = (text: string) => text.match(/.{1,7}/gsu) ?? [];
export const callsOf = ({ calls = [] }: Answer, serial: number) =>
  calls.map((call, index) => ({
    id: `call_${serial}_${index}`,
    name: call.name,
    text: typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments),
  }));

/** JSON in which each call's arguments stand as they were written. */
const written = (value: object, calls: { id: string; text: string }[]) =>
  calls.reduce((json, { id, text }) => json.replace(`"ARGUMENTS ${id}"`, () => text), JSON.stringify(value));

export const SIGNATURE = "c2lnbmVk";

export function gemini(answer: Answer, serial: number, isArray = false): Rendered {
  const calls = callsOf(answer, serial);
  const callParts = calls.map(({ id, name }, index) => ({
    functionCall: { name, args: `ARGUMENTS ${id}` },
    ...(index === 0 && { thoughtSignature: SIGNATURE }),
  }));
  const usageMetadata = { promptTokenCount: 3, candidatesTokenCount: 5, totalTokenCount: 8 };
  const response = (parts: object[], finishReason?: string) =>
    written({ candidates: [{ content: { parts, role: "model" }, finishReason, index: 0 }], usageMetadata }, calls);
  const parts = [...pieces(answer.text ?? "").map((text) => ({ text })), ...callParts];
  const events = [...parts.map((part) => response([part])), response([{ text: "" }], "STOP")];
  return {
    whole: response([...(answer.text ? [{ text: answer.text }] : []), ...callParts], "STOP"),
    frames: isArray
      ? [...events.map((event, index) => (index ? "\r\n,\r\n" : "[") + event), "\n]"]
      : events.map((event) => `data: ${event}\r\n\r\n`),
    streamType: isArray ? "application/json" : "text/event-stream",
  };
}

export const codec = new EventStreamCodec((bytes) => Buffer.from(bytes).toString(), Buffer.from);
const AWS_STREAM = "application/vnd.amazon.eventstream";

export function awsEvent(name: string, payload: object, kind = "event") {
  const headers = {
    [`:${kind}-type`]: { type: "string", value: name },
    ":content-type": { type: "string", value: "application/json" },
    ":message-type": { type: "string", value: kind },
  } as const;
  return Buffer.from(codec.encode({ headers, body: Buffer.from(JSON.stringify({ ...payload, p: "abcdefgh" })) }));
}

export function converse(answer: Answer, serial: number): Rendered {
  const calls = callsOf(answer, serial);
  const blocks = [
    ...(answer.text ? [answer.text] : []).map((text) => ({
      whole: { text },
      start: undefined,
      deltas: pieces(text).map((piece) => ({ text: piece })),
    })),
    ...calls.map(({ id, name, text }) => ({
      whole: { toolUse: { toolUseId: id, name, input: `ARGUMENTS ${id}` } },
      start: { toolUse: { toolUseId: id, name } },
      deltas: pieces(text).map((input) => ({ toolUse: { input } })),
    })),
  ];
  const stopReason = calls.length > 0 ? "tool_use" : "end_turn";
  const metadata = { usage: { inputTokens: 3, outputTokens: 5, totalTokens: 8 }, metrics: { latencyMs: 1 } };
  const message = { role: "assistant", content: blocks.map(({ whole }) => whole) };
  return {
    whole: written({ output: { message }, stopReason, ...metadata }, calls),
    frames: [
      awsEvent("messageStart", { role: "assistant" }),
      ...blocks.flatMap(({ start, deltas }, contentBlockIndex) => [
        ...(start ? [awsEvent("contentBlockStart", { contentBlockIndex, start })] : []),
        ...deltas.map((delta) => awsEvent("contentBlockDelta", { contentBlockIndex, delta })),
        awsEvent("contentBlockStop", { contentBlockIndex }),
      ]),
      awsEvent("messageStop", { stopReason }),
      awsEvent("metadata", metadata),
    ],
    streamType: AWS_STREAM,
  };
}

const chunkOf = (text: string) => awsEvent("chunk", { bytes: Buffer.from(text).toString("base64") });

/** An answer in server-sent events, as Bedrock's Invoke carries it. */
export function invoked({ whole, frames }: { whole: string; frames: string[] }): Rendered {
  const events = frames.map((frame) => /^data: (.*)$/m.exec(frame)?.[1] ?? "").filter((data) => data !== "[DONE]");
  return { whole, frames: events.map(chunkOf), streamType: AWS_STREAM };
}

/** Converse's answer, as Nova gives it through Invoke. */
export function nova({ whole, frames }: Rendered): Rendered {
  const named = (frame: string | Buffer) => {
    const { headers, body } = codec.decode(Buffer.from(frame));
    return `{"${headers[":event-type"]?.value}":${Buffer.from(body)}}`;
  };
  return { whole, frames: frames.map((frame) => chunkOf(named(frame))), streamType: AWS_STREAM };
}

export function inMistralsWords({ whole, frames }: { whole: string; frames: string[] }) {
  const reworded = (text: string) => text.replace('"finish_reason"', '"stop_reason"').replace('"delta"', '"message"');
  return { whole: reworded(whole), frames: frames.map(reworded) };
}

export function ollama(answer: Answer, serial: number): Rendered {
  const calls = callsOf(answer, serial);
  const toolCalls = calls.map(({ id, name }, index) => ({ function: { index, name, arguments: `ARGUMENTS ${id}` } }));
  const ending = { done: true, done_reason: "stop", prompt_eval_count: 3, eval_count: 5 };
  const line = (content: string, tool_calls?: object[], rest: object = { done: false }) =>
    written({ model: "scripted", message: { role: "assistant", content, tool_calls }, ...rest }, calls);
  const lines = [
    ...pieces(answer.text ?? "").map((piece) => line(piece)),
    ...toolCalls.map((call) => line("", [call])),
    line("", undefined, ending),
  ];
  return {
    whole: line(answer.text ?? "", calls.length > 0 ? toolCalls : undefined, ending),
    frames: lines.map((each) => `${each}\n`),
    streamType: "application/x-ndjson",
  };
}
