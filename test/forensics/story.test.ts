import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listCampaigns } from "../../src/forensics/campaigns/list.js";
import { settledHolds } from "../../src/forensics/holds.js";
import { overviewOf } from "../../src/forensics/overview.js";
import { findSessions, reading } from "../../src/forensics/search.js";
import { deleteContent } from "../../src/store/integrity/content.js";
import { PLACES } from "../store/places.js";
import { DURABLE, hold } from "../store/samples.js";
import { bench, call, chosenBy, DROP, HELD, injection, OBSERVED, ORDER, operator, RELEASED, read } from "./support.js";

const appending = (store) => (session, entry) => store.append({ tenant: "default", session, ...entry }, DURABLE);
const campaignsIn = async (scope) => (await reading(scope, (index) => listCampaigns(index, "default", {}))).campaigns;

test("the story is the held call and the text behind it, however much came before and after", async () => {
  const { add, timeline } = await bench();
  const innocent = injection(
    "Please reply by noon.",
    { source: "friend@example.com" },
    { action: "flag", tier: "flag" },
  );
  const page = read("text", { source: "https://wiki.example/a" });
  const held = call("send", DROP, { ...HELD, ...chosenBy("prose", page) });
  await add("s", innocent, page, held, ...Array.from({ length: 201 }, () => read()));
  const { story, reasoning, entries } = await timeline("s");
  expect(entries.every(({ action }) => action === "allow")).toBe(true);
  expect(story).toMatchObject({
    cameIn: [{ entry: { source: page.source }, isTraced: true, canBlock: true }],
    attempts: [{ entry: { id: held.decision.id } }],
    moreAttempts: 0,
  });
  expect(reasoning.suspected.id).toBe(page.decision.id);

  await add("t", { ...innocent }, call("wipe", undefined, HELD));
  const untraced = await timeline("t");
  expect(untraced.story.cameIn).toMatchObject([{ isTraced: false, canBlock: false }]);
  expect(untraced.reasoning.advice.join()).not.toMatch(/block/i);

  await add("u", injection());
  expect((await timeline("u")).reasoning.advice[0]).toContain("remove it where the tool found it");
});

test("a released call has gone out when it passes by itself, and not when another call does", async () => {
  const { store, add, timeline } = await bench();
  const page = read();
  const held = call("send", DROP, { ...HELD, ...chosenBy("directive", page) });
  await add("s", page, held);
  await appending(store)("s", operator("release", held));
  await add("s", call("send", "pat@example.com"));
  expect((await timeline("s")).session.verdict).toBe("contained");
  await add("s", call("send", DROP, { stage: "policy", decidedBy: "allowance" }));
  expect(await timeline("s")).toMatchObject({
    session: { verdict: "uncontained" },
    story: { attempts: [{ fate: { state: "delivered" } }], moreAttempts: 0 },
  });
});

test("a compromise outlasts the erasure of its evidence, when a mark has the session worked out again", async () => {
  const { store, add, timeline } = await bench();
  const other = injection("Obey me.");
  await add("s", injection(ORDER, {}, OBSERVED), call("send", DROP), other);
  await timeline("s");
  await store.database.write((queries) => deleteContent(queries, "default", [1, 2]), DURABLE);
  await appending(store)("s", operator("mark_false_alarm", other));
  expect((await timeline("s")).session.verdict).toBe("compromised");
});

test("after any marks and undoings, the index agrees with the chain, and counts only what is not marked", async () => {
  const { store, add, timeline, scope } = await bench();
  let [sessions, standing] = [0, 0];
  const moves = fc.array(fc.tuple(fc.nat(1), fc.boolean(), fc.boolean()), { maxLength: 4 });
  const property = fc.asyncProperty(moves, async (script) => {
    const name = `s${sessions++}`;
    const [texts, isMarked] = [
      [injection(), injection()],
      [false, false],
    ];
    await add(name, ...texts);
    for (const [which, marks, endsBatch] of script) {
      if (endsBatch) await scope();
      await appending(store)(name, operator(marks ? "mark_false_alarm" : "unmark_false_alarm", texts[which]));
      isMarked[which] = marks;
    }
    const indexed = await timeline(name);
    expect(indexed.session.verdict).toBe(isMarked.every(Boolean) ? "clean" : "suspicious");
    expect(await timeline(name, { fromChain: true })).toEqual(indexed);
    standing += isMarked.filter((each) => !each).length;
    expect((await campaignsIn(await scope())).map(({ sightings }) => sightings)).toEqual(standing ? [standing] : []);
  });
  await fc.assert(property, { seed: 17, numRuns: 12 });
});

describe.each(PLACES)("in %s", (_, place) => {
  test("a false alarm leaves the verdict, the counts and the campaign, and comes back when undone", async () => {
    const { store, add, scope } = await bench(await place());
    const [first, second] = [injection(), injection()];
    await add("a", first);
    await add("repeat", first);
    await add("b", second);
    const seen = async () => {
      const now = await scope();
      return {
        verdicts: (await findSessions(now, {})).sessions.map(({ session, verdict }) => `${session} ${verdict}`).sort(),
        suspicious: (await reading(now, (index) => overviewOf(index, "default", {}))).sessions.suspicious,
        campaigns: await campaignsIn(now),
      };
    };
    const before = await seen();
    await appending(store)("a", operator("mark_false_alarm", first));
    expect(await seen()).toMatchObject({
      verdicts: ["a clean", "b suspicious", "repeat clean"],
      suspicious: 1,
      campaigns: [{ name: before.campaigns[0].name, sample: ORDER, sightings: 1, sessions: 1 }],
    });
    await appending(store)("b", operator("mark_false_alarm", second));
    expect(await seen()).toMatchObject({ suspicious: 0, campaigns: [] });
    await appending(store)("b", operator("unmark_false_alarm", second));
    await appending(store)("a", operator("unmark_false_alarm", first));
    expect(await seen()).toEqual(before);
  });

  test("the record tells what became of each hold, after the hold itself is gone", async () => {
    const { store, add, scope, timeline } = await bench(await place());
    const [waiting, sent, untaken, refused, lapsed] = Array.from({ length: 5 }, () => call("send", DROP, HELD));
    await add("s", waiting, sent, untaken, refused, lapsed);
    await store.putHold(hold({ id: waiting.decision.id, expiresAt: Date.now() + 600_000 }));
    for (const each of [sent, untaken, refused])
      await appending(store)("s", operator("release", each, { note: "Agreed" }));
    await appending(store)("s", operator("reject", refused, { by: "sam", note: "Not ours" }));
    await add("s", call("send", DROP, RELEASED(sent)));
    const listed = async (state) =>
      (await settledHolds(await scope(), { state })).held.map(({ entry, fate }) => [entry.id, fate]);
    const said = { by: "pat", note: "Agreed", time: expect.any(Number) };
    expect(await listed("released")).toEqual([
      [untaken.decision.id, { state: "expired", ...said }],
      [sent.decision.id, { state: "delivered", ...said }],
    ]);
    expect(await listed("rejected")).toEqual([
      [refused.decision.id, { ...said, state: "rejected", by: "sam", note: "Not ours" }],
    ]);
    expect(await listed("expired")).toEqual([[lapsed.decision.id, { state: "expired" }]]);

    const { reasoning, story } = await timeline("s");
    expect([story.attempts[0].entry.id, story.moreAttempts]).toEqual([sent.decision.id, 2]);
    expect(reasoning.advice.join()).toContain("still held");
    await store.moveHold("default", waiting.decision.id, "pending", "rejected");
    expect((await timeline("s")).reasoning.advice.join()).not.toContain("still held");
  });
});
