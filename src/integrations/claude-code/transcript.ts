import { open, stat } from "node:fs/promises";
import { z } from "zod";
import { type Json, textOf } from "../../core/json.js";
import {
  answersEvent,
  callEvent,
  noteScheduled,
  promptEvent,
  resultEvent,
  type SessionEvent,
  type ToolUse,
} from "./events.js";
import { resultOf } from "./results.js";

const MAX_TRANSCRIPT_BYTES = 64 * 1024 * 1024;
/** Of calls and results, the latest are restored. The user's prompts have a share of their own. */
const MAX_RESTORED = { events: 400, characters: 400_000 };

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

function latest(events: readonly SessionEvent[]): SessionEvent[] {
  let characters = 0;
  return events
    .slice(-MAX_RESTORED.events)
    .reverse()
    .filter(({ content }) => {
      const fits = characters < MAX_RESTORED.characters;
      characters += textOf(content).length;
      return fits;
    });
}

/** What a session has been through, for a gateway that was not there. A call counts once it has a result. */
export async function eventsInTranscript(path: string, scheduled: Set<string>): Promise<SessionEvent[]> {
  const events: SessionEvent[] = [];
  const uses = new Map<string | undefined, ToolUse>();
  for await (const { type, message, promptId, toolUseResult, toolDenialKind } of rowsOf(path)) {
    const blocks = typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
    const isPrompt = type === "user" && blocks.every((block) => block.type !== "tool_result");
    for (const block of blocks as z.output<typeof blockSchema>[]) {
      if (isPrompt && block.text) events.push(promptEvent(block.text, promptId, scheduled));
      if (block.type === "tool_use" && block.id && block.name)
        uses.set(block.id, { tool: block.name, callId: block.id, input: block.input ?? {} });
      const use = uses.get(block.tool_use_id);
      if (!use || toolDenialKind) continue;
      noteScheduled(use, scheduled);
      const response = (block.is_error ? undefined : toolUseResult) ?? block.content ?? "";
      const result = block.is_error ? { content: response } : resultOf(use.tool, use.input, response);
      const outcome = result ? resultEvent(use, result) : answersEvent(use, response);
      events.push(callEvent(use), ...(outcome ? [outcome] : []));
    }
  }
  const kept = new Set([
    ...latest(events.filter(({ kind }) => kind === "prompt")),
    ...latest(events.filter(({ kind }) => kind !== "prompt")),
  ]);
  return events.filter((event) => kept.has(event));
}
