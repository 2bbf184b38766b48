import { stops } from "../../core/decision.js";
import { MAX_BYTES } from "../../core/json.js";
import { nameOf, objectOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { StreamGate } from "../format.js";
import { Frame } from "../frame.js";
import { Outbox } from "../stream/outbox.js";
import { checkCount, type Hop } from "./hop.js";
import { field, type Item, payloadOf } from "./payload.js";
import { itemEdits } from "./reply.js";

/** An artifact as far as it has come. */
interface Assembly {
  readonly chunks: Item[];
  waiting: [Frame, Item][];
  size: number;
  decidedSize: number;
  endings: number;
}

const MAX_ENDINGS = 4;

const isChunk = ({ path }: Item): boolean => path.at(-1) === "artifact";
const isLast = ({ owner }: Item): boolean => field(owner, "lastChunk") === true;
const idOf = ({ value }: Item): string => nameOf(field(value, "artifactId"));

/** The task has ended or waits for the client, so the agent may say no more for a long time. */
function isAtRest({ value }: Frame): boolean {
  const event = objectOf(value.result ?? value);
  const { state } = objectOf(objectOf(field(event, "statusUpdate") ?? event.task ?? event).status);
  return typeof state === "string" && !/working|submitted/i.test(state);
}

/** Decides each event of a stream. The chunks of an artifact wait, and are decided as the one text that they make. */
export class A2aStream implements StreamGate {
  private readonly artifacts = new Map<string, Assembly>();
  private readonly undecided = new Set<Assembly>();
  private size = 0;

  constructor(
    private readonly hop: Hop,
    private readonly outbox: Outbox,
  ) {}

  async accept(frame: Frame): Promise<void> {
    const payload = payloadOf(frame.value);
    const chunks = payload.items.filter(isChunk);
    const whole = payload.items.filter((item) => !isChunk(item));
    if (chunks.length === 0 && frame.data !== "") {
      const atRest = isAtRest(frame);
      for (const each of this.undecided) if (this.isDue(each, atRest)) await this.settle(each);
    }
    for (const edit of await this.hop.answer({ ...payload, items: whole })) frame.edits.push(edit);
    // Later chunks may go on from an artifact that came in a task.
    for (const item of whole) if (item.path.at(-2) === "artifacts") await this.assemble(item);
    this.outbox.add(frame);
    for (const chunk of chunks) {
      frame.waits++;
      const assembly = await this.assemble(chunk);
      assembly.waiting.push([frame, chunk]);
      this.undecided.add(assembly);
      if (isLast(chunk) && this.isDue(assembly, true)) await this.settle(assembly);
    }
  }

  async finish(): Promise<boolean> {
    for (const assembly of this.undecided) await this.settle(assembly);
    return true;
  }

  /** Each decision reads the artifact from its start, so more than a few are made only as it doubles in size. */
  private isDue(assembly: Assembly, seemsComplete: boolean): boolean {
    return assembly.size >= 2 * assembly.decidedSize || (seemsComplete && assembly.endings++ < MAX_ENDINGS);
  }

  private async assemble(item: Item): Promise<Assembly> {
    const earlier = this.artifacts.get(idOf(item));
    const goesOn = earlier && isChunk(item) && Boolean(item.owner.append);
    if (earlier && !goesOn) {
      await this.settle(earlier);
      this.size -= earlier.size;
    }
    const assembly = goesOn ? earlier : { chunks: [], waiting: [], size: 0, decidedSize: 0, endings: 0 };
    const size = JSON.stringify(item.value).length;
    assembly.chunks.push(item);
    assembly.size += size;
    this.size += size;
    this.artifacts.set(idOf(item), assembly);
    checkCount(this.artifacts.size);
    if (this.size > MAX_BYTES) throw badAnswer("its artifacts are larger than 32 MB");
    return assembly;
  }

  private async settle(assembly: Assembly): Promise<void> {
    const { chunks, waiting } = assembly;
    const last = waiting.at(-1)?.[1];
    if (!last) return;
    const decision = await this.hop.receive(chunks);
    const isWithheld = decision !== undefined && stops(decision.action);
    for (const [index, [frame, chunk]] of waiting.entries()) {
      frame.edits.push(...itemEdits(this.hop.ask, chunk, index === 0 ? decision : undefined));
      // The first chunk carries the notice in place of them all.
      if (isWithheld && index === 0 && isLast(last)) {
        frame.set([...chunk.path.slice(0, -1), "last_chunk" in chunk.owner ? "last_chunk" : "lastChunk"], true);
      }
      frame.settle(isWithheld && index > 0);
    }
    assembly.waiting = [];
    assembly.decidedSize = assembly.size;
    this.undecided.delete(assembly);
  }
}

/** For `observe`: each event leaves as it came, and a copy is decided for the record. */
export function watchedStream(hop: Hop, outbox: Outbox, onError: (error: unknown) => void): StreamGate {
  const copies = new Outbox();
  const gate = new A2aStream(hop, copies);
  return {
    async accept(frame) {
      outbox.add(frame);
      await gate.accept(new Frame(frame.raw, frame.event, frame.data, frame.value)).catch(onError);
      copies.clear();
    },
    async finish() {
      await gate.finish().catch(onError);
      return true;
    },
  };
}
