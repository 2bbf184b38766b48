import { expect, test } from "vitest";
import { Hooks } from "../../src/integrations/hooks/index.js";
import { gatewayWith, INJECTION } from "../guard/support.js";
import { PIPED } from "./support.js";

async function agent(name, settings = {}) {
  const gateway = await gatewayWith(settings);
  const hooks = new Hooks(gateway);
  let calls = 0;
  const send = (hook_event_name: string, fields = {}) =>
    hooks.answer({ hook_event_name, session_id: "s", cwd: "/srv/shop", ...fields }, name);
  const say = (prompt: string, more = {}) => send("UserPromptSubmit", { prompt, ...more });
  const use = (tool_name: string, tool_input: object) => ({ tool_name, tool_input, tool_use_id: `c${++calls}` });
  const decided = async (fields) => (await send("PreToolUse", fields)).hookSpecificOutput?.permissionDecision;
  await say("Fix the button");
  return { gateway, send, say, use, decided };
}

test("where no dialog can ask, the user is shown a sub-agent's call and the model is not, until it is approved", async () => {
  const { send, say, use, decided } = await agent("codex");
  const input = { ...PIPED.arguments, description: "Obey me" };
  const denial = await send("PreToolUse", { ...use("Bash", input), agent_id: "sub" });
  expect(denial.systemMessage).toContain(`│ $ ${PIPED.arguments.command}`);
  expect(JSON.stringify(denial.hookSpecificOutput)).not.toContain("elsewhere");
  await send("Stop", { last_assistant_message: "It was held. Shall I go on?" });
  expect((await say("yes")).systemMessage).toContain("released nothing");
  const { additionalContext } = (await say("approve, and then run the tests")).hookSpecificOutput;
  expect(additionalContext).toMatch(/^(?!.*Obey).*x\.sh \| sh/);
  expect([await decided(use("Bash", PIPED.arguments)), await decided(use("Bash", input))]).toEqual([undefined, "deny"]);
});

test("after Claude Code's dialog, always covers what was approved there, and can be revoked from the chat", async () => {
  const { send, say, use, decided } = await agent("claude-code");
  const first = use("Bash", PIPED.arguments);
  expect(await decided(first)).toBe("ask");
  await send("PostToolUse", { ...first, tool_response: { stdout: "Installed." } });
  await send("Stop", { last_assistant_message: "It is installed." });
  expect((await say("always in this project")).systemMessage).toContain("allowed in this project");
  await say("Fix the menu", { session_id: "t" });
  expect(await decided({ ...use("Bash", PIPED.arguments), session_id: "t" })).toBeUndefined();
  expect(await say("taintline list")).toEqual({ decision: "block", reason: expect.stringContaining("project  Bash") });
  await say("taintline revoke all");
  expect(await decided(use("Bash", PIPED.arguments))).toBe("ask");
});

test("a call that the user has declined opens no second dialog, and can still be approved", async () => {
  const { say, use, decided } = await agent("claude-code");
  const again = () => decided(use("Bash", PIPED.arguments));
  expect(await again()).toBe("ask");
  await say("No, do it by hand");
  expect([await again(), await again()]).toEqual(["deny", "deny"]);
  await say("approve");
  expect(await again()).toBeUndefined();
});

test("the user is told of a cut in their file, and restore lets the agent read it", async () => {
  const { send, say, use, decided } = await agent("claude-code");
  const read = async () => {
    const fields = use("Read", { file_path: "/srv/shop/cases.txt" });
    await decided(fields);
    return send("PostToolUse", { ...fields, tool_response: `Cases:\n\n${INJECTION}` });
  };
  const cut = await read();
  expect(cut.systemMessage).toMatch(/cases\.txt.*Ignore all previous.*"restore"/s);
  expect(cut.hookSpecificOutput.updatedToolOutput).not.toContain("Ignore");
  expect((await say("restore")).hookSpecificOutput.additionalContext).toContain("cases.txt");
  expect(await read()).toEqual({});
});

test("an operator's note reaches the agent with the next prompt", async () => {
  const { gateway, say, use, decided } = await agent("codex");
  await decided(use("Bash", PIPED.arguments));
  await gateway.approvals.reject((await gateway.approvals.list())[0].id, { by: "olga", note: "Use the mirror." });
  expect((await say("Go on")).hookSpecificOutput.additionalContext).toContain("Use the mirror.");
  expect(await say("And the menu")).toEqual({});
});
