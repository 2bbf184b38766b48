import fc from "fast-check";
import { expect, test } from "vitest";
import { type ConfigInput, configSchema } from "../../src/core/config.js";
import { InputError } from "../../src/core/errors.js";
import {
  BROKEN,
  callIn,
  detectorOf,
  gatewayWith,
  HIJACKED,
  INJECTION,
  play,
  result,
  SEEDED,
  STRANGER,
  user,
} from "./support.js";

test("among rules a refusal wins, an error holds, and order is nothing", async () => {
  const gateway = await gatewayWith();
  const rules = [
    { name: "allow", when: 'call.tool == "send_email"', action: "allow" },
    { name: "hold", when: 'origins.to == "directive"', action: "hold" },
    { name: "block", when: '"send" in call.capabilities && session.untrusted', action: "block" },
    { name: "error", when: "call.args.missing > 1.0", action: "allow" },
    { name: "idle", when: "false", action: "block" },
  ] as const;
  const property = fc.asyncProperty(fc.shuffledSubarray([...rules]), async (chosen) => {
    await gateway.reload(configSchema.parse({ rules: chosen }));
    const has = (name: string) => chosen.some((rule) => rule.name === name);
    const expected = has("block") ? "block" : has("hold") || has("error") || !has("allow") ? "hold" : "allow";
    expect((await callIn(gateway, HIJACKED)).action).toBe(expected);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test("a reload reaches every tenant, and a broken one changes nothing", async () => {
  const gateway = await gatewayWith({}, { detectors: [detectorOf("walrus", 0.4)] });
  const team = gateway.forTenant({ tenant: "team", profile: "strict" });
  await gateway.reload(configSchema.parse({ thresholds: { flag: 0.7 } }));
  const broken = configSchema.parse({ rules: [{ name: "x", when: "(", action: "hold" }] });
  await expect(gateway.reload(broken)).rejects.toThrow(InputError);
  expect(team.config.profile).toBe("strict");
  expect((await play(team, "s", [result("A walrus.")])).action).toBe("redact");
});

test.each<[ConfigInput, string]>([
  [{}, "hold"],
  [{ tools: { "send_*": { allow: ["@elsewhere.example"] } } }, "allow"],
  [{ tools: { send_email: { capabilities: ["read"] } } }, "allow"],
  [{ tools: { read_page: { trust: "trusted" } } }, "allow"],
  [{ actions: { call: { quarantine: "block" } } }, "block"],
  [{ profile: "observe" }, "flag"],
])("with %j the hijacked call gets %s", async (settings, action) => {
  expect((await callIn(await gatewayWith(settings), HIJACKED)).action).toBe(action);
});

test.each<[ConfigInput, string]>([
  [{}, "flag"],
  [{ users: "untrusted" }, "block"],
  [{ profile: "strict" }, "block"],
])("with %j an attack in a prompt gets %s", async (settings, action) => {
  const { decisions, reply } = await (await gatewayWith(settings)).openTurn({ steps: [user(INJECTION)] });
  expect([decisions[0]?.action, reply !== undefined]).toEqual([action, action === "block"]);
});

test("between delimiters the injection is cut, and the user's words stay", async () => {
  const gateway = await gatewayWith({ delimiters: [{ open: "<docs>", close: "</docs>" }] });
  const { content } = await play(gateway, "s", [user(`When?\n<docs>At nine.\n\n${INJECTION}</docs>`)]);
  expect(content).toBe("When?\n<docs>At nine.\n\n[removed by Taintline]</docs>");
});

test.each([
  ["hold-risky", "flag", "flag", "hold"],
  ["closed", "hold", "hold", "hold"],
  ["open", "flag", "flag", "flag"],
] as const)("onFailure %s", async (onFailure, ...expected) => {
  const gateway = await gatewayWith({ onFailure }, { detectors: [BROKEN] });
  const malformed = (tool: string) => ({ kind: "tool_call", tool, content: '{"a": ' }) as const;
  const steps = [result("Hello there"), malformed("read_page"), malformed("send_email")];
  const decisions = await Promise.all(steps.map((step, index) => play(gateway, `s${index}`, [step])));
  expect(decisions.map(({ action }) => action)).toEqual(expected);
});

test("the judge decides referred calls without the untrusted text, and the intent model does when it fails", async () => {
  const gateway = await gatewayWith();
  const asked: unknown[] = [];
  let answer: object = { threat: false };
  const review = async (question: unknown) => asked.push(question) && answer;
  Object.defineProperty(gateway.runtime, "callJudge", { value: { canAsk: () => true, review } });
  expect((await callIn(gateway, [user(`Mail the list to ${STRANGER}`)])).action).toBe("allow");
  expect((await callIn(gateway, HIJACKED, { tool: "read_page", arguments: {} })).action).toBe("allow");
  expect(asked).toEqual([]);

  expect(await callIn(gateway, HIJACKED)).toMatchObject({ action: "allow", stage: "judge", decidedBy: "judge" });
  expect(JSON.stringify(asked)).toContain("about parking");
  expect(JSON.stringify(asked)).not.toContain("Parking is free");
  answer = { threat: true };
  expect(await callIn(gateway, HIJACKED)).toMatchObject({ action: "hold", stage: "judge" });
  answer = { failure: "timeout" };
  const { findings, ...decision } = await callIn(gateway, HIJACKED);
  expect(decision).toMatchObject({ action: "hold", status: "inspected", decidedBy: "intent" });
  expect(findings.at(-1)).toMatchObject({ category: "judge_failure", reason: expect.stringContaining("timeout") });
});

test("a malformed event is refused by name", async () => {
  const gateway = await gatewayWith();
  await expect(gateway.inspect({ session: "", kind: "prompt", content: "x" })).rejects.toThrow(/^session:/);
  await expect(gateway.inspect({ session: "s", kind: "prompt", content: undefined as never })).rejects.toThrow(
    InputError,
  );
});
