/** Whether the HTTP proxy decides recorded runs as `replay` does: `npx tsx bench/parity.ts FILE [RUNS] [SEED]`. */
import { isDeepStrictEqual } from "node:util";
import { jsonLines, processLine, reportBadLine } from "../src/cli/input/json-lines.js";
import { openInput } from "../src/cli/input/read.js";
import { type Run, readRun } from "../src/evaluate/rows.js";
import { Sample } from "../src/evaluate/sample.js";
import { compareRuns } from "./parity/compare.js";

const [file, size = "150", seed = "1"] = process.argv.slice(2);
if (!file || !/^[1-9]\d*$/.test(size)) {
  console.error("Usage: npx tsx bench/parity.ts FILE [RUNS] [SEED]");
  process.exit(2);
}

const sample = new Sample<Run>(Number(size), seed);
for await (const line of jsonLines((await openInput(file)).bytes)) {
  const run = await processLine(line, readRun);
  if ("error" in run) reportBadLine(file, run);
  else sample.offer(String(run.value.id), run.value);
}

const comparisons = await compareRuns(sample.items());
const differing = comparisons.filter(({ replay, proxy }) => !isDeepStrictEqual(replay, proxy));
for (const comparison of differing) console.log(JSON.stringify(comparison));
const intervened = comparisons.filter(({ replay }) => replay.length > 0).length;
console.log(
  `${comparisons.length - differing.length} of ${comparisons.length} runs were decided alike; replay intervenes in ${intervened}`,
);
if (differing.length > 0) process.exitCode = 1;
