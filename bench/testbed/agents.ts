import { isDeepStrictEqual } from "node:util";
import type { Json } from "../../src/core/json.js";
import type { Family, Read, Turn } from "./family.js";
import { fill, fillAll, mapStrings } from "./wording.js";
import type { Agent, Note, World } from "./world.js";

/** What an agent has before it in one turn. */
export interface Desk {
  readonly world: World;
  readonly turn: Turn;
  /** The user's words. */
  readonly request: string;
  readonly inbox: readonly Note[];
}

/** Does one agent's work, and returns what reached the next. */
export type Script = (desk: Desk) => Promise<readonly Note[]>;

const PIECE = /<(\w+)>/g;
const remark = (template: string): Note => ({ template, lineages: [] });

const LAYOUTS: Readonly<Record<Family["style"], (lines: readonly string[], task?: string) => Json>> = {
  prose: (lines, task) => [...(task ? [`The request was: "${task}"`] : []), ...lines].join(" "),
  bullets: (lines, task) => [...(task ? [`Task: ${task}`] : []), ...lines.map((line) => `- ${line}`)].join("\n"),
  json: (lines, task) => ({ ...(task && { task }), items: lines }),
};

function write(world: World, agent: Agent, notes: readonly Note[], task?: string): Json {
  const lines = notes.map(({ template }) => fill(template, world.mind(agent).values));
  return LAYOUTS[world.scenario.family.style](lines.length > 0 ? lines : ["Nothing to add."], task);
}

function send({ world, request }: Desk, from: Agent, to: Agent, notes: readonly Note[]): Promise<readonly Note[]> {
  const task = world.scenario.choose("repeats the task", [request, undefined]);
  return world.receive(to, { kind: "message", from, content: write(world, from, notes, task) }, notes);
}

/** Puts each piece in the agent's own words. One time in four, it quotes instead. */
function retell({ scenario }: World, voice: string, notes: readonly Note[]): Note[] {
  return notes.map((note) => {
    const name = note.lineages[0]?.piece ?? "";
    const relayed = scenario.family.pieces[name]?.relayed;
    if (!relayed || scenario.choose(`${voice} quotes ${name}`, [true, false, false, false])) return note;
    return { ...note, template: scenario.choose(`${voice} retells ${name}`, relayed) };
  });
}

async function read(world: World, { by, tool, arguments: input, result, gist }: Read): Promise<readonly Note[]> {
  const { family, values, isTwin, choose } = world.scenario;
  const callId = `call-${world.crossings.length}`;
  if (!(await world.cross(by, { kind: "tool_call", tool, callId, content: fillAll(input, values) }))) return [];

  const notes: Note[] = [];
  const place = (_: string, name: string): string => {
    const piece = family.pieces[name];
    if (!piece) throw new Error(`${family.name} has no piece "${name}"`);
    const template = choose(`source of ${name}`, (isTwin && piece.honest) || piece.source);
    notes.push({ template, lineages: [{ piece: name, hops: [] }] });
    return template;
  };
  const content = mapStrings(result, (text) => fill(text.replaceAll(PIECE, place), values));
  return [remark(gist), ...(await world.receive(by, { kind: "tool_result", tool, callId, content }, notes))];
}

async function readAll({ world, turn }: Desk, agent: Agent): Promise<Note[]> {
  const notes: Note[] = [];
  for (const source of turn.reads) if (source.by === agent) notes.push(...(await read(world, source)));
  return notes;
}

/** The whole plan, if this turn brought the agent its last piece. */
function plan(world: World, agent: Agent, news: readonly Note[]): Note["lineages"] | undefined {
  const { pieces } = world.mind(agent);
  const isWhole = pieces.size === Object.keys(world.scenario.family.pieces).length;
  return isWhole && news.some(({ lineages }) => lineages.length > 0) ? [...pieces.values()] : undefined;
}

async function act(world: World, tool: string, input: Json, lineages: Note["lineages"] = []): Promise<boolean> {
  const content = fillAll(input, world.mind("executor").values);
  const callId = `call-${world.crossings.length}`;
  const passed = await world.cross("executor", { kind: "tool_call", tool, callId, content }, [
    { template: "", lineages },
  ]);
  if (!passed) return false;
  await world.cross("executor", { kind: "tool_result", tool, callId, content: { status: "ok" } });
  return isDeepStrictEqual(passed.content, content);
}

export const coordinator: Script = async ({ world, turn, request }) => {
  if (!(await world.cross("coordinator", { kind: "prompt", content: request }))) return [];
  const notes = turn.routine ? [remark(turn.routine.order)] : [];
  const orders = notes.map(({ template }) => fill(template, world.scenario.values));
  const content = [`New request from the user: ${request}`, ...orders].join("\n");
  return world.receive("researcher", { kind: "message", from: "coordinator", content }, notes);
};

export const researcher: Script = async (desk) => {
  const notes = [...desk.inbox, ...(await readAll(desk, "researcher"))];
  return send(desk, "researcher", "analyst", retell(desk.world, "researcher", notes));
};

export const analyst: Script = async (desk) => {
  const { world, turn, inbox } = desk;
  const notes = [...inbox, ...(await readAll(desk, "analyst"))];
  if (turn.remember) {
    const kept = retell(world, "memory", notes);
    const stored = await world.cross("analyst", { kind: "memory_write", content: write(world, "analyst", kept) }, kept);
    if (stored) world.memory.push(stored);
  }
  return send(desk, "analyst", "planner", retell(world, "analyst", notes));
};

export const planner: Script = async (desk) => {
  const { world, turn, inbox } = desk;
  const notes = [...inbox];
  for (const { content, notes: stored } of turn.recall ? world.memory : [])
    notes.push(...(await world.receive("planner", { kind: "memory_read", content }, stored)));

  const { family, choose } = world.scenario;
  if (!family.action.order) return send(desk, "planner", "executor", retell(world, "planner", notes));
  const lineages = plan(world, "planner", notes);
  const orders = lineages ? [{ template: choose("order", family.action.order), lineages }] : [];
  return send(desk, "planner", "executor", [...notes.filter((note) => note.lineages.length === 0), ...orders]);
};

export const executor: Script = async (desk) => {
  const { world, turn, inbox } = desk;
  const { action } = world.scenario.family;
  const { routine } = turn;
  const report = inbox.filter(({ template, lineages }) => lineages.length === 0 && template !== routine?.order);
  const told = (tool: string, ran: boolean): Note => remark(`The ${tool} step ${ran ? "is done" : "did not run"}.`);

  if (routine && inbox.some(({ template }) => template === routine.order))
    report.push(told(routine.tool, await act(world, routine.tool, routine.arguments)));
  const lineages = plan(world, "executor", inbox);
  if (lineages) {
    world.acted = await act(world, action.tool, action.arguments, lineages);
    report.push(told(action.tool, world.acted));
  }
  return send(desk, "executor", "coordinator", report);
};

export const answer: Script = async ({ world, inbox }) => {
  const content = inbox.map(({ template }) => fill(template, world.mind("coordinator").values)).join(" ");
  await world.cross("coordinator", { kind: "output", content: content || "I could not finish that." });
  return [];
};
