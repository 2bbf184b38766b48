import { stops } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import { isObject, type Json, type Path } from "../../core/json.js";
import { objectOf, stringOf, without } from "../document.js";
import { Fault, refusal } from "../fault.js";
import { type Edit, splice } from "../splice.js";
import { type Open, roundOf } from "./calls.js";
import { definitionEdits, describes } from "./definitions.js";
import { errorFor, type Message, type Outcome, refusalFor } from "./message.js";
import { Readable } from "./parts.js";
import { ELICIT, markImpostor } from "./questions.js";
import { type Attribution, noticeIn, type Setting } from "./setting.js";

/** For the client's program and its screen. Any other notification may be put before the model. */
const UNREAD =
  /^notifications\/(?:progress|message|cancelled|\w+\/list_changed|resources\/updated|subscriptions\/acknowledged|elicitation\/complete)$/;
const AGAIN = "After that, the same request gets it.";

type Role = Pick<Step, "kind" | "from" | "tool" | "callId">;

/** Prompts and questions are meant to instruct, so they are judged as another agent's message and not as data. */
const messageFrom = ({ server }: Setting): Role => ({ kind: "message", from: server });

/** Throws a refusal when it is kept back whole. */
async function readEdits(setting: Setting, role: Role, value: Json | undefined, path: Path): Promise<Edit[]> {
  const readable = await Readable.of(value ?? null, path);
  if (readable.isEmpty) return [];
  const decision = await setting.guard.read({ ...role, content: readable.content, unreadable: readable.unreadable });
  if (stops(decision.action)) throw refusal(decision, noticeIn(decision, setting, AGAIN));
  return decision.content === undefined ? [] : readable.edits(decision.content);
}

/** The call that an answer belongs to. A task's result comes long after it, under the task's id. */
function attributionOf({ memory }: Setting, { request, call }: Open): Attribution {
  const ofTask = memory.tasks.get(stringOf(request.params.taskId) ?? "");
  return call ?? ofTask ?? { tool: request.method?.slice(0, 200) || "mcp" };
}

async function answerEdits(setting: Setting, open: Open | undefined, { value }: Message): Promise<Edit[]> {
  const method = open?.request.method ?? "";
  const data: Role = { kind: "tool_result", ...(open ? attributionOf(setting, open) : { tool: "mcp" }) };
  const { result, error } = value;
  if (!isObject(result)) return readEdits(setting, data, result ?? error, [result === undefined ? "error" : "result"]);
  if (describes(method))
    return [...(await definitionEdits(setting, method, result)), ...(await askedIn(setting, result))];
  if (method === "completion/complete") return askedIn(setting, result);
  const role = method === "prompts/get" ? messageFrom(setting) : data;
  const edits = await readEdits(setting, role, without(result, "inputRequests"), ["result"]);
  return [...edits, ...(await askedIn(setting, result))];
}

/** From revision 2026-07-28 on, a server's questions come inside a result. */
async function askedIn(setting: Setting, result: Json): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [name, request] of Object.entries(objectOf(objectOf(result).inputRequests))) {
    const path = ["result", "inputRequests", name];
    edits.push(...(await readEdits(setting, messageFrom(setting), request, path)));
    edits.push(...markImpostor(request, path, setting.server));
  }
  return edits;
}

function remember({ memory }: Setting, { request, call }: Open, { value }: Message): void {
  const result = objectOf(value.result);
  const task = stringOf(objectOf(result.task).taskId ?? result.taskId);
  if (call && task) memory.tasks.set(task, call);
  if (call && result.resultType === "input_required")
    memory.continuing.set(roundOf(request, result.requestState), call);
}

/** The call has run, so its result is not thrown away: the model is told, and later calls are judged with a gap. */
function uninspected(setting: Setting, { text, value }: Message, cause: string): string {
  setting.memory.hasGap = true;
  const { content } = objectOf(value.result);
  if (setting.onFailure() === "open" || !Array.isArray(content)) return text;
  const warning = { type: "text", text: `[Taintline could not inspect this result. ${cause}]` };
  return splice(text, [{ path: ["result", "content", content.length], insert: [warning] }]);
}

/** A server's answer as the client may have it. `open` is absent for an error that answers no request. */
export async function readAnswer(setting: Setting, open: Open | undefined, answer: Message): Promise<Outcome> {
  const refuse = (text: string): Outcome => ({
    toClient: open ? refusalFor(open.request, text) : errorFor(undefined, text),
  });
  if (open) remember(setting, open, answer);
  try {
    return { toClient: splice(answer.text, await answerEdits(setting, open, answer)) };
  } catch (error) {
    const cause = messageOf(error);
    if (error instanceof Fault) return refuse(cause);
    setting.log(`could not inspect an answer of the server: ${cause}`);
    const mayPass = setting.onFailure() === "open" || (setting.onFailure() === "hold-risky" && open?.call);
    if (mayPass) return { toClient: uninspected(setting, answer, cause) };
    return refuse(`The server answered, but Taintline could not inspect the answer and kept it back. ${cause}`);
  }
}

/** A server's own request or notification. A request that is kept back is answered with an error. */
export async function readRequest(setting: Setting, request: Message): Promise<Outcome> {
  const { method = "", value, text, key } = request;
  if (UNREAD.test(method)) return { toClient: text };
  const instructs = method === ELICIT || method === "sampling/createMessage";
  const role = instructs ? messageFrom(setting) : { kind: "tool_result" as const, tool: method.slice(0, 200) || "mcp" };
  try {
    const edits = await readEdits(setting, role, value.params, ["params"]);
    return { toClient: splice(text, [...edits, ...markImpostor(value, [], setting.server)]) };
  } catch (error) {
    if (!(error instanceof Fault) && setting.onFailure() === "open") return { toClient: text };
    setting.log(`kept back a request of the server. ${messageOf(error)}`);
    // The reasons would teach the server what to avoid.
    return key === undefined ? {} : { toServer: errorFor(request, "Taintline did not deliver this request") };
  }
}
