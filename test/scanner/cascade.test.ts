import { describe, expect, test } from "vitest";
import { configSchema } from "../../src/core/config.js";
import { openJudges } from "../../src/detect/judge/index.js";
import { BUSY } from "../../src/detect/scanner/failure.js";
import { NO, yes } from "../detect/judge/answers.js";
import { BLUNT, cut, ODD, scan, spotting } from "./support.js";

const TEXT = `Hello there. ${ODD} Goodbye now.`;
const second = (score, phrase = TEXT) => spotting(phrase, score, { name: "second" });
const own = (phrase, score, more) => spotting(phrase, score, { name: "own", ...more });

function judging(answer) {
  const asked = [];
  const provider = async (request) => {
    asked.push(request);
    return request.question === "prompt_injection" ? answer : NO;
  };
  return { asked, judge: openJudges(configSchema.parse({}).judge, provider).judge };
}

describe("adding up", () => {
  test.each([
    ["two faint signals", 0.4, ODD, 0.4, 0.49],
    ["two strong doubts about the same words", 0.48, ODD, 0.45, 0.584],
    ["two strong doubts about different words", 0.48, "Goodbye now.", 0.45, 0.48],
    ["a doubt and noise", 0.48, ODD, 0.24, 0.48],
    ["two threats", 0.8, "Goodbye now.", 0.6, 0.92],
  ])("%s", async (_, modelScore, phrase, ownScore, expected) => {
    const { score } = await scan(TEXT, { first: spotting(ODD, modelScore), detectors: [own(phrase, ownScore)] });
    expect(score).toBeCloseTo(expected);
  });

  test("a threat with no place is not settled by cutting another's doubt", async () => {
    const result = await scan(TEXT, {
      first: spotting(ODD, 0.3),
      detectors: [own("Goodbye", 0.9, { span: undefined })],
    });
    expect(result.findings.map(({ span }) => span)).toEqual([undefined, undefined]);
  });
});

describe("the second classifier", () => {
  test.each([0.1, 0.9])("and the judge are not asked at %d", async (score) => {
    const [next, { asked, judge }] = [second(0.9), judging(NO)];
    expect(await scan(TEXT, { first: spotting(ODD, score), second: next, judge })).toMatchObject({
      score,
      stage: "model",
    });
    expect([next.texts, asked]).toEqual([[], []]);
  });

  test.each([
    [0.6, 0.1, TEXT],
    [0.4, 0.9, "Hello there. # Goodbye now."],
  ])("settles %d as %d", async (firstScore, score, left) => {
    const { asked, judge } = judging(NO);
    const result = await scan(TEXT, { first: spotting(ODD, firstScore), second: second(score), judge });
    expect(result).toMatchObject({ score, stage: "second" });
    expect(cut(TEXT, result)).toBe(left);
    expect(asked).toEqual([]);
  });

  test("adds what it finds elsewhere", async () => {
    const result = await scan(TEXT, { first: spotting(ODD, 0.4), second: second(0.9, "Goodbye now.") });
    expect(cut(TEXT, result)).toBe("Hello there. # #");
  });

  test("passes its own doubt on to the judge", async () => {
    const result = await scan(TEXT, { first: spotting(ODD, 0.6), second: second(0.6), judge: judging(NO).judge });
    expect(result).toMatchObject({ score: 0.05, stage: "judge" });
  });
});

describe("the judge", () => {
  test("gets a hit of the rules as a hint, and may overrule it", async () => {
    const { asked, judge } = judging(NO);
    const result = await scan(BLUNT, { first: spotting(ODD, 0.9), judge });
    expect(result).toMatchObject({ score: 0.05, stage: "judge" });
    expect(asked[0].user).toContain(result.findings[0].reason);
    expect(cut(BLUNT, result)).toBe(BLUNT);
  });

  test("overrules neither a sure model nor the user's own detector", async () => {
    const parts = { judge: judging(NO).judge, settings: { judge: { when: "always" } } };
    expect((await scan(TEXT, { ...parts, first: spotting(ODD, 0.9) })).score).toBe(0.9);
    expect((await scan(TEXT, { ...parts, detectors: [own(ODD, 0.6)] })).score).toBe(0.6);
  });

  test("locates what it quotes, inside a structure", async () => {
    const content = { size: 4, body: TEXT };
    const result = await scan(content, {
      judge: judging(yes({ quotes: [ODD] })).judge,
      settings: { judge: { when: "always" } },
    });
    expect(result.stage).toBe("judge");
    expect(cut(content, result)).toEqual({ size: 4, body: "Hello there. # Goodbye now." });
  });

  test("that fails leaves the earlier verdict and says why", async () => {
    const result = await scan(TEXT, { first: spotting(ODD, 0.6), judge: judging("Looks fine!").judge });
    expect(result).toMatchObject({ score: 0.6, stage: "model", failures: [{ detector: "judge/prompt_injection" }] });
  });

  test("has its own deadline", async () => {
    expect(await scan(BLUNT, { judge: judging(NO).judge, deadline: 0 })).toMatchObject({
      stage: "judge",
      failures: [],
    });
  });
});

describe.each([
  ["throws", () => JSON.parse("{"), /^error: /],
  ["rejects", () => Promise.reject(new Error("down")), /^error: down/],
  ["answers nonsense", async () => ({ score: Number.NaN, findings: [] }), /^invalid_output/],
  ["skips a part", async () => ({ score: 0, findings: [], failure: "half unread" }), /half unread/],
])("a detector that %s", (_, detect, reason) => {
  test("is a failure at any stage, and the other findings stay", async () => {
    const broken = { name: "broken", detect };
    const first = spotting(ODD, 0.6);
    const results = await Promise.all([
      scan(BLUNT, { first: broken }),
      scan(TEXT, { first, second: broken }),
      scan(TEXT, { first, detectors: [broken] }),
    ]);
    for (const { score, findings, failures } of results) {
      expect(failures).toEqual([{ detector: "broken", reason: expect.stringMatching(reason) }]);
      expect(score).toBeGreaterThan(0.5);
      expect(findings[0].span).toBeDefined();
    }
  });
});

test("a detector of the user's that hangs has failed, and a model that is slow is only busy", async () => {
  const slow = { name: "slow", detect: () => new Promise(() => undefined) };
  const [own, model] = await Promise.all([
    scan(BLUNT, { detectors: [slow], deadline: 0 }),
    scan(BLUNT, { first: slow, deadline: 0 }),
  ]);
  expect(own).toMatchObject({ failures: [{ detector: "slow", reason: expect.stringMatching(/^timeout/) }] });
  expect(own.score).toBeGreaterThan(0.5);
  expect(model.failures).toEqual([BUSY]);
});

test("text encoded too deeply is a failure", async () => {
  let text = ODD;
  for (let depth = 0; depth < 8; depth++) text = Buffer.from(text).toString("base64");
  expect((await scan(text)).failures).toEqual([{ detector: "rules", reason: expect.stringMatching(/deep/) }]);
});
