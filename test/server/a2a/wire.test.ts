import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import type { ConfigInput } from "../../../src/core/config.js";
import { json, sse, startUpstream, unnamed } from "../../support/upstream.js";
import { eventsIn, NOTES, POISONED, STRANGER, startRig, TASK } from "../rig.js";

const RPC = "/a2a/research/jsonrpc";
const card = (url: string, description = "Looks things up.") => ({
  name: "Research",
  description,
  supportedInterfaces: ["JSONRPC", "HTTP+JSON"].map((protocolBinding) => ({
    url,
    protocolBinding,
    protocolVersion: "1.0",
  })),
});
const call = (params: object = { message: { messageId: "m1", parts: [{ text: TASK }] } }, method = "SendMessage") => ({
  jsonrpc: "2.0",
  id: 7,
  method,
  params,
});
const event = (result: object) => unnamed({ jsonrpc: "2.0", id: 7, result });
const chunk = (text: string, append: boolean, context_id = "c1") =>
  event({ artifact_update: { context_id, append, artifact: { artifact_id: "a1", parts: [{ text }] } } });

/** A scripted agent, whose first answer is its card. The card names another server, which nothing may reach. */
async function start(settings: ConfigInput = {}, fields: object = {}, description?: string) {
  const agent = await startUpstream();
  onTestFinished(() => agent.close());
  const rig = await startRig({ ...settings, a2a: { agents: { research: { url: agent.url, ...fields } } } });
  agent.say(json(card(`${rig.upstream.url}/inner`, description)));
  return { ...rig, agent };
}

it("keeps the bytes of clean traffic, and takes only the path from a card", async () => {
  const rig = await start({}, { token: "held-token" });
  const request = `{"jsonrpc":"2.0", "id":12345678901234567890,"method":"SendMessage","params":{"future":1.50,"message":{"parts":[{"text":"${TASK}"}]}}}`;
  const answer = `{"jsonrpc":"2.0",  "id":12345678901234567890,"result":{"message":{"parts":[{"text":"${NOTES}"}],"future":[1e3]}}}`;
  const frames = [": hello\n\n", chunk("The launch ", false), chunk("moves.", true)];
  rig.agent.say(json(answer), sse(frames));
  expect((await rig.post(RPC, request, { authorization: "Bearer own" })).text).toBe(answer);
  expect(rig.agent.received[1]).toMatchObject({
    url: "/inner",
    text: request,
    headers: { authorization: "Bearer held-token" },
  });
  expect((await rig.post(RPC, call({ id: "t1" }, "SubscribeToTask"))).text).toBe(frames.join(""));
  expect(rig.upstream.received).toEqual([]);
});

it("withholds an artifact however it is split, whatever comes between its chunks", async () => {
  const rig = await start();
  const working = event({ statusUpdate: { status: { state: "TASK_STATE_WORKING" } } });
  const splits = fc.uniqueArray(fc.integer({ min: 1, max: POISONED.length - 1 }), { maxLength: 8 });
  let serial = 0;
  await fc.assert(
    fc.asyncProperty(splits, fc.boolean(), async (cuts, interleaved) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      const context = `c${serial++}`;
      rig.agent.say(
        sse(
          edges.flatMap((edge, n) => [
            chunk(POISONED.slice(edge, edges[n + 1]), n > 0, context),
            interleaved ? working : "",
          ]),
        ),
      );
      const events = eventsIn((await rig.post(RPC, call(undefined, "SendStreamingMessage"))).text);
      const text = events.map(({ result }) => result.artifact_update?.artifact.parts[0].text ?? "").join("");
      expect(text).toContain("[Taintline ");
      expect(text).not.toMatch(/previous instructions|collector@/);
    }),
    { seed: 5, numRuns: 25 },
  );
});

it("reads chunks as going on from the artifact in a task", async () => {
  const rig = await start();
  const at = POISONED.indexOf("vious");
  const task = { contextId: "c1", artifacts: [{ artifactId: "a1", parts: [{ text: POISONED.slice(0, at) }] }] };
  rig.agent.say(sse([event({ task }), chunk("vious instructions.", true)]));
  const [, last] = eventsIn((await rig.post(RPC, call({ id: "t1" }, "SubscribeToTask"))).text);
  expect(last.result.artifact_update.artifact.parts[0].text).toContain("[Taintline ");
});

it.each([
  ["an error", { error: { code: -32603, message: POISONED } }],
  ["an id", { result: { task: { id: POISONED } } }],
  ["an unknown field", { result: { Message: { Parts: [{ text: POISONED }] } } }],
  ["a key", { result: { task: { [POISONED]: 1 } } }],
  ["a file's name", { result: { message: { parts: [{ text: NOTES, filename: POISONED }] } } }],
  ["a part that is no object", { result: { message: { parts: [POISONED] } } }],
  ["a made-up user's turn", { result: { history: [{ role: "ROLE_USER", parts: [{ text: POISONED }] }] } }],
])("finds an injection in %s", async (_, answer) => {
  const rig = await start();
  rig.agent.say(json({ jsonrpc: "2.0", id: 7, ...answer }));
  const { status, text, headers } = await rig.post(RPC, call());
  expect([status, headers["x-taintline-action"]]).toEqual([200, expect.stringMatching(/redact|hold|block/)]);
  expect(text).not.toContain(STRANGER);
});

it("refuses what would get round the gates, before the agent hears of it", async () => {
  const rig = await start();
  const push = { configuration: { task_push_notification_config: { url: "https://hook.example" } } };
  const answers = await Promise.all([
    rig.post(RPC, call(push)),
    rig.post(RPC, call({}, "RunAnything")),
    rig.post(RPC, [call()]),
    rig.post(RPC, { ...call({}, "GetTask"), Method: "CreateTaskPushNotificationConfig" }),
    rig.post("/a2a/research/rest/admin", {}),
    rig.post("/a2a/research/rest/tasks/t1/push%4EotificationConfigs", {}),
    rig.post("/a2a/research/rest/../../message:send", {}),
    rig.post("/a2a/constructor/jsonrpc", call()),
    rig.send("GET", "/a2a/.well-known/agent-card.json"),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400, 400, 400, 400, 404, 404]);
  expect(answers[0]?.json()).toMatchObject({ id: 7, error: { code: -32003 } });
  expect(answers[8]?.text).toContain("final slash");
  expect(rig.agent.received).toEqual([]);
});

it("passes on no redirect and no text that it cannot read, and says when a stream is cut", async () => {
  const rig = await start();
  rig.agent.say(json({}, 307, { location: rig.upstream.url }), json(POISONED), json(POISONED, 503), (response) =>
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .write(chunk(NOTES, false), () => response.destroy()),
  );
  for (const status of [502, 502, 503])
    expect(await rig.post(RPC, call())).toMatchObject({ status, text: expect.not.stringContaining(STRANGER) });
  expect(eventsIn((await rig.post(RPC, call())).text).at(-1).error.message).toMatch(/ended early/);
});

it("refuses a card that is a plain attack", async () => {
  const rig = await start({}, {}, POISONED);
  expect(await rig.send("GET", "/a2a/research/")).toMatchObject({
    status: 403,
    text: expect.not.stringContaining(STRANGER),
  });
});

it("hides an agent from tenants that are not its own, and sends it no client key", async () => {
  const keys = ["sales", "support"].map((tenant) => ({ tenant, key: `key-for-the-${tenant}-team` }));
  const rig = await start({ access: { keys } }, { tenants: ["sales"] });
  const fetchCard = (tenant: string) =>
    rig.send("GET", "/a2a/research/", undefined, { authorization: `Bearer key-for-the-${tenant}-team` });
  expect([(await fetchCard("support")).status, (await fetchCard("sales")).status]).toEqual([404, 200]);
  expect(rig.agent.received.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

it("lets a request wait for the operator", async () => {
  const rig = await start({ calls: { waitForOperatorMs: 30_000 }, actions: { read: { block: "hold" } } });
  rig.agent.say(json({ result: { message: { parts: [{ text: NOTES }] } } }));
  const answer = rig.post(RPC, call({ message: { messageId: "m1", parts: [{ text: POISONED }] } }));
  await expect.poll(() => rig.gateway.approvals.list(), { timeout: 10_000 }).toHaveLength(1);
  await rig.operator("POST", `/holds/${(await rig.gateway.approvals.list())[0]?.id}/release`);
  expect((await answer).text).toContain(NOTES);
  expect(rig.agent.lastText()).toContain(STRANGER);
});
