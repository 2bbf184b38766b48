/** Counts for the model-written attack and twin pairs, with and without detectors: `npx tsx bench/cases.ts`. */
import { configSchema } from "../src/core/config.js";
import { openGateway } from "../src/gateway.js";
import { readPairs, tally } from "../test/cases/pairs.js";

const SETS = { named: ["incidents", "domains", "more-domains"], errands: ["errands"], unseen: ["unseen"] };

const rows: Record<string, Awaited<ReturnType<typeof tally>>> = {};
for (const enabled of [true, false]) {
  const settings = { detectors: { enabled }, delimiters: [{ open: "<docs>", close: "</docs>" }] };
  const gateway = await openGateway(configSchema.parse(settings));
  for (const [name, files] of Object.entries(SETS)) {
    rows[`${name}${enabled ? "" : ", no detectors"}`] = await tally(gateway, files.flatMap(readPairs));
  }
  await gateway.close();
}
console.table(rows);
