import { once } from "node:events";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI, { AzureOpenAI, toFile } from "openai";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { throwAlert } from "../../../src/forensics/alerts/callbacks.js";
import { createGuard } from "../../../src/integrations/library/guard.js";
import { connect, type RemoteGuard } from "../../../src/integrations/remote.js";
import { type TraceOptions, trace } from "../../../src/integrations/trace/index.js";
import { afterReading, HIJACK, POISONED, STRANGER } from "../../server/rig.js";
import { json, render, sse, startUpstream } from "../../support/upstream.js";
import { LIGHT, sharedRig } from "./rig.js";

const { upstream, gateway, logs, url, guards } = await sharedRig();
const remote = guards["against a gateway"];
const KEY = "provider-key-for-tests";
const hello = { model: "scripted", messages: [{ role: "user" as const, content: "Hello" }] };
const poisoned = afterReading("chat", POISONED) as typeof hello;
const plain = (base = "/v1") => new OpenAI({ baseURL: upstream.url + base, apiKey: KEY, maxRetries: 0 });
const traced = (options: TraceOptions = {}, base?: string) => trace(plain(base), { guard: remote, ...options });

/** The gateway, with a record of what it was told. */
function watched(before: (route: string) => unknown = () => {}) {
  const told: string[] = [];
  const request = async (method: string, route: string, body?: object) => {
    told.push(`${method} ${route} ${JSON.stringify(body)}`);
    await before(route);
    return remote.request(method, route, body);
  };
  return { told, guard: { ...remote, request } as RemoteGuard };
}

describe.each(Object.entries(guards))("%s", (_, guard) => {
  it("keeps the bytes of a clean stream, and of its request", async () => {
    const { frames } = render("chat", { text: "Grüße 🦊, see https://docs.example/start for more." });
    upstream.say(sse(frames), sse(frames));
    await plain()
      .chat.completions.create({ ...hello, stream: true })
      .asResponse();
    const direct = upstream.received.at(-1);
    const answer = await traced({ guard, session: "clean" })
      .chat.completions.create({ ...hello, stream: true })
      .asResponse();
    expect(await answer.text()).toBe(frames.join(""));
    expect(upstream.received.at(-1)).toEqual(direct);
  });

  it("hands text on before the answer ends, and cancels the provider's request with the stream", async () => {
    let closed: Promise<unknown> | undefined;
    upstream.say((response) => {
      closed = once(response, "close");
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(render("chat", { text: "Early. More." }).frames.slice(0, 2).join(""));
    });
    let text = "";
    for await (const chunk of await traced({ guard }).chat.completions.create({ ...hello, stream: true })) {
      text += chunk.choices[0]?.delta.content;
      if (text) break;
    }
    expect(text).toBe("Early. ");
    await closed;
  });

  it("gives an error and no part of a call when the stream is cut", async () => {
    upstream.say(sse(render("chat", { calls: [HIJACK] }).frames.slice(0, 5)));
    const answer = await traced({ guard })
      .chat.completions.create({ ...poisoned, stream: true })
      .asResponse();
    const text = await answer.text();
    expect(text).toContain("the stream ended early");
    expect(text).not.toContain(HIJACK.name);
  });

  it("refuses with an error when asked to, and names the decision in headers otherwise", async () => {
    upstream.say({ calls: [HIJACK] }, { calls: [HIJACK] });
    await expect(traced({ guard, refusals: "error" }).chat.completions.create(poisoned)).rejects.toMatchObject({
      status: 403,
      code: "held",
    });
    const { response } = await traced({ guard }).chat.completions.create(poisoned).withResponse();
    expect(response.headers.get("x-taintline-action")).toBe("hold");
  });

  it("passes the provider's errors, and refuses an answer that it cannot read", async () => {
    upstream.say(json({ error: { message: "Slow down" } }, 429), json("<html>"));
    await expect(traced({ guard }).chat.completions.create(hello)).rejects.toThrow("429 Slow down");
    await expect(traced({ guard }).chat.completions.create(hello)).rejects.toMatchObject({
      code: "bad_upstream_answer",
    });
  });
});

it("shows the gateway no key, and no body of a route without gates", async () => {
  const { told, guard } = watched();
  const client = traced({ guard }).withOptions({
    defaultQuery: { key: KEY },
    defaultHeaders: { "x-taintline-key": KEY },
  });
  upstream.say({ text: "Hi" }, json({ data: [] }), json({ id: "file" }));
  await client.chat.completions.create(hello);
  await client.embeddings.create({ model: "scripted", input: "private words" });
  await client.files.create({ file: await toFile(Buffer.from("private words"), "a.txt"), purpose: "user_data" });
  expect(upstream.received.slice(-2).map(({ text }) => text.includes("private words"))).toEqual([true, true]);
  expect(upstream.received.at(-1)?.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(told).toHaveLength(4);
  expect(told.join()).not.toMatch(/provider-key|private words/);
});

it.each(["/api/v1", "/a2a/openai", "/v1beta/openai/", ""])("gates under the base path %j", async (base) => {
  await traced({}, base).chat.completions.create(poisoned);
  expect(upstream.lastText()).not.toContain(STRANGER);
});

it("keeps an Azure client's deployment, and a client's own fetch", async () => {
  const own = vi.fn(fetch);
  const azure = new AzureOpenAI({
    baseURL: `${upstream.url}/openai`,
    apiKey: KEY,
    apiVersion: "1",
    deployment: "d",
    fetch: own,
  });
  await trace(azure, { guard: remote }).chat.completions.create(poisoned);
  expect(upstream.received.at(-1)?.url).toBe("/openai/deployments/d/chat/completions?api-version=1");
  expect(upstream.lastText()).not.toContain(STRANGER);
  expect(own).toHaveBeenCalledOnce();
});

it("gates a count of tokens, and refuses routes whose answers it could not review", async () => {
  const client = trace(new Anthropic({ baseURL: upstream.url, apiKey: KEY }), { guard: remote });
  upstream.say(json({ input_tokens: 7 }));
  expect(await client.messages.countTokens(afterReading("anthropic", POISONED) as never)).toEqual({ input_tokens: 7 });
  expect(upstream.lastText()).not.toContain(STRANGER);
  await expect(client.messages.batches.create({ requests: [] })).rejects.toThrow("does not forward batches");
  await expect(client.post("/model/m/invoke", { body: {} })).rejects.toThrow("Bedrock");
});

it("changes the options of a traced client, and takes names from a request's headers", async () => {
  const { told, guard } = watched();
  upstream.say({ calls: [HIJACK] });
  const client = trace(traced({ guard, session: "first", agent: "mailer" }), { session: "zweite Sitzung ✓" });
  await client.chat.completions.create(poisoned, { headers: { "X-Taintline-Agent": "clerk" } });
  expect(await gateway.approvals.list({ session: "zweite Sitzung ✓" })).toMatchObject([{ agent: "clerk" }]);
  expect(Object.keys(upstream.received.at(-1)?.headers ?? {}).join()).not.toContain("taintline");
  expect(told).toHaveLength(2);
});

it("logs a stream's beginning and end, and not each piece", async () => {
  upstream.say({ text: "A long answer. ".repeat(40) });
  const start = logs.length;
  await traced().chat.completions.stream(hello).finalContent();
  await vi.waitFor(() => expect(logs.slice(start).filter((line) => line.includes("/answer"))).toHaveLength(1));
});

it("calls onAlert once for each decision, and stops where it throws", async () => {
  const heard: string[] = [];
  const guard = await createGuard({
    ...LIGHT,
    alerts: { from: "redact" },
    onAlert: [
      ({ event }) => void heard.push(event.kind),
      (alert) => (alert.event.kind === "tool_call" ? throwAlert(alert) : undefined),
    ],
  });
  onTestFinished(() => guard.close());
  upstream.say({ text: "Read." }, { calls: [HIJACK] });
  await traced({ guard }).chat.completions.create(poisoned);
  await expect(traced({ guard }).chat.completions.create(poisoned)).rejects.toMatchObject({
    status: 403,
    code: "alert",
  });
  expect(heard).toEqual(["tool_result", "tool_call"]);
});

describe("a failing gateway", () => {
  it("is named when it is down, slow or another program, and the provider is not asked", async () => {
    const [other, gone] = await Promise.all([startUpstream(), startUpstream()]);
    onTestFinished(() => other.close());
    await gone.close();
    other.say(() => {}, json({}));
    const asked = upstream.received.length;
    const ask = (guard: RemoteGuard) => traced({ guard }).chat.completions.create(hello);
    await expect(ask(connect({ url: gone.url }))).rejects.toThrow(/No Taintline gateway answers.*ECONNREFUSED/);
    await expect(ask(connect({ url: other.url, timeoutMs: 500 }))).rejects.toThrow("did not answer within 500 ms");
    await expect(ask(connect({ url: other.url }))).rejects.toThrow("not a Taintline gateway's");
    expect(upstream.received).toHaveLength(asked);
  });

  it.each([false, true])("lets no answer through once it has lost the turn (streamed: %s)", async (stream) => {
    const { guard } = watched(
      (route) => route.endsWith("/answer") && connect({ url }).request("DELETE", route.slice(0, -7)),
    );
    const { completions } = traced({ guard }).withOptions({ maxRetries: 2 }).chat;
    const asked = upstream.received.length;
    upstream.say({ calls: [HIJACK] });
    await expect(stream ? completions.stream(poisoned).finalMessage() : completions.create(poisoned)).rejects.toThrow(
      "No such turn is open",
    );
    expect(upstream.received).toHaveLength(asked + 1);
  });
});

it("names what is wrong with its arguments", () => {
  expect(() => trace({} as OpenAI)).toThrow("takes a client of the OpenAI or the Anthropic SDK");
  expect(() => traced({ guard: Promise.resolve(remote) as never })).toThrow("guard must be");
  expect(() => traced({ sessionId: "s" } as never)).toThrow("no option sessionId");
});
