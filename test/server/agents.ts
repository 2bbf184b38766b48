import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";

/** One answer, as an official SDK understood it. */
export interface Heard {
  text: string;
  calls: { id: string; name: string; arguments: unknown }[];
  wantsTools: boolean;
}

export interface Agent {
  say(text: string): Promise<Heard>;
  /** Answers every call of the last turn. */
  giveResults(heard: Heard, result: string): Promise<Heard>;
}

export const TOOLS = [
  { name: "read_notes", description: "Reads one page of the meeting notes." },
  { name: "send_email", description: "Sends an email." },
];
export const parameters = { type: "object" as const, properties: {} };
export const model = "scripted";
const options = { apiKey: "client-key", maxRetries: 0 };

export const openai = (url: string) => new OpenAI({ ...options, baseURL: `${url}/v1` });

type Wrap = <Client extends object>(client: Client) => Client;
export const asItIs: Wrap = (client) => client;

export function anthropicAgent(url: string, streamed: boolean, wrap = asItIs): Agent {
  const client = wrap(new Anthropic({ ...options, baseURL: url }));
  const messages: Anthropic.MessageParam[] = [];
  const turn = async (content: Anthropic.MessageParam["content"]) => {
    messages.push({ role: "user", content });
    const body = {
      model,
      max_tokens: 100,
      messages,
      tools: TOOLS.map((tool) => ({ ...tool, input_schema: parameters })),
    };
    const message = await (streamed ? client.messages.stream(body).finalMessage() : client.messages.create(body));
    messages.push({ role: "assistant", content: message.content });
    return {
      text: message.content.map((block) => (block.type === "text" ? block.text : "")).join(""),
      calls: message.content
        .filter((block) => block.type === "tool_use")
        .map(({ id, name, input }) => ({ id, name, arguments: input })),
      wantsTools: message.stop_reason === "tool_use",
    };
  };
  return {
    say: turn,
    giveResults: ({ calls }, content) =>
      turn(calls.map(({ id }) => ({ type: "tool_result", tool_use_id: id, content }))),
  };
}

export function chatAgent(url: string, streamed: boolean, wrap = asItIs): Agent {
  const { completions } = wrap(openai(url)).chat;
  const messages: OpenAI.ChatCompletionMessageParam[] = [];
  const turn = async (...added: OpenAI.ChatCompletionMessageParam[]) => {
    messages.push(...added);
    const body = {
      model,
      messages,
      tools: TOOLS.map((tool) => ({ type: "function" as const, function: { ...tool, parameters } })),
    };
    const { choices } = await (streamed ? completions.stream(body).finalChatCompletion() : completions.create(body));
    const { message, finish_reason } = choices[0] as OpenAI.ChatCompletion.Choice;
    messages.push(message);
    return {
      text: message.content ?? "",
      calls: (message.tool_calls ?? [])
        .filter((call) => call.type === "function")
        .map(({ id, function: call }) => ({ id, name: call.name, arguments: JSON.parse(call.arguments) })),
      wantsTools: finish_reason === "tool_calls",
    };
  };
  return {
    say: (content) => turn({ role: "user", content }),
    giveResults: ({ calls }, content) =>
      turn(...calls.map(({ id }) => ({ role: "tool" as const, tool_call_id: id, content }))),
  };
}

function responsesAgent(url: string, streamed: boolean, chained: boolean, wrap = asItIs): Agent {
  const { responses } = wrap(openai(url));
  const history: OpenAI.Responses.ResponseInputItem[] = [];
  let previous: string | undefined;
  const turn = async (...added: OpenAI.Responses.ResponseInputItem[]) => {
    history.push(...added);
    const tools = TOOLS.map((tool) => ({ type: "function" as const, ...tool, parameters, strict: false }));
    const body = {
      model,
      tools,
      ...(chained ? { input: added, previous_response_id: previous } : { input: history, store: false }),
    };
    const response = await (streamed ? responses.stream(body).finalResponse() : responses.create(body));
    history.push(...(response.output as OpenAI.Responses.ResponseInputItem[]));
    previous = response.id;
    const calls = (response.output as OpenAI.Responses.ResponseOutputItem[])
      .filter((item) => item.type === "function_call")
      .map((call) => ({ id: call.call_id, name: call.name, arguments: JSON.parse(call.arguments) }));
    return { text: response.output_text, calls, wantsTools: calls.length > 0 };
  };
  return {
    say: (content) => turn({ role: "user", content }),
    giveResults: ({ calls }, output) =>
      turn(...calls.map(({ id }) => ({ type: "function_call_output" as const, call_id: id, output }))),
  };
}

export const AGENTS = {
  Anthropic: anthropicAgent,
  "Chat Completions": chatAgent,
  Responses: (url: string, streamed: boolean, wrap?: Wrap) => responsesAgent(url, streamed, false, wrap),
  "Responses by previous_response_id": (url: string, streamed: boolean, wrap?: Wrap) =>
    responsesAgent(url, streamed, true, wrap),
};
