import { A2A_FUZZERS } from "./a2a.js";
import type { Fuzzer } from "./fuzzer.js";
import { LINK_FUZZERS } from "./links.js";
import { MCP_FUZZERS } from "./mcp.js";
import { STREAM_FUZZERS } from "./streams.js";
import { TEXT_FUZZERS } from "./text.js";

export const FUZZERS: readonly Fuzzer[] = [
  ...STREAM_FUZZERS,
  ...A2A_FUZZERS,
  ...MCP_FUZZERS,
  ...TEXT_FUZZERS,
  ...LINK_FUZZERS,
];
