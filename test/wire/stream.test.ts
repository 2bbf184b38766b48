import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, it } from "vitest";
import type { OutputFilter } from "../../src/core/gateway.js";
import { Frame } from "../../src/wire/frame.js";
import { readFrames } from "../../src/wire/framing/framing.js";
import { SSE } from "../../src/wire/framing/sse.js";
import { Outbox } from "../../src/wire/stream/outbox.js";

const seeded = { seed: 11, numRuns: 300 };

it("reads the same frames and keeps every byte, wherever a stream is split", async () => {
  const events = ['event: a\ndata: {"t":"火🚀"}\n\n', ": note\n\n", 'data:{"t":\ndata: 2}\n\n', "data: [DONE]"];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("\n", "\r\n", "\r"), fc.uniqueArray(fc.nat(100)), async (lineEnd, cuts) => {
      const raws = events.map((event) => event.replaceAll("\n", lineEnd));
      const bytes = Buffer.from(raws.join(""));
      const edges = [0, ...cuts.sort((a, b) => a - b), 1000];
      const frames: Frame[] = [];
      for await (const frame of readFrames(
        Readable.from(edges.slice(1).map((end, index) => bytes.subarray(edges[index], end))),
        SSE,
      ))
        frames.push(frame);
      expect(frames.map(String)).toEqual(raws);
      expect(frames.map(({ value }) => value)).toEqual([{ t: "火🚀" }, {}, { t: 2 }, {}]);
    }),
    seeded,
  );
});

/** Holds back an open bracket, and replaces a closed one that has an x in it. */
function bracketFilter(): OutputFilter {
  let held = "";
  return {
    async push(text) {
      const all = held + text;
      held = /\[[^\]]*$/.exec(all)?.[0] ?? "";
      return all
        .slice(0, all.length - held.length)
        .replace(/\[[^\]]*\]/g, (link) => (link.includes("x") ? "(cut)" : link));
    },
    end: async () => ({ text: held, decision: undefined as never }),
  };
}

it("delivers exactly the filter's text, and a clean text in its own frames", async () => {
  const piece = fc.record({
    text: fc.string({ unit: fc.constantFrom(..."ab[]x"), minLength: 1, maxLength: 4 }),
    pause: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.boolean(), async (pieces, slow) => {
      const outbox = new Outbox();
      const lane = outbox.lane(bracketFilter(), (text) => Frame.unnamed({ text }));
      let sent = "";
      for (const { text, pause } of pieces) {
        const frame = Frame.unnamed({ text });
        await lane.push({ frame, path: ["text"], text });
        outbox.add(frame);
        if (slow && pause) outbox.hurry();
        sent += outbox.take();
      }
      await lane.end();
      sent += outbox.take();

      const whole = pieces.map(({ text }) => text).join("");
      const filter = bracketFilter();
      const expected = (await filter.push(whole)) + (await filter.end()).text;
      expect([...sent.matchAll(/data: (.*)/g)].map(([, data]) => JSON.parse(data ?? "").text).join("")).toBe(expected);
      expect(outbox.isEmpty).toBe(true);
      if (expected === whole && !slow) expect(sent).toBe(pieces.map(({ text }) => Frame.unnamed({ text })).join(""));
    }),
    seeded,
  );
});
