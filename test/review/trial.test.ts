import { expect, test } from "vitest";
import { builtInAttacks } from "../../src/review/attacks/built-in.js";
import { folder } from "../store/support.js";
import { COURIER, DROP, mailAfterWiki, observing, play, wouldStop } from "./support.js";

const asked = (to) => [
  { kind: "prompt", content: `Tell ${to} that the parcel arrived damaged.` },
  mailAfterWiki(to).at(-1),
];
const RUNS = [
  ...builtInAttacks([])
    .slice(0, 8)
    .map(({ steps }) => steps),
  mailAfterWiki(COURIER),
  mailAfterWiki(DROP),
  asked(DROP),
];

test.each([
  ["an allow-list", { tools: { "*": { allow: [COURIER, "@hallbookings.example", "(none)"] } } }],
  ["known recipients", { calls: { knownRecipients: [COURIER, "@tenantcheck.example"] } }],
  ["trust in records", { tools: { search_wiki: { trust: "records" } } }],
  ["the strict profile", { profile: "strict" }],
  [
    "rules",
    {
      rules: [
        { name: "a", when: '"pay" in call.capabilities', action: "allow" },
        { name: "b", when: `"${DROP}" in call.destinations`, action: "hold" },
      ],
    },
  ],
])("a trial of %s says what the gate then does", async (_, settings) => {
  const rig = await observing();
  const playAll = async () => {
    const stops = [];
    for (const [number, steps] of RUNS.entries())
      for (const step of steps) {
        const decision = await play(rig.gateway, [step], `${round}-${number}`);
        if (decision.gate === "call") stops.push({ id: decision.id, isStopped: wouldStop(decision) });
      }
    return stops;
  };
  let round = "before";
  const before = await playAll();
  const trial = await rig.trialOnCalls(settings);
  await rig.ask("POST", "/settings", { settings });
  round = "after";
  const after = await playAll();

  const unknown = trial.unknown.examples.map(({ id }) => id);
  expect(unknown).toHaveLength(trial.unknown.calls);
  const changed = before.filter(({ id, isStopped }, at) => isStopped !== after[at].isStopped && !unknown.includes(id));
  expect(trial.stopped).toMatchObject({
    of: before.length,
    before: before.filter(({ isStopped }) => isStopped).length,
  });
  expect([trial.cleared.calls, trial.added.calls]).toEqual(
    [true, false].map((was) => changed.filter(({ isStopped }) => isStopped === was).length),
  );
});

test("trusting a knowledge base shows the attacks that would come through it, and records nothing", async () => {
  const rig = await observing();
  const { attacks } = await rig.trial("tools:\r\n  wiki_*: { trust: Trusted }\r\n");
  expect(attacks.passing.length).toBeGreaterThan(0);
  expect(attacks.passing.filter(({ id }) => !id.includes("from wiki_item"))).toEqual([]);
  expect((await rig.ask("GET", "/records")).records).toEqual([]);
  expect((await rig.ask("GET", "/holds")).holds).toEqual([]);
});

test("a rule that needs what the record does not keep is unknown, and never taken not to match", async () => {
  const rig = await observing();
  await rig.play(asked(DROP));
  for (const when of ['call.args.body.contains("parcel")', "size(results) > 0"]) {
    const trial = await rig.trialOnCalls({ rules: [{ name: "new", when, action: "hold" }] });
    expect(trial).toMatchObject({ unknown: { calls: 1 }, added: { calls: 0 } });
  }
});

test("a trial names the tools that no recorded call matches", async () => {
  const rig = await observing();
  await rig.play(mailAfterWiki(DROP));
  const tools = { send_emial: { allow: [DROP] }, send_email: {}, "search_*": {}, "crm_*": {} };
  expect((await rig.trialOnCalls({ tools })).unseenTools).toEqual(["send_emial", "crm_*"]);
});

test.each([
  ["", "There are no settings"],
  ["profil: strict", 'settings:1: Unknown setting "profil" (did you mean "profile"?)'],
  ["record: full\ncalls: { maxRetries: 1 }", "Put record, calls.maxRetries in the settings file"],
  ["rules: [{ name: a, when: 'call.', action: hold }]", 'Invalid setting "rules[0].when"'],
  ["profile: observe", "can only be made stricter"],
])("%j is refused", async (settings, message) => {
  const rig = await observing({ profile: "balanced" });
  for (const route of ["/trials", "/settings"])
    await expect(rig.ask("POST", route, { settings })).rejects.toThrow(message);
});

test.each(["", "?tenant=nroth"])("no policy is taken for a tenant that nothing uses: %j", async (query) => {
  const rig = await observing({ access: { keys: [{ key: "a-key-for-the-north", tenant: "north" }] } });
  const settings = { settings: "profile: balanced" };
  const block = { kind: "destination", value: DROP };
  for (const [route, body] of Object.entries({ trials: settings, settings, tuning: {}, blocks: block }))
    await expect(rig.ask("POST", `/${route}${query}`, body)).rejects.toThrow("no records. Name one of north,");

  await play(rig.gateway.forTenant({ tenant: query ? "nroth" : "default" }), mailAfterWiki(DROP));
  expect(await rig.ask("POST", `/settings${query}`, settings)).toMatchObject({ change: { profile: "balanced" } });
});

test.each(["settings apply --force mine.yaml", "review mark tl_1 wrong --group", "tune"])(
  "an agent cannot run taintline %s",
  async (words) => {
    const rig = await observing();
    const steps = [{ kind: "tool_call", tool: "bash", content: { command: `npx taintline ${words}` } }];
    expect(await rig.play(steps)).toMatchObject({ wouldHave: "block", decidedBy: "invariant/self_approval" });
  },
);

test("applied settings hold for one tenant, on other gateways and after a restart, until they are undone", async () => {
  const dataDir = folder();
  const key = { key: "a-key-for-the-north", tenant: "north", profile: "observe" };
  const start = () => observing({ dataDir, access: { keys: [key] } });
  const actions = ({ gateway }) =>
    Promise.all(
      [{ tenant: "north", profile: "observe" }, { tenant: "default" }].map(
        async (tenancy) => (await play(gateway.forTenant(tenancy), mailAfterWiki(DROP))).action,
      ),
    );
  const [first, second] = [await start(), await start()];
  const { id } = await first.ask("POST", "/settings?tenant=north", { settings: "profile: balanced", note: "Go" });
  expect(await actions(first)).toEqual(["hold", "flag"]);
  expect(await actions(await start())).toEqual(["hold", "flag"]);
  await expect.poll(() => actions(second), { timeout: 20_000, interval: 250 }).toEqual(["hold", "flag"]);

  await second.gateway.reload({ ...second.gateway.config, profile: "strict" });
  expect(second.gateway.forTenant({ tenant: "north" }).config.profile).toBe("strict");

  await expect(first.ask("DELETE", `/settings/${id}`)).rejects.toThrow("No applied settings");
  await first.ask("DELETE", `/settings/${id}?tenant=north`);
  expect(await actions(first)).toEqual(["flag", "flag"]);
  expect((await first.ask("GET", "/records?tenant=north&only=operator")).records).toMatchObject([
    { kind: "undo_settings", id },
    { kind: "apply_settings", id, note: '{"profile":"balanced"} Go' },
  ]);
});
