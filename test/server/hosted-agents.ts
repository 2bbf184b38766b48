import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
  InvokeModelCommand,
  InvokeModelWithResponseStreamCommand,
  type Message,
} from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI, type Part } from "@google/genai";
import { Ollama, type Message as OllamaMessage } from "ollama";
import OpenAI, { AzureOpenAI } from "openai";
import { type Agent, anthropicAgent, asItIs, chatAgent, type Heard, model, parameters, TOOLS } from "./agents.js";

// Each client is given its address and dummy credentials outright, so that none looks for any.

const AWS_CLIENT = { accessKeyId: "AKIDCLIENT", secretAccessKey: "dummy" };
export const PROFILE_ARN = "arn:aws:bedrock:eu-west-1:000000000000:inference-profile/eu.scripted-v1:0";
const authClient = { getRequestHeaders: async () => new Headers({ authorization: "Bearer google-token" }) } as never;

export const google = (baseUrl: string) =>
  new GoogleGenAI({ vertexai: false, apiKey: "client-key", httpOptions: { baseUrl } });

const vertex = (baseUrl: string) =>
  new GoogleGenAI({
    vertexai: true,
    project: "p",
    location: "us-east5",
    googleAuthOptions: { authClient },
    httpOptions: { baseUrl },
  });

export const bedrock = (endpoint: string, options: object = {}) =>
  new BedrockRuntimeClient({
    endpoint,
    region: "eu-west-1",
    credentials: AWS_CLIENT,
    defaultsMode: "standard",
    maxAttempts: 1,
    ...options,
  });

/** It uses the SDK's own chat, which keeps the history, and forgets a turn that it finds invalid. */
function geminiAgent(client: GoogleGenAI, streamed: boolean): Agent {
  const functionDeclarations = TOOLS.map((tool) => ({ ...tool, parametersJsonSchema: parameters }));
  const chat = client.chats.create({ model, config: { tools: [{ functionDeclarations }] } });
  const turn = async (message: string | Part[]): Promise<Heard> => {
    const parts: Part[] = [];
    const responses = streamed ? await chat.sendMessageStream({ message }) : [await chat.sendMessage({ message })];
    for await (const { candidates } of responses) parts.push(...(candidates?.[0]?.content?.parts ?? []));
    const calls = parts.flatMap(({ functionCall: call }) =>
      call ? [{ id: call.id ?? "", name: call.name ?? "", arguments: call.args }] : [],
    );
    return { text: parts.map(({ text = "" }) => text).join(""), calls, wantsTools: calls.length > 0 };
  };
  return {
    say: turn,
    giveResults: ({ calls }, output) =>
      turn(calls.map(({ name }) => ({ functionResponse: { name, response: { output } } }))),
  };
}

/** The texts of Invoke's answer: one, or each chunk's. */
async function invoke(client: BedrockRuntimeClient, modelId: string, given: object, streamed: boolean) {
  const input = { modelId, body: JSON.stringify(given), contentType: "application/json" };
  if (!streamed) return [(await client.send(new InvokeModelCommand(input))).body.transformToString()];
  const texts: string[] = [];
  for await (const { chunk } of (await client.send(new InvokeModelWithResponseStreamCommand(input))).body ?? [])
    if (chunk?.bytes) texts.push(Buffer.from(chunk.bytes).toString());
  return texts;
}

/** Takes Converse's commands, and sends their bodies to Nova by Invoke. */
const asNova = (client: BedrockRuntimeClient) => ({
  async send(command: ConverseCommand | ConverseStreamCommand) {
    const streamed = command instanceof ConverseStreamCommand;
    const texts = await invoke(client, "amazon.nova-scripted-v1:0", { ...command.input, modelId: undefined }, streamed);
    const stream = texts.map((text) => JSON.parse(text));
    return streamed ? { stream } : stream[0];
  },
});

/** OpenAI's SDK puts the answer together, of which it is shown only what is in the model's own words. */
function invokedChat(modelId: string, words: { delta: string; reason: string }) {
  return (url: string, streamed: boolean, wrap = asItIs): Agent => {
    const client = wrap(bedrock(url));
    const plain = (text: string) => {
      const value = JSON.parse(text);
      const choices = value.choices.map((choice: Record<string, unknown>) => ({
        index: choice.index,
        ...(streamed ? { delta: choice[words.delta] } : { message: choice.message }),
        finish_reason: choice[words.reason],
      }));
      return JSON.stringify({ ...value, choices });
    };
    const fetch = async (_: unknown, init?: RequestInit) => {
      const texts = await invoke(client, modelId, JSON.parse(String(init?.body)), streamed).then(
        (answer) => answer.map(plain),
        (error: Error) => error,
      );
      if (texts instanceof Error) return Response.json({ error: { message: texts.message } }, { status: 502 });
      const body = streamed ? texts.map((text) => `data: ${text}\n\n`).join("") : texts[0];
      return new Response(body, { headers: { "content-type": streamed ? "text/event-stream" : "application/json" } });
    };
    return chatAgent(
      url,
      streamed,
      () => new OpenAI({ baseURL: url, apiKey: "unused", fetch, maxRetries: 0 }) as never,
    );
  };
}

function converseAgent(url: string, streamed: boolean, wrap = asItIs): Agent {
  const client = wrap(bedrock(url));
  const messages: Message[] = [];
  const tools = TOOLS.map((tool) => ({ toolSpec: { ...tool, inputSchema: { json: parameters } } }));
  const input = { modelId: PROFILE_ARN, messages, toolConfig: { tools } };
  const whole = async () => {
    const { output, stopReason } = await client.send(new ConverseCommand(input));
    return { content: output?.message?.content ?? [], stopReason };
  };
  const assembled = async () => {
    const blocks: { toolUse?: object; text: string }[] = [];
    let stopReason: string | undefined;
    for await (const event of (await client.send(new ConverseStreamCommand(input))).stream ?? []) {
      const { contentBlockStart: started, contentBlockDelta: piece } = event;
      if (started) blocks[started.contentBlockIndex ?? 0] = { toolUse: started.start?.toolUse, text: "" };
      if (piece) {
        const block = blocks[piece.contentBlockIndex ?? 0] ?? { text: "" };
        block.text += piece.delta?.text ?? piece.delta?.toolUse?.input;
        blocks[piece.contentBlockIndex ?? 0] = block;
      }
      stopReason ??= event.messageStop?.stopReason;
    }
    const content = Array.from(blocks, ({ toolUse, text }) =>
      toolUse ? { toolUse: { ...toolUse, input: JSON.parse(text) } } : { text },
    );
    return { content: content as NonNullable<Message["content"]>, stopReason };
  };
  const turn = async (given: Message["content"]): Promise<Heard> => {
    messages.push({ role: "user", content: given });
    const { content, stopReason } = await (streamed ? assembled() : whole());
    messages.push({ role: "assistant", content });
    return {
      text: content.map(({ text = "" }) => text).join(""),
      calls: content.flatMap(({ toolUse: call }) =>
        call ? [{ id: call.toolUseId ?? "", name: call.name ?? "", arguments: call.input }] : [],
      ),
      wantsTools: stopReason === "tool_use",
    };
  };
  return {
    say: (text) => turn([{ text }]),
    giveResults: ({ calls }, text) =>
      turn(calls.map(({ id }) => ({ toolResult: { toolUseId: id, content: [{ text }] } }))),
  };
}

function ollamaAgent(host: string, streamed: boolean, wrap = asItIs): Agent {
  const client = wrap(new Ollama({ host }));
  const messages: OllamaMessage[] = [];
  const body = {
    model,
    messages,
    tools: TOOLS.map((tool) => ({ type: "function", function: { ...tool, parameters } })),
  };
  const turn = async (...added: OllamaMessage[]): Promise<Heard> => {
    messages.push(...added);
    const said: OllamaMessage[] = [];
    const responses = streamed ? await client.chat({ ...body, stream: true }) : [await client.chat(body)];
    for await (const { message } of responses) said.push(message);
    const [text, toolCalls] = [
      said.map(({ content }) => content).join(""),
      said.flatMap(({ tool_calls = [] }) => tool_calls),
    ];
    messages.push({ role: "assistant", content: text, tool_calls: toolCalls });
    const calls = toolCalls.map(({ function: call }) => ({ id: "", name: call.name, arguments: call.arguments }));
    return { text, calls, wantsTools: calls.length > 0 };
  };
  return {
    say: (content) => turn({ role: "user", content }),
    giveResults: ({ calls }, content) => turn(...calls.map(({ name }) => ({ role: "tool", tool_name: name, content }))),
  };
}

const claudeOnVertex = (url: string) =>
  new AnthropicVertex({ baseURL: `${url}/v1`, region: "us-east5", projectId: "p", authClient, maxRetries: 0 });

const claudeOnBedrock = (baseURL: string) =>
  new AnthropicBedrock({
    baseURL,
    apiKey: null as never,
    awsRegion: "eu-west-1",
    awsAccessKey: AWS_CLIENT.accessKeyId,
    awsSecretKey: AWS_CLIENT.secretAccessKey,
    maxRetries: 0,
  });

const azure = (url: string) =>
  new AzureOpenAI({ baseURL: `${url}/openai`, apiKey: "client-key", apiVersion: "2024-10-21", maxRetries: 0 });

export const HOSTED_AGENTS: Record<string, (url: string, streamed: boolean, wrap?: typeof asItIs) => Agent> = {
  Gemini: (url, streamed, wrap = asItIs) => geminiAgent(wrap(google(url)), streamed),
  "Gemini on Vertex": (url, streamed, wrap = asItIs) => geminiAgent(wrap(vertex(url)), streamed),
  "Claude on Vertex": (url, streamed, wrap = asItIs) =>
    anthropicAgent(url, streamed, () => wrap(claudeOnVertex(url)) as never),
  "Bedrock Converse": converseAgent,
  "Claude on Bedrock": (url, streamed, wrap = asItIs) =>
    anthropicAgent(url, streamed, () => wrap(claudeOnBedrock(url)) as never),
  "Nova by Invoke": (url, streamed, wrap = asItIs) =>
    converseAgent(url, streamed, (client) => asNova(wrap(client as BedrockRuntimeClient)) as never),
  "Chat Completions by Invoke": invokedChat("openai.scripted-1:0", { delta: "delta", reason: "finish_reason" }),
  "Mistral by Invoke": invokedChat("mistral.scripted-v1:0", { delta: "message", reason: "stop_reason" }),
  Azure: (url, streamed, wrap = asItIs) => chatAgent(url, streamed, () => wrap(azure(url)) as never),
  Ollama: ollamaAgent,
};
