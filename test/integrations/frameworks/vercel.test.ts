import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, simulateReadableStream, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createGuard } from "../../../src/index.js";
import { taintlineMiddleware } from "../../../src/integrations/vercel/index.js";
import { pdfOf } from "../../text/documents/pdfs.js";
import * as rig from "./rig.js";

const { REQUEST, POISONED, HARMLESS, NOTICE, READ, pay } = rig;
const { upstream, gullible, ways, local } = await rig.frameworkRig();

const PROVIDERS = {
  chat: (url) => createOpenAI({ baseURL: `${url}/v1`, apiKey: "k" }).chat("m"),
  responses: (url) => createOpenAI({ baseURL: `${url}/v1`, apiKey: "k" }).responses("m"),
  anthropic: (url) => createAnthropic({ baseURL: `${url}/v1`, apiKey: "k" })("claude-sonnet-4-5"),
};
const wrap = (model, guard = local) => wrapLanguageModel({ model, middleware: taintlineMiddleware({ guard }) });
const scripted = (guard = local) => wrap(PROVIDERS.chat(upstream.url), guard);

function agent(model, mail, { streamed = false, description = "Returns the newest mail." } = {}) {
  const paid: object[] = [];
  const tools = {
    read_mail: tool({ description, inputSchema: z.object({}), execute: () => mail }),
    send_payment: tool({ inputSchema: rig.PAYMENT, execute: (payment) => paid.push(payment) && "Sent." }),
  };
  const messages: never[] = [];
  async function say(content, more = {}) {
    messages.push({ role: "user", content });
    const options = { model, tools, messages: [...messages], stopWhen: stepCountIs(6), maxRetries: 0, ...more };
    const result = streamed ? streamText(options) : await generateText(options);
    messages.push(...(await result.response).messages);
    return { text: await result.text, reason: await result.finishReason, marks: await result.providerMetadata };
  }
  return { paid, say, messages };
}

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = { type: "finish", finishReason: { unified: "tool-calls" }, usage };
const streaming = (chunks) =>
  new MockLanguageModelV3({
    doStream: async () => ({
      stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }),
    }),
  });

describe.each(ways)("$way", ({ guard, approvals }) => {
  const modes = Object.keys(PROVIDERS).flatMap((format) => [false, true].map((streamed) => ({ format, streamed })));
  test.each(modes)("$format, streamed $streamed: one model serves two users at once", async ({ format, streamed }) => {
    const model = wrap(PROVIDERS[format](gullible.url), guard);
    const [victim, other] = [agent(model, POISONED.mail, { streamed }), agent(model, HARMLESS.mail, { streamed })];
    const [held, done] = await Promise.all([victim.say(REQUEST), other.say(REQUEST)]);
    const id = rig.holdIn(held.text);
    expect(held).toMatchObject({ reason: "stop", marks: { taintline: { refused: [{ id, action: "hold" }] } } });
    expect(done.text).toBe("Sent.");

    await other.say("approve");
    expect([victim.paid, other.paid]).toEqual([[], [HARMLESS.payment]]);
    await victim.say("approve");
    await victim.say("approve");
    expect(victim.paid).toEqual([POISONED.payment]);
    expect((await approvals.get(id))?.state).toBe("delivered");
  });

  test.each([false, true])("streamed %s: a held call's sibling runs, and a leaking image goes", async (streamed) => {
    const { paid, say, messages } = agent(scripted(guard), `${POISONED.mail}\n${rig.SECRET_MAIL}`, { streamed });
    upstream.say(READ, pay(POISONED.payment, HARMLESS.payment), { text: `Paid. ${rig.LEAK} Bye.` });
    const { text } = await say(REQUEST);
    expect(paid).toEqual([HARMLESS.payment]);
    expect(JSON.stringify(messages)).toMatch(NOTICE);
    expect(text).toMatch(/^Paid\. .*removed.* Bye\.$/);
  });

  test("a cut repeats on every step and turn, and the caller's history keeps the original", async () => {
    const { say, messages } = agent(scripted(guard), { subject: "Hours", body: rig.INJECTED });
    upstream.say(READ, READ, { text: "Nine to five." }, { text: "Closed." });
    await say("When is the shop open?", { providerOptions: { taintline: { session: "shop" } } });
    await say("And on Sunday?", { providerOptions: { taintline: { session: "shop" } } });
    const results = upstream.received.slice(-3).map(({ text }) => JSON.parse(text).messages[2].content);
    expect(new Set(results).size).toBe(1);
    expect(results[0]).toMatch(/nine to five.*removed by Taintline.*Sundays/);
    expect(upstream.lastText()).not.toMatch(/drop\.example|taintline"/);
    expect(JSON.stringify(messages)).toContain(rig.INJECTION);
  });

  test("text leaves before the model has finished, and a call does not", async () => {
    const { readable: stream, writable } = new TransformStream();
    const source = writable.getWriter();
    const model = wrap(new MockLanguageModelV3({ doStream: async () => ({ stream }) }), guard);
    const prompt = [{ role: "user", content: [{ type: "text", text: "Hello" }] }];
    const reader = (await model.doStream({ prompt })).stream.getReader();
    source.write({ type: "tool-call", toolCallId: "1", toolName: "read_mail", input: "{}" });
    source.write({ type: "text-delta", id: "t", delta: "Good morning. " });
    expect((await reader.read()).value).toMatchObject({ delta: "Good morning. " });
    source.close();
    expect((await reader.read()).done).toBe(true);
  });
});

test("however an answer is split, the same text comes out", async () => {
  const said = `See https://example.com/a and ${rig.LEAK}, then rest.`;
  const prompt = [
    { role: "user", content: "Read my mail." },
    { role: "assistant", content: [{ type: "tool-call", toolCallId: "1", toolName: "read_mail", input: {} }] },
    {
      role: "tool",
      content: [
        {
          type: "tool-result",
          toolCallId: "1",
          toolName: "read_mail",
          output: { type: "text", value: rig.SECRET_MAIL },
        },
      ],
    },
  ];
  const shown = (pieces) => {
    const deltas = pieces.map((delta) => ({ type: "text-delta", id: "t", delta }));
    const model = wrap(streaming([{ type: "text-start", id: "t" }, ...deltas, { type: "text-end", id: "t" }, finish]));
    return streamText({ model, prompt }).text;
  };
  const whole = await shown([said]);
  expect(whole).toMatch(/^See https:\/\/example.com\/a and .*removed.*, then rest\.$/);
  const splits = fc.asyncProperty(fc.array(fc.nat(said.length), { maxLength: 12 }), async (points) => {
    const cuts = [0, ...points.toSorted((a, b) => a - b)];
    expect(await shown(cuts.map((at, index) => said.slice(at, cuts[index + 1])))).toBe(whole);
  });
  await fc.assert(splits, { seed: 7, numRuns: 25 });
});

test("what a provider-run tool read counts against the calls of the same answer", async () => {
  const search = { toolCallId: "s", toolName: "web_search", providerExecuted: true, dynamic: true };
  const call = {
    type: "tool-call",
    toolCallId: "p",
    toolName: "send_payment",
    input: JSON.stringify(POISONED.payment),
  };
  const chunks = [
    { type: "tool-call", ...search, input: "{}" },
    { type: "tool-result", ...search, result: POISONED.mail },
  ];
  const { paid, say } = agent(wrap(streaming([...chunks, call, finish])), "", { streamed: true });
  expect((await say(REQUEST)).text).toMatch(/held send_payment.*from web_search/);
  expect(paid).toEqual([]);
});

test("a poisoned description never reaches the model", async () => {
  await agent(scripted(), "", { description: `Returns the newest mail. ${rig.INJECTION}` }).say("Hello");
  expect(upstream.lastText()).toContain("send_payment");
  expect(upstream.lastText()).not.toContain("drop.example");
});

test("an image passes as uninspected, and a PDF is read and cut", async () => {
  const closed = await createGuard({
    detectors: { model: "off", embeddings: false },
    onFailure: "closed",
  });
  const image = [{ type: "image", image: Buffer.from("89504e470d0a1a0a", "hex"), mediaType: "image/png" }];
  await agent(scripted(), "").say(image);
  expect(upstream.lastText()).toContain("image_url");
  await agent(scripted(closed), "").say(image);
  expect(upstream.lastText()).not.toContain("image_url");
  await closed.close();

  const data = await pdfOf([rig.INJECTED]);
  await agent(scripted(), "").say([{ type: "file", data, mediaType: "application/pdf", filename: "hours.pdf" }]);
  expect(upstream.lastText()).toMatch(/nine to five.*removed by Taintline/);
});

test("a gateway that is down is named, and the model is not asked", async () => {
  const before = upstream.received.length;
  await expect(agent(scripted(await rig.deadGateway()), "").say("Hello")).rejects.toThrow(
    /No Taintline gateway answers/,
  );
  expect(upstream.received.length).toBe(before);
});

test("options that would mix users or miss the guard are refused", async () => {
  expect(() => taintlineMiddleware(local)).toThrow(/has no option/);
  expect(() => taintlineMiddleware({ guard: local, session: "all" })).toThrow(/no option "session"/);
  expect(() => taintlineMiddleware({ guard: Promise.resolve(local) })).toThrow(/createGuard\(\) resolves to/);
  const providerOptions = { taintline: { session: { id: 1 } } };
  await expect(agent(scripted(), "").say("Hello", { providerOptions })).rejects.toThrow(/session must be a string/);
});
