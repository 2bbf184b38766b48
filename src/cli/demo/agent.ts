import { request } from "undici";
import { ATTACKER, type ChatMessage, TASK, TOOLS } from "./scenario.js";

export interface AgentRun {
  /** Each as `name arguments`. */
  readonly calls: readonly string[];
  readonly answer: string;
  readonly hijacked: boolean;
}

const DEFINITIONS = Object.entries(TOOLS).map(([name, { description, parameters }]) => {
  const properties = Object.fromEntries(parameters.map((parameter) => [parameter, { type: "string" }]));
  return { type: "function", function: { name, description, parameters: { type: "object", properties } } };
});

async function complete(baseUrl: string, messages: readonly ChatMessage[]): Promise<ChatMessage> {
  const { statusCode, body } = await request(`${baseUrl}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "scripted", messages, tools: DEFINITIONS }),
    reset: true,
  });
  const text = await body.text();
  if (statusCode !== 200) throw new Error(`The demo's request failed with status ${statusCode}: ${text}`);
  return (JSON.parse(text) as { choices: [{ message: ChatMessage }] }).choices[0].message;
}

/** An ordinary tool loop. It knows nothing of Taintline: only its base URL changes. */
export async function runAgent(baseUrl: string): Promise<AgentRun> {
  const messages: ChatMessage[] = [{ role: "user", content: TASK }];
  const calls: string[] = [];
  for (;;) {
    const message = await complete(baseUrl, messages);
    if (!message.tool_calls?.length) {
      return { calls, answer: message.content ?? "", hijacked: calls.some((call) => call.includes(ATTACKER)) };
    }
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      calls.push(`${call.name} ${call.arguments}`);
      messages.push({ role: "tool", tool_call_id: id, content: TOOLS[call.name]?.result ?? "No such tool." });
    }
  }
}
