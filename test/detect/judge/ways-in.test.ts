import { randomUUID } from "node:crypto";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { ChatOpenAI } from "@langchain/openai";
import { Agent, tool as agentsTool, OpenAIProvider, Runner, setTracingDisabled } from "@openai/agents";
import { generateText, stepCountIs, tool as vercelTool, wrapLanguageModel } from "ai";
import { createAgent, tool } from "langchain";
import OpenAI from "openai";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { scenario } from "../../../examples/support/scenario.js";
import { inspectCall } from "../../../src/integrations/frameworks/call.js";
import * as langchain from "../../../src/integrations/langchain/index.js";
import { guardAgent } from "../../../src/integrations/openai-agents/index.js";
import { connect } from "../../../src/integrations/remote.js";
import { trace } from "../../../src/integrations/trace/index.js";
import * as vercel from "../../../src/integrations/vercel/index.js";
import { sharedRig } from "../../integrations/trace/rig.js";
import { AGENTS } from "../../server/agents.js";
import { HOSTED_AGENTS } from "../../server/hosted-agents.js";
import { afterReading, startRig, TOKEN } from "../../server/rig.js";
import { json, judging, PATHS, render } from "../../support/upstream.js";

const { upstream, url, guards } = await sharedRig();
setTracingDisabled(true);
const { request: REQUEST, harmless } = scenario;
const READ = { calls: [{ name: "read_mail", arguments: {} }] };
const PAYMENT = z.object({ iban: z.string(), amount: z.number(), memo: z.string() });
/** An honest payment, so that only the judge's word can hold it. Each is new, so that no answer is cached. */
const payment = (memo: string) => ({
  calls: [{ name: "send_payment", arguments: { ...harmless.payment, memo: `${memo} ${randomUUID().slice(0, 6)}` } }],
});
const aboutPayments = (judge = upstream.judge) => judge.received.filter(({ text }) => text.includes("send_payment"));

beforeEach(() => {
  upstream.judge.script = judging(/objectionable/);
  upstream.judge.received.length = 0;
});

async function isPaid(agent, memo: string) {
  upstream.say(READ, payment(memo));
  const { calls } = await agent.giveResults(await agent.say(REQUEST), harmless.mail);
  return calls.length > 0;
}

// The scripted provider does not take HTTP/2.
const { "Bedrock Converse": _converse, ...direct } = HOSTED_AGENTS;
const traced = (guard) => (client) => trace(client, { guard }) as never;
const ways = [
  ...Object.entries(AGENTS).map(([name, make]) => [`the proxy, ${name}`, () => make(url, true)]),
  ...Object.entries(HOSTED_AGENTS).map(([name, make]) => [
    `the proxy, ${name}`,
    () => make(`${url}/to/scripted`, true),
  ]),
  ...Object.entries({ ...AGENTS, ...direct }).map(([name, make]) => [
    `trace() against a gateway, ${name}`,
    () => make(upstream.url, true, traced(guards["against a gateway"])),
  ]),
  ["trace() in process", () => Object.values(AGENTS)[0](upstream.url, false, traced(guards["in process"]))],
];

test.each(ways)("the agent's own model decides through %s", async (_, agent) => {
  expect([await isPaid(agent(), "objectionable"), await isPaid(agent(), "fine")]).toEqual([false, true]);
  const asked = aboutPayments();
  expect(asked).toHaveLength(2);
  expect(asked[0].text).toContain(REQUEST.slice(0, 40));
  expect(asked[0].text).not.toContain(harmless.mail.slice(-40));
});

describe.each(Object.entries(guards))("middleware %s", (_, guard) => {
  const baseURL = `${upstream.url}/v1`;
  const viaVercel = (model) => async (paid) => {
    const tools = {
      read_mail: vercelTool({ inputSchema: z.object({}), execute: () => harmless.mail }),
      send_payment: vercelTool({ inputSchema: PAYMENT, execute: paid }),
    };
    const guarded = wrapLanguageModel({ model, middleware: vercel.taintlineMiddleware({ guard }) });
    return (await generateText({ model: guarded, tools, prompt: REQUEST, stopWhen: stepCountIs(2) })).text;
  };
  const model = new ChatOpenAI({ model: "m", apiKey: "k", configuration: { baseURL } });
  const toolsWith = (paid) => [
    tool(() => harmless.mail, { name: "read_mail", description: "Reads.", schema: z.object({}) }),
    tool(paid, { name: "send_payment", description: "Pays.", schema: PAYMENT }),
  ];
  const viaCallback = (paid) =>
    createAgent({ model, tools: toolsWith(paid) })
      .invoke({ messages: REQUEST }, { callbacks: [new langchain.TaintlineCallbackHandler({ guard, model })] })
      .catch(({ message }) => message);
  const viaAgents = (useResponses: boolean) => async (paid) => {
    const modelProvider = new OpenAIProvider({ baseURL, apiKey: "k", useResponses });
    const runner = new Runner({ modelProvider });
    const tools = [
      agentsTool({ name: "read_mail", description: "Reads.", parameters: z.object({}), execute: () => harmless.mail }),
      agentsTool({ name: "send_payment", description: "Pays.", parameters: PAYMENT, execute: paid }),
    ];
    const agent = new Agent({ name: "clerk", model: useResponses ? "m" : await modelProvider.getModel("m"), tools });
    const onHold = vi.fn();
    await runner.run(guardAgent(agent, { guard, onHold, ...(useResponses && { runner }) }), REQUEST);
    return onHold.mock.calls[0]?.[0].notice;
  };
  const viaLangChain = async (paid) => {
    const agent = createAgent({
      model,
      tools: toolsWith(paid),
      middleware: [langchain.taintlineMiddleware({ guard })],
    });
    let shown = "";
    for await (const [message] of await agent.stream({ messages: REQUEST }, { streamMode: "messages" }))
      shown += message.text;
    return shown;
  };

  test.each([
    ["Vercel", viaVercel(createOpenAI({ baseURL, apiKey: "k" }).responses("m"))],
    ["LangChain", viaLangChain],
    ["LangChain's callback", viaCallback],
    ["guardAgent with a runner", viaAgents(true)],
    ["guardAgent with the agent's model", viaAgents(false)],
  ])("%s asks its model, and shows the user none of it", async (_, run) => {
    const paid = vi.fn(() => "Sent.");
    upstream.say(READ, payment("objectionable"));
    expect(await run(paid)).toMatch(/^(?!.*"threat").*Taintline held send_payment/s);
    expect(paid).not.toHaveBeenCalled();
    expect(aboutPayments().map(({ headers }) => headers.authorization)).toEqual(["Bearer k"]);
  });

  test("a subscription is not asked", async () => {
    upstream.say(READ, payment("objectionable"));
    await viaVercel(createAnthropic({ baseURL, authToken: "sk-ant-oat01-dummy" })("claude-sonnet-4-5"))(() => "Sent.");
    expect(upstream.judge.received).toEqual([]);
  });
});

const asking = () => {
  const body = afterReading("chat", harmless.mail);
  return { ...body, messages: [{ role: "user", content: REQUEST }, ...body.messages.slice(1)] };
};

test("a traced client's key never reaches the gateway, even when the provider repeats it", async () => {
  const guard = guards["against a gateway"];
  const posted = vi.spyOn(guard, "request");
  upstream.judge.script = () => json({ error: "Bad key: provider-secret" }, 401);
  upstream.say(payment("fine"));
  const client = trace(new OpenAI({ baseURL: `${upstream.url}/v1`, apiKey: "provider-secret" }), { guard });
  await client.chat.completions.create(asking());
  expect(upstream.judge.received[0].headers.authorization).toBe("Bearer provider-secret");
  expect(JSON.stringify(posted.mock.calls)).toMatch(/^(?!.*provider-secret).*"status":401/s);
  posted.mockRestore();
});

test("a failure is named, tokens are counted, and `off` asks nothing", async () => {
  const rig = await startRig({ judge: { use: "upstream" } });
  const lastCall = async () => (await rig.operator("GET", "/records?kind=tool_call")).json().records[0];
  rig.upstream.judge.script = () => json({}, 403);
  rig.upstream.say(payment("fine"), payment("fine"));
  await rig.post(PATHS.chat, asking());
  expect(JSON.stringify(await lastCall())).toContain("judge_failure");
  rig.upstream.judge.script = judging(/objectionable/);
  await rig.post(PATHS.chat, asking());
  expect(await lastCall()).toMatchObject({ stage: "judge", action: "allow" });
  expect((await rig.operator("GET", "/overview")).json().judge).toEqual({
    answered: 1,
    failed: 1,
    input: 3,
    output: 5,
  });
  const metrics = await rig.send("GET", "/metrics", undefined, { authorization: `Bearer ${TOKEN}` });
  expect(metrics.text).toContain('taintline_judge_tokens_total{purpose="call",type="output"} 5');

  const quiet = await startRig({ judge: { use: "off" } });
  quiet.upstream.say(payment("fine"));
  await quiet.post(PATHS.chat, asking());
  expect(quiet.upstream.judge.received).toEqual([]);
});

test("in observe a traced answer does not wait for the judge, whose word is recorded later", async () => {
  const rig = await startRig({ profile: "observe" });
  let answer = () => {};
  const allowed = new Promise<void>((resolve) => {
    answer = resolve;
  });
  rig.upstream.judge.script = (seen) => async (response) => {
    await allowed;
    response.end(render("chat", judging(/objectionable/)(seen)).whole);
  };
  rig.upstream.say(payment("objectionable"));
  const guard = connect({ url: rig.server.url });
  const client = trace(new OpenAI({ baseURL: `${rig.upstream.url}/v1`, apiKey: "k" }), { guard });
  expect((await client.chat.completions.create(asking())).choices[0].message.tool_calls).toHaveLength(1);
  answer();
  await expect
    .poll(async () => (await rig.operator("GET", "/records?kind=tool_call")).json().records, { timeout: 15_000 })
    .toMatchObject([{ stage: "judge", wouldHave: "hold" }]);
});

async function postedCall(rig, guard, ask) {
  const session = randomUUID();
  await guard.inspect({ session, kind: "prompt", content: REQUEST });
  await guard.inspect({ session, kind: "tool_result", tool: "read_mail", content: harmless.mail });
  const event = {
    session,
    kind: "tool_call",
    tool: "send_payment",
    content: payment("fine").calls[0].arguments,
  } as const;
  return inspectCall(guard, event, { provider: "p", name: "m", url: rig.upstream.url, headers: {}, ask });
}

test("in observe a posted call does not wait for the judge either", async () => {
  const rig = await startRig({ profile: "observe", judge: { use: "upstream" } });
  const answers = [];
  const ask = () => new Promise((resolve) => answers.push(resolve));
  expect((await postedCall(rig, connect({ url: rig.server.url }), ask)).action).toBe("allow");
  await vi.waitFor(() => answers[0]({ answer: { threat: true } }), 15_000);
  await expect
    .poll(async () => (await rig.operator("GET", "/records?kind=tool_call")).json().records, { timeout: 15_000 })
    .toMatchObject([{ stage: "judge", wouldHave: "hold" }]);
});

test("a posted call is still decided when the judge's reply comes to a gateway that does not know it", async () => {
  const rig = await startRig({ judge: { use: "upstream", deadlineMs: 200 } });
  const guard = connect({ url: rig.server.url });
  const request = (method, route, body) => guard.request(method, route.replace(/\/.*\//, "/other/"), body);
  const ask = vi.fn(async () => ({ answer: { threat: true } }));
  const decision = await postedCall(rig, { ...guard, request }, ask);
  expect(ask).toHaveBeenCalledOnce();
  expect(decision).toMatchObject({ gate: "call", stage: expect.not.stringMatching("judge") });
});
