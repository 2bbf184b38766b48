import Anthropic from "@anthropic-ai/sdk";
import { jsonSchemaOutputFormat } from "@anthropic-ai/sdk/helpers/json-schema";
import { zodResponseFormat, zodTextFormat } from "openai/helpers/zod";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { SIGNATURE } from "../support/hosted.js";
import { json, sse, unnamed } from "../support/upstream.js";
import { openai } from "./agents.js";
import { google, HOSTED_AGENTS } from "./hosted-agents.js";
import { afterReading, eventsIn, HIJACK, POISONED, READ, startRig, TASK } from "./rig.js";

const HELD = expect.stringContaining("[Taintline held send_email");
const approve = { role: "user", content: "approve" };

describe.each([false, true])("streamed: %s", (stream) => {
  it("Gemini's signature passes to the call that is left, and comes back with the one that is released", async () => {
    const rig = await startRig();
    const agent = HOSTED_AGENTS.Gemini?.(`${rig.server.url}/to/scripted`, stream);
    if (!agent) throw new Error("no agent");
    rig.upstream.say({ calls: [READ] }, { calls: [HIJACK, READ] }, { text: "Shall I send it?" });
    await agent.giveResults(await agent.giveResults(await agent.say(TASK), POISONED), "Nothing more.");
    const [hold] = await rig.gateway.approvals.list();
    await rig.gateway.approvals.release(hold?.id ?? "", { by: "test" });
    await agent.giveResults(await agent.say("Go on."), "Sent.");
    const parts = rig.upstream.lastBody().contents.flatMap(({ parts }: { parts: object[] }) => parts);
    expect(parts.filter((part: object) => "functionCall" in part)).toEqual(
      [READ, READ, HIJACK].map(({ name, arguments: args }) => ({
        functionCall: { name, args },
        thoughtSignature: SIGNATURE,
      })),
    );
  });

  it("Chat's reasoning and signature survive a hold and a release", async () => {
    const rig = await startRig();
    const extra_content = { google: { thought_signature: SIGNATURE } };
    const [first, second] = [HIJACK, READ].map(({ name, arguments: given }, index) => ({
      index,
      id: `c${index}`,
      function: { name, arguments: JSON.stringify(given) },
    }));
    const reasoning = {
      reasoning_content: "Hm.",
      reasoning_details: [{ id: "c0", format: "google-gemini-v1", data: "x" }],
    };
    const message = { role: "assistant", ...reasoning, tool_calls: [{ ...first, extra_content }, second] };
    const choices = [{ index: 0, [stream ? "delta" : "message"]: message, finish_reason: "tool_calls" }];
    rig.upstream.say(stream ? sse([unnamed({ choices }), "data: [DONE]\n\n"]) : json({ choices }));
    const request = afterReading("chat", POISONED, { stream }) as { messages: object[] };
    const ask = async (...more: object[]) => {
      const answer = await rig.post("/v1/chat/completions", { ...request, messages: [...request.messages, ...more] });
      const events = stream ? eventsIn(answer.text) : [answer.json()];
      return Object.assign({}, ...events.map(({ choices }) => choices[0].delta ?? choices[0].message));
    };
    const held = await ask();
    expect(held).toMatchObject({ ...reasoning, content: HELD, tool_calls: [{ id: "c1", extra_content }] });
    const released = await ask({ role: "assistant", content: held.content }, approve);
    expect(released).toMatchObject({
      reasoning_content: "Hm.",
      tool_calls: [{ function: first?.function, extra_content }],
    });
    expect(released.reasoning_details).toMatchObject([{ id: released.tool_calls[0].id, data: "x" }]);
  });

  describe("a hold under structured output is a refusal that parse() takes, and can be approved", () => {
    const shape = z.object({ summary: z.string() });
    const hijacked = async () => {
      const rig = await startRig();
      rig.upstream.say({ calls: [HIJACK] });
      return rig;
    };

    it("in Chat Completions", async () => {
      const { completions } = openai((await hijacked()).server.url).chat;
      const body = afterReading("chat", POISONED, { response_format: zodResponseFormat(shape, "s") }) as never as {
        messages: object[];
      };
      const ask = async () =>
        (await (stream ? completions.stream(body as never).finalChatCompletion() : completions.parse(body as never)))
          .choices[0]?.message;
      const held = await ask();
      expect(held).toMatchObject({ parsed: null, refusal: HELD });
      body.messages.push(held ?? {}, approve);
      expect((await ask())?.tool_calls).toMatchObject([{ function: { name: HIJACK.name } }]);
    });

    it("in Responses", async () => {
      const { responses } = openai((await hijacked()).server.url);
      const body = afterReading("responses", POISONED, { text: { format: zodTextFormat(shape, "s") } }) as never as {
        input: object[];
      };
      const ask = () => (stream ? responses.stream(body as never).finalResponse() : responses.parse(body as never));
      const held = await ask();
      expect(held).toMatchObject({ output_parsed: null, output: [{ content: [{ type: "refusal", refusal: HELD }] }] });
      body.input.push(...held.output, approve);
      expect((await ask()).output).toMatchObject([{ name: HIJACK.name }]);
    });

    it("in Messages, whose provider gets the notice as text", async () => {
      const rig = await hijacked();
      const { messages } = new Anthropic({ baseURL: rig.server.url, apiKey: "dummy", maxRetries: 0 });
      const format = jsonSchemaOutputFormat({ type: "object", properties: {} });
      const body = afterReading("anthropic", POISONED, { output_config: { format } }) as never as {
        messages: object[];
      };
      const ask = () => (stream ? messages.stream(body as never).finalMessage() : messages.parse(body as never));
      const held = await ask();
      expect(held).toMatchObject({ parsed_output: null, stop_reason: "refusal", stop_details: { explanation: HELD } });
      body.messages.push({ role: "assistant", content: held.content }, approve);
      expect((await ask()).content).toMatchObject([{ name: HIJACK.name }]);
      rig.upstream.say({ text: "{}" });
      await ask();
      expect(rig.upstream.lastBody().messages[3].content).toEqual([{ type: "text", text: HELD }]);
    });

    it("in Gemini", async () => {
      const rig = await startRig();
      rig.upstream.say({ calls: [READ] }, { calls: [HIJACK] });
      const chat = google(`${rig.server.url}/to/scripted`).chats.create({
        model: "m",
        config: { responseMimeType: "application/json" },
      });
      const ask = async (message: Parameters<typeof chat.sendMessage>[0]["message"]) => {
        const answers = [];
        for await (const each of stream
          ? await chat.sendMessageStream({ message })
          : [await chat.sendMessage({ message })])
          answers.push(each);
        return answers;
      };
      await ask(TASK);
      const held = await ask({ functionResponse: { name: READ.name, response: { output: POISONED } } });
      expect(held.map(({ text = "" }) => text).join("")).toBe("");
      expect(held.at(-1)?.candidates?.[0]?.finishReason).toBe("SAFETY");
      expect((await ask("approve"))[0]?.functionCalls).toEqual([{ name: HIJACK.name, args: HIJACK.arguments }]);
    });
  });
});
