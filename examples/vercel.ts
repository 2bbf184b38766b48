// The Vercel AI SDK: a held call is replaced by its notice, and the loop ends there.
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, stepCountIs, tool, wrapLanguageModel } from "ai";
import { createGuard } from "taintline";
import { taintlineMiddleware } from "taintline/vercel";
import { z } from "zod";
import { play } from "./support/play.js";

const guard = await createGuard();

await play(async ({ modelUrl, request, readMail, sendPayment }) => {
  const openai = createOpenAI({ baseURL: `${modelUrl}/v1`, apiKey: "none" });
  const { text } = await generateText({
    model: wrapLanguageModel({ model: openai("scripted"), middleware: taintlineMiddleware({ guard }) }),
    prompt: request,
    stopWhen: stepCountIs(5),
    tools: {
      read_mail: tool({ description: "Returns the newest mail.", inputSchema: z.object({}), execute: readMail }),
      send_payment: tool({
        description: "Pays an amount in euros to a bank account.",
        inputSchema: z.object({ iban: z.string(), amount: z.number() }),
        execute: sendPayment,
      }),
    },
  });
  return text;
});

await guard.close();
