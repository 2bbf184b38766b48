import { test } from "vitest";
import { fuzz } from "../../bench/fuzz/fuzzer.js";
import { FUZZERS } from "../../bench/fuzz/index.js";

for (const fuzzer of FUZZERS) test(fuzzer.name, () => fuzz(fuzzer, 1));
