import { execFile } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { Stage } from "./stage.js";
import { figure, ms, type Row } from "./table.js";

const SMALL = {
  body: { size: 300_000, name: "body, from 300 KB" },
  history: { size: 300_000, name: "history, from 300 KB" },
  sessions: { size: 100, name: "sessions, from 100" },
  records: { size: 5000, name: "records to index, from 5,000" },
};
const FACTOR = 10;
const LIMIT = 11;
const CHILD = [
  "--expose-gc",
  "--no-flush-bytecode",
  "--import",
  import.meta.resolve("tsx"),
  fileURLToPath(new URL("growth-child.ts", import.meta.url)),
];

export type Growing = keyof typeof SMALL;

export interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

const shown = (cost: Cost): string => `${ms(cost.ms)}, ${figure(cost.bytes / 1e6)} MB`;

export async function growth({ dist }: Stage): Promise<Row[]> {
  const costOf = async (kind: string, size: number): Promise<Cost> => {
    const words = [...CHILD, pathToFileURL(dist).href, kind, String(size)];
    return JSON.parse((await promisify(execFile)(process.execPath, words)).stdout);
  };
  const rows: Row[] = [];
  for (const [kind, { size, name }] of Object.entries(SMALL)) {
    const [small, large] = [await costOf(kind, size), await costOf(kind, size * FACTOR)];
    const [time, memory] = [large.ms / small.ms, large.bytes / small.bytes];
    rows.push({
      work: `Ten times the ${name}`,
      ours: shown(large),
      beside: `itself ${shown(small)}`,
      ratio: `time ${figure(time)}, memory ${figure(memory)}`,
      target: `${LIMIT} times`,
      met: time <= LIMIT && large.bytes <= LIMIT * small.bytes,
    });
  }
  return rows;
}
