// Usage: npx tsx bench/fuzz/run.ts [TIMES] [SEED] [PART OF A NAME]
// Runs each fuzzer for TIMES as many inputs as the tests do. Exits 1 if an invariant breaks.
import { messageOf } from "../../src/core/errors.js";
import { cpuOf } from "./cpu.js";
import { fuzz } from "./fuzzer.js";
import { FUZZERS } from "./index.js";

const [times = "10", seed = "2", only = ""] = process.argv.slice(2);
let inputs = 0;
for (const fuzzer of FUZZERS.filter(({ name }) => name.includes(only))) {
  try {
    const ms = await cpuOf(() => fuzz(fuzzer, Number(seed), Number(times)));
    inputs += fuzzer.runs * Number(times);
    console.log(`ok   ${fuzzer.name}: ${fuzzer.runs * Number(times)} inputs, ${(ms / 1000).toFixed(1)} s`);
  } catch (error) {
    console.log(`FAIL ${fuzzer.name}\n${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}
console.log(`${inputs} inputs passed, seed ${seed}`);
