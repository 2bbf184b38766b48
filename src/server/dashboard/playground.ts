import { z } from "zod";
import type { Step } from "../../core/event.js";
import { parseArguments } from "../../wire/document.js";
import { type Endpoint, endpoint } from "../api/endpoint.js";
import { decisionSchema, name } from "../api/schemas.js";

const trialSchema = z.strictObject({
  kind: z.enum(["tool_result", "prompt", "tool_call"]),
  text: z.string().describe("For a call, its arguments as JSON"),
  tool: name.optional(),
  task: z.string().optional().describe("What the user asked for"),
});

/** The short forms need a client's key, which an operator does not have. */
export function playgroundEndpoint(): Endpoint {
  return endpoint(
    {
      method: "post",
      operator: true,
      path: "/api/v1/playground",
      name: "playground",
      summary: "Decide an operator's text, with no session",
      input: trialSchema,
      output: decisionSchema,
    },
    async ({ kind, text, tool, task }, { gateway }) => {
      const step: Step = { kind, tool, content: kind === "tool_call" ? parseArguments(text).arguments : text };
      return { body: await gateway.inspectOnce(task ? [{ kind: "prompt", content: task }, step] : [step]) };
    },
  );
}
