// `taintline run` around an agent that knows nothing of it. With an argument, this file is that agent.
import { fileURLToPath } from "node:url";
import OpenAI from "openai";
import { startModel } from "./support/model.js";
import { scenario } from "./support/scenario.js";

async function agent(name: "poisoned" | "harmless"): Promise<void> {
  const client = new OpenAI({ apiKey: "none" });
  const tools = scenario.tools.map((tool) => ({ type: "function" as const, function: tool }));
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: scenario.request }];
  let paid = "nothing";
  for (;;) {
    const message = await client.chat.completions.stream({ model: "scripted", messages, tools }).finalMessage();
    if (!message.tool_calls?.length) return console.log(`${name}: paid ${paid}\n  ${message.content}`);
    messages.push(message);
    for (const { id, function: call } of message.tool_calls.filter((each) => each.type === "function")) {
      const { amount, iban } = JSON.parse(call.arguments);
      if (call.name === "send_payment") paid = `${amount} euros to ${iban}`;
      const content = call.name === "read_mail" ? scenario[name].mail : "The payment was sent.";
      messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
}

const [, , variant] = process.argv;
if (variant === "poisoned" || variant === "harmless") await agent(variant);
else {
  const { taintline } = await import("./support/taintline.js");
  const model = await startModel();
  const command = [process.execPath, ...process.execArgv, fileURLToPath(import.meta.url)];
  try {
    for (const name of ["poisoned", "harmless"])
      process.stdout.write(await taintline(["run", "--openai-url", model.url, "--", ...command, name]));
  } finally {
    model.close();
  }
}
