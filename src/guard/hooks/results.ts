import type { Decision } from "../../core/decision.js";
import type { Step } from "../../core/event.js";
import { isObject, type Json, leavesOf, textOf } from "../../core/json.js";
import { REDACTION_MARKER } from "../../text/redact.js";

/** Their results hold whole files and the model's own words, of which it is shown only a confirmation. */
const QUIET_TOOLS = /^(?:Edit|MultiEdit|Write|NotebookEdit|TodoWrite|ExitPlanMode|AskUserQuestion)$/;
const STRUCTURAL_KEYS = /^(?:type|status|mode|kind|mimeType|media_type|base64|data|blob)$/;
const MEDIA = /^(?:image|audio|pdf|document|parts)$/;

/** What the model will read of a tool's response, and the way back into the tool's own shape. */
export interface Result extends Pick<Step, "content" | "unreadable"> {
  /** Claude Code ignores a replacement that has another shape. */
  replaced(decision: Decision): Json;
}

export function withStrings(value: Json, change: (text: string, key: string) => string, key = ""): Json {
  if (typeof value === "string") return change(value, key);
  if (Array.isArray(value)) return value.map((item) => withStrings(item, change, key));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, withStrings(child, change, name)]));
}

function isBlockList(response: Json): boolean {
  return Array.isArray(response) && response.every((block) => isObject(block) && typeof block.type === "string");
}

const withheld = ({ content, notice }: Decision): string => textOf(content ?? notice ?? REDACTION_MARKER);

/** Nothing when the model is shown no text of others. */
export function resultOf(tool: string, input: Json, response: Json): Result | undefined {
  if (QUIET_TOOLS.test(tool)) return undefined;
  // A server's own structure is shown as it is, keys and all.
  if (/^(?:mcp__|MCP:)/.test(tool) && !isBlockList(response))
    return { content: response, replaced: (decision) => decision.content ?? withheld(decision) };

  const isImage = isObject(response) && response.isImage === true;
  const hasMedia =
    isImage ||
    leavesOf(response).some(
      ({ path, value }) => path.includes("inlineData") || (path.at(-1) === "type" && MEDIA.test(String(value))),
    );
  // A response repeats what it was given, such as a subagent's task, and that is the model's own writing.
  const given = new Set(leavesOf(input).map(({ value }) => value));
  const isRead = (text: string, key: string): boolean =>
    text !== "" && !given.has(text) && !STRUCTURAL_KEYS.test(key) && !(isImage && key === "stdout");
  const texts: string[] = [];
  withStrings(response, (text, key) => {
    if (isRead(text, key)) texts.push(text);
    return text;
  });
  if (texts.length === 0 && !hasMedia) return undefined;

  return {
    content: texts.length > 1 ? texts : (texts[0] ?? ""),
    ...(hasMedia && { unreadable: "an image or a file that is not text" }),
    replaced(decision) {
      const cut = [decision.content].flat();
      const isPiecewise = decision.action === "redact" && cut.length === texts.length;
      let index = 0;
      return withStrings(response, (text, key) => {
        if (!isRead(text, key)) return text;
        return isPiecewise ? textOf(cut[index++] ?? "") : withheld(decision);
      });
    },
  };
}
