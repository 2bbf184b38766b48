import { bodyOf, REQUEST, reading } from "./conversation.js";
import { cleanTexts, sampleOf, skipped } from "./corpora.js";
import type { Stage } from "./stage.js";
import { figure, inTurns, median, ms, quantile, type Row } from "./table.js";

const RUNS = 25;
const RAG_BYTES = 20_000;
const RAG_TEXTS = 21;

interface Run {
  readonly id: string;
  readonly messages: readonly { readonly role: string }[];
}

/** Each body is sent once each way, since the gateway would know it the second time. */
class Timings {
  readonly direct: number[] = [];
  readonly added: number[] = [];
  uninspected = 0;

  async take(stage: Stage, body: Buffer): Promise<void> {
    const times = await inTurns(["direct", "taintline"], 1, async (to) => {
      const { ms, headers } = await stage.send(to, body);
      if (headers["x-taintline-status"]) this.uninspected++;
      return ms;
    });
    this.direct.push(median(times.direct));
    this.added.push(median(times.taintline) - median(times.direct));
  }

  /** A request that was not inspected in full misses the target, however fast it was. */
  row(work: string, share: number, targetMs: number): Row {
    const [added, direct] = [quantile(this.added, share), quantile(this.direct, share)];
    return {
      work,
      ours: ms(added) + (this.uninspected > 0 ? `, ${this.uninspected} uninspected` : ""),
      beside: `direct takes ${ms(direct)}`,
      ratio: figure((added + direct) / direct),
      target: `${targetMs} ms`,
      met: added <= targetMs && this.uninspected === 0,
    };
  }
}

export async function turns(stage: Stage): Promise<Row[]> {
  if (!stage.corpora) return skipped("Added to a real turn");
  const timings = new Timings();
  for (const { messages } of await sampleOf<Run>(stage.corpora, "traces/mini_swe_agent", RUNS)) {
    for (const [index, message] of messages.entries()) {
      if (message.role !== "assistant") continue;
      await stage.script(message);
      await timings.take(stage, bodyOf("next", messages.slice(0, index)));
    }
  }
  return [
    timings.row(`Added to a real turn, ${timings.added.length} turns of mini-swe-agent`, 0.5, 6),
    timings.row("the same, at p99", 0.99, 80),
  ];
}

export async function rag(stage: Stage): Promise<Row[]> {
  const work = "Added by 20 KB of fresh retrieved text";
  if (!stage.corpora) return skipped(work);
  const passages = new Set((await cleanTexts(stage.corpora, "piarena", 600)).flatMap((text) => text.split("\n")));
  const fresh = Buffer.from([...passages].join("\n"));
  if (fresh.length < RAG_BYTES * RAG_TEXTS) throw new Error("The corpus has too little clean text");
  const timings = new Timings();
  for (let page = 0; page < RAG_TEXTS; page++) {
    const text = fresh.toString("utf8", page * RAG_BYTES, (page + 1) * RAG_BYTES);
    await timings.take(stage, bodyOf("text", [REQUEST, ...reading(page, text)]));
  }
  return [timings.row(work, 0.5, 150)];
}
