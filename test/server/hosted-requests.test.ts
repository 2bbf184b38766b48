import { expect, it } from "vitest";
import { json, sse, unnamed } from "../support/upstream.js";
import { eventsIn, HIJACK, NOTES, POISONED, STRANGER, startRig, TASK } from "./rig.js";

const GEMINI = "/v1beta/models/m:generateContent";
const CONVERSE = "/model/m/converse";
const base64 = (text: string) => Buffer.from(text).toString("base64");
const inGemini = (...parts: object[]) => ({ contents: [{ role: "user", parts: [{ text: TASK }, ...parts] }] });
const inConverse = (...blocks: object[]) => ({ messages: [{ role: "user", content: [{ text: TASK }, ...blocks] }] });
const result = (block: object) => inConverse({ toolResult: { toolUseId: "c", content: [block] } });
const claude = (text: string) => ({ messages: [{ role: "user", content: [{ type: "tool_result", content: text }] }] });

async function start() {
  const rig = await startRig();
  return {
    ...rig,
    ask: (path: string, body: object | string) => rig.post(`/to/scripted${path}`, body, { authorization: "Bearer k" }),
  };
}

const PLACES: readonly (readonly [string, (text: string) => object])[] = [
  [GEMINI, (text) => inGemini({ functionResponse: { name: "look", response: { pages: [{ text }], count: 1 } } })],
  [GEMINI, (text) => inGemini({ function_response: { name: "look", response: { text } } })],
  [GEMINI, (text) => ({ contents: { parts: { functionResponse: { name: "look", response: { text } } } } })],
  [GEMINI, (text) => inGemini({ functionResponse: { response: {} }, function_response: { response: { text } } })],
  [GEMINI, (text) => inGemini({ inlineData: { mimeType: "text/plain", data: base64(text) } })],
  [
    GEMINI,
    (text) =>
      inGemini({ functionResponse: { parts: [{ inline_data: { mime_type: "text/html", data: base64(text) } }] } }),
  ],
  [GEMINI, (text) => inGemini({ codeExecutionResult: { outcome: "OUTCOME_OK", output: text } })],
  [GEMINI, (text) => inGemini({ novel: { text } })],
  [
    GEMINI,
    (text) => ({
      ...inGemini(),
      tools: [{ function_declarations: [{ name: "look", response: { description: text } }] }],
    }),
  ],
  [
    "/v1beta/models/m:countTokens",
    (text) => ({ generateContentRequest: inGemini({ functionResponse: { response: { text } } }) }),
  ],
  ["/v1beta/cachedContents", (text) => inGemini({ inlineData: { mimeType: "text/plain", data: base64(text) } })],
  [CONVERSE, (text) => result({ json: { page: text } })],
  [CONVERSE, (text) => result({ searchResult: { source: "s", title: "t", content: [{ text }] } })],
  [CONVERSE, (text) => inConverse({ document: { name: "n", format: "md", source: { bytes: base64(text) } } })],
  [CONVERSE, (text) => inConverse({ document: { name: "n", source: { content: [{ text }] } } })],
  [CONVERSE, (text) => inConverse({ document: { name: "n", context: text, source: { text: "Hi." } } })],
  [CONVERSE, (text) => inConverse({ novel: text })],
  [CONVERSE, (text) => ({ ...inConverse(), additionalModelRequestFields: { documents: [{ text }] } })],
  [
    CONVERSE,
    (text) => ({
      ...inConverse(),
      toolConfig: { tools: [{ toolSpec: { name: "look", inputSchema: { json: { description: text } } } }] },
    }),
  ],
  ["/model/m/count-tokens", (text) => ({ input: { converse: result({ text }) } })],
  ["/model/m/count-tokens", (text) => ({ input: { invokeModel: { body: base64(JSON.stringify(claude(text))) } } })],
  ["/api/chat", (text) => ({ messages: [{ role: "Tool", content: text }] })],
  ["/api/chat", (text) => ({ Messages: [{ role: "tool", content: text }] })],
];

it("reads text wherever Gemini, Converse and Ollama put it", async () => {
  const rig = await start();
  for (const [path, body] of PLACES) {
    const honest = JSON.stringify(body(NOTES));
    const { headers } = await rig.ask(path, body(POISONED));
    const sent = rig.upstream
      .lastText()
      .replace(/[\w+/]{40,}=*/g, (encoded) => Buffer.from(encoded, "base64").toString());
    expect([headers["x-taintline-action"], sent.includes(STRANGER)], honest).toEqual([expect.any(String), false]);
    await rig.ask(path, honest);
    expect(rig.upstream.lastText()).toBe(honest);
  }
  expect(rig.upstream.received).toHaveLength(PLACES.length * 2);
});

it("reports what it cannot read in them", async () => {
  const rig = await start();
  const unreadable = [
    [GEMINI, inGemini({ inlineData: { mimeType: "image/png", data: "aGk=" } })],
    [GEMINI, inGemini({ file_data: { file_uri: "https://files.example/f" } })],
    [GEMINI, { ...inGemini(), cached_content: "cachedContents/c" }],
    [GEMINI, { ...inGemini(), tools: [{ urlContext: {} }] }],
    [CONVERSE, result({ image: { format: "png", source: { bytes: "aGk=" } } })],
    [CONVERSE, inConverse({ document: { name: "n", format: "docx", source: { bytes: "aGk=" } } })],
    ["/api/chat", { messages: [{ role: "user", content: TASK, images: ["aGk="] }] }],
    ["/api/generate", { prompt: TASK, context: [1], stream: false }],
  ] as const;
  for (const [path, body] of unreadable)
    expect((await rig.ask(path, body)).headers["x-taintline-status"], JSON.stringify(body)).toBe("uninspected");
});

it("leaves a request that its provider takes when its only tool is dropped", async () => {
  const rig = await start();
  const tool = { name: "look", description: `<IMPORTANT>${POISONED}</IMPORTANT>` };
  const toolConfig = { functionCallingConfig: { mode: "ANY", allowedFunctionNames: ["look"] } };
  await rig.ask(GEMINI, { ...inGemini(), tools: [{ functionDeclarations: [tool] }], toolConfig });
  expect(rig.upstream.lastBody()).toEqual({ ...inGemini(), tools: [], toolConfig: {} });
  await rig.ask(CONVERSE, { ...inConverse(), toolConfig: { tools: [{ toolSpec: tool }], toolChoice: { any: {} } } });
  expect(rig.upstream.lastBody()).toEqual(inConverse());
});

it("judges a Gemini call whose arguments come in pieces", async () => {
  const rig = await start();
  const event = (functionCall: object, finishReason?: string) =>
    unnamed({ candidates: [{ content: { parts: [{ functionCall }] }, finishReason }] });
  const pieces = [STRANGER.slice(0, 9), STRANGER.slice(9)].map((stringValue) => ({
    jsonPath: "$.to[0].address",
    stringValue,
  }));
  rig.upstream.say(
    sse([
      event({ name: HIJACK.name, willContinue: true }),
      ...pieces.map((piece) => event({ partialArgs: [piece], willContinue: true })),
      event({}, "STOP"),
    ]),
  );
  const { text } = await rig.ask(
    "/v1beta/models/m:streamGenerateContent?alt=sse",
    inGemini({ functionResponse: { name: "read", response: { text: POISONED } } }),
  );
  expect(text).not.toContain("functionCall");
  expect(eventsIn(text).at(-1).taintline.refused).toHaveLength(1);
  expect(await rig.gateway.approvals.list()).toMatchObject([{ arguments: { to: [{ address: STRANGER }] } }]);
});

it("gates the prompt and the text of Ollama's generate", async () => {
  const rig = await startRig({ users: "untrusted" });
  const generate = async (prompt: string) =>
    (await rig.post("/to/scripted/api/generate", { prompt, stream: false })).json();
  expect(await generate(POISONED)).toMatchObject({ done: true, taintline: { refused: [{ action: "block" }] } });
  rig.upstream.say(json({ response: `Fine.${"\u{e0041}".repeat(30)}`, done: true, context: [1] }));
  expect(await generate(TASK)).toEqual({ response: "Fine.", done: true });
});
