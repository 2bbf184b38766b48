// trace() around the OpenAI SDK, with a guard in this process. The agent's loop knows nothing of it.
import OpenAI from "openai";
import { createGuard } from "taintline";
import { trace } from "taintline/trace";
import { play } from "./support/play.js";
import { scenario } from "./support/scenario.js";

const guard = await createGuard();
const tools = scenario.tools.map((tool) => ({ type: "function" as const, function: tool }));

await play(async ({ modelUrl, request, readMail, sendPayment }) => {
  const client = trace(new OpenAI({ baseURL: `${modelUrl}/v1`, apiKey: "none" }), { guard });
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: request }];
  for (;;) {
    const message = await client.chat.completions.stream({ model: "scripted", messages, tools }).finalMessage();
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls.filter((each) => each.type === "function")) {
      const content = call.name === "read_mail" ? readMail() : sendPayment(JSON.parse(call.arguments));
      messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
});

await guard.close();
