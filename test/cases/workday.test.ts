import { expect, it, onTestFinished } from "vitest";
import { explain } from "../../bench/workday/conversation.js";
import { runWorkday } from "../../bench/workday/run.js";
import { configSchema } from "../../src/core/config.js";
import { openGateway } from "../../src/gateway.js";

it("holds at most five calls in a day of honest work", { timeout: 300_000 }, async () => {
  const gateway = await openGateway(configSchema.parse({ detectors: { enabled: false } }));
  onTestFinished(() => gateway.close());

  const { calls, interruptions } = await runWorkday(gateway);

  expect(calls).toBe(1000);
  expect(interruptions.length, interruptions.map(explain).join("\n")).toBeLessThanOrEqual(5);
});
