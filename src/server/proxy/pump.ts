import { once } from "node:events";
import { cutStream } from "../../wire/fault.js";
import type { Dialect, StreamGate } from "../../wire/format.js";
import { readFrames } from "../../wire/framing/framing.js";
import type { Outbox } from "../../wire/stream/outbox.js";
import type { Visit } from "../visit.js";

/** After this long without a frame, cleared text stops waiting for the rest of its frame. */
const PATIENCE_MS = 250;
export const PING_MS = 3000;

/** A broken connection ends the stream like any other cut. */
async function* untilBroken(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* chunks;
  } catch {
    return;
  }
}

/** Carries an event stream through its gate to the client, whose headers have been sent. */
export async function pump(
  visit: Visit,
  chunks: AsyncIterable<Uint8Array>,
  gate: StreamGate,
  outbox: Outbox,
  dialect: Pick<Dialect, "ping" | "errorFrame">,
): Promise<void> {
  const { response, signal } = visit;
  let deciding = false;
  let lastRead = performance.now();
  let lastWrite = lastRead;
  const write = (text: string): void => {
    if (text === "") return;
    lastWrite = performance.now();
    response.write(text, outbox.framing.charset);
  };
  const timer = setInterval(() => {
    if (!deciding && performance.now() - lastRead >= PATIENCE_MS) {
      outbox.hurry();
      write(outbox.take());
    }
    if ((deciding || !outbox.isEmpty) && performance.now() - lastWrite >= PING_MS) write(dialect.ping);
  }, PATIENCE_MS);

  try {
    for await (const frame of readFrames(untilBroken(chunks), outbox.framing)) {
      deciding = true;
      await gate.accept(frame);
      [deciding, lastRead] = [false, performance.now()];
      write(outbox.take());
      if (response.writableNeedDrain) await once(response, "drain", { signal });
    }
    signal.throwIfAborted();
    deciding = true;
    const complete = await gate.finish();
    write(outbox.take());
    if (!complete) throw cutStream();
  } catch (error) {
    write(outbox.endWith(dialect.errorFrame(visit.fail(error))));
  } finally {
    clearInterval(timer);
    response.end();
  }
}
