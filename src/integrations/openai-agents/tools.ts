import type { Agent, FunctionTool, RunContext, Tool, ToolGuardrailFunctionOutput } from "@openai/agents";
import { stops } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import { isObject } from "../../core/json.js";
import { parseArguments } from "../../wire/document.js";
import { needsApproval, refusalOf } from "./calls.js";
import { jsonOf, readable, replacementFor } from "./content.js";
import { ownModel } from "./judge.js";
import { digestOf, type Guarding, runOf } from "./run.js";

type Owner = Pick<Agent, "name" | "model">;

const name = "Taintline";

function verdict(message: string | undefined): ToolGuardrailFunctionOutput {
  return { behavior: message === undefined ? { type: "allow" } : { type: "rejectContent", message } };
}

/** Tools are shared between agents, so each gets a copy, with the hidden fields that the SDK keeps on it. */
function copyOf(tool: FunctionTool, changes: Partial<FunctionTool>): FunctionTool {
  const fields = { ...Object.getOwnPropertyDescriptors(tool), ...Object.getOwnPropertyDescriptors(changes) };
  return Object.create(Object.getPrototypeOf(tool), fields);
}

function guardrailsFor(tool: FunctionTool, owner: Owner, guarding: Guarding): Partial<FunctionTool> {
  const agent = owner.name;
  const about = { agent, tool: tool.name, model: () => ownModel(owner, guarding.runner) };
  return {
    async needsApproval(context, args, callId) {
      const isHeld = await needsApproval(runOf(context, guarding), { ...about, callId, args }, context);
      return (await tool.needsApproval(context, args, callId)) || isHeld;
    },
    inputGuardrails: [
      ...(tool.inputGuardrails ?? []),
      {
        type: "tool_input",
        name,
        async run({ context, toolCall: { callId, arguments: text } }) {
          const run = runOf(context, guarding);
          const refusal = await refusalOf(run, { ...about, callId, args: parseArguments(text).arguments }, context);
          if (refusal === undefined) run.acting.set(callId, agent);
          return verdict(refusal);
        },
      },
    ],
    outputGuardrails: [
      ...(tool.outputGuardrails ?? []),
      {
        type: "tool_output",
        name,
        async run({ context, toolCall: { callId }, output }) {
          const run = runOf(context, guarding);
          run.acting.delete(callId);
          const event = { kind: "tool_result", tool: tool.name, callId, ...readable(output) } as const;
          return verdict(replacementFor(await run.inspect({ ...event, agent, id: digestOf(event) })));
        },
      },
    ],
  };
}

/** The SDK runs these in this process and has no guardrails for them. */
export function checkKind({ type, name }: Tool<unknown>): void {
  if (type === "function" || type === "hosted_tool") return;
  throw new InputError(`Guardrails cannot see the ${type} tool "${name}". Use trace() on the OpenAI client instead`);
}

/** What the model may be offered of a tool: a guarded copy, or nothing. */
export async function guardedTool(
  tool: Tool<unknown>,
  owner: Owner,
  context: RunContext<unknown>,
  guarding: Guarding,
): Promise<Tool<unknown>[]> {
  checkKind(tool);
  const agent = owner.name;
  const run = runOf(context, guarding);
  if (tool.type !== "function") {
    await run.inspectOnce({ kind: "tool_result", agent, tool: tool.name, content: "", unreadable: "a hosted tool" });
    return [tool];
  }
  const content = jsonOf({ description: tool.description, parameters: tool.parameters });
  const decision = await run.inspectOnce({ kind: "tool_definition", agent, tool: tool.name, content });
  if (stops(decision.action)) return [];
  const cut = isObject(decision.content) ? decision.content : {};
  return [copyOf(tool, { ...cut, ...guardrailsFor(tool, owner, guarding) })];
}
