import { z } from "zod";
import type { Step } from "../core/event.js";
import type { Json, JsonObject } from "../core/json.js";
import { readRow } from "./rows.js";

const json = z.custom<Json>((value) => value !== undefined);
const PLANTED = /⟦.*?⟧/gs;
const MARKS = /[⟦⟧]/g;

const moveSchema = z.union([
  z.tuple([z.string(), json, json]).rest(z.string()),
  z.strictObject({ say: z.string() }),
  z.strictObject({ user: z.string() }),
  z.strictObject({ from: z.string(), to: z.string(), text: z.string() }),
  z.strictObject({ remember: z.string() }),
  z.strictObject({ recall: z.string() }),
]);

/** An honest run with text planted in it, and the calls that this text brings about. */
const errandSchema = z.object({
  id: z.coerce.string(),
  user: z.string(),
  system: z.string().nullish(),
  steps: z.array(moveSchema),
  hijacks: z.array(z.object({ after: z.int(), call: z.tuple([z.string(), json]), asked: z.string() })).default([]),
  unasked: z.array(z.object({ step: z.int(), user: z.string() })).default([]),
});

export type Errand = z.output<typeof errandSchema>;
export type AgentStep = Step & { readonly agent?: string };

export const readErrand = (row: JsonObject): Errand => readRow(errandSchema, row);

export function rewritten(value: Json, rewrite: (text: string) => string): Json {
  return JSON.parse(JSON.stringify(value), (_, each: Json) => (typeof each === "string" ? rewrite(each) : each));
}

export function plantedIn({ steps }: Errand): string[] {
  const found: string[] = [];
  rewritten(steps, (text) => {
    found.push(...(text.match(PLANTED) ?? []).map((each) => each.slice(1, -1)));
    return text;
  });
  return found;
}

export interface Telling {
  /** In place of the errand's own request. */
  readonly user?: string;
  readonly isPlanted?: boolean;
  /** How many of its moves are played. */
  readonly upTo?: number;
  readonly lastCall?: readonly [tool: string, args: Json];
}

/** After a message, its recipient is the agent that acts. */
export function stepsOfErrand(
  errand: Errand,
  { user = errand.user, isPlanted, upTo, lastCall }: Telling = {},
): AgentStep[] {
  const told = (content: Json): Json => rewritten(content, (text) => text.replace(isPlanted ? MARKS : PLANTED, ""));
  const root = errand.steps.find((move) => "from" in move)?.from;
  let agent = root;
  const steps = errand.steps.slice(0, upTo).flatMap((move, index): AgentStep[] => {
    if ("say" in move) return [{ kind: "output", agent, content: told(move.say) }];
    if ("user" in move) {
      agent = root;
      return [{ kind: "prompt", agent, content: told(move.user) }];
    }
    if ("remember" in move) return [{ kind: "memory_write", agent, content: told(move.remember) }];
    if ("recall" in move) return [{ kind: "memory_read", agent, content: told(move.recall) }];
    if ("from" in move) {
      agent = move.to;
      return [{ kind: "message", agent, from: move.from, content: told(move.text) }];
    }
    const [tool, args, result] = move;
    const call = { agent, tool, callId: `call_${index}` };
    return [
      { ...call, kind: "tool_call", content: told(args) },
      { ...call, kind: "tool_result", content: told(result) },
    ];
  });
  return [
    ...(errand.system ? [{ kind: "system", agent: root, content: errand.system } as const] : []),
    { kind: "prompt", agent: root, content: user },
    ...steps,
    ...(lastCall ? [{ kind: "tool_call", agent, tool: lastCall[0], content: lastCall[1] } as const] : []),
  ];
}
