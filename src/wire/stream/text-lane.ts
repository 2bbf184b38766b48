import type { OutputFilter } from "../../core/gateway.js";
import type { Path } from "../../core/json.js";
import type { Frame } from "../frame.js";
import type { Edit } from "../splice.js";

/** Where a piece of streamed text lies. */
export interface Piece {
  readonly frame: Frame;
  readonly path: Path;
  readonly text: string;
  /** Applied when the text is changed: removes what would give the original away, such as logprobs. */
  readonly onChange?: readonly Edit[];
}

/**
 * Sends one streamed text through the output gate. A frame waits until the gate has cleared all its text and then
 * leaves untouched, so a clean stream keeps its bytes. Frames are rewritten only when the gate's text differs.
 */
export class TextLane {
  private waiting: Piece[] = [];
  private next = 0;
  /** Cleared by the gate and not yet in a frame. */
  private cleared = "";
  private last?: Piece;
  private received = "";
  private delivered = "";

  constructor(
    private readonly filter: OutputFilter,
    private readonly carry: (text: string) => void,
  ) {}

  async push(piece: Piece): Promise<void> {
    const cleared = await this.filter.push(piece.text);
    piece.frame.waits++;
    this.waiting.push(piece);
    this.received += piece.text;
    this.match(cleared);
  }

  /** Returns the whole text as it came and as it left. */
  async end(): Promise<{ received: string; delivered: string }> {
    this.match((await this.filter.end()).text);
    this.rewrite();
    if (this.cleared !== "") {
      if (this.last && !this.last.frame.sent) this.fill(this.last, this.last.text + this.cleared);
      else this.carry(this.cleared);
      this.cleared = "";
    }
    return { received: this.received, delivered: this.delivered };
  }

  flush(): void {
    if (this.cleared !== "") this.rewrite();
  }

  private match(cleared: string): void {
    if (cleared === "") return;
    this.cleared += cleared;
    this.delivered += cleared;
    for (let piece = this.waiting[this.next]; piece; piece = this.waiting[++this.next]) {
      if (!this.cleared.startsWith(piece.text)) {
        if (!piece.text.startsWith(this.cleared)) this.rewrite();
        return;
      }
      this.cleared = this.cleared.slice(piece.text.length);
      this.last = piece;
      piece.frame.settle();
    }
    [this.waiting, this.next] = [[], 0];
  }

  /** The first waiting frame takes all the cleared text, and the others none. */
  private rewrite(): void {
    for (const piece of this.waiting.slice(this.next)) {
      this.fill(piece, this.cleared);
      this.cleared = "";
      piece.frame.settle();
    }
    [this.waiting, this.next] = [[], 0];
  }

  private fill(piece: Piece, text: string): void {
    piece.frame.edits.push({ path: piece.path, value: text }, ...(piece.onChange ?? []));
    this.last = { ...piece, text };
  }
}
