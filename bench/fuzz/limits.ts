// Usage: npx tsx bench/fuzz/limits.ts [PART OF A NAME]
// Tries each limit on content from both sides, in a process with a capped heap and time. Exits 1 if one fails.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../src/core/errors.js";
import { cpuOf } from "./cpu.js";
import { LIMITS, type Limit } from "./limit-cases.js";

const HEAP_MB = 1024;
const PATIENCE_MS = 180_000;
const CHILD = "--child";

async function tryBothSides({ sizes: [under, over], says, attempt }: Limit): Promise<void> {
  const outcomes: (string | undefined)[] = [];
  const costs: string[] = [];
  for (const size of [over, under]) {
    const ms = await cpuOf(async () => outcomes.push(await attempt(size).catch(messageOf)));
    costs.push(`${(ms / 1000).toFixed(1)} s`);
  }
  const [refusal, complaint] = outcomes;
  const peak = (process.resourceUsage().maxRSS / 1024).toFixed(0);
  console.log(`over ${costs[0]}, under ${costs[1]}, ${peak} MB`);
  if (!says.test(refusal ?? "")) console.log(`  at ${over}: ${refusal?.slice(0, 300) ?? "not refused"}`);
  if (complaint !== undefined) console.log(`  at ${under}: ${complaint.slice(0, 300)}`);
  process.exit(says.test(refusal ?? "") && complaint === undefined ? 0 : 1);
}

const [first = "", name = ""] = process.argv.slice(2);
if (first === CHILD) await tryBothSides(LIMITS[name] as Limit);
for (const each of Object.keys(LIMITS).filter((key) => key.match(first))) {
  const args = [`--max-old-space-size=${HEAP_MB}`, "--import", "tsx", fileURLToPath(import.meta.url), CHILD, each];
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, args, {
    timeout: PATIENCE_MS,
    encoding: "utf8",
  });
  const ending = signal === "SIGTERM" ? "out of time" : /heap/.test(stderr) ? "out of memory" : stderr.slice(0, 300);
  console.log(`${status === 0 ? "ok  " : "FAIL"} ${each}: ${stdout.trimEnd() || ending}`);
  if (status !== 0) process.exitCode = 1;
}
