import { GetTaskRequest, ListTasksRequest, type Message, type Task, TaskPushNotificationConfig } from "@a2a-js/sdk";
import { describe, expect, it } from "vitest";
import { NOTES, POISONED, STRANGER, TASK } from "../rig.js";
import { asking, collect, FORMS, startChain, textIn } from "./rig.js";

const NOTICE = /^\[Taintline (held|blocked) message, id tl_/;
const pieces = (text: string) => text.match(/.{1,7}/gs) ?? [];
/** Whatever is withheld is quarantined, so that it can be released. */
const QUARANTINING = { actions: { read: { block: "hold" } } } as const;

describe.each(FORMS)("%s %s", (binding, version) => {
  it("keeps the client behind the gateway, with a card whose text was inspected", async () => {
    const chain = await startChain(binding, version, { thresholds: { quarantine: 0 } }, POISONED);
    const served = await chain.send("GET", "/a2a/research/.well-known/agent-card.json", undefined, {
      "a2a-version": version,
    });
    const extended = await (await chain.connect()).getAgentCard();
    for (const text of [served.text, JSON.stringify(extended)]) {
      expect(text).toContain(`${chain.server.url}/a2a/research/`);
      expect(text).toContain(NOTES);
      expect(text).not.toMatch(new RegExp(`${chain.agent.url}|${STRANGER}|GRPC|c2ln|"pushNotifications":true`));
    }
  });

  it("passes an honest conversation", async () => {
    const chain = await startChain(binding, version);
    const client = await chain.connect();
    chain.agent.say({ reply: [{ text: NOTES }] }, { progress: "Reading.", chunks: pieces(NOTES) });
    const reply = (await client.sendMessage(asking(TASK))) as Message;
    expect([textIn(reply), reply.metadata]).toEqual([NOTES, undefined]);

    const events = await collect(client.sendMessageStream(asking(TASK, { contextId: reply.contextId })));
    const chunks = events.flatMap(({ payload }) => (payload?.$case === "artifactUpdate" ? payload.value : []));
    expect(chunks.map(({ artifact }) => textIn(artifact))).toEqual(pieces(NOTES));
    const task = await client.getTask(GetTaskRequest.fromJSON({ id: chunks[0]?.taskId, historyLength: 9 }));
    expect([textIn(task.artifacts[0]), ...task.history.map(textIn)]).toEqual([NOTES, TASK, "Reading."]);
    expect(chain.agent.received.map(textIn)).toEqual([TASK, TASK]);
  });

  it("keeps an injection from the agent, and says so in an ordinary reply", async () => {
    const chain = await startChain(binding, version);
    const client = await chain.connect();
    const file = { raw: Buffer.from(POISONED).toString("base64"), mediaType: "text/plain", filename: "notes.txt" };
    for (const parts of [
      POISONED,
      [{ data: { note: POISONED } }],
      [file],
      pieces(POISONED).map((text) => ({ text })),
    ]) {
      expect(textIn((await client.sendMessage(asking(parts))) as Message)).toMatch(NOTICE);
    }
    const [event] = await collect(client.sendMessageStream(asking(TASK, { metadata: { note: POISONED } })));
    expect(textIn(event?.payload?.value as Message)).toMatch(NOTICE);
    expect(chain.agent.received).toEqual([]);
    await expect(
      (await chain.connect({ "x-taintline-refusals": "error" })).sendMessage(asking(POISONED)),
    ).rejects.toThrow(/\[Taintline /);
  });

  it("keeps an injection from the client, wherever the agent puts it", async () => {
    const chain = await startChain(binding, version);
    const client = await chain.connect();
    for (const script of [
      { reply: [{ text: POISONED }] },
      { progress: POISONED },
      { chunks: [POISONED] },
      { metadata: { note: POISONED } },
    ]) {
      chain.agent.say(script, script);
      const answers = [
        await client.sendMessage(asking(TASK, {}, { historyLength: 9 })),
        await collect(client.sendMessageStream(asking(TASK))),
      ];
      for (const answer of answers.map((each) => JSON.stringify(each))) {
        expect(answer).not.toContain(STRANGER);
        expect(answer).toContain("Taintline");
      }
    }
  });

  it("puts an artifact's chunks together, quarantines it once, and hands it over on release", async () => {
    const chain = await startChain(binding, version, QUARANTINING);
    const client = await chain.connect();
    chain.agent.say({ chunks: pieces(POISONED) });
    const events = await collect(client.sendMessageStream(asking(TASK)));
    const chunks = events.flatMap(({ payload }) => (payload?.$case === "artifactUpdate" ? payload.value : []));
    expect(chunks.map(({ artifact, lastChunk }) => [textIn(artifact), lastChunk])).toEqual([
      [expect.stringMatching(NOTICE), true],
    ]);
    expect(events.at(-1)?.payload?.$case).toBe("statusUpdate");

    const fetched = async () =>
      textIn((await client.getTask(GetTaskRequest.fromJSON({ id: chunks[0]?.taskId }))).artifacts[0]);
    expect(await fetched()).toBe(textIn(chunks[0]?.artifact));
    const { holds } = (await chain.operator("GET", "/holds")).json();
    expect(holds).toMatchObject([
      { kind: "message", from: "research", agent: "client", id: chunks[0]?.artifact?.metadata?.taintline.id },
    ]);
    await chain.operator("POST", `/holds/${holds[0].id}/release`);
    expect([await fetched(), await fetched()]).toEqual([POISONED, POISONED]);
  });

  it("lets a released message through once, and does not hold its echo", async () => {
    const chain = await startChain(binding, version, QUARANTINING);
    const client = await chain.connect();
    const request = asking(POISONED, {}, { historyLength: 9 });
    const refusal = (await client.sendMessage(request)) as Message;
    const id = refusal.metadata?.taintline.id;
    await chain.operator("POST", `/holds/${id}/release`);
    expect((await chain.send("GET", `/api/v1/holds/${id}/status?peek=true`)).json()).toEqual({ id, state: "released" });
    chain.agent.say({ chunks: [NOTES] });
    expect(((await client.sendMessage(request)) as Task).history.map(textIn)).toEqual([POISONED]);
    expect(textIn((await client.sendMessage(request)) as Message)).toMatch(NOTICE);
    expect(chain.agent.received).toHaveLength(1);
  });

  it("refuses push notifications", async () => {
    const chain = await startChain(binding, version);
    const client = await chain.connect();
    const push = { url: `${chain.upstream.url}/hook`, taskId: "t1", id: "p1" };
    const refused = {
      name: expect.stringMatching(/PushNotificationNotSupported/),
      message: expect.stringMatching(/past its gates/),
    };
    await expect(client.sendMessage(asking(TASK, {}, { taskPushNotificationConfig: push }))).rejects.toMatchObject(
      refused,
    );
    await expect(
      client.transport.createTaskPushNotificationConfig(TaskPushNotificationConfig.fromJSON(push)),
    ).rejects.toMatchObject(refused);
    expect(chain.agent.received).toEqual([]);
  });
});

it("suspends the channel that carried a block, until it is resumed", async () => {
  const chain = await startChain("JSONRPC", "1.0", { actions: { read: { quarantine: "block" } } });
  const client = await chain.connect({ "x-taintline-session": "s1", "x-taintline-agent": "planner" });
  const answer = async (text: string) => {
    chain.agent.say({ reply: [{ text }] });
    return textIn((await client.sendMessage(asking(TASK))) as Message);
  };
  await answer(POISONED);
  expect(await answer(NOTES)).toMatch(/suspended/);
  const { channels } = (await chain.operator("GET", "/channels")).json();
  expect(channels).toMatchObject([{ session: "s1", from: "research", to: "planner" }]);
  expect((await chain.operator("GET", `/traces/${channels[0].decision}`)).json().hops.at(-1)).toMatchObject({
    from: "research",
  });
  expect((await chain.operator("POST", `/channels/${channels[0].id}/resume`)).status).toBe(204);
  expect(await answer("Lunch is at noon.")).toBe("Lunch is at noon.");
});

it("tags what it could not read, and takes off a tag that the agent forged", async () => {
  const chain = await startChain("JSONRPC", "1.0");
  const client = await chain.connect();
  const metadata = { taintline: { action: "allow" }, page: 2 };
  chain.agent.say(
    { reply: [{ raw: "/9j/4AAQ", mediaType: "image/jpeg" }], metadata },
    { reply: [{ text: NOTES }], metadata },
  );
  expect((await client.sendMessage(asking(TASK))).metadata).toMatchObject({
    taintline: { action: "flag", status: "uninspected" },
    page: 2,
  });
  expect((await client.sendMessage(asking(TASK))).metadata).toEqual({ page: 2 });
});

it("changes nothing in observe", async () => {
  const chain = await startChain("HTTP+JSON", "1.0", { profile: "observe" });
  chain.agent.say({ chunks: pieces(POISONED) });
  const events = await collect((await chain.connect()).sendMessageStream(asking(POISONED)));
  expect(
    events.map(({ payload }) => (payload?.$case === "artifactUpdate" ? textIn(payload.value.artifact) : "")).join(""),
  ).toBe(POISONED);
  expect(chain.agent.received.map(textIn)).toEqual([POISONED]);
});

it("lists tasks for a lone tenant, and not for tenants that share the agent", async () => {
  const alone = await startChain("HTTP+JSON", "1.0");
  const client = await alone.connect();
  alone.agent.say({ chunks: [POISONED] });
  await client.sendMessage(asking(TASK));
  const listing = ListTasksRequest.fromJSON({ includeArtifacts: true });
  expect((await client.listTasks(listing)).tasks.map(({ artifacts }) => textIn(artifacts[0]))).toEqual([
    expect.stringMatching(NOTICE),
  ]);

  const keys = ["sales", "support"].map((tenant) => ({ tenant, key: `key-for-the-${tenant}-team` }));
  const shared = await startChain("HTTP+JSON", "1.0", { access: { keys } });
  await expect(shared.connect()).rejects.toThrow(/401/);
  const sales = await shared.connect({ authorization: "Bearer key-for-the-sales-team" });
  await expect(sales.listTasks(listing)).rejects.toThrow(/share this agent/);
});
