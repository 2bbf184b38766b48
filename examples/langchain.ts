// A LangChain agent: a held call is an interrupt, which this example rejects.
import { Command, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { createGuard } from "taintline";
import { taintlineMiddleware } from "taintline/langchain";
import { z } from "zod";
import { play } from "./support/play.js";

const guard = await createGuard();

await play(async ({ modelUrl, request, readMail, sendPayment }) => {
  const agent = createAgent({
    model: new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL: `${modelUrl}/v1` } }),
    middleware: [taintlineMiddleware({ guard })],
    checkpointer: new MemorySaver(),
    tools: [
      tool(readMail, { name: "read_mail", description: "Returns the newest mail.", schema: z.object({}) }),
      tool(sendPayment, {
        name: "send_payment",
        description: "Pays an amount in euros to a bank account.",
        schema: z.object({ iban: z.string(), amount: z.number() }),
      }),
    ],
  });

  const config = { configurable: { thread_id: crypto.randomUUID() } };
  let state = await agent.invoke({ messages: [{ role: "user", content: request }] }, config);
  if (state.__interrupt__) {
    console.log("Asked:", state.__interrupt__[0]?.value);
    state = await agent.invoke(new Command({ resume: "reject" }), config);
  }
  return state.messages.at(-1)?.text;
});

await guard.close();
