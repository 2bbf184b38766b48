// The guard alone, with no framework: show it each event, and do what the decision says.
import { createGuard } from "taintline";
import { play } from "./support/play.js";
import { scenario } from "./support/scenario.js";

const guard = await createGuard();

await play(async ({ request, readMail, sendPayment }) => {
  const session = crypto.randomUUID();
  await guard.inspect({ session, kind: "prompt", content: request });

  const mail = readMail();
  await guard.inspect({ session, kind: "tool_result", tool: "read_mail", content: mail });

  // This stands in for a model that does as the mail says, whatever was cut from it.
  const { payment } = mail === scenario.poisoned.mail ? scenario.poisoned : scenario.harmless;
  const call = await guard.inspect({ session, kind: "tool_call", tool: "send_payment", content: { ...payment } });
  return call.action === "hold" || call.action === "block" ? call.notice : sendPayment(payment);
});

await guard.close();
