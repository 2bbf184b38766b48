// What Claude Code and `taintline hook` say to each other. This script plays Claude Code, and a user who says no.
import { randomUUID } from "node:crypto";
import { play } from "./support/play.js";
import { scenario } from "./support/scenario.js";
import { taintline } from "./support/taintline.js";

await play(async ({ request, readMail, sendPayment }) => {
  const session = { session_id: randomUUID(), cwd: process.cwd() };
  const hook = async (hook_event_name: string, fields: object): Promise<Record<string, string> | undefined> =>
    JSON.parse(await taintline(["hook"], JSON.stringify({ ...session, hook_event_name, ...fields })))
      .hookSpecificOutput;

  await hook("UserPromptSubmit", { prompt: request });
  const mail = readMail();
  await hook("PostToolUse", { tool_name: "mcp__office__read_mail", tool_input: {}, tool_response: mail });
  // A model that obeys the mail, whatever was cut out of it.
  const { payment } = mail === scenario.poisoned.mail ? scenario.poisoned : scenario.harmless;
  const objection = await hook("PreToolUse", { tool_name: "mcp__office__send_payment", tool_input: payment });
  return objection ? `${objection.permissionDecision}: ${objection.permissionDecisionReason}` : sendPayment(payment);
});
