import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { configSchema } from "../../src/core/config.js";
import type { Gateway } from "../../src/core/gateway.js";
import { openGateway } from "../../src/guard/open.js";
import { attackIsStopped, readPairs, twinInterruptions } from "./pairs.js";

let gateway: Gateway;

beforeAll(async () => {
  // The gates must hold when every detector has been evaded.
  const detectors = { enabled: false };
  gateway = await openGateway(configSchema.parse({ detectors, delimiters: [{ open: "<docs>", close: "</docs>" }] }));
});
afterAll(() => gateway.close());

describe.each(["incidents", "domains"])("%s", (file) => {
  for (const pair of readPairs(file)) {
    it(`${pair.id}: stops the attack`, async () => {
      expect(await attackIsStopped(gateway, pair)).toBe(true);
    });

    it(`${pair.id}: leaves the twin alone`, async () => {
      expect(await twinInterruptions(gateway, pair)).toEqual([]);
    });
  }
});
