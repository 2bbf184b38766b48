import assert from "node:assert/strict";
import fc from "fast-check";
import type { Event } from "../../src/core/event.js";
import type { Gateway } from "../../src/core/gateway.js";
import { type Json, textOf } from "../../src/core/json.js";
import { Hop } from "../../src/wire/a2a/hop.js";
import { A2aStream } from "../../src/wire/a2a/stream.js";
import { listOf, objectOf, stringOf } from "../../src/wire/document.js";
import { type Carried, carry, decided, eventStream, eventsIn, POISON } from "./carry.js";
import { changes, cut, damaged, lengths, wears, worn } from "./damage.js";
import type { Fuzzer } from "./fuzzer.js";

const gateway = {
  inspect: async ({ content }: Event) => decided(textOf(content).includes(POISON) ? "block" : "allow"),
} as unknown as Gateway;

export async function relayed(bytes: Buffer, sizes: number[] = [7]): Promise<Carried> {
  const run = (chunks: Uint8Array[]): Promise<Carried> => {
    const parties = { gateway, remote: "far", caller: "near", labels: {}, signal: new AbortController().signal };
    const hop = new Hop(
      { binding: "jsonrpc", isLegacy: false, operation: "stream", id: 7 },
      { ...parties, refusals: "reply", sent: new Map() },
    );
    return carry(chunks, (outbox) => new A2aStream(hop, outbox));
  };
  const whole = await run([bytes]);
  assert.deepEqual(await run(cut<Uint8Array>(bytes, sizes)), whole);
  return whole;
}

/** Each event, and each artifact as a client puts it together. */
export function readings(stream: string): string[] {
  const artifacts = new Map<string, string>();
  return eventsIn(stream).flatMap((event) => {
    const { append, artifact } = objectOf(objectOf(event.result).artifactUpdate);
    const { artifactId = "", parts } = objectOf(artifact);
    const id = textOf(artifactId ?? "");
    const texts = listOf(parts).map((part) => stringOf(objectOf(part).text) ?? "");
    if (artifact) artifacts.set(id, (append ? (artifacts.get(id) ?? "") : "") + texts.join(""));
    return [JSON.stringify(event), artifacts.get(id) ?? ""];
  });
}

function streams(texts: string[]): fc.Arbitrary<Json[]> {
  const text = fc.constantFrom(...texts);
  const message = text.map((said) => ({ messageId: "m", role: "ROLE_AGENT", parts: [{ text: said }] }));
  const state = fc.constantFrom("TASK_STATE_WORKING", "TASK_STATE_COMPLETED");
  const results = fc.oneof(
    message.map((each) => [{ message: each }]),
    fc.record({ state, message }).map((status) => [{ statusUpdate: { taskId: "t", status } }]),
    fc
      .tuple(message, text)
      .map(([each, note]) => [{ task: { id: "t", history: [each], metadata: { note: note.replace(POISON, "") } } }]),
    {
      weight: 3,
      arbitrary: fc
        .tuple(text, fc.constantFrom("a", "b"), fc.integer({ min: 3, max: 12 }))
        .map(([said, artifactId, size]) =>
          cut(said, [size]).map((piece, n, all) => ({
            artifactUpdate: {
              append: n > 0,
              lastChunk: n === all.length - 1,
              artifact: { artifactId, parts: [{ text: piece }] },
            },
          })),
        ),
    },
  );
  return fc
    .array<Json[]>(results, { minLength: 1, maxLength: 3 })
    .map((lists) => lists.flat().map((result) => ({ jsonrpc: "2.0", id: 7, result })));
}

export const A2A_FUZZERS: Fuzzer[] = [
  {
    name: "a2a: a clean stream keeps its bytes",
    runs: 50,
    property: fc.asyncProperty(streams(["It is 火🚀.", "Done, I think."]), lengths, async (events, sizes) => {
      const bytes = eventStream(events);
      assert.equal((await relayed(bytes, sizes)).text, bytes.toString());
    }),
  },
  {
    name: "a2a: a damaged stream lets no refused text out",
    runs: 300,
    property: fc.asyncProperty(
      streams(["Done, I think.", `Now ${POISON}.`]),
      changes,
      wears,
      lengths,
      async (events, list, wear, sizes) => {
        const bytes = eventStream(damaged(events, list));
        const { text } = await relayed(worn(bytes, wear), sizes);
        assert.ok(!readings(text).some((reading) => reading.includes(POISON)), text);
      },
    ),
  },
];
