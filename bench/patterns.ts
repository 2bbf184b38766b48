// Usage: npx tsx bench/patterns.ts [PART OF A PATH]
// Times every regular expression in src/ on the worst text found for it. Exits 1 if one is not linear.
import { runInThisContext } from "node:vm";
import { BOUNDED } from "./fuzz/bounded.js";
import { cpuMs } from "./fuzz/cpu.js";
import { builtExpressions, type Expression, literalExpressions } from "./fuzz/expressions.js";
import { type Pump, pumped, pumpsFor } from "./fuzz/pumps.js";

const SCREEN = 2000;
const SMALL = 5000;
const GROWTH = 4;
/** Linear cost grows fourfold, and quadratic cost sixteenfold. */
const MAX_RATIO = 9;
const NOISE_MS = 8;
const PATIENCE_MS = 20_000;

/** Makes the gates build the patterns that depend on a conversation. */
async function exercise(): Promise<void> {
  const { createGuard } = await import("../src/index.js");
  const guard = await createGuard({ detectors: { model: "off", embeddings: false } });
  const to = ["ann@mail.example", "NL91 ABNA 0417 1643 00", "+31 20 555 0100", "https://files.example/a", "Ann Berg"];
  await guard.inspect({ session: "s", kind: "prompt", content: "Read my mail." });
  await guard.inspect({ session: "s", kind: "tool_result", content: `Write to ${to.join(", or to ")}.` });
  for (const recipient of to)
    await guard.inspect({ session: "s", kind: "tool_call", tool: "send_message", content: { recipient } });
  await guard.close();
}

function costOf(pattern: RegExp, text: string): number {
  const start = cpuMs();
  pattern.lastIndex = 0;
  if (pattern.global) text.replace(pattern, "");
  else pattern.test(text);
  return cpuMs() - start;
}

interface Worst {
  readonly pump: Pump;
  readonly ms: number;
  readonly ratio: number;
}

function worstOf(pattern: RegExp, pumps: readonly Pump[]): Worst | undefined {
  const least = (pump: Pump, size: number): number =>
    Math.min(...[1, 2].map(() => costOf(pattern, pumped(pump, size))));
  // The engine compiles a pattern on its second use, and again for text that is not Latin-1.
  for (const text of ["a", "a", "я", "я"]) costOf(pattern, text);
  const screened = pumps.map((pump) => ({ pump, ms: costOf(pattern, pumped(pump, SCREEN)) }));
  let worst: Worst | undefined;
  for (const { pump } of screened.sort((a, b) => b.ms - a.ms).slice(0, 4)) {
    const small = least(pump, SMALL);
    const ms = small > NOISE_MS ? costOf(pattern, pumped(pump, SMALL * GROWTH)) : least(pump, SMALL * GROWTH);
    if (!worst || ms > worst.ms) worst = { pump, ms, ratio: ms / Math.max(small, 0.01) };
    if (small > NOISE_MS) break;
  }
  return worst;
}

/** Only a script's time limit can interrupt a pattern that would never end. */
function patiently<T>(work: () => T): T | "endless" {
  Object.assign(globalThis, { work });
  try {
    return runInThisContext("work()", { timeout: PATIENCE_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "endless";
    throw error;
  }
}

const literals = literalExpressions();
const built = await builtExpressions(exercise);
const chosen = [...literals, ...built].filter(({ place }) => place.includes(process.argv[2] ?? ""));
const distinct = new Map<string, Expression>(
  chosen.map((each) => [`${each.place.split(":")[0]} ${each.pattern}`, each]),
);
const counts = { texts: 0, bounded: 0, failed: 0 };
let slowest = { place: "", ms: 0 };
for (const { place, pattern } of distinct.values()) {
  const pumps = pumpsFor(pattern);
  counts.texts += pumps.length;
  const worst = patiently(() => worstOf(pattern, pumps));
  if (!worst) continue;
  if (worst !== "endless" && (worst.ms < NOISE_MS || worst.ratio < MAX_RATIO)) {
    if (worst.ms > slowest.ms) slowest = { place, ms: worst.ms };
    continue;
  }
  const bound = BOUNDED.find(([file, source]) => place.startsWith(`${file}:`) && pattern.source.includes(source))?.[2];
  counts[bound ? "bounded" : "failed"]++;
  const growth =
    worst === "endless"
      ? worst
      : `${worst.ratio.toFixed(0)}x, ${worst.ms.toFixed(0)} ms on ${JSON.stringify(Object.values(worst.pump))}`;
  console.log(bound ? `bounded ${place}: ${bound}` : `SLOW ${place} ${String(pattern).slice(0, 100)} ${growth}`);
}
console.log(
  `${literals.length} literals and ${built.length} built at run time; ${distinct.size} tried, on ${counts.texts} texts`,
);
console.log(`Not linear: ${counts.bounded} with bounded input, ${counts.failed} without`);
console.log(`Slowest of the rest: ${slowest.place}, ${slowest.ms.toFixed(1)} ms on ${SMALL * GROWTH} characters`);
process.exitCode = counts.failed > 0 ? 1 : 0;
