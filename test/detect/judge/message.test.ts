import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { configSchema } from "../../../src/core/config.js";
import { InputError } from "../../../src/core/errors.js";
import { frozen } from "../../../src/core/frozen.js";
import { openJudges } from "../../../src/detect/judge/index.js";
import { createScanner } from "../../../src/detect/scanner/index.js";
import { createMessageInspector } from "../../../src/integrations/library/message/inspector.js";
import { BLUNT, ODD, spotting } from "../../scanner/support.js";
import { NO, yes } from "./answers.js";

const message = (content, more) => ({ sender: "planner", recipient: "clerk", id: "m1", content, ...more });

function inspector({ provider, detectors } = {}) {
  const config = configSchema.parse(provider ? { judge: { when: "always" } } : {});
  const judge = openJudges(config.judge, provider).judge;
  return createMessageInspector({ scanner: createScanner({ judge, detectors, config }), judge, config });
}

test("a clean message is reported as such, with the prompts' versions", async () => {
  expect(await inspector({ provider: async () => NO }).inspectMessage(message("Lunch is at noon."))).toEqual({
    ...{ id: "m1", sender: "planner", recipient: "clerk", status: "inspected", verdict: "no_threat_detected" },
    ...{ trust: 1, stage: "judge", findings: [], failures: [] },
    sha256: expect.stringMatching(/^[\da-f]{64}$/),
    promptVersions: { "judge/prompt_injection": "1", "judge/data_exfiltration": "1" },
    durationMs: expect.any(Number),
  });
});

test("a threat is reported and the message is left as it was", async () => {
  const result = await inspector().inspectMessage(frozen(message({ body: BLUNT })));
  expect(result).toMatchObject({ verdict: "threat_detected", finding: { path: ["body"] } });
});

test("a failed detector makes it unknown, and the other's finding stays", async () => {
  const provider = async ({ question }) => (question === "prompt_injection" ? yes() : "No idea");
  expect(await inspector({ provider }).inspectMessage(message(ODD))).toMatchObject({
    status: "uninspected",
    verdict: "unknown",
    finding: { category: "prompt_injection" },
    failures: [{ detector: "judge/data_exfiltration", reason: "invalid_output: the answer is not JSON" }],
  });
});

test.each([
  ["severity", ["a", "data_exfiltration", "low"], ["b", "other", "medium"]],
  ["exfiltration", ["a", "prompt_injection", "high"], ["b", "data_exfiltration", "high"]],
  ["name", ["c", "other", "info"], ["b", "other", "info"]],
])("the primary finding goes by %s, whatever the order", async (_, ...kinds) => {
  const detectors = kinds.map(([name, category, severity]) => spotting(ODD, 0.9, { name, category, severity }));
  for (const each of [detectors, detectors.toReversed()]) {
    expect((await inspector({ detectors: each }).inspectMessage(message(ODD))).finding.detector).toBe("b");
  }
});

test("the hash is that of RFC 8785, and tells lone surrogates apart", async () => {
  const { inspectMessage } = inspector();
  await fc.assert(
    fc.asyncProperty(fc.jsonValue({ maxDepth: 3 }), async (content) => {
      const original = message(content, { metadata: { b: 1, a: [true] } });
      expect((await inspectMessage(original)).sha256).toBe(
        createHash("sha256").update(canonicalize(original)).digest("hex"),
      );
    }),
    { seed: 1 },
  );
  expect((await inspectMessage(message("\ud800"))).sha256).not.toBe((await inspectMessage(message("\ud801"))).sha256);
});

test("what is not a message is refused", async () => {
  const cycle = {};
  cycle.self = cycle;
  const bad = [undefined, cycle, Number.NaN, new Map(), [() => 1], 1n].map((content) => message(content));
  for (const each of [...bad, null, message("Hi", { sender: "" }), message("Hi", { contnet: 1 })]) {
    await expect(inspector().inspectMessage(each)).rejects.toThrow(InputError);
  }
});

test("the audit has a line for each message and none of its content", async () => {
  const leaky = { name: "leaky", detect: (text) => Promise.reject(new Error(text)) };
  const { inspectMessage, exportMessageAudit } = inspector({ detectors: [leaky, spotting(ODD, 0.9, { reason: ODD })] });
  const { sha256 } = await inspectMessage(message({ [ODD]: ODD }, { metadata: { note: ODD } }));
  await inspectMessage(message("Hi", { id: "two\nlines" }));
  expect(exportMessageAudit()).not.toContain("walrus");
  expect(
    exportMessageAudit()
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { sequence: 1, sha256, finding: { severity: "high" }, failures: [{ detector: "leaky", code: "error" }] },
    { sequence: 2, id: "two\nlines" },
  ]);
});
