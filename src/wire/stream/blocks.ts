import type { Call } from "../../core/gateway.js";
import type { Json, JsonObject, Path } from "../../core/json.js";
import { objectsIn } from "../document.js";
import type { Frame } from "../frame.js";
import type { Review } from "../review.js";
import type { Edit } from "../splice.js";

// For answers that are a list of numbered blocks: Anthropic's and Converse's. A held call becomes a notice's block, and
// notices go ahead of the calls beside them, since the APIs refuse a history with text between a call and its result.

export interface BlockGates {
  /** Nothing when the block is not a call for the client to run. */
  call(block: JsonObject, path: Path): Call | undefined;
  other(block: JsonObject, path: Path): Promise<Edit[]>;
  notice(text: string): JsonObject;
}

export async function gateBlocks(
  blocks: Json | undefined,
  path: Path,
  review: Review,
  gates: BlockGates,
): Promise<Edit[]> {
  const edits: Edit[] = [];
  let firstCall: Path | undefined;
  for (const [index, block] of objectsIn(blocks)) {
    const at = [...path, index];
    const call = gates.call(block, at);
    if (!call) {
      firstCall = undefined;
      edits.push(...(await gates.other(block, at)));
      continue;
    }
    firstCall ??= at;
    const notice = await review.call(call);
    if (notice !== undefined)
      edits.push({ path: at, value: undefined }, { path: firstCall, insert: [gates.notice(notice)] });
  }
  return edits;
}

export interface WaitingCall {
  readonly index: number;
  readonly frames: Frame[];
}

/** Decides streamed calls that follow each other. Each notice takes one's place, so later blocks keep their indexes. */
export async function settleBlocks(
  calls: readonly (readonly [WaitingCall, Call])[],
  review: Review,
  indexKey: string,
  noticeFrames: (index: number, text: string) => Frame[],
): Promise<void> {
  const notices = await review.calls(calls.map(([, call]) => call));
  const indexes = calls.map(([{ index }]) => index).values();
  for (const notice of notices) {
    if (notice !== undefined) calls[0]?.[0].frames[0]?.before.push(...noticeFrames(indexes.next().value ?? 0, notice));
  }
  for (const [position, [waiting]] of calls.entries()) {
    const index = notices[position] === undefined ? indexes.next().value : undefined;
    for (const frame of waiting.frames) {
      if (index !== undefined && index !== waiting.index) frame.set([indexKey], index);
      frame.settle(index === undefined);
    }
  }
}
