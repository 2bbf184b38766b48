import type { Config } from "../../core/config.js";
import { type Decision, stops } from "../../core/decision.js";
import { isObject, type Json } from "../../core/json.js";
import type { McpGuard } from "../../core/mcp.js";
import { offersApproval } from "../../holds/notice.js";
import { noticeOf } from "../fault.js";
import type { Questions } from "./questions.js";
import { Recent } from "./recent.js";

/** What all of one server's connections share. */
export interface Setting {
  readonly guard: McpGuard;
  readonly server: string;
  /** What to do when the guard cannot be asked. */
  onFailure(): Config["onFailure"];
  /** Added to the commands in a notice, such as `--data-dir`. */
  readonly flags: string;
  log(line: string): void;
  readonly memory: Memory;
  readonly questions: Questions;
}

export interface Attribution {
  readonly tool: string;
  readonly callId?: string;
}

/** What has to be known from one request to the next. */
export class Memory {
  /** Each tool as the server last listed it, withheld or not. */
  readonly tools = new Recent<Json>(10_000);
  /** The tools that wait for an operator. */
  readonly quarantined = new Set<string>();
  readonly tasks = new Recent<Attribution>(10_000);
  /** Calls that passed, and that the client is to repeat with the input for which the server asked. */
  readonly continuing = new Recent<Attribution>(1000);
  instructions?: Json;
  /** Something has reached the client that the guard has not seen. */
  hasGap = false;
}

/** The guard's notice asks for a reply in the chat, which no MCP server gets to see. */
export function noticeIn(decision: Decision, { flags }: Pick<Setting, "flags">, again: string): string {
  const notice = noticeOf(decision);
  const isReleasable = decision.action === "hold" && !decision.findings.some(isRecordFailure);
  if (!isReleasable || !offersApproval(notice)) return notice;
  const told = notice.replace(/ (?:If you want it to, reply|You can go on with another request).*$/s, "");
  const how = `\`taintline holds release ${decision.id}${flags}\`, or under Quarantine in \`taintline dashboard${flags}\``;
  return `${told} Only the user can release it, and not by a reply here: in a terminal with ${how}. ${again}`;
}

const isRecordFailure = ({ category }: { readonly category: string }): boolean => category === "record_failure";

/** A tool whose very name had to be cut could not be called. */
export function isWithheld({ action, content }: Decision, name: string): boolean {
  return stops(action) || (content !== undefined && !(isObject(content) && content.name === name));
}
