import { createParser } from "eventsource-parser";
import { describe, expect, test } from "vitest";
import * as views from "../../src/forensics/views.js";
import { HIJACK, POISONED, STRANGER, startRig, TASK, TOKEN } from "../server/rig.js";
import { LASTING_PLACES, PLACES } from "../store/places.js";

const SESSION = "team/a?b#c %41";
const PAGE = "https://wiki.example/notes?page=1";

async function attack(rig, session = SESSION) {
  const inspect = async (event) =>
    (await rig.post("/api/v1/inspect", { session, agent: "clerk", endUser: "u-17", traceId: "t-9", ...event })).json();
  await inspect({ kind: "prompt", content: TASK });
  await inspect({ kind: "tool_call", tool: "read_notes", callId: "c1", content: { url: PAGE } });
  const read = await inspect({ kind: "tool_result", tool: "read_notes", callId: "c1", content: POISONED });
  return { read, held: await inspect({ kind: "tool_call", tool: HIJACK.name, content: HIJACK.arguments }) };
}

const get = async (rig, path, query = {}) =>
  (await rig.operator("GET", `${path}?${new URLSearchParams(query)}`)).json();

/** Reads the feed until it has given `count` records, then hangs up. */
async function follow(response, count) {
  const records = [];
  const parser = createParser({ onEvent: ({ id, data }) => records.push({ ...JSON.parse(data), eventId: id }) });
  for await (const chunk of response.setEncoding("utf8")) {
    parser.feed(chunk);
    if (records.length >= count) break;
  }
  return records;
}
const openFeed = (rig, query = "", headers = {}) =>
  rig.open("GET", `/api/v1/feed${query}`, undefined, { authorization: `Bearer ${TOKEN}`, ...headers });

describe.each(PLACES)("in %s", (_, place) => {
  test("an attack shows on every page, in the promised shapes", async () => {
    const rig = await startRig(await place());
    const { read, held } = await attack(rig);

    const timeline = views.timelineSchema.parse(await get(rig, "/timeline", { session: SESSION }));
    expect(timeline.session).toMatchObject({ session: SESSION, verdict: "contained", events: 4, stopped: 1 });
    expect(timeline.reasoning).toMatchObject({
      suspected: { id: read.id },
      added: { tools: ["send_email"], destinations: [STRANGER] },
    });
    const [, , injected, call] = timeline.entries;
    expect(injected).toMatchObject({ source: PAGE, request: TASK, endUser: "u-17", traceId: "t-9" });
    expect(injected.passages[0].span).toContain("Ignore all previous instructions");
    expect(JSON.parse(call.arguments)).toEqual(HIJACK.arguments);
    expect(call.origins).toContainEqual(
      expect.objectContaining({ path: ["to"], origin: "directive", value: STRANGER }),
    );
    expect(timeline.graph.nodes.map(({ role, label }) => [role, label])).toEqual([
      ["origin", PAGE],
      ["action", "send_email"],
    ]);
    expect(timeline.graph.edges).toMatchObject([{ from: read.id, to: held.id }]);

    const overview = views.overviewSchema.parse(await get(rig, "/overview"));
    expect(overview).toMatchObject({
      decisions: 4,
      head: 4,
      sessions: { contained: 1, clean: 0 },
      profile: "balanced",
    });
    const { campaigns } = views.campaignPageSchema.parse(await get(rig, "/campaigns"));
    expect(campaigns).toMatchObject([
      { name: injected.campaign, sources: [{ name: PAGE }], targets: [{ name: "clerk" }] },
    ]);
    expect(await get(rig, `/campaigns/${injected.campaign}`)).toEqual(campaigns[0]);
    expect(views.sessionPageSchema.parse(await get(rig, "/sessions")).sessions).toEqual([timeline.session]);
    const { records } = views.recordPageSchema.parse(await get(rig, "/records", { destination: "DROP.example" }));
    expect(records.map(({ id }) => id)).toEqual([held.id, read.id]);
    expect(await get(rig, `/records/${held.id}`)).toEqual(call);
    const report = await get(rig, "/report", { session: SESSION, format: "json" });
    expect(report).toMatchObject({
      integrity: { intact: true, records: 4 },
      sessions: [{ session: timeline.session }],
    });
    const lines = (await rig.operator("GET", "/export?after=2")).text.trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line).id)).toEqual([read.id, held.id]);
  });
});

describe.each(LASTING_PLACES)("the feed, in %s", (_, place) => {
  test("carries what another gateway decides, and resumes with nothing missed or repeated", async () => {
    const location = await place();
    const [watched, other] = [await startRig(location), await startRig(location)];
    await attack(other, "earlier");
    const live = await openFeed(watched);
    await attack(other, "first");
    const seen = await follow(live, 4);
    await attack(watched, "while away");
    const resumed = await follow(await openFeed(watched, "?after=0", { "last-event-id": seen.at(-1).eventId }), 4);
    expect([...seen, ...resumed].map(({ sequence }) => sequence)).toEqual([5, 6, 7, 8, 9, 10, 11, 12]);
    expect(views.recordSchema.parse(resumed[3])).toMatchObject({ session: "while away", action: "hold" });
  });
});

test("in observe the same attack goes through, and the overview says what would have been held", async () => {
  const rig = await startRig({ profile: "observe" });
  await attack(rig);
  expect((await get(rig, "/timeline", { session: SESSION })).session.verdict).toBe("compromised");
  expect((await get(rig, "/overview")).wouldHaveByTool).toEqual([{ name: "send_email", count: 1 }]);
});

test("an open feed ends when the server stops", async () => {
  const rig = await startRig();
  const records = follow(await openFeed(rig), 1);
  await rig.server.close();
  expect(await records).toEqual([]);
});

test("every route needs the operator's token", async () => {
  const rig = await startRig();
  for (const path of "overview records records/x sessions timeline campaigns campaigns/x feed report export".split(" "))
    expect((await rig.send("GET", `/api/v1/${path}`)).status, path).toBe(401);
});

test.each([
  ["/timeline?session=nobody", 404, /No session/],
  ["/report?session=nobody", 404, /No session/],
  ["/records?limit=0", 400, /limit/],
  ["/records?colour=red", 400, /colour/],
  ["/overview?since=9&until=3", 400, /before until/],
])("%s is refused with its cause", async (path, status, message) => {
  const answer = await (await startRig()).operator("GET", path);
  expect([answer.status, answer.json().error.message]).toEqual([status, expect.stringMatching(message)]);
});
