import type { Json, JsonObject, Path } from "../../core/json.js";
import { withoutShown } from "../../holds/shown.js";
import { listOf, objectsIn, stringOf } from "../document.js";
import { joinNotices, type Review } from "../review.js";
import { type Edit, splice } from "../splice.js";
import { callOf, isClientCall, outputFor } from "./calls.js";
import { asksForSchema, messageItem } from "./frames.js";
import { ItemReader } from "./items.js";

const UNFINISHED = new Set<Json | undefined>(["queued", "in_progress"]);

/** How a response came out. `output` is JSON text, and absent while the provider is still working. */
export type Keep = (
  response: JsonObject,
  result?: { readonly output: string; readonly owed: readonly JsonObject[] },
) => Promise<void>;

export function hideLogprobs(holder: JsonObject, path: Path): Edit[] {
  return listOf(holder.logprobs).length > 0 ? [{ path: [...path, "logprobs"], value: [] }] : [];
}

/** Gates a response's items. A stream repeats each of them several times, and each is decided once. */
export class OutputGate {
  private readonly texts = new Map<string, string>();
  private readonly verdicts = new Map<string, string | undefined>();
  private readonly witnessed = new Set<string>();
  private readonly reader = new ItemReader();
  private readonly notices: string[] = [];
  private readonly owed: JsonObject[] = [];

  constructor(
    readonly review: Review,
    private readonly keep: Keep,
    private readonly isStructured = false,
  ) {}

  streamed({ received, delivered }: { received: string; delivered: string }): void {
    this.texts.set(received, delivered);
  }

  /** Gates the `text` or `refusal` of a content part, or of the event that completes one. */
  async part(part: JsonObject, path: Path): Promise<Edit[]> {
    const key = stringOf(part.refusal) ? "refusal" : "text";
    const text = stringOf(part[key]);
    if (!text || part.type === "reasoning_text") return [];
    const value = this.texts.get(text) ?? (await this.review.filter(text));
    this.texts.set(text, value);
    return value === text ? [] : [{ path: [...path, key], value }, ...hideLogprobs(part, path)];
  }

  async message(item: JsonObject, path: Path): Promise<Edit[]> {
    const edits: Edit[] = [];
    if (item.type !== "message") return edits;
    for (const [index, part] of objectsIn(item.content))
      edits.push(...(await this.part(part, [...path, "content", index])));
    return edits;
  }

  async passes(item: JsonObject): Promise<boolean> {
    const call = callOf(item);
    const key = JSON.stringify([call.callId, call.tool, call.arguments]);
    if (!this.verdicts.has(key)) {
      const notice = await this.review.call(call);
      this.verdicts.set(key, notice);
      if (notice !== undefined) {
        this.notices.push(notice);
        this.owed.push(outputFor(item, withoutShown(notice)));
      }
    }
    return this.verdicts.get(key) === undefined;
  }

  async witness(item: JsonObject): Promise<void> {
    const key = stringOf(item.id) ?? JSON.stringify(item);
    if (this.witnessed.has(key)) return;
    this.witnessed.add(key);
    for (const { step } of this.reader.read(item, [])) {
      const isRead = step.kind === "tool_result" || step.kind === "tool_definition" || item.type === "agent_message";
      if (isRead) await this.review.witness(step);
    }
  }

  /**
   * Gates the response at `path`. The notice goes last, so that reasoning stays next to the calls that pass.
   * `streamedOutput` stands in for servers whose last event leaves the output empty.
   */
  async response(
    response: JsonObject,
    path: Path,
    streamedOutput: readonly Json[] = [],
  ): Promise<{ edits: Edit[]; notice?: JsonObject }> {
    const given = listOf(response.output);
    if (UNFINISHED.has(response.status) && streamedOutput.length === 0)
      return { edits: this.unfinished(response, path) };

    const items = given.length > 0 ? given : streamedOutput;
    const edits: Edit[] = [];
    for (const [index, item] of objectsIn(items)) {
      if (item.type === "message") edits.push(...(await this.message(item, [index])));
      else if (!isClientCall(item)) await this.witness(item);
      else if (!(await this.passes(item))) edits.push({ path: [index], value: undefined });
    }
    const notice =
      this.notices.length > 0
        ? messageItem(joinNotices(this.notices), this.isStructured || asksForSchema(response))
        : undefined;
    if (notice) edits.push({ path: [items.length], insert: [notice] });
    const output = splice(JSON.stringify(items), edits);
    await this.keep(response, { output, owed: this.owed });

    if (edits.length === 0) return { edits };
    const outputEdits =
      given.length > 0 ? edits.map((edit) => ({ ...edit, path: [...path, "output", ...edit.path] })) : [];
    // Some servers add the joined text, which the SDKs work out for themselves.
    return {
      edits: [...outputEdits, { path: [...path, "output_text"], value: undefined }, ...this.review.marks(path)],
      notice,
    };
  }

  /** Output that is still being written is left out until it can be decided. */
  unfinished(response: JsonObject, path: Path): Edit[] {
    void this.keep(response);
    if (listOf(response.output).length === 0) return [];
    return [
      { path: [...path, "output"], value: [] },
      { path: [...path, "output_text"], value: undefined },
    ];
  }
}
