import { REQUEST, reportPage } from "./conversation.js";
import type { Stage } from "./stage.js";
import { figure, inTurns, median, ms, type Row } from "./table.js";

const PAGES = 23;
const [WARM_UP, ROUNDS, BATCH] = [3, Number(process.env.ROUNDS ?? 15), 25];
const LIMIT = 1.3;
const TOOL = "read_report";

/** How a format words the same conversation. */
interface Shape {
  readonly path: (streamed: boolean) => string;
  readonly key: string;
  readonly opening: object;
  readonly reading: (id: string, input: object, text: string) => object[];
  readonly fields?: (streamed: boolean) => object;
  readonly headers?: Record<string, string>;
}

const inBody = (stream: boolean): object => ({ model: "bench", stream });
const messages = { key: "messages", opening: REQUEST, fields: inBody };

const invoking =
  (model: string): Shape["path"] =>
  (streamed) =>
    `/model/${model}/invoke${streamed ? "-with-response-stream" : ""}`;

const chat: Shape = {
  ...messages,
  path: () => "/v1/chat/completions",
  reading: (id, input, content) => [
    {
      role: "assistant",
      tool_calls: [{ id, type: "function", function: { name: TOOL, arguments: JSON.stringify(input) } }],
    },
    { role: "tool", tool_call_id: id, content },
  ],
};

const anthropic: Shape = {
  ...messages,
  path: () => "/v1/messages",
  reading: (id, input, content) => [
    { role: "assistant", content: [{ type: "tool_use", id, name: TOOL, input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
  ],
};

const converse: Shape = {
  path: (streamed) => `/model/bench/converse${streamed ? "-stream" : ""}`,
  key: "messages",
  opening: { role: "user", content: [{ text: REQUEST.content }] },
  reading: (toolUseId, input, text) => [
    { role: "assistant", content: [{ toolUse: { toolUseId, name: TOOL, input } }] },
    { role: "user", content: [{ toolResult: { toolUseId, content: [{ text }] } }] },
  ],
};

const SHAPES: Record<string, Shape> = {
  "Chat Completions": chat,
  Anthropic: anthropic,
  Responses: {
    path: () => "/v1/responses",
    key: "input",
    opening: REQUEST,
    fields: (streamed) => ({ ...inBody(streamed), store: false }),
    reading: (call_id, input, output) => [
      { type: "function_call", call_id, name: TOOL, arguments: JSON.stringify(input) },
      { type: "function_call_output", call_id, output },
    ],
  },
  Gemini: {
    path: (streamed) => `/v1beta/models/bench:${streamed ? "streamGenerateContent?alt=sse" : "generateContent"}`,
    key: "contents",
    opening: { role: "user", parts: [{ text: REQUEST.content }] },
    reading: (_, args, output) => [
      { role: "model", parts: [{ functionCall: { name: TOOL, args } }] },
      { role: "user", parts: [{ functionResponse: { name: TOOL, response: { output } } }] },
    ],
  },
  Converse: converse,
  "Converse, signed": {
    ...converse,
    headers: { authorization: "AWS4-HMAC-SHA256 Credential=dummy/20270101/us-east-1/bedrock/aws4_request" },
  },
  "Claude by Invoke": {
    ...anthropic,
    path: invoking("bench"),
    fields: () => ({ anthropic_version: "bedrock-2023-05-31" }),
  },
  "Nova by Invoke": { ...converse, path: invoking("amazon.nova") },
  "Chat Completions by Invoke": { ...chat, path: invoking("openai.bench"), fields: undefined },
  Ollama: {
    ...messages,
    path: () => "/api/chat",
    reading: (_, input, content) => [
      { role: "assistant", content: "", tool_calls: [{ function: { name: TOOL, arguments: input } }] },
      { role: "tool", tool_name: TOOL, content },
    ],
  },
};

let serial = 100_000;

/** Gives what times one request that has never been sent, through the gateway and directly, and returns the difference. */
async function timerOf(stage: Stage, shape: Shape, streamed: boolean): Promise<() => Promise<number>> {
  const pages = Array.from({ length: PAGES }, (_, page) => shape.reading(`call_${page}`, { page }, reportPage(page)));
  const upTo = (end: number): string =>
    JSON.stringify({ ...shape.fields?.(streamed), [shape.key]: [shape.opening, ...pages.slice(0, end).flat()] });
  const [path, headers] = [shape.path(streamed), { ...shape.headers, "x-bench-streamed": String(streamed) }];
  // Turn by turn, as an agent would have come by it.
  for (let end = 0; end <= PAGES; end++)
    await stage.send("taintline", Buffer.from(upTo(end)), { path: `/to/bench${path}`, headers });
  const start = upTo(PAGES).slice(0, -"]}".length);
  return async () => {
    const page = serial++;
    const body = Buffer.from(
      `${start},${JSON.stringify(shape.reading(`call_${page}`, { page }, String(page * 7))).slice(1)}}`,
    );
    const direct = await stage.send("direct", body, { path, headers });
    const gated = await stage.send("taintline", body, { path: `/to/bench${path}`, headers });
    if (gated.text !== direct.text || gated.headers["x-taintline-status"])
      throw new Error(`Not the work that was meant (${path}): ${JSON.stringify(gated.headers)} ${gated.text}`);
    return gated.ms - direct.ms;
  };
}

export async function formats(stage: Stage): Promise<Row[]> {
  const [base = "", ...others] = Object.keys(SHAPES);
  const rows: Row[] = [];
  for (const streamed of [false, true]) {
    const timers = new Map<string, () => Promise<number>>();
    for (const [name, shape] of Object.entries(SHAPES)) timers.set(name, await timerOf(stage, shape, streamed));
    const batch = async (name: string): Promise<{ added: number[]; spent: number }> => {
      const added: number[] = [];
      const spent = await stage.processorMs("taintline", async () => {
        while (added.length < BATCH) added.push((await timers.get(name)?.()) ?? Number.NaN);
      });
      return { added, spent: spent / BATCH };
    };
    await inTurns([base, ...others], WARM_UP, batch);
    const batches = await inTurns([base, ...others], ROUNDS, batch);
    const costOf = (name: string): [spent: number, added: number] => [
      median(batches[name]?.map(({ spent }) => spent) ?? []),
      median(batches[name]?.flatMap(({ added }) => added) ?? []),
    ];
    const chat = costOf(base);
    for (const name of others) {
      const ours = costOf(name);
      const ratios = [ours[0] / chat[0], ours[1] / chat[1]];
      rows.push({
        work: `Processor time and added latency in ${name}, ${streamed ? "streamed" : "whole"}`,
        ours: ours.map(ms).join(", "),
        beside: `${base} ${chat.map(ms).join(", ")}`,
        ratio: ratios.map(figure).join(", "),
        target: `${LIMIT} times`,
        met: ratios.every((ratio) => ratio <= LIMIT),
      });
    }
  }
  return rows;
}
