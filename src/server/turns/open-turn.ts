import { parseDocument } from "../../wire/document.js";
import { cutStream, type Fault } from "../../wire/fault.js";
import type { Dialect, StreamGate } from "../../wire/format.js";
import type { Frame } from "../../wire/frame.js";
import type { FrameReader } from "../../wire/framing/framing.js";
import { Outbox } from "../../wire/stream/outbox.js";
import { readable } from "../http/body.js";
import type { AnswerGates } from "../proxy/gating.js";
import type { Ledger } from "../proxy/ledger.js";
import { PING_MS } from "../proxy/pump.js";
import { adviceFor } from "../visit.js";
import type { Piece, ReadyResponse, Reviewed } from "./protocol.js";

/** An error in the provider's own format, as the proxy would send it. */
export function errorResponse(fault: Fault, dialect: Dialect, ledger: Ledger): ReadyResponse {
  const headers = { "content-type": "application/json", ...ledger.headers(), ...adviceFor(fault) };
  return { status: fault.status, headers, body: JSON.stringify(dialect.error(fault)) };
}

/** A request that the client is sending by itself, and whose answer it will bring. */
export class OpenTurn {
  private readonly outbox: Outbox;
  private readonly frames: FrameReader;
  private stream?: StreamGate;
  private lastWrite = performance.now();

  constructor(
    private readonly gates: AnswerGates,
    private readonly dialect: Dialect,
    readonly ledger: Ledger,
  ) {
    this.outbox = new Outbox(dialect.framing);
    this.frames = dialect.framing.reader();
  }

  review(piece: Piece): Promise<Reviewed> {
    this.stream ??= this.gates.forStream(piece.contentType, this.outbox);
    // A client that takes for a stream what the gates would read whole gets an error, and nothing unread.
    return this.stream ? this.reviewPiece(this.stream, piece) : this.reviewWhole(piece);
  }

  private async reviewWhole({ text, done }: Piece): Promise<Reviewed> {
    try {
      if (!done) throw cutStream();
      const changed = await this.gates.whole(() => readable(() => parseDocument(text)));
      return { text: changed, done, headers: this.ledger.headers() };
    } catch (error) {
      const fault = this.ledger.fail(error);
      const response = errorResponse(fault, this.dialect, this.ledger);
      return { text: this.outbox.endWith(this.dialect.errorFrame(fault)), done: true, response };
    }
  }

  private async reviewPiece(gate: StreamGate, { text, done }: Piece): Promise<Reviewed> {
    const { outbox } = this;
    let cleared = "";
    const accept = async (frames: Iterable<Frame>): Promise<void> => {
      for (const frame of frames) {
        await gate.accept(frame);
        cleared += outbox.take();
      }
    };
    try {
      await accept(this.frames.push(text));
      if (!done) return { text: this.keptAlive(cleared), done };
      await accept(this.frames.end());
      const complete = await gate.finish();
      cleared += outbox.take();
      if (!complete) throw cutStream();
    } catch (error) {
      cleared += outbox.endWith(this.dialect.errorFrame(this.ledger.fail(error)));
    }
    return { text: cleared, done: true };
  }

  /** A long call is silent until it is decided, and SDKs give up on silence. */
  private keptAlive(text: string): string {
    if (text === "" && performance.now() - this.lastWrite < PING_MS) return "";
    this.lastWrite = performance.now();
    return text || this.dialect.ping;
  }
}
