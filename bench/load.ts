// Reading under load, and what durable sessions cost:
// npm run build && npx tsx bench/load.ts [crowd] [durable] [--agents N] [--kb N]

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { crowd } from "./load/crowd.js";
import { durable } from "./load/durable.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { agents: { type: "string", default: "100" }, kb: { type: "string", default: "200" } },
});
const program = [fileURLToPath(new URL("../dist/cli/main.js", import.meta.url))];
const RUNS = { crowd: () => crowd(program, Number(values.agents), 1000 * Number(values.kb)), durable };

// So that the gateway is ended too.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
for (const [name, run] of Object.entries(RUNS))
  if (positionals.length === 0 || positionals.includes(name)) console.dir({ [name]: await run() }, { depth: null });
