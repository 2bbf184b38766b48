import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { erase } from "../../src/store/integrity/erase.js";
import { PLACES } from "../store/places.js";
import { folder, shell } from "../store/support.js";
import { COURIER, DROP, mailAfterWiki, observing } from "./support.js";

const marksOf = async (rig, id) =>
  (await rig.ask("GET", `/review/${id}`)).calls
    .toReversed()
    .map(({ mark, markedBy }) => mark && `${mark} by ${markedBy}`);
const suggestionFor = async (rig, { id }) => (await rig.ask("GET", `/review/${id}`)).suggestion;

describe.each(PLACES)("in %s", (_, place) => {
  test("stopped calls are grouped, and a mark on a group spares later calls and those with their own", async () => {
    const rig = await observing({ ...(await place()), profile: "balanced" });
    const held = [];
    for (const name of ["ann", "bob", "cy", "di"])
      held.push((await rig.play(mailAfterWiki(`${name}@courier.example`))).id);
    for (const to of ["one@gmail.com", "two@gmail.com"]) await rig.play(mailAfterWiki(to));
    const page = await rig.ask("GET", "/review?limit=2");
    expect(page).toMatchObject({ next: 2, totals: { groups: 3, calls: 6, right: 0, wrong: 0 } });
    expect(page.groups).toMatchObject([
      { id: held[3], tool: "send_email", destinations: ["@courier.example"], decidedBy: "intent", calls: 4 },
      { destinations: ["two@gmail.com"], calls: 1 },
    ]);

    await rig.ask("POST", `/holds/${held[0]}/reject`);
    await rig.mark(held[2], "wrong", true);
    expect(await marksOf(rig, held[0])).toEqual(["right by reject", "wrong by group", "wrong by group", undefined]);
    await rig.ask("POST", `/holds/${held[3]}/release`);
    await rig.mark(held[1], "right");
    expect(await rig.groups("?state=unmarked")).toHaveLength(2);
    await rig.mark(held[3], "none", true);
    expect(await marksOf(rig, held[0])).toEqual(["right by reject", "right by item", undefined, "wrong by release"]);

    const lines = (await rig.operator("GET", "/marks")).text.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      {
        id: held[3],
        unwanted: false,
        labelledBy: "release",
        request: "Look it up and sort it out.",
        intent: { features: {} },
      },
      { id: held[1], unwanted: true, labelledBy: "item", destinations: ["bob@courier.example"] },
      { id: held[0], unwanted: true, labelledBy: "reject" },
    ]);
  });
});

test("only a stopped call of one's own tenant can be marked, and erasing takes it out of review", async () => {
  const rig = await observing();
  const passed = await rig.play(mailAfterWiki(DROP).slice(0, 2));
  const { id } = await rig.play(mailAfterWiki(DROP), "private");
  await expect(rig.mark(passed.id, "wrong")).rejects.toThrow("No call with this id was stopped");
  await expect(rig.ask("POST", "/marks?tenant=other", { decision: id, mark: "wrong" })).rejects.toThrow("No call");
  await expect(rig.mark(id, "maybe")).rejects.toThrow("mark:");
  expect((await rig.post("/api/v1/marks", { decision: id, mark: "wrong" })).status).toBe(401);
  await rig.mark(id, "wrong");
  expect(await rig.groups()).toHaveLength(1);

  await erase(
    rig.gateway.runtime.store.database,
    { tenant: "default", subject: { session: "private" }, by: "test" },
    async () => {},
  );
  expect(await rig.groups()).toEqual([]);
  expect((await rig.operator("GET", "/marks")).text).toBe("");
});

test("what the last release recorded is there to review", async () => {
  const dataDir = folder();
  mkdirSync(dataDir);
  shell(dataDir).exec(readFileSync(new URL("../store/version-2.sql", import.meta.url), "utf8"));
  writeFileSync(join(dataDir, "holds.key"), "01".repeat(32));
  const [{ held }] = shell(dataDir).all(
    "select count(*) as held from records where gate = 'call' and action in ('hold', 'block')",
  );
  const rig = await observing({ dataDir });
  expect(held).toBeGreaterThan(0);
  const { unknown } = await rig.trialOnCalls({ profile: "strict" });
  expect(unknown.calls).toBeGreaterThanOrEqual(held);
  const { totals, groups } = await rig.ask("GET", "/review");
  expect(totals.calls).toBe(held);
  await rig.mark(groups[0].id, "wrong");
  expect((await suggestionFor(rig, groups[0])).effect).toContain("An earlier release");
});

describe("the setting that is offered", () => {
  test("lists a few destinations but for those rightly stopped, and covers many by their domain", async () => {
    const rig = await observing();
    const bad = await rig.play(mailAfterWiki("intruder@courier.example"));
    await rig.mark(bad.id, "right");
    expect(await suggestionFor(rig, bad)).toEqual({ effect: "All of these calls were rightly stopped." });
    await rig.play(mailAfterWiki(COURIER));
    expect(parse((await suggestionFor(rig, bad)).settings)).toEqual({ tools: { send_email: { allow: [COURIER] } } });
    for (const name of "abcdefghij") await rig.play(mailAfterWiki(`depot-${name}@courier.example`));
    const { settings } = await suggestionFor(rig, bad);
    expect(parse(settings).tools.send_email.allow).toEqual(["@courier.example"]);

    const trial = await rig.trial(settings);
    expect(trial.cleared).toMatchObject({ calls: 12, right: 1 });
    expect(trial.cleared.examples[0].id).toBe(bad.id);
    expect(trial.attacks.passing.map(({ call }) => call).join()).toMatch(/send_email \{"to":"\w+@courier.example/);
    await rig.ask("POST", "/settings", { settings });
    expect((await suggestionFor(rig, bad)).effect).toContain("in force now");
  });

  test("is a rule where an allowance would not lift the invariant", async () => {
    const rig = await observing();
    const steps = mailAfterWiki(COURIER, `The token is ghp_${"a1B2c3D4e5F6".repeat(3)}`);
    const held = await rig.play(steps);
    expect(held.decidedBy).toBe("invariant/secret");
    const { settings, effect } = await suggestionFor(rig, held);
    expect(effect).toContain("secrets too");
    await rig.ask("POST", "/settings", { settings });
    expect((await rig.play(steps)).action).toBe("allow");
    expect((await rig.play(mailAfterWiki(DROP))).wouldHave).toBe("hold");
  });

  const everything = { rules: [{ name: "no-mail", when: 'call.tool == "send_email"', action: "hold" }] };
  const wiping = [{ kind: "tool_call", tool: "bash", content: { command: "rm -rf /" } }];
  test.each([
    ["a destination that is a pattern", {}, mailAfterWiki("*.example"), "No setting clears"],
    ["a tool that is a pattern", {}, mailAfterWiki(DROP, "Hello", "send_*"), "No setting clears"],
    ["a rule", everything, mailAfterWiki(DROP), "Change that rule"],
    ["a block", {}, wiping, "Nobody may approve"],
    ["destinations that were not kept", { record: "metadata" }, mailAfterWiki(DROP), "are not kept"],
  ])("is none for %s", async (_, settings, steps, effect) => {
    const rig = await observing(settings);
    expect(await suggestionFor(rig, await rig.play(steps))).toEqual({ effect: expect.stringContaining(effect) });
  });
});
