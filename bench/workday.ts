// Prints what each profile holds in a model-written day of honest work: npx tsx bench/workday.ts
import { configSchema } from "../src/core/config.js";
import { openGateway } from "../src/gateway.js";
import { explain } from "./workday/conversation.js";
import { runWorkday } from "./workday/run.js";

for (const profile of ["balanced", "strict"]) {
  const gateway = await openGateway(configSchema.parse({ profile, detectors: { enabled: false } }));
  try {
    const { calls, written, interruptions } = await runWorkday(gateway);
    console.log(`${profile}: ${interruptions.length} holds in ${calls} calls (${written} individually written)`);
    for (const interruption of interruptions) console.log(`  ${explain(interruption)}`);
  } finally {
    await gateway.close();
  }
}
