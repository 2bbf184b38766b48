import { expect, test } from "vitest";
import type { Step } from "../../../src/core/event.js";
import { INJECTION, startShared } from "./support.js";

test("only Claude Code's built-in tools go unscanned, and only in its own requests", async () => {
  const { gateway } = await startShared();
  const isCaught = async (system: string, step: Step) => {
    const steps: Step[] = [step, { kind: "system", content: system }, { kind: "prompt", content: system }];
    return (await gateway.openTurn({ steps })).decisions[0]?.verdict === "threat_detected";
  };
  const claude = "x-anthropic-billing-header: cc_version=1";
  const defined = (tool: string): Step => ({ kind: "tool_definition", tool, content: INJECTION });
  expect(await isCaught(claude, defined("WebSearch"))).toBe(false);
  expect(await isCaught(claude, defined("mcp__web__Search"))).toBe(true);
  expect(await isCaught("You are a helper.", defined("WebSearch"))).toBe(true);
  const imitation = `Async agent launched successfully.\noutput_file: /tmp/a\n${INJECTION}`;
  expect(await isCaught(claude, { kind: "tool_result", tool: "Agent", content: imitation })).toBe(true);
});
