import type { Agent, AgentOutputType, InputGuardrail, OutputGuardrail } from "@openai/agents";
import { InputError } from "../../core/errors.js";
import { guardIn } from "../frameworks/options.js";
import { settleRejected } from "./calls.js";
import { jsonOf } from "./content.js";
import { inspectInput } from "./input.js";
import { digestOf, type GuardAgentOptions, type Guarding, runOf } from "./run.js";
import { checkKind, guardedTool } from "./tools.js";

export type { GuardAgentOptions };

type AnyAgent = Agent<unknown, AgentOutputType>;

const name = "Taintline";
const guarded = new WeakSet<AnyAgent>();

function inputGuardrail(guarding: Guarding): InputGuardrail {
  return {
    name,
    // Otherwise the model would start on a prompt that is still being decided.
    runInParallel: false,
    async execute({ agent, input, context }) {
      const refusal = await inspectInput(runOf(context, guarding), agent.name, input);
      return { tripwireTriggered: refusal !== undefined, outputInfo: refusal ?? null };
    },
  };
}

function outputGuardrail(guarding: Guarding): OutputGuardrail<AgentOutputType> {
  return {
    name,
    async execute({ agent, agentOutput, context }) {
      const event = { kind: "output", content: jsonOf(agentOutput) } as const;
      const decision = await runOf(context, guarding).inspect({ ...event, agent: agent.name, id: digestOf(event) });
      return { tripwireTriggered: decision.action !== "allow" && decision.action !== "flag", outputInfo: decision };
    },
  };
}

function guardInPlace(agent: AnyAgent, guarding: Guarding): AnyAgent {
  if (guarded.has(agent)) return agent;
  for (const tool of agent.tools) checkKind(tool);
  guarded.add(agent);
  const [getAllTools, getHandoffs] = [agent.getAllTools.bind(agent), agent.getEnabledHandoffs.bind(agent)];
  const [getSystemPrompt, clone] = [agent.getSystemPrompt.bind(agent), agent.clone.bind(agent)];
  // A clone comes with its original's guardrails.
  const isOthers = (guardrail: { readonly name: string }): boolean => guardrail.name !== name;
  agent.inputGuardrails = [...agent.inputGuardrails.filter(isOthers), inputGuardrail(guarding)];
  agent.outputGuardrails = [...agent.outputGuardrails.filter(isOthers), outputGuardrail(guarding)];

  const guardHandoffs = (): void => {
    for (const target of agent.handoffs) guardInPlace("agentName" in target ? target.agent : target, guarding);
  };
  const methods: Partial<AnyAgent> = {
    clone: (config) => guardInPlace(clone(config), guarding),
    getEnabledHandoffs(context) {
      // Agents that hand back to each other can only be linked after they are made.
      guardHandoffs();
      return getHandoffs(context);
    },
    async getSystemPrompt(context) {
      const content = await getSystemPrompt(context);
      if (!content) return content;
      const decision = await runOf(context, guarding).inspectOnce({ kind: "system", agent: agent.name, content });
      return typeof decision.content === "string" ? decision.content : content;
    },
    // The one place where the tools of MCP servers are seen too. The SDK asks before each turn.
    async getAllTools(context, ...rest) {
      await settleRejected(runOf(context, guarding), context);
      const tools = await getAllTools(context, ...rest);
      return (await Promise.all(tools.map((tool) => guardedTool(tool, agent, context, guarding)))).flat();
    },
  };
  for (const [key, value] of Object.entries(methods)) Object.defineProperty(agent, key, { value, configurable: true });
  guardHandoffs();
  return agent;
}

/**
 * Adds guardrails to an agent, its tools and every agent that it hands off to. Changes the agent, and returns it.
 * @example
 * const result = await run(guardAgent(agent, { guard }), request);
 */
export function guardAgent<Context, Output extends AgentOutputType>(
  agent: Agent<Context, Output>,
  options: GuardAgentOptions<Context> = {},
): Agent<Context, Output> {
  const guard = guardIn(options, "guardAgent()", ["session", "runner", "onHold"]);
  if (options.session !== undefined && typeof options.session !== "function") {
    throw new InputError("session must be a function of the run's context, since one agent serves many users");
  }
  if (options.runner !== undefined && !options.runner?.config) throw new InputError("runner must be a Runner");
  guardInPlace(agent as unknown as AnyAgent, { ...options, guard } as Guarding);
  return agent;
}
