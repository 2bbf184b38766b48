import { open, stat } from "node:fs/promises";
import { z } from "zod";
import type { Json } from "../../../core/json.js";
import type { ToolUse } from "../../../guard/hooks/events.js";
import type { Happening } from "../../../guard/hooks/restore.js";

const MAX_TRANSCRIPT_BYTES = 64 * 1024 * 1024;

const json = z.custom<Json>().optional();
const blockSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
  input: json,
  tool_use_id: z.string().optional(),
  content: json,
  is_error: z.boolean().optional(),
});
const rowSchema = z.object({
  type: z.enum(["user", "assistant"]),
  message: z.object({ content: z.union([z.string(), z.array(blockSchema)]) }),
  promptId: z.string().optional(),
  toolUseResult: json,
  toolDenialKind: z.string().optional(),
  isMeta: z.boolean().optional(),
  isSidechain: z.boolean().optional(),
  isCompactSummary: z.boolean().optional(),
});

async function* rowsOf(path: string): AsyncIterable<z.output<typeof rowSchema>> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return;
  for await (const line of (await open(path)).readLines({ start: Math.max(0, stats.size - MAX_TRANSCRIPT_BYTES) })) {
    let row: unknown;
    try {
      row = JSON.parse(line);
    } catch {
      // Claude Code may be writing the last line.
      continue;
    }
    const { data } = rowSchema.safeParse(row);
    if (data && !data.isMeta && !data.isSidechain && !data.isCompactSummary) yield data;
  }
}

/** What a session has been through, for a gateway that was not there. A call counts once it has a result. */
export async function* happeningsIn(path: string): AsyncIterable<Happening> {
  const uses = new Map<string | undefined, ToolUse>();
  for await (const { type, message, promptId, toolUseResult, toolDenialKind } of rowsOf(path)) {
    const blocks = typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
    const isPrompt = type === "user" && blocks.every((block) => block.type !== "tool_result");
    for (const block of blocks as z.output<typeof blockSchema>[]) {
      if (isPrompt && block.text) yield { prompt: block.text, id: promptId };
      if (block.type === "tool_use" && block.id && block.name)
        uses.set(block.id, { tool: block.name, callId: block.id, input: block.input ?? {} });
      const use = uses.get(block.tool_use_id);
      if (!use || toolDenialKind) continue;
      const response = (block.is_error ? undefined : toolUseResult) ?? block.content ?? "";
      yield { use, response, isFailure: block.is_error };
    }
  }
}
