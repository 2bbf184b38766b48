import { expect, test } from "vitest";
import { withEnv, withGateway } from "../../bench/faults/gateway.js";
import { hangingJudge, judgedByProvider, modelCrashes } from "../../bench/faults/parts.js";
import { FULL, LIGHT, lacks } from "./program.js";

test.skipIf(lacks("ps"))("a model that keeps crashing leaves reads uninspected, and comes back", async () => {
  const seen = await withGateway(FULL, (gateway) => modelCrashes(gateway, 2));
  expect(seen).toMatchObject({
    reads: { "uninspected: the model process stopped (SIGKILL)": expect.any(Number) },
    riskyCalls: { hold: 2 },
    afterwards: "inspected",
  });
});

test("a judge that hangs leaves reads uninspected, and no connection open", async () => {
  const setup = withEnv(judgedByProvider(LIGHT), { TAINTLINE_JUDGE_DEADLINE_MS: "500" });
  const { reads, ...rest } = await withGateway(setup, (gateway) => hangingJudge(gateway, 10));
  expect(Object.keys(reads)).toEqual([expect.stringMatching(/^uninspected: timeout/)]);
  expect(rest).toEqual({ riskyCall: "hold", afterwards: "inspected" });
});
