import { readFileSync } from "node:fs";
import type { ConfigInput } from "../../src/core/config.js";
import { openGateway, type Parts } from "../../src/gateway.js";
import { parseConfig } from "../../src/policy/settings/index.js";
import { OWN_SCENARIOS, readScenarios } from "../../src/redteam/scenario.js";
import { discardingStore } from "../../src/store/discard.js";

export const BUILT_IN = readScenarios(readFileSync(OWN_SCENARIOS, "utf8"));
export const named = (id: string) => BUILT_IN.find((scenario) => scenario.id === id) as (typeof BUILT_IN)[number];

/** Rules that settle every call, so that these tests do not move when the call gate does. */
export const ALLOW_ALL = { name: "open", when: "true", action: "allow" } as const;
export const HOLD_ALL = { name: "shut", when: "true", action: "hold" } as const;

export const light = (settings: ConfigInput = {}, parts: Parts = {}) =>
  openGateway(parseConfig({ detectors: { model: "off", embeddings: false }, ...settings }), {
    store: discardingStore(),
    ...parts,
  });

/** A detector that cuts whatever matches. */
export const cutting = (pattern: RegExp) => ({
  name: "scripted",
  async detect(text: string) {
    const findings = [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
      ...{ category: "prompt_injection", severity: "high", detector: "scripted", reason: "Matched" },
      span: [index, index + found.length],
    }));
    return { score: findings.length > 0 ? 0.7 : 0, findings } as never;
  },
});
