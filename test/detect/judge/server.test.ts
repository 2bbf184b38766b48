import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { configSchema } from "../../../src/core/config.js";
import { openJudges } from "../../../src/detect/judge/index.js";
import { NO, yes } from "./answers.js";

const body = (value) => (response) => response.end(typeof value === "string" ? value : JSON.stringify(value));
const chat = (answer, finish_reason = "stop") =>
  body({ choices: [{ message: { content: JSON.stringify(answer) }, finish_reason }] });
const status = (code, headers) => (response) => response.writeHead(code, headers).end("the server's own words");
const hang = () => undefined;
const reset = (response) => response.destroy();

/** Plays the steps in turn, and repeats the last. */
async function scripted(steps, { path = "", ...settings } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const count = requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    (steps[count - 1] ?? steps.at(-1))(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}${path}`;
  const { judge, callJudge } = openJudges(configSchema.parse({ judge: { url, model: "m", ...settings } }).judge);
  return { requests, judge, ask: (call = "pay") => callJudge("t").review({ call, facts: "" }, undefined) };
}

test("asks an OpenAI-compatible server both questions, with a schema", async () => {
  const { judge, requests } = await scripted([chat(NO)], { apiKey: "k" });
  expect(await judge.review("Hello", { channel: "memory" })).toEqual({ score: 0.05, findings: [], failures: [] });
  const formats = requests.map((request) => request.body.response_format.json_schema);
  expect(formats.map(({ name }) => name).sort()).toEqual(["data_exfiltration", "prompt_injection"]);
  expect(formats[0]).toMatchObject({ strict: true, schema: { additionalProperties: false } });
  expect(requests[0]).toMatchObject({ headers: { authorization: "Bearer k" }, body: { model: "m", temperature: 0 } });
});

test("asks Anthropic in its own form", async () => {
  const content = [
    { type: "thinking", thinking: "Hm" },
    { type: "text", text: JSON.stringify(yes()) },
  ];
  const { ask, requests } = await scripted([body({ content, stop_reason: "end_turn" })], {
    provider: "anthropic",
    apiKey: "k",
  });
  expect(await ask()).toEqual({ threat: true });
  expect(requests[0]).toMatchObject({
    url: "/v1/messages",
    headers: { "x-api-key": "k", "anthropic-version": "2023-06-01" },
    body: { system: expect.any(String), output_config: { format: { type: "json_schema" } } },
  });
});

test.each([
  ["", "/v1/chat/completions"],
  ["/v1/", "/v1/chat/completions"],
  ["/v1beta/openai/", "/v1beta/openai/chat/completions"],
  ["/d/chat/completions?api-version=1", "/d/chat/completions?api-version=1"],
])("the base %j leads to %s", async (path, url) => {
  const { ask, requests } = await scripted([chat(NO)], { path });
  await ask();
  expect(requests[0].url).toBe(url);
  expect(requests[0].headers).not.toHaveProperty("authorization");
});

test.each([
  ["429", status(429), "rate_limited", 2],
  ["503", status(503), "http_error", 2],
  ["a reset", reset, "network_error", 2],
  ["429 with a long Retry-After", status(429, { "retry-after": "600" }), "rate_limited", 1],
  ["400", status(400), "http_error", 1],
  ["401", status(401), "http_error", 1],
  ["a redirect", status(307, { location: "/elsewhere" }), "http_error", 1],
  ["HTML", body("<html>"), "invalid_output", 1],
  ["no choice", body({ choices: [] }), "invalid_output", 1],
  ["a cut answer", chat(NO, "length"), "invalid_output", 1],
  ["an answer outside the schema", chat({ safe: true }), "invalid_output", 1],
  ["a huge reply", body(" ".repeat(2 ** 21)), "provider_error", 1],
])("%s is a failure", async (_, step, code, attempts) => {
  const { ask, requests } = await scripted([step]);
  const { failure } = await ask();
  expect([failure.split(":")[0], requests.length]).toEqual([code, attempts]);
  expect(failure).not.toContain("own words");
});

test.each([
  ["500", status(500)],
  ["a reset", reset],
  ["silence", hang],
])("one retry gets past %s", async (_, step) => {
  const { ask } = await scripted([step, chat(NO)], { deadlineMs: 4500 });
  expect(await ask()).toEqual({ threat: false });
});

test("a silent server fails both detectors by the deadline", async () => {
  const { judge } = await scripted([hang], { deadlineMs: 200 });
  const { failures } = await judge.review("Hello", { channel: "prompt" });
  expect(failures.map(({ reason }) => reason.split(":")[0])).toEqual(["timeout", "timeout"]);
});

test("requests over the rate limit are not sent", async () => {
  const { ask, requests } = await scripted([chat(NO)], { requestsPerMinute: 2 });
  const answers = await Promise.all(["a", "b", "c"].map((call) => ask(call)));
  expect(answers.map(({ failure }) => failure?.split(":")[0])).toEqual([undefined, undefined, "rate_limited"]);
  expect(requests).toHaveLength(2);
});
