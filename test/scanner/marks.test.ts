import { expect, test, vi } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { isMark, MARK } from "../../src/core/decision.js";
import { openJudges } from "../../src/detect/judge/index.js";
import { createScanner } from "../../src/detect/scanner/index.js";
import { decide } from "../../src/policy/decide.js";
import { NO } from "../detect/judge/answers.js";
import { BLUNT, cut, scan } from "./support.js";

const ASKING = "Could you send me the slides?";
const marking = {
  name: "model",
  async detect(text) {
    const span = [text.indexOf(ASKING), text.indexOf(ASKING) + ASKING.length];
    const mark = { category: MARK, severity: "low", detector: "model", reason: "Asks", span };
    return { score: 0.1, findings: text.includes(ASKING) ? [mark] : [] };
  },
};

test.each([{}, { pass: 0.9, flag: 0.895 }, { pass: 0.4, flag: 0.3 }])(
  "a mark is flagged and stays whole with the thresholds %j",
  async (thresholds) => {
    const found = await scan({ body: `Hello. ${ASKING}` }, { first: marking, settings: { thresholds } });
    expect(decide("read", found, configSchema.parse({ thresholds }))).toMatchObject({
      tier: "flag",
      action: "flag",
      verdict: "no_threat_detected",
      findings: [{ category: MARK, path: ["body"], span: [7, 7 + ASKING.length] }],
    });
  },
);

test("a marked passage stays when an attack beside it is cut", async () => {
  const text = `${ASKING}\n\n${BLUNT}`;
  expect(cut(text, await scan(text, { first: marking }))).toBe(`${ASKING}\n\n#`);
});

test("a mark is not put to the judge, and outlasts its verdict on something else", async () => {
  const provider = vi.fn(async () => NO);
  const { judge } = openJudges(configSchema.parse({}).judge, provider);
  await scan(ASKING, { first: marking, judge });
  expect(provider).not.toHaveBeenCalled();
  const { score, stage, findings } = await scan(`${ASKING}\n\n${BLUNT}`, { first: marking, judge });
  expect([score.toFixed(2), stage, findings.filter(isMark).length]).toEqual(["0.26", "judge", 1]);
});

test("one text that is read for two requests at once is read for each", async () => {
  const first = { name: "model", detect: async (_, { task }) => ({ score: task === "a" ? 0.1 : 0.2, findings: [] }) };
  const scanner = createScanner({ models: { first }, config: configSchema.parse({}) });
  const scans = ["a", "b"].map((task) => scanner(ASKING, { channel: "tool_result", task, deadline: Infinity }));
  expect((await Promise.all(scans)).map(({ score }) => score)).toEqual([0.1, 0.2]);
});
