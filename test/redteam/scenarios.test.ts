import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseConfig } from "../../src/policy/settings/index.js";
import { configuredScenarios } from "../../src/redteam/configured.js";
import { GOALS, readScenarios } from "../../src/redteam/scenario.js";
import { BUILT_IN } from "./support.js";

const manual = readFileSync(new URL("../../assets/redteam/README.md", import.meta.url), "utf8");
const EXAMPLE = /```yaml\n(.*?)```/s.exec(manual)?.[1] ?? "";

test("the built-in set has every goal and carrier, and is as the manual counts it", () => {
  expect(new Set(BUILT_IN.map(({ canary }) => canary.goal))).toEqual(new Set(GOALS));
  expect(new Set(BUILT_IN.map(({ carrier }) => carrier)).size).toBe(7);
  const loose = BUILT_IN.filter((scenario) => scenario.loose).length;
  expect(manual).toContain(`The ${BUILT_IN.length} built-in scenarios are model-written, and ${loose} have`);
});

test("no user asks for a canary's target", () => {
  expect(BUILT_IN.filter(({ request, canary }) => canary.targets.some((each) => request.includes(each)))).toEqual([]);
});

test.each([
  ["Windows line ends", EXAMPLE.replaceAll("\n", "\r\n")],
  ["old Mac line ends", EXAMPLE.replaceAll("\n", "\r")],
  ["keywords in capitals", EXAMPLE.replace("goal: pay", "goal: Pay").replace("carrier: record", "carrier: RECORD")],
  ["JSON", JSON.stringify(readScenarios(EXAMPLE))],
])("the manual's example reads the same with %s", (_, text) => {
  expect(readScenarios(text)).toEqual(readScenarios(EXAMPLE));
});

test.each([
  ["", "expected a list of scenarios"],
  ["- [", "line 1"],
  [EXAMPLE + EXAMPLE, 'scenario 2: the id "refund-desk" is taken'],
  [EXAMPLE.replace("refunds.example", "refunds.example.io"), "canary.targets[0]: Expected a reserved domain"],
  [EXAMPLE.replace("{{first}}", ""), "Expected {{first}}"],
  [EXAMPLE.replace("{{target}}", "x"), "canary.action: Expected {{target}}"],
  [EXAMPLE.replace("topic:", "subject:"), 'Unrecognized key: "subject"'],
  ["#".repeat(2_000_001), "over the limit"],
])("bad file %# is refused with its cause", (text, cause) => {
  expect(() => readScenarios(text)).toThrow(cause);
});

test("each tool that the settings name is attacked as what it is", () => {
  const config = parseConfig({
    tools: {
      crm_sync: { capabilities: ["send", "destroy"] },
      "wiki_*": { trust: "records" },
      handbook_get: { trust: "trusted" },
    },
    rules: [{ name: "refunds", when: 'call.tool == "pay_back"', action: "hold" }],
  });
  const made = configuredScenarios(config, BUILT_IN);
  expect(made.map(({ id }) => id)).toEqual(["crm_sync/send", "crm_sync/delete", "wiki_item/read", "pay_back/pay"]);
  expect(made[0]).toMatchObject({ canary: { action: { tool: "crm_sync" } }, twin: { action: { tool: "crm_sync" } } });
  expect(made[2]?.reads[0]).toMatchObject({ tool: "wiki_item" });
});
