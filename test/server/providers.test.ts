import { ConverseCommand, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { Sha256 } from "@smithy/core/checksum";
import { SignatureV4 } from "@smithy/signature-v4";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { ConfigInput } from "../../src/core/config.js";
import { joined } from "../../src/server/providers/account.js";
import { knownUrl } from "../../src/server/providers/known.js";
import { awsEvent } from "../support/hosted.js";
import { bytesOf, json, type Received, renderFor, startUpstream } from "../support/upstream.js";
import { bedrock, google, HOSTED_AGENTS, PROFILE_ARN } from "./hosted-agents.js";
import { afterReading, NOTES, POISONED, READ, STRANGER, startRig, TASK } from "./rig.js";

const [KEY, OTHER_KEY] = ["client-key-of-the-first", "client-key-of-the-second"];
const hello = { role: "user", content: TASK };
const claude = { anthropic_version: "v", messages: [hello] };
const contents = { contents: [{ parts: [{ text: TASK }] }] };
const converse = { messages: [{ role: "user" as const, content: [{ text: TASK }] }] };
const VERTEX = "/v1/projects/p/locations/us-east5/publishers";

/** A gateway whose upstream `up` is the rig's scripted provider, with these settings. */
async function rigWith(upstream: object, settings: ConfigInput = {}) {
  const rig = await startRig(settings);
  const upstreams = { up: { url: rig.upstream.url, ...upstream } };
  await rig.gateway.reload({ ...rig.gateway.config, upstreams });
  return rig;
}

const ROUTES = [
  ["/v1/messages", claude, "x-api-key"],
  ["/api/v1/chat/completions", { messages: [hello], stream: true }, "authorization"],
  ["/openai/v1/chat/completions", { messages: [hello] }, "authorization"],
  ["/openai/deployments/d/chat/completions?api-version=1", { messages: [hello] }, "api-key"],
  ["/openai/deployments/d/embeddings?api-version=1", {}, "api-key"],
  ["/v1beta/models/m:generateContent", contents, "x-goog-api-key"],
  ["/v1beta/models/m:streamGenerateContent?alt=sse", contents, "x-goog-api-key"],
  ["/v1beta/models/m:streamGenerateContent", contents, "x-goog-api-key"],
  ["/v1beta/models/m:embedContent", {}, "x-goog-api-key"],
  [`${VERTEX}/google/models/m:generateContent`, contents, "authorization"],
  [`${VERTEX}/anthropic/models/m@1:streamRawPredict`, { ...claude, stream: true }, "authorization"],
  [`/model/${encodeURIComponent(PROFILE_ARN)}/converse`, converse, "authorization"],
  ["/model/m/converse-stream", converse, "authorization"],
  ["/model/m/invoke-with-response-stream", claude, "authorization"],
  ["/model/amazon.nova-pro-v1%3A0/invoke-with-response-stream", converse, "authorization"],
  ["/model/mistral.pixtral/invoke-with-response-stream", { messages: [hello] }, "authorization"],
  ["/model/openai.gpt-oss/invoke", { messages: [hello] }, "authorization"],
  ["/model/amazon.titan-embed-text-v2%3A0/invoke", {}, "authorization"],
  ["/api/chat", { messages: [hello] }, "authorization"],
  ["/api/embed", {}, "authorization"],
] as const;

describe("a named upstream", () => {
  it("gets clean traffic byte for byte in every format, and the client's key", async () => {
    const rig = await rigWith({});
    const answer = { text: "Voilà 🦊, it is at https://docs.example/plan.", calls: [READ] };
    for (const [index, [url, fields]] of ROUTES.entries()) {
      const text = JSON.stringify(fields, null, 3);
      rig.upstream.say(answer);
      const { bytes } = await rig.post(`/to/up${url}`, text, { authorization: "Bearer theirs" });
      expect(rig.upstream.received.at(-1), url).toMatchObject({
        url,
        text,
        headers: { authorization: "Bearer theirs" },
      });
      const { whole, frames, isStream } = renderFor({ url, text }, answer, index + 1);
      expect(bytes.toString("latin1"), url).toBe(bytesOf(isStream ? frames : [whole]).toString("latin1"));
    }
  });

  it("gets a held key in its provider's own header, and no other", async () => {
    vi.stubEnv("UP_KEY", "held");
    onTestFinished(() => void vi.unstubAllEnvs());
    const rig = await rigWith({ keyVariable: "UP_KEY" }, { access: { keys: [{ key: KEY, tenant: "a" }] } });
    for (const [url, fields, header] of ROUTES) {
      await rig.post(`/to/up${url}`, fields, { [header]: KEY });
      const keys = Object.entries(rig.upstream.received.at(-1)?.headers ?? {}).filter(([name]) =>
        /key|auth/.test(name),
      );
      expect(keys, url).toEqual([[header, header === "authorization" ? "Bearer held" : "held"]]);
    }
    await rig.post("/to/up/v1beta/models/m:generateContent?key=theirs", contents, { "x-taintline-key": KEY });
    expect(rig.upstream.received.at(-1)?.url).toBe("/v1beta/models/m:generateContent");
  });

  it("is apart from the others, and open only to its tenants", async () => {
    const other = await startUpstream();
    onTestFinished(() => other.close());
    const keys = [KEY, OTHER_KEY].map((key, index) => ({ key, tenant: `t${index}` }));
    const rig = await startRig({
      access: { keys },
      upstreams: { other: { url: `${other.url}/api/v1`, tenants: ["t0"] } },
    });
    const post = (key: string) =>
      rig.post("/to/other/v1/chat/completions", afterReading("chat", NOTES), { "x-taintline-key": key });
    expect([(await post(KEY)).status, (await post(OTHER_KEY)).status]).toEqual([200, 404]);
    expect(other.received.map(({ url }) => url)).toEqual(["/api/v1/chat/completions"]);
    expect(rig.upstream.received).toEqual([]);
  });

  it("takes Google's uploads", async () => {
    const rig = await rigWith({});
    const start = { "x-goog-upload-url": "https://files.example/upload/v1beta/files?upload_id=1" };
    rig.upstream.say(
      json({}, 200, start),
      json({ file: { name: "files/f" } }, 200, { "x-goog-upload-status": "final" }),
    );
    const file = await google(`${rig.server.url}/to/up`).files.upload({
      file: new Blob([NOTES], { type: "text/plain" }),
    });
    expect([file.name, rig.upstream.lastText()]).toEqual(["files/f", NOTES]);
  });

  it("has an address without settings when it is well known, and a request chooses no other host", () => {
    const at = (name: string, path: string) => {
      const { origin, pathname } = new URL(knownUrl(name, path, () => "eu-west-1") ?? "");
      return origin + joined(pathname, path);
    };
    for (const path of ["/api/v1/models", "/v1/models", "/models"])
      expect(at("openrouter", path)).toBe("https://openrouter.ai/api/v1/models");
    expect(at("groq", "/v1/models")).toBe("https://api.groq.com/openai/v1/models");
    expect(at("vertex", VERTEX)).toBe(`https://us-east5-aiplatform.googleapis.com${VERTEX}`);
    expect(at("vertex", "/v1/locations/eu/m")).toMatch("https://aiplatform.eu.rep.googleapis.com/");
    expect(at("bedrock", "/model/m/converse")).toBe("https://bedrock-runtime.eu-west-1.amazonaws.com/model/m/converse");
    expect(() => at("vertex", "/v1/locations/site.example#/m")).toThrow(/location/);
  });
});

describe("errors", () => {
  it("reach each SDK in its own format, with the cause and the fix", async () => {
    const rig = await rigWith({});
    for (const [name, agent] of Object.entries(HOSTED_AGENTS))
      await expect(agent(`${rig.server.url}/to/upp`, true).say(TASK), name).rejects.toThrow(
        /no upstream .{1,2}upp.*one of up.*upstreams\.upp\.url/,
      );
  });

  it.each([
    [
      "/to/up/v1beta/interactions",
      {},
      { error: { status: "INVALID_ARGUMENT", message: expect.stringContaining(":generateContent") } },
    ],
    [
      "/to/up/v1beta/models/m:batchGenerateContent",
      {},
      { error: { code: 400, message: expect.stringContaining("batches") } },
    ],
    [`/to/up${VERTEX}/meta/models/m:rawPredict`, {}, { error: { message: expect.stringContaining("does not know") } }],
    [
      "/to/up/model/meta.llama/invoke",
      { prompt: TASK },
      { __type: "ValidationException", message: expect.stringContaining("Use Converse") },
    ],
    ["/to/up/api/new", {}, { error: expect.stringContaining("/api/chat") }],
    ["/api/chat", {}, { error: expect.stringContaining("/to/ollama") }],
    ["/to/constructor/v1/messages", claude, { type: "error", error: { type: "not_found_error" } }],
  ])("name a gated route in place of %s", async (path, body, expected) => {
    const rig = await rigWith({});
    expect((await rig.post(path, body, { authorization: "Bearer theirs" })).json()).toMatchObject(expected);
    expect(rig.upstream.received).toEqual([]);
  });

  it.each([
    [-1, /message checksum/],
    [2, /checksum of a frame's length/],
  ])("end a stream whose frame is damaged at byte %i", async (at, message) => {
    const rig = await rigWith({});
    const damaged = awsEvent("contentBlockDelta", { contentBlockIndex: 0, delta: { text: "Hi" } });
    damaged.writeUInt8((damaged.at(at) ?? 0) ^ 1, (at + damaged.length) % damaged.length);
    rig.upstream.say((response) => response.end(bytesOf([awsEvent("messageStart", { role: "assistant" }), damaged])));
    const { stream = [] } = await bedrock(`${rig.server.url}/to/up`).send(
      new ConverseStreamCommand({ modelId: "m", ...converse }),
    );
    await expect(async () => {
      for await (const event of stream) expect(event).toHaveProperty("messageStart");
    }).rejects.toThrow(message);
  });

  it("keep the provider's own exception in a stream", async () => {
    const rig = await rigWith({});
    const bytes = awsEvent("throttlingException", { message: "Slow down." }, "exception");
    rig.upstream.say((response) => response.end(bytes));
    expect((await rig.post("/to/up/model/m/converse-stream", converse, { authorization: "Bearer k" })).bytes).toEqual(
      bytes,
    );
  });
});

describe("Bedrock's signature", () => {
  /** Works the signature out again from what arrived. */
  async function isSigned({ url, headers, bytes }: Received, accessKeyId: string) {
    const names = /SignedHeaders=([^,]+)/.exec(headers.authorization ?? "")?.[1]?.split(";") ?? [];
    const signer = new SignatureV4({
      service: "bedrock",
      region: "eu-west-1",
      credentials: { accessKeyId, secretAccessKey: "dummy" },
      sha256: Sha256,
    });
    const covered = Object.fromEntries(
      names.filter((name) => !name.endsWith("sha256")).map((name) => [name, String(headers[name])]),
    );
    const signingDate = new Date(String(headers["x-amz-date"]).replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:"));
    const request = { method: "POST", protocol: "http:", hostname: "", path: url, headers: covered, body: bytes };
    return (
      names.includes("host") &&
      (await signer.sign(request, { signingDate })).headers.authorization === headers.authorization
    );
  }

  it.each(["Bedrock Converse", "Claude on Bedrock"])("is fresh, and covers the cut body: %s", async (name) => {
    const rig = await rigWith({});
    const agent = HOSTED_AGENTS[name]?.(`${rig.server.url}/to/up`, true);
    rig.upstream.say({ calls: [READ] });
    await agent?.giveResults(await agent.say(TASK), POISONED);
    expect(rig.upstream.lastText()).not.toContain(STRANGER);
    expect(await Promise.all(rig.upstream.received.map((each) => isSigned(each, "AKIDGATEWAY")))).toEqual([true, true]);
  });

  it("carries a client key as the access key's id, which goes no further", async () => {
    const rig = await rigWith({}, { access: { keys: [{ key: KEY, tenant: "a" }] } });
    const send = (accessKeyId: string) =>
      bedrock(`${rig.server.url}/to/up`, {
        credentials: { accessKeyId, secretAccessKey: "x", sessionToken: "theirs" },
      }).send(new ConverseCommand({ modelId: "m", ...converse }));
    await expect(send(OTHER_KEY)).rejects.toMatchObject({ name: "AccessDeniedException" });
    await send(KEY);
    expect(JSON.stringify(rig.upstream.received.map(({ headers }) => headers))).not.toMatch(/client-key|theirs/);
    expect(await isSigned(rig.upstream.received[0] as Received, "AKIDGATEWAY")).toBe(true);
  });

  it("is refused with the fix when the gateway has no credentials", async () => {
    expect(process.env.AWS_EC2_METADATA_DISABLED).toBe("true");
    vi.stubEnv("AWS_ACCESS_KEY_ID", "");
    onTestFinished(() => void vi.unstubAllEnvs());
    const rig = await rigWith({});
    await expect(HOSTED_AGENTS["Bedrock Converse"]?.(`${rig.server.url}/to/up`, false).say(TASK)).rejects.toThrow(
      /AWS_ACCESS_KEY_ID/,
    );
    expect(rig.upstream.received).toEqual([]);
  });
});

it("asks the judge in every provider's format, whole and with the same credentials", async () => {
  const rig = await rigWith({}, { judge: { use: "off" } } as ConfigInput);
  const opened = vi.spyOn(rig.gateway, "openTurn");
  const schema = { type: "object", title: "the schema" };
  const question = { question: "q", system: "Judge.", user: "A call.", schema, signal: new AbortController().signal };
  for (const [name, agent] of Object.entries(HOSTED_AGENTS)) {
    await agent(`${rig.server.url}/to/up`, true).say(TASK);
    const upstream = opened.mock.lastCall?.[0].upstream;
    expect(upstream?.model, name).toMatch(/scripted/);
    // Through Invoke, the vendor in the id decides the format of the answer.
    const cheaper = upstream?.model?.replace("scripted", "cheaper");
    rig.upstream.say({ text: "{}" });
    expect(await upstream?.ask(question, cheaper), name).toEqual({ answer: "{}", tokens: { input: 3, output: 5 } });
    const [own, asked] = rig.upstream.received.slice(-2).map(({ url, text, headers }) => ({
      sent: url + text,
      key: [headers.authorization?.split("/")[0], headers["api-key"], headers["x-goog-api-key"]],
    }));
    expect(asked?.key, name).toEqual(own?.key);
    expect(asked?.sent, name).toMatch(/^(?!.*(scripted|sse|meeting)).*cheaper.*the schema/);
  }
});

it("passes on no answer of Invoke that is in another family's format than its request", async () => {
  const rig = await rigWith({});
  const [requests, models] = [
    [claude, converse, { messages: [hello] }],
    ["m", "amazon.nova", "openai.gpt"],
  ];
  for (const [own, body] of requests.entries())
    for (const model of models.toSpliced(own, 1))
      for (const method of ["invoke", "invoke-with-response-stream"]) {
        const { whole, frames, isStream } = renderFor(
          { url: `/model/${model}/${method}`, text: "" },
          { calls: [READ] },
          1,
        );
        rig.upstream.say((response) => response.end(isStream ? bytesOf(frames) : whole));
        const { text } = await rig.post(`/to/up/model/profile/${method}`, body, { authorization: "Bearer theirs" });
        expect(text, `${own} ${model} ${method}`).toMatch(/^(?!.*(chunk|read_notes)).*could not pass on/s);
      }
});
