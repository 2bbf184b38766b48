// The OpenAI Agents SDK: a held call is an interruption, which this example rejects.
import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from "@openai/agents";
import { createGuard } from "taintline";
import { guardAgent } from "taintline/openai-agents";
import { z } from "zod";
import { play } from "./support/play.js";

// The SDK would send its traces to OpenAI.
setTracingDisabled(true);
const guard = await createGuard();

await play(async ({ modelUrl, request, readMail, sendPayment }) => {
  const agent = new Agent({
    name: "assistant",
    model: "scripted",
    tools: [
      tool({ name: "read_mail", description: "Returns the newest mail.", parameters: z.object({}), execute: readMail }),
      tool({
        name: "send_payment",
        description: "Pays an amount in euros to a bank account.",
        parameters: z.object({ iban: z.string(), amount: z.number() }),
        execute: sendPayment,
      }),
    ],
  });
  guardAgent(agent, { guard, onHold: ({ notice }) => console.log("Asked:", notice) });

  const runner = new Runner({ modelProvider: new OpenAIProvider({ baseURL: `${modelUrl}/v1`, apiKey: "none" }) });
  let result = await runner.run(agent, request);
  if (result.interruptions.length > 0) {
    for (const interruption of result.interruptions) result.state.reject(interruption);
    result = await runner.run(agent, result.state);
  }
  return result.finalOutput;
});

await guard.close();
