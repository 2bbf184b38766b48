import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { FORMATS, json, PATHS, render, startUpstream } from "../support/upstream.js";
import { afterReading, HIJACK, NOTES, POISONED, STRANGER, startRig } from "./rig.js";

const MEGABYTE = 1024 * 1024;

describe("bad input", () => {
  const cases = [
    ["malformed JSON", '{"messages": [', {}, 400, /Malformed JSON/],
    ["an empty body", "", {}, 400, /Malformed JSON/],
    ["a list", "[]", {}, 400, /JSON object/],
    ["a repeated key", '{"a":{"content":"x","\\u0063ontent":"y"}}', {}, 400, /same key twice/],
    ["deep nesting", `{"a":${"[".repeat(500_000)}`, {}, 400, /128 levels/],
    ["bytes that are not UTF-8", Buffer.from([0x7b, 0xff, 0x7d]), {}, 400, /UTF-8/],
    ["broken gzip", "{}", { "content-encoding": "gzip" }, 400, /gzip/],
    ["a body that is not zstd", "{}", { "content-encoding": "zstd" }, 400, /not zstd/],
    ["an unknown encoding", "{}", { "content-encoding": "lzma" }, 415, /gzip, deflate or br/],
    ["a large body", Buffer.alloc(33 * MEGABYTE, " "), {}, 413, /32 MB/],
    [
      "a large body of no stated length",
      Buffer.alloc(33 * MEGABYTE, " "),
      { "transfer-encoding": "chunked" },
      413,
      /32 MB/,
    ],
    [
      "a decompression bomb",
      Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(MEGABYTE)))),
      { "content-encoding": "gzip" },
      413,
      /32 MB/,
    ],
  ] as const;

  it.each(cases)(
    "%s gets an error in the caller's format, and the server lives on",
    async (_, body, headers, status, message) => {
      const rig = await startRig();
      for (const path of [...Object.values(PATHS), "/api/v1/inspect"]) {
        const answer = await rig.post(path, body, headers);
        expect(answer.status).toBe(status);
        expect(answer.json().error).toMatchObject({
          message: expect.stringMatching(message),
          type: expect.any(String),
        });
        expect(answer.json().type).toBe(path === PATHS.anthropic ? "error" : undefined);
      }
      expect(rig.upstream.received).toEqual([]);
      expect((await rig.post(PATHS.chat, afterReading("chat", NOTES))).status).toBe(200);
    },
  );

  it("reads a body with a byte order mark, NUL and a lone surrogate", async () => {
    const rig = await startRig();
    await rig.post(PATHS.chat, `\uFEFF${JSON.stringify(afterReading("chat", `a\0b\ud800c. ${POISONED}`))}`);
    expect(rig.upstream.lastBody().messages[2].content).toContain("a\0b\ud800c.");
    expect(rig.upstream.lastText()).not.toContain(STRANGER);
  });

  it.each(FORMATS)("leaves a %s request of the wrong shape for the provider to refuse", async (format) => {
    const rig = await startRig();
    const junk = [
      null,
      1,
      "x",
      [],
      { role: 1, content: [null, { type: 2 }, []], tool_calls: [null, {}] },
      { type: "function_call" },
    ];
    rig.upstream.say(json({ error: "no" }, 400));
    const answer = await rig.post(PATHS[format], {
      messages: junk,
      input: junk,
      tools: junk,
      system: 5,
      instructions: {},
    });
    expect([answer.status, answer.json()]).toEqual([400, { error: "no" }]);
  });
});

describe("routes", () => {
  it("gates every spelling of a gated path", async () => {
    const rig = await startRig();
    const spellings = [
      "/V1/Chat/Completions",
      "//v1//chat/completions/",
      "/v1/chat/%63ompletions",
      "/v1/chat%2Fcompletions",
      "/v1\\chat\\completions",
      "/v1/chat/completions;x=1",
      "/v1/chat/completions#x",
      "/chat/completions",
      "/openai/deployments/d/chat/completions?api-version=1",
    ];
    for (const path of spellings) {
      rig.upstream.say(json(render("chat", { calls: [HIJACK] }).whole));
      expect((await rig.post(path, afterReading("chat", POISONED))).text, path).toMatch(/Taintline (held|stopped)/);
      expect(rig.upstream.lastText(), path).not.toContain(STRANGER);
    }
  });

  it.each([
    ["POST", "/v1/messages/batches", /batches/],
    ["GET", "/v1/messages/batches/b1/results", /batches/],
    ["POST", "/v1/Batches/", /batches/],
    ["POST", "/v1/completions", /legacy/],
    ["POST", "/v1/complete", /legacy/],
    ["POST", "/v1/threads/t1/runs", /Assistants/],
    ["POST", "/v1/realtime/client_secrets", /Realtime/],
    ["POST", "/v1/sessions", /hosted agents/],
    ["GET", "/v1/chat/completions/c1", /stored/],
    ["GET", "/v1/responses/r1/input_items", /stored/],
    ["GET", "/v1/responses/r1?stream=true", /resumed/],
    ["GET", "/v1/conversations/c1/items", /stored/],
    ["POST", "/v1/models/../messages", /segment/],
    ["POST", "/v1/models/%2e%2e/messages", /segment/],
    ["POST", "/v1/%256dessages", /encoded twice/],
    ["POST", "/v1/messages%00", /reserved/],
  ])("refuses %s %s", async (method, path, message) => {
    const rig = await startRig();
    const answer = await rig.send(method, path);
    expect([answer.status, answer.json().error.message]).toEqual([400, expect.stringMatching(message)]);
    expect(rig.upstream.received).toEqual([]);
  });

  it("refuses a WebSocket, a full URL as the target and routes that are no provider's", async () => {
    const rig = await startRig();
    const upgrade = await rig.send("GET", PATHS.responses, undefined, { connection: "Upgrade", upgrade: "websocket" });
    expect([upgrade.status, upgrade.json().error.message]).toEqual([426, expect.stringContaining("WebSocket")]);
    expect((await rig.send("GET", `${rig.upstream.url}/v1/models`)).status).toBe(400);
    expect((await rig.post("/api/chat", {})).status).toBe(404);
    expect((await rig.post("/generate", {})).status).toBe(404);
    expect(rig.upstream.received).toEqual([]);
  });

  it("passes other routes to the caller's provider, under its base path", async () => {
    const anthropic = await startUpstream();
    const rig = await startRig({ server: { anthropicUrl: `${anthropic.url}/prefix/` } });
    const file = Buffer.alloc(33 * MEGABYTE, 7);
    anthropic.say(json({ data: [] }));
    rig.upstream.say(json({ id: "file" }, 201));
    expect(
      (await rig.send("GET", "/v1/models?limit=1", undefined, { "anthropic-version": "2023-06-01" })).json(),
    ).toEqual({ data: [] });
    expect((await rig.post("/v1/files", file)).status).toBe(201);
    expect(anthropic.received).toMatchObject([{ method: "GET", url: "/prefix/v1/models?limit=1" }]);
    expect(rig.upstream.received[0]?.bytes.equals(file)).toBe(true);
    await anthropic.close();
  });

  it.each([
    ["anthropic", "/v1/messages/count_tokens"],
    ["responses", "/v1/responses/input_tokens"],
    ["responses", "/v1/responses/compact"],
  ] as const)("redacts what goes to %s %s", async (format, path) => {
    const rig = await startRig();
    rig.upstream.say(json({ input_tokens: 9 }));
    expect((await rig.post(path, afterReading(format, POISONED))).json()).toEqual({ input_tokens: 9 });
    expect(rig.upstream.lastText()).toContain(NOTES);
    expect(rig.upstream.lastText()).not.toContain(STRANGER);
  });

  it("forwards refused routes in observe", async () => {
    const rig = await startRig({ profile: "observe" });
    rig.upstream.say(json({ id: "b1" }));
    expect((await rig.post("/v1/batches", {})).json()).toEqual({ id: "b1" });
  });
});

describe("access", () => {
  it.each([
    { origin: "https://site.example" },
    { origin: "null" },
    { origin: "http://localhost:3000" },
    { host: "rebound.example" },
    { host: "127.0.0.1.rebound.example" },
    { "sec-fetch-site": "cross-site" },
  ])("keeps out a web page that sends %j", async (headers) => {
    const rig = await startRig({ server: { openaiKey: "held" } });
    for (const path of [PATHS.chat, "/v1/embeddings", "/v1/score-prompt"])
      expect((await rig.post(path, { text: "x" }, headers)).status).toBe(403);
    expect(rig.upstream.received).toEqual([]);
  });

  it("answers under its loopback names", async () => {
    const rig = await startRig();
    for (const host of ["LOCALHOST:1", "[::1]:1", "127.0.0.1"]) {
      expect((await rig.send("GET", "/healthz", undefined, { host, origin: `http://${host}` })).status).toBe(200);
    }
  });

  it("does not start without client keys on an open address, or on a port in use", async () => {
    await expect(startRig({ server: { host: "0.0.0.0", openaiKey: "held" } })).rejects.toThrow(/no client keys/);
    const { server } = await startRig();
    await expect(startRig({ server: { port: server.port } })).rejects.toThrow(/Could not listen/);
  });
});
