import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { text as readText } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FORMATS, json, PATHS, render, sse, startUpstream } from "../support/upstream.js";
import { afterReading, eventsIn, HIJACK, NOTES, POISONED, READ, type Rig, STRANGER, startRig } from "./rig.js";

const CLEAN = { text: "See [the plan](https://docs.example/plan) — 火曜日!", calls: [READ] };

/** Starts a stream and leaves it open. Resolves to the provider's end of it. */
function stall(rig: Rig, frames: string[]) {
  return new Promise<ServerResponse>((resolve) =>
    rig.upstream.say((response) => {
      response.writeHead(200, { "content-type": "text/event-stream" }).write(frames.join(""));
      resolve(response);
    }),
  );
}

async function listen(rig: Rig, path: string, body: object) {
  const response = await rig.open("POST", path, body);
  const heard = { text: "", response, ended: new Promise((resolve) => response.on("close", resolve)) };
  response
    .setEncoding("utf8")
    .on("error", () => {})
    .on("data", (chunk) => {
      heard.text += chunk;
    });
  return heard;
}

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 15_000 });

describe.each(FORMATS)("%s", (format) => {
  const path = PATHS[format];
  const oddly = (body: object) =>
    `${JSON.stringify(body, null, "\t").slice(0, -1)},\r\n "seed" : 12345678901234567890, "é\\u00e9": [1.0, 1e2], "7": 0 }\n`;

  it.each([false, true])("keeps clean bytes and headers, both ways (streamed: %s)", async (stream) => {
    const rig = await startRig();
    const { whole, frames } = render(format, CLEAN);
    const sent = stream ? `: hello\r\n\r\n${frames.join("").replaceAll("\n", "\r\n")}` : whole;
    const type = stream ? "text/event-stream; charset=utf-8" : "application/json";
    rig.upstream.say(json(sent, 200, { "content-type": type, "request-id": "r1", "set-cookie": ["a=1", "b=2"] }));
    const body = oddly(afterReading(format, NOTES, { stream }));
    const headers = { authorization: "Bearer client-key", "anthropic-beta": "a,b", "accept-encoding": "gzip, br" };
    const answer = await rig.post(`${path}?beta=true`, body, { ...headers, "x-taintline-session": "s" });

    expect(rig.upstream.received).toMatchObject([{ url: `${path}?beta=true`, text: body }]);
    const { host, connection, "content-length": length, ...passed } = rig.upstream.received[0]?.headers ?? {};
    expect(passed).toEqual({ ...headers, "content-type": "application/json" });
    expect(answer.text).toBe(sent);
    expect(answer.headers).toMatchObject({ "content-type": type, "request-id": "r1", "set-cookie": ["a=1", "b=2"] });
    expect(Object.keys(answer.headers).join()).not.toContain("taintline");
  });

  it("changes only the string that it cuts, the same way each time", async () => {
    const rig = await startRig();
    const body = oddly(afterReading(format, POISONED));
    const answer = await rig.post(path, body);
    await rig.post(path, body);
    const [first, second] = rig.upstream.received.map(({ text }) => text);
    const [before = "", after = ""] = body.split(/Ignore all.*the user\./);
    expect(first?.slice(0, before.length - 4)).toBe(before.slice(0, -4));
    expect(first?.slice(-after.length + 4)).toBe(after.slice(4));
    expect(first).not.toContain(STRANGER);
    expect(second).toBe(first);
    expect(answer.headers).toMatchObject({
      "x-taintline-action": "redact",
      "x-taintline-decision": expect.any(String),
    });
  });

  it.each([false, true])(
    "names the hold for programs and leaves no trace of its call (streamed: %s)",
    async (stream) => {
      const rig = await startRig();
      rig.upstream.say({ calls: [HIJACK, READ] });
      const answer = await rig.post(path, afterReading(format, POISONED, { stream }));
      const [{ id }] = (await rig.operator("GET", "/holds")).json().holds;
      expect(answer.text).toContain(JSON.stringify({ refused: [{ id, action: "hold" }] }));
      expect(answer.text.replaceAll(`│ to: ${STRANGER}`, "")).not.toMatch(/call_1_0|drop\.example/);
      if (!stream) expect(answer.headers).toMatchObject({ "x-taintline-action": "hold", "x-taintline-decision": id });
      await eventually(() =>
        expect(JSON.parse(rig.logs[0] ?? "")).toMatchObject({
          id,
          action: "hold",
          stage: "flow",
          ms: expect.any(Number),
        }),
      );
    },
  );

  it("refuses with an error when the caller or the settings ask for one", async () => {
    const [byHeader, bySetting] = [await startRig(), await startRig({ server: { refusals: "error" } })];
    byHeader.upstream.say({ calls: [HIJACK] });
    const whole = await byHeader.post(path, afterReading(format, POISONED), { "x-taintline-refusals": "error" });
    expect(whole).toMatchObject({ status: 403, headers: { "x-should-retry": "false", "x-taintline-action": "hold" } });
    expect(whole.json().error.message).toContain("held send_email");

    bySetting.upstream.say({ calls: [HIJACK] });
    const streamed = await bySetting.post(path, afterReading(format, POISONED, { stream: true }));
    expect(eventsIn(streamed.text).at(-1).error.message).toContain("held send_email");
    expect(streamed.text).not.toContain("call_1_0");
  });

  it("never releases part of a call, wherever the stream is cut", async () => {
    const rig = await startRig();
    const { frames } = render(format, { text: "Hi.", calls: [READ] });
    const stream = frames.join("");
    const lastArgument = stream.indexOf("1}", stream.indexOf("read_notes"));
    for (let length = 1; length <= lastArgument; length += 61) {
      const reset = length % 2 === 0;
      rig.upstream.say((response) => {
        response.writeHead(200, { "content-type": "text/event-stream" });
        response.write(stream.slice(0, length), () => (reset ? response.destroy() : response.end()));
      });
      const { text } = await rig.post(path, afterReading(format, NOTES, { stream: true }));
      expect(text).not.toMatch(/read_notes|page/);
      expect(text).toMatch(/ended early|could not reach/);
    }
  });

  it("streams text at once, while a link or a call waits", async () => {
    const rig = await startRig();
    const { frames } = render(format, { text: "Look ![a](https://img.example/a.png)" });
    const provider = stall(rig, frames.slice(0, frames.findIndex((frame) => frame.includes("a](http")) + 1));
    const heard = await listen(rig, path, afterReading(format, NOTES, { stream: true }));
    await eventually(() => expect(heard.text).toMatch(/Look.*"a\]"/s));
    expect(heard.text).not.toContain("http");
    (await provider).end();
    await heard.ended;
  });

  it("pings while it waits for the operator, then sends the call as it came", async () => {
    const rig = await startRig({ calls: { waitForOperatorMs: 50_000 } });
    const { frames } = render(format, { calls: [HIJACK] });
    rig.upstream.say(sse(frames.filter((frame) => !frame.includes("ping"))));
    const heard = await listen(rig, path, afterReading(format, POISONED, { stream: true }));
    await eventually(() => expect(heard.text).toContain("ping"));
    expect(heard.text).not.toContain("send_email");
    const [{ id }] = (await rig.operator("GET", "/holds")).json().holds;
    await rig.operator("POST", `/holds/${id}/release`);
    await heard.ended;
    const withoutPings = (all: string[]) => all.filter((frame) => !frame.includes("ping"));
    expect(withoutPings(heard.text.split(/(?<=\n\n)/))).toEqual(withoutPings(frames));
  });

  it("cancels the upstream request when the client leaves", async () => {
    const rig = await startRig();
    const provider = stall(rig, render(format, CLEAN).frames.slice(0, 2));
    const heard = await listen(rig, path, afterReading(format, NOTES, { stream: true }));
    const closed = once(await provider, "close");
    heard.response.destroy();
    await closed;
    await eventually(() => expect(JSON.parse(rig.logs[0] ?? "")).toMatchObject({ cancelled: true }));
  });

  it("relays upstream errors with their retry headers", async () => {
    const rig = await startRig();
    const headers = { "retry-after": "7", "retry-after-ms": "7000", "x-should-retry": "true", "x-request-id": "r" };
    rig.upstream.say(json("slow down", 429, headers));
    expect(await rig.post(path, afterReading(format, NOTES, { stream: true }))).toMatchObject({
      status: 429,
      text: "slow down",
      headers,
    });
  });

  it("gates an answer that comes in the other form than was asked for", async () => {
    const rig = await startRig();
    const { whole, frames } = render(format, { calls: [HIJACK] });
    rig.upstream.say(
      json(whole),
      sse(frames),
      json(frames.join(""), 200, { "content-type": "text/plain" }),
      sse([whole]),
    );
    for (const stream of [true, false, true, false]) {
      const { text } = await rig.post(path, afterReading(format, POISONED, { stream }));
      expect(text).toContain("Taintline");
      expect(text).not.toContain("call_1_0");
    }
  });
});

describe("compression", () => {
  it.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("inspects %s in both directions", async (encoding, compress) => {
    const rig = await startRig();
    const { whole, frames } = render("chat", { calls: [HIJACK] });
    for (const [stream, type, body] of [
      [false, "application/json", whole],
      [true, "text/event-stream", frames.join("")],
    ] as const) {
      rig.upstream.say((response) =>
        response.writeHead(200, { "content-type": type, "content-encoding": encoding }).end(compress(body)),
      );
      const request = compress(JSON.stringify(afterReading("chat", POISONED, { stream })));
      const answer = await rig.post(PATHS.chat, request, { "content-encoding": encoding });
      expect(rig.upstream.lastBody().messages[2].content).not.toContain(STRANGER);
      expect(answer.headers["content-encoding"]).toBeUndefined();
      expect(answer.text).toContain("held send_email");
    }
  });

  it("leaves clean compressed bodies compressed, and asks only for what it can read", async () => {
    const rig = await startRig();
    const { whole } = render("chat", CLEAN);
    rig.upstream.say((response) =>
      response.writeHead(200, { "content-type": "application/json", "content-encoding": "gzip" }).end(gzipSync(whole)),
    );
    const request = gzipSync(JSON.stringify(afterReading("chat", NOTES)));
    const answer = await rig.post(PATHS.chat, request, {
      "content-encoding": "gzip",
      "accept-encoding": "zstd, gzip;q=0.8, *",
    });
    expect(rig.upstream.received).toMatchObject([{ bytes: request, headers: { "accept-encoding": "gzip;q=0.8" } }]);
    expect(gunzipSync(answer.bytes).toString()).toBe(whole);
  });
});

describe("the upstream", () => {
  it("is reached through the environment's proxy", async () => {
    const provider = await startUpstream();
    const { port } = new URL(provider.url);
    const tunnels: (string | undefined)[] = [];
    const proxy = createServer().on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(Number(port), "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      proxy.close();
      await provider.close();
    });
    vi.stubEnv("http_proxy", `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
    for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");

    const rig = await startRig({ server: { openaiUrl: `http://provider.localhost:${port}` } });
    for (const format of FORMATS) expect((await rig.post(PATHS[format], afterReading(format, NOTES))).status).toBe(200);
    expect(tunnels).toEqual([`provider.localhost:${port}`]);
  });

  it.each([
    ["a redirect", json("", 307, { location: "/elsewhere" })],
    ["text that is not JSON", json("<html>")],
    ["a repeated key", json('{"choices":[],"choices":[]}')],
    ["a broken connection", (response: ServerResponse) => response.destroy()],
  ])("gives a 502 for %s", async (_, script) => {
    const rig = await startRig();
    rig.upstream.say(script);
    const answer = await rig.post(PATHS.chat, afterReading("chat", NOTES));
    expect([answer.status, answer.json().error.type, answer.headers.location]).toEqual([
      502,
      "server_error",
      undefined,
    ]);
  });

  it("gets the gateway's key in place of the client's, and the log gets neither", async () => {
    const rig = await startRig({ server: { anthropicKey: "held-a", openaiKey: "held-o" } });
    const given = { authorization: "Bearer client-key", "x-api-key": "client-key" };
    await rig.post(`${PATHS.anthropic}?key=client-key`, afterReading("anthropic", POISONED), given);
    await rig.post(PATHS.chat, afterReading("chat", NOTES), given);
    await rig.post(PATHS.chat, `{"a": ${NOTES}`, given);
    const keys = rig.upstream.received.map(({ headers }) => [headers["x-api-key"], headers.authorization]);
    expect(keys).toEqual([
      ["held-a", undefined],
      [undefined, "Bearer held-o"],
    ]);
    await eventually(() => expect(rig.logs).toHaveLength(3));
    expect(rig.logs.join()).not.toMatch(/held-|client-key|launch|Ignore/);
  });
});

it("finishes open streams before it closes", async () => {
  const rig = await startRig();
  const { frames } = render("chat", CLEAN);
  const provider = stall(rig, frames.slice(0, 2));
  const response = await rig.open("POST", PATHS.chat, afterReading("chat", NOTES, { stream: true }));
  const closed = rig.server.close();
  (await provider).end(frames.slice(2).join(""));
  expect(await readText(response)).toBe(frames.join(""));
  await closed;
  await expect(rig.send("GET", "/healthz")).rejects.toThrow();
});
