import type { JudgeReply, Opening, Piece, Reviewed, TurnOpener } from "../../server/turns/protocol.js";

/** The way to the gates, in this process or over HTTP. */
export interface Line {
  open(request: TurnOpener, signal?: AbortSignal): Promise<Opening>;
  review(turn: string, piece: Piece, signal?: AbortSignal): Promise<Reviewed>;
  judged(turn: string, replies: readonly JudgeReply[], signal?: AbortSignal): Promise<Reviewed>;
  /** Never fails: a turn that cannot be closed expires. */
  close(turn: string): void;
}
