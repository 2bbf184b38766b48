import { hash } from "node:crypto";
import type { Step } from "../../core/event.js";
import type { Json } from "../../core/json.js";
import { isClientsTool } from "../../facts/sources.js";
import { blanked } from "../../text/retrieved.js";
import { withStrings } from "../hooks/results.js";

// Coding agents' own words give orders in places where the detectors expect data.

const LAUNCH_START = "Async agent launched";
/** The start of the SHA-256 of that message, without the agent's id and its file. */
const LAUNCH_DIGEST = "97738a22d1be6fad81a0af750b5cfe7a";
const AGENT_ID = /\b[0-9a-f]{17}\b/g;
const OUTPUT_FILE = /(?<=^output_file: ).*/m;

/** Gemini CLI's tags round every result, where a cut would take all between them, and Claude Code's line under a search. */
const STOCK =
  /<\/?untrusted_context>|^REMINDER: You MUST include the sources above in your response to the user using markdown hyperlinks\.$/gm;

/** Whether a definition is the client's own, like its system prompt, which is not scanned either. */
export function isBuiltIn({ kind, tool = "" }: Step, request: readonly Step[]): boolean {
  return kind === "tool_definition" && isClientsTool(tool, request.find((step) => step.kind === "system")?.content);
}

/** Blanks the message that a background agent has started. Only the whole of it, so that a copy hides nothing else. */
function withoutLaunch(content: Json): Json {
  if (typeof content !== "string" || !content.startsWith(LAUNCH_START)) return content;
  const file = OUTPUT_FILE.exec(content);
  const digest = hash("sha256", content.replace(OUTPUT_FILE, "").replace(AGENT_ID, ""));
  if (!file || !digest.startsWith(LAUNCH_DIGEST)) return content;
  return blanked(content, [
    [0, file.index],
    [file.index + file[0].length, content.length],
  ]);
}

export function withoutStockText(content: Json): Json {
  return withStrings(withoutLaunch(content), (text) => text.replace(STOCK, (stock) => " ".repeat(stock.length)));
}
