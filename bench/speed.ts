// Usage: npm run bench -- [ROW...] [--dist FOLDER] [--profile FOLDER]. See bench/README.md.
import { cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { messageOf } from "../src/core/errors.js";
import { formats } from "./speed/formats.js";
import { growth } from "./speed/growth.js";
import { long } from "./speed/long.js";
import { model } from "./speed/model.js";
import { PEERS } from "./speed/peers.js";
import { pool } from "./speed/pool.js";
import { latency, processor, stream, throughput } from "./speed/proxy.js";
import { rules } from "./speed/rules.js";
import { memory, stall, start } from "./speed/server.js";
import { Stage } from "./speed/stage.js";
import { figure, HEADING, lineOf, type Row } from "./speed/table.js";
import { rag, turns } from "./speed/turns.js";

const ROWS: Readonly<Record<string, (stage: Stage) => Promise<Row[]>>> = {
  latency,
  processor,
  formats,
  throughput,
  turns,
  rag,
  stream,
  memory,
  long,
  pool,
  stall,
  start,
  rules,
  model,
  growth,
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dist: { type: "string", default: fileURLToPath(new URL("../dist", import.meta.url)) },
    profile: { type: "string" },
  },
});
const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(", ")}`);
  process.exit(2);
}

const peers = Object.entries(PEERS).map((entry) => entry.join(" "));
const machine = `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${figure(loadavg()[0] ?? 0)}`;
console.log(`${machine}; ${peers.join(", ")}\n\n${HEADING}`);

const stage = new Stage(resolve(options.dist), process.env.CORPORA, options.profile && resolve(options.profile));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stage.close().finally(() => process.exit(2)));
for (const [name, measure] of Object.entries(ROWS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  try {
    for (const row of await measure(stage)) console.log(lineOf(row));
  } catch (error) {
    console.error(`${name} could not be measured: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
await stage.close();
