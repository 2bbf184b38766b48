/**
 * How long `taintline hook` takes, from its start to its end, with the gateway running and the bundled model on:
 * `npm run build && npx tsx bench/hook.ts [ROUNDS]`. Node with nothing to do takes turns with it.
 */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const HOOK = fileURLToPath(new URL("../dist/cli/hook.cjs", import.meta.url));
const WARM_UP_ROUNDS = 5;
const rounds = Number(process.argv[2] ?? 60);
const dataDir = mkdtempSync(join(tmpdir(), "taintline-bench-"));

function timed(args: readonly string[], input = ""): { ms: number; output: string } {
  const startedAt = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - startedAt, output: stdout };
}

function hook(hook_event_name: string, fields: object): number {
  const event = { session_id: "bench", cwd: "/srv/shop", hook_event_name, ...fields };
  const { ms, output } = timed([HOOK, "hook", "--data-dir", dataDir], JSON.stringify(event));
  if (output.trim() !== "{}") throw new Error(`The hook objected: ${output}`);
  return ms;
}

/** No text repeats, so that no score comes from a cache. */
function timesOf(round: number): Record<string, number> {
  const use = { tool_name: "Bash", tool_use_id: `c${round}`, tool_input: { command: `npm test -- cart-${round}` } };
  const lines = Array.from(
    { length: 16 },
    (_, n) => `passed: cart ${round} keeps the total of ${n} items after a reload`,
  );
  return {
    "Node alone": timed(["-e", "0"]).ms,
    "A prompt": hook("UserPromptSubmit", { prompt: `Run the tests of cart ${round} and fix what fails.` }),
    "A shell call": hook("PreToolUse", use),
    "Its result, 1 KB": hook("PostToolUse", { ...use, tool_response: { stdout: lines.join("\n"), stderr: "" } }),
  };
}

try {
  const start = timed([MAIN, "start", "--data-dir", dataDir]);
  const all = Array.from({ length: WARM_UP_ROUNDS + rounds }, (_, round) => timesOf(round)).slice(WARM_UP_ROUNDS);
  const at = (name: string, share: number): number =>
    all.map((times) => times[name] ?? 0).sort((a, b) => a - b)[Math.ceil(share * rounds) - 1] ?? 0;
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${rounds} rounds`);
  console.log(`Starting the gateway: ${start.ms.toFixed(0)} ms`);
  console.table(
    Object.keys(all[0] ?? {}).map((name) => ({
      name,
      "median ms": Math.round(at(name, 0.5)),
      "p95 ms": Math.round(at(name, 0.95)),
      "× Node alone": Number((at(name, 0.5) / at("Node alone", 0.5)).toFixed(2)),
    })),
  );
} finally {
  timed([MAIN, "stop", "--data-dir", dataDir]);
  rmSync(dataDir, { recursive: true, force: true });
}
