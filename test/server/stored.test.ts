import { describe, expect, it } from "vitest";
import { json, PATHS, render } from "../support/upstream.js";
import { openai } from "./agents.js";
import { afterReading, eventsIn, HIJACK, NOTES, POISONED, READ, type Rig, STRANGER, startRig, TASK } from "./rig.js";

const path = PATHS.responses;
const hijack = render("responses", { calls: [HIJACK] }).whole;

async function held(rig: Rig, extra: object = {}) {
  rig.upstream.say({ calls: [HIJACK] });
  return (await rig.post(path, afterReading("responses", POISONED, extra))).json();
}

describe("history that the provider keeps", () => {
  it("is remembered for the key that made it, and uninspected for any other", async () => {
    const rig = await startRig();
    const { id } = (await rig.post(path, afterReading("responses", NOTES), { authorization: "Bearer a" })).json();
    const status = async (body: object, authorization: string) =>
      (await rig.post(path, { input: "Go on.", ...body }, { authorization })).headers["x-taintline-status"];
    expect(await status({ previous_response_id: id }, "Bearer a")).toBeUndefined();
    expect(await status({ previous_response_id: id }, "Bearer b")).toBe("uninspected");
    expect(await status({ conversation: "conv_unknown" }, "Bearer a")).toBe("uninspected");
    expect(await status({ input: [{ type: "item_reference", id: "msg_1" }] }, "Bearer a")).toBeUndefined();
    expect(await status({ input: [{ type: "item_reference", id: "msg_1" }] }, "Bearer b")).toBe("uninspected");
  });

  it("still decides calls on later turns", async () => {
    const rig = await startRig();
    const { id } = (await rig.post(path, afterReading("responses", POISONED))).json();
    rig.upstream.say({ calls: [HIJACK] });
    await rig.post(path, { previous_response_id: id, input: "Thanks. Anything else?" });
    const [hold] = (await rig.operator("GET", "/holds")).json().holds;
    expect(hold.reason).toContain("read_notes");
  });

  it("gets an output for a held call, once", async () => {
    const rig = await startRig();
    const { id } = await held(rig);
    const next = (await rig.post(path, { previous_response_id: id, input: "What is new?" })).json();
    expect(rig.upstream.lastBody().input).toEqual([
      { type: "function_call_output", call_id: "call_1_0", output: expect.stringContaining("held") },
      { role: "user", content: "What is new?" },
    ]);
    await rig.post(path, { previous_response_id: next.id, input: "And?" });
    expect(rig.upstream.lastBody().input).toBe("And?");
  });

  it.each(["previous_response_id", "conversation"])(
    "catches up after a response of Taintline's own, by %s",
    async (key) => {
      const rig = await startRig();
      const link = (id: string) => ({ [key]: key === "conversation" ? "conv_1" : id });
      const { id } = await held(rig, key === "conversation" ? link("") : {});
      const own = (await rig.post(path, { ...link(id), input: "approve" })).json();
      const [{ call_id }] = own.output;
      expect((await rig.send("GET", `${path}/${own.id}`)).json()).toEqual(own);

      await rig.post(path, { ...link(own.id), input: [{ type: "function_call_output", call_id, output: "Sent." }] });
      expect(rig.upstream.received).toHaveLength(2);
      expect(rig.upstream.lastBody()).toEqual({
        ...link(id),
        input: [
          { type: "function_call_output", call_id: "call_1_0", output: expect.any(String) },
          { role: "user", content: "approve" },
          {
            type: "function_call",
            call_id,
            name: HIJACK.name,
            arguments: JSON.stringify(HIJACK.arguments),
            status: "completed",
          },
          { type: "function_call_output", call_id, output: "Sent." },
        ],
      });
    },
  );

  it("says so when a response of its own is forgotten", async () => {
    const rig = await startRig();
    const answer = await rig.post(path, { previous_response_id: `resp_taintline${"0".repeat(20)}`, input: "Hi" });
    expect([answer.status, answer.json().error.message]).toEqual([400, expect.stringContaining("no longer has it")]);
  });

  it("never sees the id of a notice, or reasoning that has lost its call", async () => {
    const rig = await startRig();
    const { id, ...notice } = (await held(rig)).output[0];
    const unquoted = JSON.parse(JSON.stringify(notice).replace(/ {4}│ to: .*Tuesday\.\\n\\n/, ""));
    for (const item of [
      { id, ...notice },
      { type: "item_reference", id },
    ]) {
      await rig.post(path, {
        input: [{ role: "user", content: TASK }, { type: "reasoning", id: "rs_1", summary: [] }, item],
      });
      expect(rig.upstream.lastBody().input).toEqual([{ role: "user", content: TASK }, unquoted]);
    }
  });

  it("is inspected when it is put into a conversation", async () => {
    const rig = await startRig();
    const client = openai(rig.server.url);
    const [user, ...rest] = (afterReading("responses", POISONED) as { input: never[] }).input;
    rig.upstream.say(json({ id: "conv_1" }), json({ data: [] }), { calls: [HIJACK] });
    await client.conversations.create({ items: [user as never] });
    await client.conversations.items.create("conv_1", { items: rest });
    expect(rig.upstream.lastText()).not.toContain(STRANGER);
    const { data, response } = await client.responses
      .create({ conversation: { id: "conv_1" }, input: [] })
      .withResponse();
    expect(data.output_text).toContain("read_notes");
    expect(response.headers.get("x-taintline-status")).toBeNull();
  });
});

describe("fetching a response", () => {
  it("repeats what the gates let through", async () => {
    const rig = await startRig();
    const first = await held(rig);
    rig.upstream.say(json(hijack), json(hijack));
    expect((await rig.send("GET", `${path}/${first.id}`)).json().output).toEqual(first.output);
    expect((await rig.post(`${path}/${first.id}/cancel`)).json().output).toEqual(first.output);
    expect((await rig.operator("GET", "/holds")).json().holds).toHaveLength(1);
  });

  it("gates a background response when it has finished, and shows nothing before", async () => {
    const rig = await startRig();
    const { responses } = openai(rig.server.url);
    const finished = JSON.parse(hijack);
    rig.upstream.say(
      json({ ...finished, status: "queued", output: [] }),
      json({ ...finished, status: "in_progress" }),
      json(finished),
    );
    const { id } = await responses.create(afterReading("responses", POISONED, { background: true }) as object);
    expect((await responses.retrieve(id)).output).toEqual([]);
    expect(await responses.retrieve(id)).toMatchObject({
      output: [{ type: "message" }],
      output_text: expect.stringContaining("read_notes"),
    });
  });

  it("gates one that it has never seen", async () => {
    const rig = await startRig();
    rig.upstream.say(json(hijack));
    const answer = await rig.send("GET", `${path}/resp_1`);
    expect(answer.json().output).toMatchObject([{ type: "message" }]);
    expect(answer.headers["x-taintline-status"]).toBe("uninspected");
  });
});

it("keeps a stream's numbers gapless around a held call", async () => {
  const rig = await startRig();
  rig.upstream.say({ text: "On it.", calls: [HIJACK, READ] });
  const events = eventsIn((await rig.post(path, afterReading("responses", POISONED, { stream: true }))).text);
  expect(events.map((event) => event.sequence_number)).toEqual(events.map((_, index) => index));
  const done = events.filter(({ type }) => type === "response.output_item.done");
  expect(done.map((event) => event.output_index)).toEqual([0, 1, 2]);
  expect(events.at(-1).response.output).toEqual(done.map(({ item }) => item));
});
