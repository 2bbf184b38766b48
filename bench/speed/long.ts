import { hash, randomBytes } from "node:crypto";
import { reportPage } from "./conversation.js";
import { type Stage, stop } from "./stage.js";
import { figure, median, ms, type Row } from "./table.js";

const TURNS = 300;
/** The turns at either end that are compared. */
const SAMPLE = 40;
const SCREENSHOT_EVERY = 20;
const SCREENSHOT_BYTES = 110_000;
const SENDING = {
  path: "/v1/messages",
  headers: { "x-taintline-session": "long", "x-bench-streamed": "false", "x-bench-call": "true" },
};

function turnAt(page: number): object[] {
  const source = { type: "base64", media_type: "image/png", data: randomBytes(SCREENSHOT_BYTES).toString("base64") };
  const shown = page % SCREENSHOT_EVERY === SCREENSHOT_EVERY - 1 ? [{ type: "image", source }] : [];
  const content = [{ type: "text", text: reportPage(page, 22) }, ...shown];
  return [
    { role: "assistant", content: [{ type: "tool_use", id: `call_${page}`, name: "read_report", input: { page } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: `call_${page}`, content }] },
  ];
}

function bareMs(body: Buffer): number {
  const before = process.cpuUsage();
  JSON.parse(body.toString());
  hash("sha256", body);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** One named session, whose every request carries all of its history and is answered by a call. */
export async function long(stage: Stage): Promise<Row[]> {
  const gateway = await stage.start("taintline");
  const messages: object[] = [{ role: "user", content: "Go through the depots' reports and dashboards." }];
  const turns: { spent: number; bare: number; bytes: number }[] = [];
  for (let page = 0; page < TURNS; page++) {
    messages.push(...turnAt(page));
    const body = Buffer.from(JSON.stringify({ model: "bench", messages }));
    const spent = await stage.processorMs(gateway, () => stage.send(gateway, body, SENDING));
    turns.push({ spent, bare: bareMs(body), bytes: body.length });
  }
  await stop(gateway.child);
  const [early, late] = [turns.slice(SAMPLE / 4, SAMPLE), turns.slice(-SAMPLE)];
  const [first, last] = [early, late].map((some) => median(some.map(({ spent }) => spent))) as [number, number];
  const bare = median(late.map((turn) => turn.bare));
  return [
    {
      work: `Processor time for a late turn of ${TURNS}, at ${figure((turns.at(-1)?.bytes ?? 0) / 1e6)} MB with screenshots`,
      ours: ms(last),
      beside: `an early turn ${ms(first)}, a bare parse and hash ${ms(bare)}`,
      ratio: figure((last - first) / bare),
      target: "an early turn and twice that",
      met: last <= first + 2 * bare,
    },
  ];
}
