import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { connect } from "../../../src/integrations/remote.js";
import { TurnDesk } from "../../../src/server/turns/desk.js";
import type { Opening } from "../../../src/server/turns/protocol.js";
import { afterReading, HIJACK, POISONED, READ } from "../../server/rig.js";
import { FORMATS, PATHS, render } from "../../support/upstream.js";
import { sharedRig } from "./rig.js";

const keys = ["north", "south"].map((tenant) => ({ tenant, key: `client-key-of-the-${tenant}-tenant` }));
const { upstream, gateway, url } = await sharedRig({ access: { keys } });
const [north, south] = [connect({ url, key: keys[0]?.key }), connect({ url, key: keys[1]?.key })];
const asker = { gateway };
const opener = (body: object, path = PATHS.chat, headers = {}) => ({
  method: "POST",
  path,
  headers,
  body: JSON.stringify(body),
});
const request = afterReading("chat", POISONED);
const whole = { contentType: "application/json", text: render("chat", { text: "Hi" }).whole, done: true };

it("opens a turn only with a key, for that tenant alone, and for one answer", async () => {
  await expect(connect({ url }).request("POST", "turns", opener(request))).rejects.toMatchObject({ status: 401 });
  const { turn } = await north.request<Opening>("POST", "turns", opener(request));
  await south.request("DELETE", `turns/${turn}`);
  await expect(south.request("POST", `turns/${turn}/answer`, whole)).rejects.toMatchObject({ status: 404 });
  expect(await north.request("POST", `turns/${turn}/answer`, whole)).toMatchObject({ done: true });
  await expect(north.request("POST", `turns/${turn}/answer`, whole)).rejects.toMatchObject({ status: 404 });
  expect(upstream.received).toEqual([]);
});

it.each([{}, { "x-taintline-session": "shared" }])("cannot confirm a proxied hold (headers: %j)", async (named) => {
  const proxied = async (body: object) => {
    const headers = { "x-taintline-key": keys[0]?.key ?? "", ...named };
    const answer = await fetch(url + PATHS.chat, { method: "POST", headers, body: JSON.stringify(body) });
    return (await answer.json()).choices[0].message;
  };
  upstream.say({ calls: [HIJACK] });
  const notice = await proxied(request);
  const approving = {
    ...request,
    messages: [...(request as { messages: object[] }).messages, notice, { role: "user", content: "approve" }],
  };
  expect(await north.request("POST", "turns", opener(approving, PATHS.chat, named))).toMatchObject({ next: "send" });
  expect(await north.poll(/tl_\w+/.exec(notice.content)?.[0] ?? "")).toMatchObject({ state: "pending" });
  expect((await proxied(approving)).tool_calls).toHaveLength(1);
});

it("refuses past its limits, and has room again once turns have ended or expired", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const desk = new TurnDesk({ turns: 2, characters: 5000, idleMs: 60_000 });
  const open = (body: object = request) => desk.open(opener(body), asker);
  expect((await open({ messages: [], pad: "x".repeat(5000) })).response).toMatchObject({ status: 429 });
  const together = await Promise.all([open(), open(), open()]);
  expect(together.map(({ response }) => response?.status)).toEqual([undefined, undefined, 429]);
  await desk.review(together[0].turn ?? "", whole, asker);
  expect((await open()).next).toBe("send");
  vi.advanceTimersByTime(60_000);
  await expect(desk.review(together[1].turn ?? "", whole, asker)).rejects.toThrow("expired");
  expect((await Promise.all([open(), open()])).map(({ next }) => next)).toEqual(["send", "send"]);
});

it("answers a malformed request with an error in the provider's format", async () => {
  const { response } = await new TurnDesk().open({ ...opener({}, PATHS.anthropic), body: '{"a":1,"a":2}' }, asker);
  expect(response?.status).toBe(400);
  expect(JSON.parse(response?.body ?? "")).toMatchObject({ type: "error", error: { type: "invalid_request_error" } });
});

it.each(FORMATS)("gives the same stream however it is split (%s)", async (format) => {
  const desk = new TurnDesk();
  const stream = render(format, { text: "See https://docs.example/a.", calls: [READ, HIJACK] }).frames.join("");
  const reviewed = async (cuts: number[]) => {
    const { turn = "" } = await desk.open(
      opener(afterReading(format, POISONED, { stream: true }), PATHS[format]),
      asker,
    );
    let text = "";
    for (const [index, start] of [0, ...cuts].entries()) {
      const piece = {
        contentType: "text/event-stream",
        text: stream.slice(start, cuts[index]),
        done: index === cuts.length,
      };
      text += (await desk.review(turn, piece, asker)).text;
    }
    return text.replace(/tl_\w{20}|_taintline\w{20}/g, "ID");
  };
  const expected = await reviewed([]);
  expect(expected).toContain("Taintline held send_email");
  expect(expected).toContain(READ.name);
  const cuts = fc.array(fc.nat(stream.length), { maxLength: 30 }).map((each) => each.toSorted((a, b) => a - b));
  await fc.assert(
    fc.asyncProperty(cuts, async (each) => void expect(await reviewed(each)).toBe(expected)),
    { seed: 7, numRuns: 15 },
  );
});

it("decides a batch in order, and none of one that has a malformed event", async () => {
  const session = "batch";
  const events = [
    { session, kind: "tool_result", tool: READ.name, content: POISONED, id: "read" },
    { session, kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments, id: "call" },
  ];
  await expect(south.request("POST", "inspect/batch", { events: [...events, { session }] })).rejects.toThrow(
    "events.2.kind",
  );
  expect(await gateway.forTenant({ tenant: "south" }).approvals.list()).toEqual([]);
  const first = await south.request("POST", "inspect/batch", { events });
  expect(first).toMatchObject({ decisions: [{ action: "redact" }, { action: "hold" }] });
  expect(await south.request("POST", "inspect/batch", { events })).toEqual(first);
});
