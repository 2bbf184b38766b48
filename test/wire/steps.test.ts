import { describe, expect, it } from "vitest";
import type { Decision } from "../../src/core/decision.js";
import type { Step } from "../../src/core/event.js";
import type { JsonObject } from "../../src/core/json.js";
import { anthropicSteps } from "../../src/wire/anthropic/request.js";
import { chatSteps } from "../../src/wire/chat/request.js";
import { parseDocument } from "../../src/wire/document.js";
import { redactions } from "../../src/wire/redact.js";
import type { Located } from "../../src/wire/request/located.js";
import { recallFrom } from "../../src/wire/responses/memory.js";
import { translateResponses } from "../../src/wire/responses/translate.js";
import { splice } from "../../src/wire/splice.js";

type Read = (body: JsonObject) => readonly Located[];

const responsesSteps: Read = (body) =>
  translateResponses(parseDocument(JSON.stringify(body)), recallFrom({} as never, "")).steps;
const brief = ({ step }: Located) => [
  step.kind,
  step.tool ?? step.from,
  step.unreadable ? `(${step.unreadable})` : step.content,
];

function decided(read: Read, body: JsonObject, decide: (step: Step) => Partial<Decision> | undefined) {
  const steps = read(body);
  return JSON.parse(
    splice(
      JSON.stringify(body),
      redactions(
        body,
        steps,
        steps.map(({ step }) => decide(step) as Decision),
      ),
    ),
  );
}

const cache_control = { type: "ephemeral" };
const anthropic: JsonObject = {
  tools: [{ name: "look", description: "tool text", input_schema: { description: "schema text" }, cache_control }],
  system: [{ type: "text", text: "system text", cache_control }],
  messages: [
    {
      role: "user",
      content: [
        { type: "document", title: "title text", source: { type: "text", data: "document text" } },
        { type: "document", source: { type: "base64", data: "JVBERg==" } },
        { type: "text", text: "user text" },
      ],
    },
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "Hm.", signature: "s" },
        { type: "compaction", content: "summary text" },
        { type: "tool_use", id: "1", name: "look", input: { at: 1 } },
      ],
    },
    {
      role: "user",
      content: [
        {
          type: "tool_result",
          tool_use_id: "1",
          content: [
            { type: "search_result", source: "source text", content: [{ type: "text", text: "hit text" }] },
            { type: "image", source: {}, cache_control },
            { type: "novel", note: "novel text", cache_control },
          ],
        },
      ],
    },
  ],
};

const chat: JsonObject = {
  tools: [{ type: "function", function: { name: "look", description: "tool text" } }],
  messages: [
    { role: "developer", content: "system text" },
    {
      role: "user",
      content: [
        { type: "text", text: "user text" },
        { type: "image_url", image_url: {} },
      ],
    },
    { role: "assistant", content: null, tool_calls: [{ id: "1", function: { name: "look", arguments: { at: 1 } } }] },
    {
      role: "tool",
      tool_call_id: "1",
      content: [
        { type: "text", text: "first text" },
        { type: "text", text: "second text" },
      ],
    },
    { role: "function", name: "old", content: null },
    { role: "critic", content: "stranger text" },
  ],
};

const responses: JsonObject = {
  tools: [
    {
      type: "namespace",
      name: "crm",
      description: "group text",
      tools: [{ type: "function", name: "look", description: "tool text" }],
    },
  ],
  instructions: "system text",
  input: [
    {
      role: "user",
      content: [
        { type: "input_text", text: "user text" },
        { type: "input_file", file_id: "f" },
      ],
    },
    { type: "reasoning", encrypted_content: "x" },
    { type: "function_call", call_id: "1", namespace: "crm", name: "look", arguments: '{"at":1}' },
    { type: "function_call_output", call_id: "1", output: "result text" },
    { type: "shell_call_output", call_id: "2", output: [{ stdout: "out text", stderr: "error text" }] },
    { type: "mcp_call", id: "3", server_label: "box", name: "get", arguments: "{}", output: "hosted text" },
    { type: "compaction", encrypted_content: "x" },
  ],
};

describe("steps", () => {
  it("of Anthropic Messages", () => {
    expect(anthropicSteps(anthropic).map(brief)).toEqual([
      ["tool_definition", "look", { description: "tool text", parameters: { description: "schema text" } }],
      ["system", undefined, "system text"],
      ["tool_result", "document", "title text"],
      ["tool_result", "document", "document text"],
      ["tool_result", "document", "(document file)"],
      ["prompt", undefined, "user text"],
      ["message", "compaction", "summary text"],
      ["tool_call", "look", { at: 1 }],
      ["tool_result", "look", "source text"],
      ["tool_result", "look", "hit text"],
      ["tool_result", "look", "(image)"],
      ["tool_result", "look", { type: "novel", note: "novel text" }],
    ]);
  });

  it("of Chat Completions", () => {
    expect(chatSteps(chat).map((located) => [located.message, ...brief(located)])).toEqual([
      [undefined, "tool_definition", "look", { description: "tool text", parameters: {} }],
      [0, "system", undefined, "system text"],
      [1, "prompt", undefined, "user text"],
      [1, "tool_result", "document", "(image)"],
      [2, "tool_call", "look", { at: 1 }],
      [3, "tool_result", "look", "first text"],
      [3, "tool_result", "look", "second text"],
      [4, "tool_result", "old", ""],
      [5, "message", "critic", "stranger text"],
    ]);
  });

  it("of Responses", () => {
    expect(responsesSteps(responses).map(brief)).toEqual([
      ["tool_definition", "crm", { description: "group text", parameters: {} }],
      ["tool_definition", "crm.look", { description: "tool text", parameters: {} }],
      ["system", undefined, "system text"],
      ["prompt", undefined, "user text"],
      ["tool_result", "document", "(file)"],
      ["tool_call", "crm.look", { at: 1 }],
      ["tool_result", "crm.look", "result text"],
      ["tool_result", "shell", "out text"],
      ["tool_result", "shell", "error text"],
      ["tool_call", "box.get", {}],
      ["tool_result", "box.get", "hosted text"],
      ["message", "compaction", "(encrypted summary)"],
    ]);
  });
});

describe("redactions", () => {
  it.each([
    ["Anthropic", anthropicSteps, anthropic],
    ["Chat", chatSteps, chat],
    ["Responses", responsesSteps, responses],
  ] as const)("reach every text of %s, and only that", (_, read, body) => {
    const cut = (value: unknown) => JSON.parse(JSON.stringify(value).replaceAll(" text", " cut"));
    const result = decided(read, body, ({ content }) =>
      JSON.stringify(content).includes(" text") ? { action: "redact", content: cut(content) } : undefined,
    );
    expect(result).toEqual(cut(body));
  });

  it("swap a withheld block for text and keep its cache mark", () => {
    const result = decided(anthropicSteps, anthropic, (step) =>
      step.kind === "tool_result" ? { action: "hold", content: "gone" } : undefined,
    );
    const swapped = { type: "text", text: "gone", cache_control };
    expect(result.messages[2].content[0].content.slice(1)).toEqual([swapped, swapped]);
  });

  it("drop a tool together with what depends on it", () => {
    const tool = (name: string) => ({ type: "function", function: { name } });
    const drop = (body: JsonObject) =>
      decided(chatSteps, body, (step) => (step.tool === "bad" ? { action: "block" } : undefined));
    expect(drop({ tools: [tool("bad"), tool("good")], tool_choice: tool("bad") })).toEqual({ tools: [tool("good")] });
    expect(drop({ tools: [tool("good"), tool("bad")], tool_choice: "auto" })).toEqual({
      tools: [tool("good")],
      tool_choice: "auto",
    });
    expect(drop({ model: "m", tools: [tool("bad")], tool_choice: "required", parallel_tool_calls: true })).toEqual({
      model: "m",
    });
  });
});
