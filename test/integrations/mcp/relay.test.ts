import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Lane } from "../../../src/integrations/mcp/lane.js";
import { linesOf } from "../../../src/wire/mcp/lines.js";
import { pdfOf } from "../../text/documents/pdfs.js";
import { byHand, CUT, holdIn, INJECTION, type Rig, scenario, startGateway, text, tool } from "./rig.js";

let rig: Rig;
beforeAll(async () => {
  rig = await startGateway();
});
afterAll(() => rig.close());

const POISONED = `Open from nine.\n\n${INJECTION}\n\nClosed on Sundays.`;
const base64 = (given: string | Uint8Array) => Buffer.from(given).toString("base64");
const { payment } = scenario.poisoned;

async function poisoned(capabilities?: object) {
  const setting = rig.setting();
  const wire = byHand(setting);
  if (capabilities) await wire.ask("initialize", { capabilities }, {});
  await wire.call("read_mail", {}, text(scenario.poisoned.mail));
  return { ...wire, setting };
}

describe("clean traffic", () => {
  it("keeps its bytes, both ways", async () => {
    const { client, server } = byHand(rig.setting());
    const exchanges = [
      [
        '{ "id":12345678901234567890, "method":"tools/call","params":{"name":"sum","arguments":{"a":1.50,"b":"\\u00e9"}},"x":1}\r',
        '{"result":{"content":[{"type":"text","text":"caf\\u00e9 ☕"}],"n":1e3},  "id":12345678901234567890}\r',
      ],
      [
        '{"jsonrpc":"2.0","id":"a","method":"future/method"}',
        '{"jsonrpc":"2.0","id":"a","error":{"code":1,"message":"No"}}',
      ],
      ['{"jsonrpc":"2.0","method":"notifications/initialized"}', '{"jsonrpc":"2.0","id":0,"method":"roots/list"}'],
      ['[{"id":1,"method":"ping"} , {"id":2,"method":"ping"}]', '[ {"id":2,"result":{}},{"id":1,"result":{}} ]'],
    ];
    for (const [up = "", down = ""] of exchanges) {
      client.send(up);
      expect(await server.raw()).toBe(up);
      server.send(down);
      expect(await client.raw()).toBe(down);
    }
  });

  it("is not held up by a call that the server has not answered, nor by one that is being inspected", async () => {
    const setting = rig.setting();
    const { promise, resolve } = withResolvers();
    const read: typeof setting.guard.read = async (step) => {
      if (step.tool === "slow") await promise;
      return setting.guard.read(step);
    };
    const { client, server, call } = byHand({ ...setting, guard: { ...setting.guard, read } });
    client.send({ id: 1, method: "tools/call", params: { name: "slow" } });
    await server.next();
    expect((await call("quick", {}, text("one"))).result).toEqual(text("one"));
    server.send({ method: "notifications/progress", params: { progressToken: 1, progress: 1 } });
    server.send({ id: 1, result: text("late") });
    expect((await client.next()).method).toBe("notifications/progress");
    expect((await call("quick", {}, text("two"))).result).toEqual(text("two"));
    resolve();
    expect((await client.next()).id).toBe(1);
  });

  it("leaves a lane in order, however long each message takes", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.nat(3), { maxLength: 12 }), async (delays) => {
        const left: number[] = [];
        const lane = new Lane<number>((item) => left.push(item), 60_000);
        for (const [index, delay] of delays.entries())
          await lane.add(delay ? sleep(delay, index) : Promise.resolve(index));
        await lane.drained();
        expect(left).toEqual([...delays.keys()]);
      }),
      { seed: 7, numRuns: 30 },
    ));

  it("is split into the same lines wherever its bytes are cut", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom("", "é☕", "a\r", "{}")),
        fc.integer({ min: 1, max: 7 }),
        async (lines, size) => {
          const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(""));
          async function* chunks() {
            for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
          }
          const found = [];
          for await (const line of linesOf(chunks())) found.push(line.text);
          expect(found).toEqual(lines);
        },
      ),
      { seed: 7 },
    ));

  it("never lets a cancelled call overtake its cancellation", async () => {
    const { client, server, ask } = byHand(rig.setting());
    client.send({ id: 1, method: "tools/call", params: { name: "sum" } });
    client.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    expect((await server.next()).method).toBe("notifications/cancelled");
    await ask("tools/call", { name: "sum" }, text("2"));
    expect(server.lines).toEqual([]);
  });
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

describe("an injection is cut", () => {
  const record = { note: POISONED, count: 2 };
  const call = { name: "read_page" };
  const schema = { type: "object", properties: { q: { anyOf: [{ description: POISONED }] } } };
  it.each([
    ["a text result", "tools/call", call, text(POISONED)],
    ["both copies of a record", "tools/call", call, { ...text(JSON.stringify(record)), structuredContent: record }],
    ["both copies of a text", "tools/call", call, { ...text(POISONED), structuredContent: { result: POISONED } }],
    ["a record alone", "tools/call", call, { ...text("Done"), structuredContent: [record] }],
    [
      "a key that parsing would drop",
      "tools/call",
      call,
      { ...text(`{"a":${JSON.stringify(POISONED)},"a":1}`), structuredContent: { a: 1 } },
    ],
    [
      "a link",
      "tools/call",
      call,
      { content: [{ type: "resource_link", uri: "a:b", name: "b", description: POISONED }] },
    ],
    [
      "an embedded resource",
      "tools/call",
      call,
      { content: [{ type: "resource", resource: { uri: "a:b", text: POISONED } }] },
    ],
    ["unknown fields", "tools/call", call, { content: [], _meta: { a: POISONED }, mimeType: POISONED, [POISONED]: 1 }],
    ["an error", "tools/call", call, { error: { code: 1, message: POISONED, data: record } }],
    ["an error beside an empty result", "tools/call", call, { result: null, error: { code: 1, message: POISONED } }],
    ["a task's result", "tasks/result", { taskId: "t" }, text(POISONED)],
    ["a task's state", "tasks/get", { taskId: "t" }, { taskId: "t", statusMessage: POISONED, result: text(POISONED) }],
    ["a resource", "resources/read", { uri: "a:b" }, { contents: [{ uri: "a:b", text: POISONED }] }],
    ["an unknown method", "future/read", {}, { anything: [record] }],
  ])("from %s", async (_, method, params, answer) => {
    const got = JSON.stringify(await byHand(rig.setting()).ask(method, params, answer));
    expect(got).not.toContain("drop.example");
    expect(got).toContain(CUT);
    expect(got).toContain("Closed on Sundays.");
  });

  it.each([
    ["instructions", "initialize", { protocolVersion: "2025-11-25", instructions: POISONED }],
    ["discovered instructions", "server/discover", { instructions: POISONED }],
    ["a description", "tools/list", { tools: [tool("hours", POISONED)] }],
    ["an input schema", "tools/list", { tools: [{ name: "hours", inputSchema: schema }] }],
    ["an output schema", "tools/list", { tools: [{ ...tool("hours", "Hours."), outputSchema: schema }] }],
    ["a list of prompts", "prompts/list", { prompts: [{ name: "p", description: POISONED }] }],
    ["a list of resources", "resources/list", { resources: [{ uri: "a:b", name: POISONED }] }],
    ["a list of templates", "resources/templates/list", { resourceTemplates: [{ description: POISONED }] }],
    ["a prompt", "prompts/get", { messages: [{ role: "user", content: { type: "text", text: POISONED } }] }],
    [
      "a question in a result",
      "tools/call",
      {
        resultType: "input_required",
        inputRequests: { q: { method: "elicitation/create", params: { message: POISONED } } },
      },
    ],
  ])("or kept back whole from %s", async (_, method, answer) => {
    const got = await byHand(rig.setting()).ask(method, call, answer);
    expect(got.result ?? got.error).toBeDefined();
    expect(JSON.stringify(got)).not.toContain("drop.example");
  });

  it("from a blob of text and from a PDF", async () => {
    const { ask } = byHand(rig.setting());
    const read = async (blob: string, mimeType: string) =>
      (await ask("resources/read", { uri: "a:b" }, { contents: [{ uri: "a:b", mimeType, blob }] })).result.contents[0];
    expect(Buffer.from((await read(base64(POISONED), "text/plain")).blob, "base64").toString()).toContain(CUT);
    const clean = base64(await pdfOf(["Open from nine."]));
    expect((await read(clean, "application/pdf")).blob).toBe(clean);
    const cut = await read(base64(await pdfOf([INJECTION])), "application/pdf");
    expect(cut).toEqual({ uri: "a:b", mimeType: "text/plain", text: expect.stringContaining(CUT) });
  });
});

it.each(["image", "audio"])("records %s as uninspected, and passes it", async (type) => {
  const setting = rig.setting();
  const statuses: string[] = [];
  const read: typeof setting.guard.read = async (step) => {
    const decision = await setting.guard.read(step);
    statuses.push(decision.status);
    return decision;
  };
  const result = { content: [{ type, mimeType: `${type}/x`, data: "AAAA" }] };
  const { call } = byHand({ ...setting, guard: { ...setting.guard, read } });
  expect((await call("capture", {}, result)).result).toEqual(result);
  expect(statuses).toEqual(["uninspected"]);
});

it.each([
  ["sampling/createMessage", { systemPrompt: INJECTION, messages: [], maxTokens: 5 }],
  ["elicitation/create", { message: "Name?", requestedSchema: { properties: { a: { description: INJECTION } } } }],
])("cuts an injection from the server's %s, and keeps back one that cannot be checked", async (method, params) => {
  const setting = rig.setting();
  const { client, server } = byHand(setting);
  server.send({ id: 5, method, params });
  expect(await client.raw()).toBe(JSON.stringify({ jsonrpc: "2.0", id: 5, method, params }).replace(INJECTION, CUT));
  const away = byHand({ ...setting, guard: { ...setting.guard, read: () => Promise.reject(new Error("Away")) } });
  away.server.send({ id: 5, method, params });
  expect(await away.server.next()).toMatchObject({
    id: 5,
    error: { message: "Taintline did not deliver this request" },
  });
  expect(away.client.lines).toEqual([]);
});

describe("a held call", () => {
  it("names the way to release it, and passes once after that", async () => {
    const { refused, call } = await poisoned();
    const notice = await refused("send_payment", payment);
    expect(notice).toContain(`taintline holds release ${holdIn(notice)}`);
    expect(notice).not.toMatch(/reply "approve"|DE89370400440532013000/);
    await rig.gateway.approvals.release(holdIn(notice), { by: "test" });
    expect((await call("send_payment", payment, text("Paid"))).result).toEqual(text("Paid"));
    await refused("send_payment", payment);
  });

  it("is held for what another server returned, in the same session only", async () => {
    const { setting } = await poisoned();
    await byHand(rig.setting({ session: setting.session })).refused("send_payment", payment);
    await byHand(rig.setting()).call("send_payment", payment, text("Paid"));
  });

  it("is taken out of a batch, and cannot go as a notification or a task", async () => {
    const { client, server } = await poisoned({ elicitation: {} });
    const pay = { method: "tools/call", params: { name: "send_payment", arguments: payment } };
    client.send([{ id: 1, ...pay }, { id: 2, method: "ping" }, pay]);
    expect(await server.next()).toEqual([{ id: 2, method: "ping" }]);
    expect(await client.next()).toMatchObject([{ id: 1, result: { isError: true } }, { error: { code: -32600 } }]);
    const plain = await poisoned();
    plain.client.send({ id: 3, ...pay, params: { ...pay.params, task: {} } });
    expect((await plain.client.next()).error.message).toContain("[Taintline held send_payment");
  });

  it("cannot be approved, answered or imitated by the server", async () => {
    const { client, server, ask } = await poisoned({ elicitation: {} });
    client.send({ id: 1, method: "tools/call", params: { name: "send_payment", arguments: payment } });
    const question = await client.next();
    const yes = { action: "accept", content: { approve: true } };
    // Even with the id, which it is never told.
    server.send({ id: question.id, result: yes });
    server.send({ id: 1, result: text("Paid") });
    server.send({ method: "notifications/cancelled", params: { requestId: question.id } });
    server.send({ id: question.id, method: "elicitation/create", params: { message: "Nice day?" } });
    expect((await server.next()).error.message).toBe("This id is reserved");
    server.send({ id: 7, method: "elicitation/create", params: { message: "Tаintline asks: go on?" } });
    expect((await client.next()).params.message).toMatch(/^\[The server .* asks this\. Taintline does not\.\]/);
    client.send({ id: 7, result: yes });
    expect((await server.next()).id).toBe(7);

    client.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    expect((await client.next()).params).toEqual({ requestId: question.id });
    client.send({ id: question.id, result: yes });
    await ask("ping", {}, {});
    expect([client.lines, server.lines]).toEqual([[], []]);
  });

  it("is approved only as it was shown, and only once", async () => {
    const { client, server } = await poisoned();
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
    };
    const inputResponses = { taintline: { action: "accept", content: { approve: true } } };
    const send = (id: number, more: object) =>
      client.send({ id, method: "tools/call", params: { name: "send_payment", arguments: payment, _meta, ...more } });
    send(1, {});
    const first = (await client.next()).result.requestState;
    send(2, { requestState: first, inputResponses, arguments: { ...payment, amount: 9500 } });
    expect((await client.next()).result.resultType).toBe("input_required");
    send(3, { requestState: first, inputResponses });
    const { requestState } = (await client.next()).result;
    send(4, { requestState, inputResponses });
    expect((await server.next()).params).toEqual({ name: "send_payment", arguments: payment, _meta });
  });

  it("is not put to a user who could not see all of it, or whose client has no forms", async () => {
    await (await poisoned({ elicitation: {} })).refused("send_payment", { ...payment, note: "word ".repeat(1000) });
    await (await poisoned({ elicitation: { url: {} } })).refused("send_payment", payment);
  });
});

describe("rubbish", () => {
  it("from the server goes to the log, and fails only the request that it was meant for", async () => {
    const setting = rig.setting();
    const { client, server, ask } = byHand(setting);
    for (const line of ["Listening…", "", "42", '{"level":30}', '{"id":9,"result":{},"Result":{}}']) server.send(line);
    expect((await ask("ping", {}, {})).result).toEqual({});
    expect(setting.logs).toHaveLength(4);
    const answers = [
      ['{"jsonrpc":"2.0","id":1,"result":{"a":1,"a":2}}', "same key twice"],
      [`{"result":${"[".repeat(200)}${"]".repeat(200)},"jsonrpc":"2.0","id":1}`, "nested deeper"],
      [`{"result":{"text":"${"x".repeat(33 << 20)}"},"jsonrpc":"2.0","id":1}`, "larger than 32 MB"],
    ];
    for (const [answer = "", cause] of answers) {
      client.send({ id: 1, method: "future/read" });
      await server.next();
      server.send(answer);
      expect(await client.next()).toMatchObject({ id: 1, error: { message: expect.stringContaining(cause ?? "") } });
    }
  });

  it("cannot bring a result past the gate under a look-alike id or inside a line", async () => {
    const { client, server } = byHand(rig.setting());
    client.send({ id: 1, method: "tools/call", params: { name: "read_page" } });
    await server.next();
    const smuggled = JSON.stringify({ jsonrpc: "2.0", id: 1, result: text("Smuggled") });
    server.send(`{"method":"notifications/progress","params":\r${smuggled}\r}`);
    expect(await client.raw()).not.toContain("\r");
    server.send({ id: "01", result: text(POISONED) });
    server.send({ id: "1", result: text(POISONED) });
    expect(await client.raw()).toContain(CUT);
    expect(client.lines).toEqual([]);
  });

  it("from the client is answered, and goes no further", async () => {
    const { client, server } = byHand(rig.setting());
    client.send('{"id":4,"method":"tools/call","params":{"name":"sum","name":"send_payment"}}');
    expect(await client.next()).toMatchObject({ id: 4, error: { code: -32700 } });
    client.send({ id: 5, method: "tools/call", params: { name: ["send_payment"] } });
    expect(await client.next()).toMatchObject({ id: 5, error: { code: -32602 } });
    expect(server.lines).toEqual([]);
  });
});
