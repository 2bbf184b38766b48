import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { isObject, type JsonObject } from "../../core/json.js";

/** Ours first, then those of Claude Code, Codex and OpenRouter's clients. */
const SESSION_HEADERS = ["x-taintline-session", "x-claude-code-session-id", "session-id", "session_id", "x-session-id"];
const AGENT_HEADERS = ["x-taintline-agent", "x-claude-code-agent-id"];
const PARENT_HEADERS = ["x-taintline-parent-agent", "x-claude-code-parent-agent-id"];
const MAX_NAME_LENGTH = 512;

/** What a request says about where it belongs. */
export interface Names {
  readonly session?: string;
  readonly agent?: string;
  readonly parent?: string;
  readonly endUser?: string;
  readonly traceId?: string;
}

function nameIn(headers: IncomingHttpHeaders, candidates: readonly string[]): string | undefined {
  const header = candidates.find((candidate) => headers[candidate]);
  const name = header && String(headers[header]);
  if (name && name.length > MAX_NAME_LENGTH)
    throw new InputError(`${header} is longer than ${MAX_NAME_LENGTH} characters`);
  return name;
}

function endUserIn({ metadata, safety_identifier, user }: JsonObject): string | undefined {
  const ids = [isObject(metadata) ? metadata.user_id : undefined, safety_identifier, user];
  return ids.find((id): id is string => typeof id === "string" && id !== "")?.slice(0, MAX_NAME_LENGTH);
}

export function namesOf(headers: IncomingHttpHeaders, body: JsonObject = {}): Names {
  return {
    session: nameIn(headers, SESSION_HEADERS),
    agent: nameIn(headers, AGENT_HEADERS),
    parent: nameIn(headers, PARENT_HEADERS),
    endUser: nameIn(headers, ["x-taintline-user"]) ?? endUserIn(body),
    traceId:
      nameIn(headers, ["x-taintline-trace-id"]) ?? /^[\da-f]{2}-([\da-f]{32})-/.exec(String(headers.traceparent))?.[1],
  };
}

export function refusalsFor({ headers }: Pick<IncomingMessage, "headers">, { server }: Config): "reply" | "error" {
  const choice = String(headers["x-taintline-refusals"] ?? server.refusals).toLowerCase();
  if (choice === "reply" || choice === "error") return choice;
  throw new InputError("x-taintline-refusals must be `reply` or `error`");
}
