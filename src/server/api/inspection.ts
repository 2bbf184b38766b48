import { z } from "zod";
import type { Decision } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import { type Event, eventSchema, type Step } from "../../core/event.js";
import { isObject, type Json } from "../../core/json.js";
import { parseArguments } from "../../wire/document.js";
import type { Visit } from "../visit.js";
import { type Context, type Endpoint, endpoint, type Outcome } from "./endpoint.js";
import { decisionSchema, json, name } from "./schemas.js";

const text = z.string().optional();
const content = json.optional();
const task = z.string().nullish().describe("What the user asked for");
const tool = name.nullish();

const promptSchema = z.object({ prompt: text, text, content: text }).describe("Give one of prompt, text and content");
const resultSchema = z
  .object({ result: content, content, text: content, output: content, tool, name: tool, task })
  .describe("Give one of result, content, text and output");
const callSchema = z
  .looseObject({ tool, name: tool, arguments: content, args: content, input: content, parameters: content, task })
  .describe("Give tool (or name) and arguments (or args, input or parameters)");

/** The value under whichever of its names was used. With two, one would go uninspected. */
function oneOf<T>(fields: Readonly<Record<string, T | undefined>>): T | undefined {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (given.length > 1) throw new InputError(`Give only one of ${given.map(([key]) => key).join(" and ")}`);
  return given[0]?.[1];
}

function required<T>(fields: Readonly<Record<string, T | undefined>>): T {
  const value = oneOf(fields);
  if (value === undefined) throw new InputError(`Expected one of these fields: ${Object.keys(fields).join(", ")}`);
  return value;
}

function callStep({
  tool,
  name,
  task: _,
  arguments: given,
  args,
  input,
  parameters,
  ...others
}: z.output<typeof callSchema>): Step {
  const named = required({ tool: tool ?? undefined, name: name ?? undefined });
  const value = oneOf({ arguments: given, args, input, parameters });
  // A mistyped key must not turn a call into one without arguments.
  const [stray] = Object.keys(others);
  if (value === undefined && stray) throw new InputError(`Expected arguments, but found ${JSON.stringify(stray)}`);
  const parsed: Json = parseArguments(value).arguments;
  return { kind: "tool_call", tool: named, content: isObject(parsed) ? parsed : (value ?? {}) };
}

function decided(visit: Visit, decision: Decision): Outcome {
  visit.track([decision]);
  return { body: decision };
}

export function inspectionEndpoints(): Endpoint[] {
  const once = async ({ visit, gateway }: Context, step: Step, task?: string | null): Promise<Outcome> =>
    decided(visit, await gateway.inspectOnce(task ? [{ kind: "prompt", content: task }, step] : [step]));
  const shared = { method: "post", output: decisionSchema } as const;
  return [
    endpoint(
      {
        ...shared,
        path: "/api/v1/inspect",
        name: "inspect",
        summary: "Decide one event of a session",
        input: eventSchema,
      },
      async (event, { visit, gateway }) => decided(visit, await gateway.inspect(event as Event)),
    ),
    endpoint(
      {
        ...shared,
        path: "/v1/score-prompt",
        name: "scorePrompt",
        summary: "Decide a prompt, with no session",
        input: promptSchema,
      },
      (fields, context) =>
        once(context, {
          kind: "prompt",
          content: required({ prompt: fields.prompt, text: fields.text, content: fields.content }),
        }),
    ),
    endpoint(
      {
        ...shared,
        path: "/v1/tool-calls",
        name: "checkToolCall",
        summary: "Decide a tool call, with no session",
        input: callSchema,
      },
      (fields, context) => once(context, callStep(fields), fields.task),
    ),
    endpoint(
      {
        ...shared,
        path: "/v1/tool-results",
        name: "checkToolResult",
        summary: "Decide a tool result, with no session",
        input: resultSchema,
      },
      ({ result, content, text, output, tool, name, task }, context) =>
        once(
          context,
          {
            kind: "tool_result",
            tool: tool ?? name ?? undefined,
            content: required({ result, content, text, output }),
          },
          task,
        ),
    ),
  ];
}
