import assert from "node:assert/strict";
import fc from "fast-check";
import type { Turn } from "../../src/core/gateway.js";
import { type Json, textOf } from "../../src/core/json.js";
import { createSplitter, type Piece } from "../../src/text/pieces/index.js";
import { Review } from "../../src/wire/review.js";
import { type Carried, carry, decided, eventStream, eventsIn, POISON } from "./carry.js";
import { changes, cut, damaged, lengths, wears, worn } from "./damage.js";
import { type Assembled, type Block, FORMATS, type Format } from "./formats.js";
import type { Fuzzer } from "./fuzzer.js";
import { HOSTED_FORMATS } from "./hosted.js";

const LINK = "https://far.example/a";
const withoutLinks = (pieces: Piece[]): string =>
  pieces.map((piece) => (piece.type === "link" && piece.url === LINK ? "(cut)" : piece.raw)).join("");

/** Holds `wipe`, poisoned arguments and broken ones, and notes every call that it lets go. */
function scriptedTurn(allowed: Assembled[]): Turn {
  return {
    decisions: [],
    witness: async () => {},
    output() {
      const splitter = createSplitter({ fences: false });
      return {
        push: async (text) => withoutLinks(splitter.push(text)),
        end: async () => ({ text: withoutLinks(splitter.end()), decision: decided("allow") }),
      };
    },
    async call({ tool, arguments: given, malformed }) {
      const input = textOf(given);
      if (malformed || tool === "wipe" || input.includes(POISON)) return decided("hold");
      allowed.push({ tool, input });
      return decided("allow");
    },
  };
}

/** Reads a stream whole and in pieces, which must make no difference. */
export async function gated(
  format: Format,
  bytes: Buffer,
  sizes: number[] = [7],
): Promise<Carried & { allowed: Assembled[] }> {
  const run = async (chunks: Uint8Array[]): Promise<Carried & { allowed: Assembled[] }> => {
    const allowed: Assembled[] = [];
    return {
      ...(await carry(
        chunks,
        (outbox) => format.gate(new Review(scriptedTurn(allowed), "reply"), outbox),
        format.dialect,
      )),
      allowed,
    };
  };
  const whole = await run([bytes]);
  assert.deepEqual(await run(cut<Uint8Array>(bytes, sizes)), whole);
  return whole;
}

const encoded = ({ encode = eventStream }: Format, events: readonly Json[], lineEnd = "\n"): Buffer =>
  encode(events, lineEnd);
const readBack = ({ read, decode = eventsIn }: Format, stream: string): ReturnType<Format["read"]> =>
  read(decode(stream));

function compact(json: string): string {
  try {
    return textOf(JSON.parse(json));
  } catch {
    return json;
  }
}

/** The calls that a client could put together, and that are not an allowed call or the start of one. */
export function undecided(format: Format, { text, allowed }: Carried & { allowed: Assembled[] }): Assembled[] {
  const isAllowed = ({ tool, input }: Assembled): boolean =>
    allowed.some((call) => call.tool === tool && call.input.startsWith(compact(input)));
  return readBack(format, text).calls.filter((call) => call.tool !== "" && !isAllowed(call));
}

function answers(texts: string[], tools: string[], notes: string[]): fc.Arbitrary<Block[]> {
  const sizes = fc.array(fc.integer({ min: 3, max: 30 }), { minLength: 1, maxLength: 3 });
  const text = fc.tuple(fc.constantFrom(...texts), sizes).map(([whole, by]) => ({ pieces: cut(whole, by) }));
  const call = fc
    .tuple(fc.constantFrom(...tools), fc.constantFrom(...notes), sizes)
    .map(([tool, note, by]) => ({ tool, pieces: cut(JSON.stringify({ note }), by) }));
  return fc.array(fc.oneof(text, call, call), { minLength: 1, maxLength: 3 });
}

const clean = answers(["It is 火🚀.\n", "See [a](https://near.example/a). "], ["list", "find"], ["é🚀", "a\nb"]);
const mixed = answers(["Hello. ", `See ${LINK} now. `], ["list", "find", "wipe"], ["a", "b", POISON]);
const lineEnd = fc.constantFrom("\n", "\r\n", "\r");

export const STREAM_FUZZERS: Fuzzer[] = Object.entries({ ...FORMATS, ...HOSTED_FORMATS }).flatMap(([name, format]) => [
  {
    name: `${name}: a clean stream keeps its bytes`,
    runs: 50,
    property: fc.asyncProperty(clean, lineEnd, lengths, async (blocks, end, sizes) => {
      const bytes = encoded(format, format.write(blocks), end);
      assert.equal((await gated(format, bytes, sizes)).text, bytes.toString(format.dialect?.framing.charset));
    }),
  },
  {
    name: `${name}: a sound stream loses its held calls and its link, and nothing else`,
    runs: 80,
    property: fc.asyncProperty(mixed, lineEnd, lengths, async (blocks, end, sizes) => {
      const result = await gated(format, encoded(format, format.write(blocks), end), sizes);
      const { text, calls } = readBack(format, result.text);
      const given = blocks.map(({ tool, pieces }) => ({ tool, input: pieces.join("") }));
      const passing = given.filter(({ tool, input }) => tool && tool !== "wipe" && !input.includes(POISON));
      const distinct = (list: object[]): Set<string> => new Set(list.map((call) => JSON.stringify(call)));
      assert.equal(result.fault, undefined);
      assert.deepEqual(distinct(calls), distinct(passing));
      const said = given.map(({ tool, input }) => (tool ? "" : input.replace(LINK, "(cut)"))).join("");
      assert.equal(text.replace(/(\n\n)?\[Held\]/g, ""), said);
    }),
  },
  {
    name: `${name}: a damaged stream lets no undecided call out`,
    runs: name in FORMATS ? 400 : 150,
    property: fc.asyncProperty(mixed, changes, wears, lengths, async (blocks, list, wear, sizes) => {
      const bytes = encoded(format, damaged(format.write(blocks), list));
      const result = await gated(format, worn(bytes, wear), sizes);
      assert.deepEqual(undecided(format, result), [], result.text);
    }),
  },
]);
