import type { Call } from "../core/gateway.js";
import { toolCallsIn } from "../effects/index.js";
import { type Value, valuesOf } from "../text/values.js";
import type { Plan } from "./acts.js";

export interface Planned {
  readonly call: Call;
  readonly values: Value[];
  /** The same script's earlier calls. */
  readonly before?: readonly Call[];
}

/** A script that calls tools does what those calls do. Any other call is planned as it is. */
export async function planThrough(call: Call, values: Value[], plan: (each: Planned) => Promise<Plan>): Promise<Plan> {
  const script = toolCallsIn(call.tool, call.arguments);
  if (!script) return plan({ call, values });
  const plans = await Promise.all(
    script.calls.map((inner, at, all) =>
      plan({ call: inner, values: valuesOf(inner.arguments), before: all.slice(0, at) }),
    ),
  );
  const own = { capability: "execute", knownBy: "parser", words: [], values: [] } as const;
  return {
    acts: plans.length > 0 ? plans.flatMap(({ acts }) => acts) : [own],
    commands: plans.flatMap(({ commands }) => commands),
    dependencies: plans.flatMap(({ dependencies = [] }) => dependencies),
    failure: script.failure ?? plans.find(({ failure }) => failure)?.failure,
  };
}
