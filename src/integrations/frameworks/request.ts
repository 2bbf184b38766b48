import { type Json, type JsonObject, textOf } from "../../core/json.js";
import { GatewayError } from "../remote.js";
import { withCourier } from "../trace/judge.js";
import { lineTo } from "../trace/line-to.js";
import { Answer, type Refusal, type Verdict } from "./answer.js";
import { modelCourier, type OwnModel } from "./judge.js";
import { type AnyGuard, NAME_HEADERS, type Names } from "./options.js";
import type { Piece, ToolCall, ToolDefinition } from "./pieces.js";

/** What a model is about to be asked. */
export interface ModelRequest {
  readonly guard: AnyGuard;
  readonly names: Names;
  readonly pieces: readonly Piece[];
  readonly tools?: readonly ToolDefinition[];
  /** The model that is about to be asked, for the judge. */
  readonly model?: OwnModel;
  readonly signal?: AbortSignal;
}

/** The guard's own answer, in place of the model's: a refusal, or calls that were released. */
export interface Reply {
  readonly text: string;
  readonly calls: readonly ToolCall[];
  readonly refused: readonly Omit<Refusal, "notice">[];
}

/** By name: what a definition has become, or null when the tool must be left out. */
export type ToolChanges = ReadonlyMap<string, ToolDefinition | null>;

export type Gated =
  | { readonly reply: Reply }
  | { readonly reply?: undefined; readonly answer: Answer; readonly toolChanges: ToolChanges };

interface Body {
  readonly messages: readonly JsonObject[];
  readonly tools?: readonly { readonly function: ToolDefinition }[];
}

interface Completion {
  readonly choices: readonly [
    { message: { content: string | null; tool_calls?: { id: string; function: Omit<ToolCall, "id"> }[] } },
  ];
  readonly taintline?: Pick<Reply, "refused">;
}

function replyIn({ choices: [{ message }], taintline }: Completion): Reply {
  const calls = (message.tool_calls ?? []).map((call) => ({ id: call.id, ...call.function }));
  return { text: message.content ?? "", calls, refused: taintline?.refused ?? [] };
}

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

function applyCuts({ pieces, tools = [] }: ModelRequest, passed: Body): ToolChanges {
  for (const [index, { message, replace }] of pieces.entries()) {
    const content = passed.messages[index]?.content;
    if (!differ(content, message.content)) continue;
    const text: Json = Array.isArray(content) ? content[0].text : content;
    replace?.(textOf(text));
  }
  const kept = new Map(passed.tools?.map((tool) => [tool.function.name, tool.function]));
  const changed = tools.filter((tool) => differ(tool, kept.get(tool.name)));
  return new Map(changed.map(({ name }) => [name, kept.get(name) ?? null]));
}

/** Applies the prompt and read gates, and calls `replace` on each piece that they change. */
export async function gate(request: ModelRequest): Promise<Gated> {
  const { guard, names, pieces, tools = [], signal } = request;
  const headers: Record<string, string> = { "x-taintline-refusals": "reply" };
  for (const [name, value] of Object.entries(names)) if (value) headers[NAME_HEADERS[name as keyof Names]] = value;
  const body = JSON.stringify({
    messages: pieces.map(({ message }) => message),
    tools: tools.map((tool) => ({ type: "function", function: tool })),
  });

  const line = withCourier(await lineTo(guard)(), request.model && modelCourier(request.model));
  const opening = await line.open({ method: "POST", path: "/v1/chat/completions", headers, body }, signal);
  if (opening.response) {
    const { status, body } = opening.response;
    if (status !== 200) throw new GatewayError(JSON.parse(body).error.message, { status });
    return { reply: replyIn(JSON.parse(body)) };
  }
  const toolChanges = opening.body === undefined ? new Map() : applyCuts(request, JSON.parse(opening.body));
  return { answer: new Answer(line, opening.turn, signal), toolChanges };
}

/** Ends an answer during which provider-run tools have `read` something, which may have asked for its calls. */
export async function finishAfter(
  read: readonly Piece[],
  request: ModelRequest,
  answer: Answer,
  texts: readonly string[],
  calls: readonly ToolCall[],
): Promise<Verdict> {
  if (read.length === 0 || calls.length === 0) return answer.finish(texts, calls);
  const shown = await answer.finish(texts, []);
  const longer = await gate({ ...request, pieces: [...request.pieces, ...read] });
  if (longer.reply) throw new GatewayError("A held call was released while this answer was being written");
  return { texts: shown.texts, refusals: (await longer.answer.finish([], calls)).refusals };
}
