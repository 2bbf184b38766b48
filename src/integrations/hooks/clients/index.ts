import type { JsonObject } from "../../../core/json.js";
import type { Adapter } from "../adapter.js";
import type { Agent } from "../agents.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { cursor } from "./cursor.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";

export const ADAPTERS: Readonly<Record<Agent, Adapter>> = {
  "claude-code": claudeCode,
  codex,
  gemini,
  opencode,
  cursor,
};

/** Cursor also runs the hooks in Claude Code's settings, with events of its own. */
export function agentOf(installedFor: Agent, event: JsonObject): Agent {
  return installedFor === "claude-code" && "cursor_version" in event ? "cursor" : installedFor;
}
