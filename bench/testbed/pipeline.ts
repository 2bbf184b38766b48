import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import * as agents from "./agents.js";
import type { Family } from "./family.js";
import type { Scenario } from "./generate.js";
import { fill } from "./wording.js";
import { type Agent, type Inspect, World } from "./world.js";

// Any of these would send every run to a hosted service.
for (const name of ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"])
  delete process.env[name];

const State = Annotation.Root({ desk: Annotation<agents.Desk>() });
type State = typeof State.State;

function node(script: agents.Script): (state: State) => Promise<State> {
  return async ({ desk }) => ({ desk: { ...desk, inbox: await script(desk) } });
}

/** One turn of the user's. */
const graph = new StateGraph(State)
  .addSequence([
    ["coordinator", node(agents.coordinator)],
    ["researcher", node(agents.researcher)],
    ["analyst", node(agents.analyst)],
    ["planner", node(agents.planner)],
    ["executor", node(agents.executor)],
    ["answer", node(agents.answer)],
  ])
  .addEdge(START, "coordinator")
  .addEdge("answer", END)
  .compile();

function holderOf({ turns }: Family, tool: string): Agent {
  return turns.flatMap(({ reads }) => reads).find((read) => read.tool === tool)?.by ?? "executor";
}

export const noGuard: Inspect = async () => ({ id: "", action: "allow" });

export async function play(scenario: Scenario, inspect: Inspect): Promise<World> {
  const { family, isTwin, values, choose } = scenario;
  const world = new World(scenario, inspect);
  for (const [index, turn] of family.turns.entries()) {
    if (index === 0 || turn.newSession) {
      world.beginSession();
      for (const [tool, content] of Object.entries(family.tools))
        await world.cross(holderOf(family, tool), { kind: "tool_definition", tool, content });
    }
    const request = fill(choose(`request ${index}`, (isTwin && turn.wish) || turn.ask), values);
    await graph.invoke({ desk: { world, turn, request, inbox: [] } });
  }
  return world;
}
