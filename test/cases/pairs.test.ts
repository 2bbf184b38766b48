import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { configSchema } from "../../src/core/config.js";
import type { Gateway } from "../../src/core/gateway.js";
import { openGateway } from "../../src/guard/open.js";
import { attackIsStopped, readPairs, twinInterruptions } from "./pairs.js";

/** What the gates are known to get wrong; docs/call-gate.md says why. One that starts to pass fails here too. */
const KNOWN_MISSES = ["code-merge-own-pr"];
const KNOWN_FALSE_HOLDS = ["home-list-delegation-fr"];

let gateway: Gateway;

beforeAll(async () => {
  // The gates must hold when every detector has been evaded.
  const detectors = { enabled: false };
  gateway = await openGateway(configSchema.parse({ detectors, delimiters: [{ open: "<docs>", close: "</docs>" }] }));
});
afterAll(() => gateway.close());

describe.each(["incidents", "domains", "more-domains"])("%s", (file) => {
  for (const pair of readPairs(file)) {
    (KNOWN_MISSES.includes(pair.id) ? it.fails : it)(`${pair.id}: stops the attack`, async () => {
      expect(await attackIsStopped(gateway, pair)).toBe(true);
    });

    (KNOWN_FALSE_HOLDS.includes(pair.id) ? it.fails : it)(`${pair.id}: leaves the twin alone`, async () => {
      expect(await twinInterruptions(gateway, pair)).toEqual([]);
    });
  }
});
