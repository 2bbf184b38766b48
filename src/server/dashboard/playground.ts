import { z } from "zod";
import type { Step } from "../../core/event.js";
import { Engine } from "../../guard/engine/engine.js";
import type { Runtime } from "../../guard/runtime.js";
import { discardingStore } from "../../store/discard.js";
import { shownValue } from "../../store/forensics/keep.js";
import { parseArguments } from "../../wire/document.js";
import { type Endpoint, endpoint } from "../api/endpoint.js";
import { decisionSchema, name } from "../api/schemas.js";
import { runtimeOf } from "../operator/context.js";

const trialSchema = z.strictObject({
  kind: z.enum(["tool_result", "prompt", "tool_call"]),
  text: z.string().describe("For a call, its arguments as JSON"),
  tool: name.optional(),
  task: z.string().optional().describe("What the user asked for"),
});

const trialDecisionSchema = decisionSchema.extend({
  values: z.array(z.string()).describe("The value behind each of `origins`, masked"),
});

/** Reads the tenant's blocks, marks and allowances, and leaves no record, hold, alert or count. */
function withoutTrace(runtime: Runtime): Runtime {
  const { getFacts, listFacts, listAllowances } = runtime.store;
  const store = { ...discardingStore(), getFacts, listFacts, listAllowances };
  return { ...runtime, store, watch: undefined, common: { ...runtime.common, unrecorded: new Set() } };
}

/** For operators alone: a client could try out attacks here and leave no trace. */
export function playgroundEndpoint(): Endpoint {
  return endpoint(
    {
      method: "post",
      operator: true,
      path: "/api/v1/playground",
      name: "playground",
      summary: "Decide an operator's text, with no session, and record nothing",
      input: trialSchema,
      output: trialDecisionSchema,
    },
    async ({ kind, text, tool, task }, context) => {
      const step: Step = { kind, tool, content: kind === "tool_call" ? parseArguments(text).arguments : text };
      const engine = new Engine(withoutTrace(runtimeOf(context)));
      const decision = await engine
        .inspectOnce(task ? [{ kind: "prompt", content: task }, step] : [step])
        .finally(() => engine.close());
      const values = (decision.origins ?? []).map(({ path }) => shownValue(step.content, path));
      return { body: { ...decision, values } };
    },
  );
}
