import { hash, randomUUID } from "node:crypto";
import { stops } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Json } from "../../core/json.js";
import type { Ruling } from "../../core/mcp.js";
import { plainName } from "../../history/concern.js";
import { objectOf, stringOf } from "../document.js";
import { splice } from "../splice.js";
import {
  CODES,
  errorFor,
  META,
  type Message,
  type Outcome,
  parseMessages,
  refusalFor,
  resultFor,
  versionOf,
} from "./message.js";
import { type Answer, answerIn, canAsk, ELICIT, formFor, INPUT_NAME, isQuestionId } from "./questions.js";
import { type Attribution, noticeIn, type Setting } from "./setting.js";

const MAX_NAME_LENGTH = 512;
/** Reading a resource is a call too: its address can carry data out, and says where the text came from. */
export const GATED = ["tools/call", "resources/read"];

/** A request of the client's that has had no answer yet. */
export interface Open {
  readonly request: Message;
  /** Until then, no answer can be the server's. */
  isSent: boolean;
  isCancelled?: boolean;
  call?: Attribution;
  /** The id of the question about it that is before the user. */
  question?: string;
  /** Called once it is open no more. */
  readonly waiters: (() => void)[];
}

function callIn({ method = "", params }: Message): { tool: string; arguments: Json } {
  if (method !== "tools/call") return { tool: method, arguments: { uri: params.uri ?? null } };
  return { tool: stringOf(params.name) ?? "", arguments: params.arguments ?? {} };
}

/** Identifies a call, at one round of its exchange with the server. */
export function roundOf(request: Message, requestState?: Json): string {
  return hash("sha256", JSON.stringify([request.method, callIn(request), requestState ?? null]));
}

/** Takes one call through the gate, and through a question to the user if it is held. */
export class CallPassage {
  #request: Message;
  readonly #call: { tool: string; arguments: Json; callId: string };

  /** `capabilities` are the client's from its handshake, and null where it cannot be asked at all. */
  constructor(
    private readonly setting: Setting,
    private readonly open: Open,
    private readonly capabilities: Json | undefined,
  ) {
    this.#request = open.request;
    // By this id the gateway knows a call that Claude Code's hook has already asked about.
    const given = stringOf(objectOf(open.request.params._meta)["claudecode/toolUseId"]);
    this.#call = { ...callIn(open.request), callId: given?.slice(0, MAX_NAME_LENGTH) ?? randomUUID() };
  }

  async run(): Promise<Outcome> {
    const request = this.#request;
    const { tool } = this.#call;
    if (tool === "" || tool.length > MAX_NAME_LENGTH)
      return { toClient: errorFor(request, "A call needs the name of a tool", CODES.badParams) };
    const { requestState } = request.params;
    if (isQuestionId(requestState)) return this.#guarded(() => this.#resume(requestState));
    const { continuing } = this.setting.memory;
    const round =
      continuing.size > 0 && (requestState ?? request.params.inputResponses) && roundOf(request, requestState);
    const earlier = round && continuing.get(round);
    if (!earlier) return this.#guarded(() => this.#gate(true));
    continuing.delete(round);
    return this.#pass(earlier);
  }

  async #guarded(work: () => Promise<Outcome>): Promise<Outcome> {
    try {
      return await work();
    } catch (error) {
      const { setting } = this;
      setting.log(`could not check a call of ${plainName(this.#call.tool)}: ${messageOf(error)}`);
      if (setting.onFailure() === "open") return this.#pass();
      return this.#refuse(`Taintline could not check this call, so it did not run. ${messageOf(error)}`);
    }
  }

  async #gate(mayAsk: boolean): Promise<Outcome> {
    const { guard, memory } = this.setting;
    const { hasGap } = memory;
    const ruling = await guard.call({ ...this.#call, definition: memory.tools.get(this.#call.tool), hasGap });
    if (hasGap) memory.hasGap = false;
    const { decision, waitMs } = ruling;
    if (!stops(decision.action)) return this.#pass();
    const notice = noticeIn(decision, this.setting, "After that, the same call passes.");
    const asking = mayAsk && !this.open.isCancelled && this.#ask(ruling, notice);
    if (asking) return asking;
    if (!mayAsk || !waitMs) return this.#refuse(notice);
    const waiting = async (): Promise<Outcome> => {
      const { isReleased, rejection = notice } = await guard.settle({ id: decision.id });
      return isReleased && !this.open.isCancelled ? this.#gate(false) : this.#refuse(rejection);
    };
    return { later: this.#guarded(waiting) };
  }

  #ask(ruling: Ruling, notice: string): Outcome | undefined {
    const { decision, question } = ruling;
    const { server, questions } = this.setting;
    const request = this.#request;
    const isModern = versionOf(request) !== undefined;
    const capabilities = isModern ? objectOf(request.params._meta)[META.capabilities] : this.capabilities;
    if (!question || this.capabilities === null || !canAsk(capabilities)) return undefined;
    const params = formFor(server, this.#call.tool, this.#call.arguments, ruling);
    if (!params) return undefined;
    if (isModern) {
      const { requestState: state, inputResponses } = request.params;
      const deferred = { hold: decision.id, notice, call: roundOf(request), requestState: state, inputResponses };
      const inputRequests = { [INPUT_NAME]: { method: ELICIT, params } };
      const result = { resultType: "input_required", inputRequests, requestState: questions.defer(deferred) };
      return { toClient: resultFor(request, result) };
    }
    const { id, answer } = questions.ask();
    this.open.question = id;
    return {
      toClient: JSON.stringify({ jsonrpc: "2.0", id, method: ELICIT, params }),
      later: answer.then((given) => this.#guarded(() => this.#answered(decision.id, given, notice))),
    };
  }

  /** The client has repeated its call with the user's answer, which is taken out again before the server sees it. */
  async #resume(id: string): Promise<Outcome> {
    const given = this.#request;
    const deferred = this.setting.questions.take(id);
    const edits = (["requestState", "inputResponses"] as const).map((key) => ({
      path: ["params", key],
      value: deferred?.[key],
    }));
    this.#request = parseMessages(splice(given.text, edits)) as Message;
    if (deferred?.call !== roundOf(given)) return this.#gate(true);
    return this.#answered(deferred.hold, answerIn(objectOf(given.params.inputResponses)[INPUT_NAME]), deferred.notice);
  }

  async #answered(id: string, answer: Answer, notice: string): Promise<Outcome> {
    if (!answer) return this.#refuse(notice);
    const { isReleased, rejection } = await this.setting.guard.settle({ id, ...answer });
    if (isReleased) return this.#gate(false);
    if (rejection) return this.#refuse(rejection);
    const why = answer.isApproved ? "It was rejected or has expired" : "The user was asked, and refused it";
    return this.#refuse(`[Taintline rejected ${plainName(this.#call.tool)}, id ${id}] ${why}. It did not run.`);
  }

  #pass({ tool, callId }: Attribution = this.#call): Outcome {
    this.open.call = { tool, callId };
    return { toServer: this.#request.text };
  }

  #refuse(text: string): Outcome {
    return { toClient: refusalFor(this.#request, text) };
  }
}
