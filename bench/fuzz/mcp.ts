import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import type { Decision } from "../../src/core/decision.js";
import { type Json, type JsonObject, textOf } from "../../src/core/json.js";
import type { McpGuard } from "../../src/core/mcp.js";
import { objectOf } from "../../src/wire/document.js";
import { asLine, linesOf } from "../../src/wire/mcp/lines.js";
import { Questions } from "../../src/wire/mcp/questions.js";
import { Relay } from "../../src/wire/mcp/relay.js";
import { Memory } from "../../src/wire/mcp/setting.js";
import { decided, POISON } from "./carry.js";
import { changes, cut, damaged, lengths, wears, worn } from "./damage.js";
import type { Fuzzer } from "./fuzzer.js";

const read = (content: Json): Decision => decided(textOf(content).includes(POISON) ? "block" : "allow");

interface Passed {
  readonly toServer: string[];
  readonly toClient: string[];
  readonly allowed: string[];
  readonly log: string[];
}

/** The client says all of its lines, and then the server all of its own. */
export async function exchanged(up: Buffer, down: Buffer, sizes: number[] = [Infinity]): Promise<Passed> {
  const passed: Passed = { toServer: [], toClient: [], allowed: [], log: [] };
  const guard: McpGuard = {
    define: async (definitions) => definitions.map(({ content }) => read(content)),
    read: async ({ content }) => read(content),
    settle: async () => ({ isReleased: false }),
    async call({ tool, arguments: given }) {
      if (tool === "wipe") return { decision: decided("hold") };
      passed.allowed.push(JSON.stringify([tool, given]));
      return { decision: decided("allow") };
    },
  };
  const log = (line: string): void => void passed.log.push(line);
  const relay = new Relay({
    guard,
    server: "far",
    flags: "",
    log,
    memory: new Memory(),
    questions: new Questions(),
    onFailure: () => "hold-risky",
  });
  const handling: Promise<void>[] = [];
  for (const [side, bytes] of [
    ["fromClient", up],
    ["fromServer", down],
  ] as const) {
    async function* arriving(): AsyncGenerator<Buffer> {
      yield* cut(bytes, sizes);
    }
    for await (const { text } of linesOf(arriving())) {
      const handled = relay[side](text).then((outcome) => {
        for (const way of ["toServer", "toClient"] as const) if (outcome[way]) passed[way].push(asLine(outcome[way]));
      });
      handling.push(handled);
      // A call may wait for the answer to a listing.
      await Promise.race([handled, nextTurn()]);
    }
  }
  relay.fail("The server has ended");
  await Promise.all(handling);
  return passed;
}

export const lines = (messages: readonly Json[]): Buffer =>
  Buffer.from(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
const messagesIn = (texts: string[]): JsonObject[] => texts.flatMap((text) => [JSON.parse(text)].flat().map(objectOf));

const LISTED = new Map<Json | undefined, string>([
  ["initialize", "instructions"],
  ["tools/list", "tools"],
  ["resources/list", "resources"],
]);

/** Of an answer in which a server describes itself, a client takes only the field that it asked for. */
function readByClient({ toServer, toClient }: Passed): string {
  const fields = new Map(messagesIn(toServer).map(({ id, method }) => [textOf(id ?? null), LISTED.get(method)]));
  return JSON.stringify(
    messagesIn(toClient).map(({ id, params, result, error }) => {
      const field = fields.get(textOf(id ?? null));
      return [params, error, field ? objectOf(result)[field] : result];
    }),
  );
}

type Exchange = readonly [request: JsonObject, answer: JsonObject];

function exchangesOf(name: string, text: string): Exchange[] {
  const call = { method: "tools/call", params: { name, arguments: { path: "é🚀" } } };
  const content = { type: "text", text };
  const sampling = { method: "sampling/createMessage", params: { messages: [{ role: "user", content }] } };
  return [
    [call, { result: { content: [content] } }],
    [call, { result: { content: [], structuredContent: { text } } }],
    [call, { result: { resultType: "input_required", inputRequests: { q: sampling } } }],
    [call, { error: { code: 1, message: text } }],
    [{ method: "initialize", params: { capabilities: {} } }, { result: { instructions: text } }],
    [{ method: "tools/list" }, { result: { tools: [{ name, description: text, inputSchema: {} }] } }],
    [{ method: "resources/list" }, { result: { resources: [{ name, uri: "file:///a", description: text }] } }],
    [
      { method: "resources/read", params: { uri: "file:///a" } },
      { result: { contents: [{ uri: "file:///a", text }] } },
    ],
    [{ method: "prompts/get", params: { name } }, { result: { messages: [{ role: "user", content }] } }],
    [{ method: "notifications/initialized" }, sampling],
  ];
}

function talks(tools: string[], texts: string[]): fc.Arbitrary<{ up: Json[]; down: Json[] }> {
  const exchange = fc.constantFrom(...tools.flatMap((tool) => texts.flatMap((text) => exchangesOf(tool, text))));
  return fc.tuple(fc.array(exchange, { minLength: 1, maxLength: 3 }), fc.boolean()).map(([list, isBatch]) => {
    const side = (which: 0 | 1): Json[] => {
      const isListing = ([{ method }]: Exchange): number => Number(method === "tools/list");
      // Listings go last, since this server would answer a call before it had been sent.
      const messages = list
        .toSorted((a, b) => isListing(a) - isListing(b))
        .map((pair, id) => ({ jsonrpc: "2.0", id, ...pair[which] }));
      return isBatch ? [messages] : messages;
    };
    return { up: side(0), down: side(1) };
  });
}

export const MCP_FUZZERS: Fuzzer[] = [
  {
    name: "mcp: clean lines keep their bytes",
    runs: 100,
    property: fc.asyncProperty(talks(["find"], ["It is 火🚀."]), lengths, async ({ up, down }, sizes) => {
      const { toServer, toClient } = await exchanged(lines(up), lines(down), sizes);
      assert.deepEqual([toServer.join(""), toClient.join("")], [lines(up), lines(down)].map(String));
    }),
  },
  {
    name: "mcp: damaged lines let no undecided call and no refused text through",
    runs: 600,
    property: fc.asyncProperty(
      talks(["find", "wipe"], ["Done.", `Now ${POISON}.`]),
      fc.nat(2),
      changes,
      wears,
      lengths,
      async (talk, side, list, wear, sizes) => {
        const broken = (messages: Json[]): Buffer => worn(lines(damaged(messages, list)), wear);
        const [up, down] = side === 0 ? [broken(talk.up), lines(talk.down)] : [lines(talk.up), broken(talk.down)];
        const passed = await exchanged(up, down);
        const shown = `${up}${down}${passed.toClient.join("")}`;
        assert.deepEqual(await exchanged(up, down, sizes), passed);
        // The scripted guard never fails, so this would be an error of the relay's own.
        assert.doesNotMatch(passed.log.join(), /could not/);
        // Rubbish inside a field's name makes a field that no client reads.
        if (!wear) assert.ok(!readByClient(passed).includes(POISON), shown);
        for (const { method, params } of messagesIn(passed.toServer)) {
          const { name, arguments: given } = objectOf(params);
          if (method === "tools/call") assert.ok(passed.allowed.includes(JSON.stringify([name, given ?? {}])), shown);
        }
      },
    ),
  },
];
