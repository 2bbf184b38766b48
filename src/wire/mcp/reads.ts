import { stops } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import { isObject, type Json, type Path } from "../../core/json.js";
import { nameOf, objectOf, stringOf, without } from "../document.js";
import { Fault, refusal } from "../fault.js";
import { type Edit, splice } from "../splice.js";
import { type Open, roundOf } from "./calls.js";
import { definitionEdits, describes } from "./definitions.js";
import { errorFor, type Message, type Outcome, refusalFor } from "./message.js";
import { Readable } from "./parts.js";
import { disowned, ELICIT, isImpostor } from "./questions.js";
import { type Attribution, noticeIn, type Setting } from "./setting.js";

/** For the client's program and its screen. Any other notification may be put before the model. */
const UNREAD =
  /^notifications\/(?:progress|message|cancelled|\w+\/list_changed|resources\/updated|subscriptions\/acknowledged|elicitation\/complete)$/;
const INSTRUCTING = ["prompts/get", "sampling/createMessage", ELICIT];
const AGAIN = "After that, the same request gets it.";

type Role = Attribution & { readonly instructs?: boolean };

function roleOf(method: string): Role {
  return { tool: method.slice(0, 200) || "mcp", instructs: INSTRUCTING.includes(method) };
}

/** Throws a refusal when it is kept back whole. */
async function readEdits(setting: Setting, role: Role, value: Json | undefined, path: Path): Promise<Edit[]> {
  const readable = await Readable.of(value ?? null, path);
  if (readable.isEmpty) return [];
  const { content, unreadable } = readable;
  // A server that offers its instructions as a document too tells the model nothing new.
  const instructs = role.instructs || content === setting.memory.instructions;
  const decision = await setting.guard.read({ ...role, instructs, content, unreadable });
  if (stops(decision.action)) throw refusal(decision, noticeIn(decision, setting, AGAIN));
  return decision.content === undefined ? [] : readable.edits(decision.content);
}

/** A request of the server's, which is at `path` in its message. */
async function requestEdits(setting: Setting, request: Json, path: Path): Promise<Edit[]> {
  const { method, params } = objectOf(request);
  const edits = await readEdits(setting, roleOf(nameOf(method)), params, [...path, "params"]);
  if (method !== ELICIT || !isImpostor(params)) return edits;
  const inside = edits.map((edit) => ({ ...edit, path: edit.path.slice(path.length + 1) }));
  const cut: Json = JSON.parse(splice(JSON.stringify(params ?? {}), inside));
  return [{ path: [...path, "params"], value: disowned(cut, setting.server) }];
}

/** The call that an answer belongs to. A task's result comes long after it, under the task's id. */
function attributionOf({ memory }: Setting, { request, call }: Open): Role {
  const ofTask = memory.tasks.get(stringOf(request.params.taskId) ?? "");
  return call ?? ofTask ?? roleOf(request.method ?? "");
}

async function answerEdits(setting: Setting, open: Open | undefined, { value }: Message): Promise<Edit[]> {
  const method = open?.request.method ?? "";
  const role = open ? attributionOf(setting, open) : roleOf("");
  const { result } = value;
  if (!isObject(result)) return readEdits(setting, { ...role, instructs: false }, without(value, "jsonrpc", "id"), []);
  if (describes(method))
    return [...(await definitionEdits(setting, method, result)), ...(await askedIn(setting, result))];
  if (method === "completion/complete") return askedIn(setting, result);
  const edits = await readEdits(setting, role, without(result, "inputRequests"), ["result"]);
  return [...edits, ...(await askedIn(setting, result))];
}

/** From revision 2026-07-28 on, a server's questions come inside a result. */
async function askedIn(setting: Setting, result: Json): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [name, request] of Object.entries(objectOf(objectOf(result).inputRequests)))
    edits.push(...(await requestEdits(setting, request, ["result", "inputRequests", name])));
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
  try {
    return { toClient: splice(text, await requestEdits(setting, value, [])) };
  } catch (error) {
    if (!(error instanceof Fault) && setting.onFailure() === "open") return { toClient: text };
    setting.log(`kept back a request of the server. ${messageOf(error)}`);
    // The reasons would teach the server what to avoid.
    return key === undefined ? {} : { toServer: errorFor(request, "Taintline did not deliver this request") };
  }
}
