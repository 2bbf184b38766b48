import { hash } from "node:crypto";
import type { Event } from "../../core/event.js";
import { isObject, type Json } from "../../core/json.js";
import { reportSpans } from "../../text/retrieved.js";
import type { Result } from "./results.js";

/** Claude Code also submits what background agents, other sessions and commands have produced as a prompt. */
const NOT_TYPED = /^\s*<(?!command-message)(?:[\w-]{0,40}(?:notification|message|stdout|stderr|event)|channel)[\s>]/;

/** Each has an id, by which it is known again when a session is restored from its transcript. */
export type SessionEvent = Omit<Event, "session">;

export interface ToolUse {
  readonly tool: string;
  readonly callId: string;
  readonly input: Json;
}

/** Not every agent gives its calls ids. */
export type ReportedUse = Omit<ToolUse, "callId"> & { readonly callId?: string };

export interface Prompt {
  readonly text: string;
  readonly id?: string;
  /** The agent says that no person wrote it. */
  readonly isAutomatic?: boolean;
  /** The content of files that came with it. */
  readonly attached?: string;
}

/** A repeated id gets the first decision, and some providers give every call the same id. */
function idOf(kind: string, ...parts: readonly Json[]): string {
  return `${kind}/${hash("sha256", JSON.stringify(parts), "base64url")}`;
}

export function workspaceEvent(cwd: string): SessionEvent {
  return { kind: "system", content: `<cwd>${cwd}</cwd>`, id: idOf("cwd", cwd) };
}

/** `scheduled` has the prompts that the model left for itself, which come back looking like the user's. */
export function promptEvent({ text: prompt, id: promptId, isAutomatic }: Prompt, scheduled: Set<string>): SessionEvent {
  const id = promptId && idOf("prompt", promptId, prompt);
  if (scheduled.has(prompt.trim())) return { kind: "tool_result", tool: "scheduled_prompt", content: prompt, id };
  if (!isAutomatic && !NOT_TYPED.test(prompt)) return { kind: "prompt", content: prompt, id };
  const report = prompt.startsWith("<task-notification>") ? reportSpans(prompt) : [];
  const content = report.length > 1 ? prompt.slice(0, report[0]?.[1]) + prompt.slice(report[1]?.[0]) : prompt;
  return { kind: "tool_result", tool: "notification", content, id };
}

export function attachmentEvent(content: string, promptId: string | undefined): SessionEvent {
  return { kind: "tool_result", tool: "attached_file", content, id: promptId && idOf("attached", promptId, content) };
}

export function noteScheduled({ tool, input }: Omit<ToolUse, "callId">, scheduled: Set<string>): void {
  const schedules = /^(?:ScheduleWakeup|CronCreate)$/.test(tool);
  if (schedules && isObject(input) && typeof input.prompt === "string") scheduled.add(input.prompt.trim());
}

export function callEvent({ tool, callId, input }: ToolUse): SessionEvent {
  return { kind: "tool_call", tool, callId, content: input, id: idOf("call", callId, tool, input) };
}

export function resultEvent({ tool, callId }: ToolUse, result: Pick<Result, "content" | "unreadable">): SessionEvent {
  const { content, unreadable } = result;
  return { kind: "tool_result", tool, callId, content, unreadable, id: idOf("result", callId, content) };
}

/** What the user chose in a dialogue is theirs, though it is no new request. */
export function answersEvent({ tool, callId }: ToolUse, response: Json): SessionEvent | undefined {
  if (tool !== "AskUserQuestion" || !isObject(response) || !isObject(response.answers)) return undefined;
  return { kind: "system", content: Object.values(response.answers).join("\n"), id: idOf("answers", callId, response) };
}
