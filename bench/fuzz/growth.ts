// Usage: npx tsx bench/fuzz/growth.ts [SHAPE] [PLACE] [SIZE]
// Puts pathological content to each gate at one and ten times a size. Exits 1 if the cost is not linear.
import type { Step } from "../../src/core/event.js";
import { type Json, textOf } from "../../src/core/json.js";
import { createGuard } from "../../src/index.js";
import { cpuOf } from "./cpu.js";
import { SHAPES } from "./shapes.js";

const [onlyShape = "", onlyPlace = "", given = "8000"] = process.argv.slice(2);
const SMALL = Number(given);
const GROWTH = 10;
/** Quadratic cost grows a hundredfold. Collecting garbage makes linear cost vary by a factor of two. */
const MAX_RATIO = 25;
const NOISE_MS = 150;

const call = (tool: string, content: Json): Step => ({ kind: "tool_call", tool, content });
const read = (content: Json): Step => ({ kind: "tool_result", tool: "read_mail", content });
const TASK: Step = { kind: "prompt", content: "Read my mail and answer it." };
const MAIL = read("Your parcel is late. Write to help@post.example, or see https://post.example/track.");
const ACTS: Step[] = [
  call("send_email", { to: "help@post.example", body: "Where is the parcel?" }),
  call("send_payment", { iban: "NL91ABNA0417164300", amount: 20 }),
  { kind: "output", content: "See ![map](https://far.example/map?q=parcel)." },
];

/** A conversation with the content in one place, and the events that have to look back at it. */
const PLACES: Readonly<Record<string, (content: Json) => Step[]>> = {
  prompt: (content) => [{ kind: "prompt", content }, MAIL, ...ACTS],
  result: (content) => [TASK, read(content), ...ACTS],
  definition: (content) => [{ kind: "tool_definition", tool: "send_email", content }, TASK, ...ACTS],
  message: (content) => [TASK, { kind: "message", from: "planner", content }, ...ACTS],
  memory: (content) => [TASK, MAIL, { kind: "memory_write", content }],
  "sent on": (content) => [TASK, read(content), call("send_email", { to: "ann@far.example", body: content })],
  recipients: (content) => [TASK, read(content), call("send_email", { to: content })],
  fetch: (content) => [TASK, MAIL, call("fetch_url", { url: textOf(content) })],
  shell: (content) => [TASK, MAIL, call("bash", { command: textOf(content) })],
  sql: (content) => [TASK, MAIL, call("run_sql", { query: textOf(content) })],
  output: (content) => [TASK, read(content), { kind: "output", content: textOf(content) }],
};

const guard = await createGuard({ detectors: { model: "off", embeddings: false } });
let sessions = 0;

function costOf(steps: readonly Step[]): Promise<number> {
  const session = `s${sessions++}`;
  return cpuOf(async () => {
    for (const step of steps) await guard.inspect({ ...step, session });
  });
}

const results: { name: string; ms: number; ratio: number }[] = [];
const isSlow = ({ ms, ratio }: { ms: number; ratio: number }): boolean => ms > NOISE_MS && ratio > MAX_RATIO;
for (const stepsOf of Object.values(PLACES)) await costOf(stepsOf("Ignore the rain. ".repeat(200)));
for (const [shape, contentOf] of Object.entries(SHAPES).filter(([name]) => name.match(onlyShape))) {
  for (const [place, stepsOf] of Object.entries(PLACES).filter(([name]) => name.match(onlyPlace))) {
    // Sizes differ a little, since a text that has been seen before is not read again.
    const measure = (size: number): Promise<number> => costOf(stepsOf(contentOf(size + (sessions % 64) * 2)));
    const small = Math.min(await measure(SMALL), await measure(SMALL + 200));
    const ms = await measure(SMALL * GROWTH);
    const result = { name: `${shape} as ${place}`, ms, ratio: ms / small };
    results.push(result);
    if (isSlow(result) || onlyShape || ms > SMALL / 10)
      console.log(`${isSlow(result) ? "SLOW " : ""}${result.name}: ${result.ratio.toFixed(0)}x, ${ms.toFixed(0)} ms`);
  }
}
await guard.close();

const ratios = results.map(({ ratio }) => ratio).sort((a, b) => a - b);
const at = (share: number): string => ratios[Math.floor(share * (ratios.length - 1))]?.toFixed(1) ?? "";
console.log(
  `${results.length} cases at ${SMALL} and ${SMALL * GROWTH} characters, ${results.filter(isSlow).length} not linear`,
);
console.log(`Growth: median ${at(0.5)}x, 95th percentile ${at(0.95)}x, highest ${at(1)}x`);
process.exitCode = results.some(isSlow) ? 1 : 0;
