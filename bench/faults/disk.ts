import { closeSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { type Gateway, run, until } from "./gateway.js";
import { plainRequest } from "./load.js";
import { riskyCall } from "./promises.js";
import { seeded } from "./texts.js";

/** Breaks the record's writes, and resolves to what mends them. */
export type Breakage = (gateway: Gateway) => Promise<() => unknown>;

/** Gives the gateway a small disk that only it can see. Linux only. */
export function onSmallDisk({ dataDir }: Gateway): string[] {
  return ["unshare", "-rm", "sh", "-c", 'mkdir "$0" && mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"', dataDir];
}

/** Only for a gateway `onSmallDisk`. */
export const fillDisk: Breakage = async ({ pid, dataDir }) => {
  const filler = `/proc/${pid}/root${dataDir}/filler`;
  const file = openSync(filler, "w");
  try {
    for (let page = 0; page < 4096; page++) writeSync(file, Buffer.alloc(4096));
  } catch {
    // It is full.
  }
  closeSync(file);
  return () => rmSync(filler);
};

/** Needs no privilege. Writes fail as on a full disk, with another error code. */
export const forbidGrowth: Breakage = async ({ pid }) => {
  const limit = (bytes: string): Promise<unknown> => run("prlimit", ["--pid", `${pid}`, `--fsize=${bytes}:`]);
  await limit("0");
  return () => limit("unlimited");
};

export const lockRecord: Breakage = async ({ dataDir }) => {
  const other = new Libsql(join(dataDir, "record.db"));
  other.exec("pragma busy_timeout = 10000; begin immediate");
  return () => other.exec("rollback");
};

/** What clients see while the record cannot be written, and what it holds once it can. */
export async function failingRecord(gateway: Gateway, breakage: Breakage, seed = 1): Promise<object> {
  const random = seeded(seed);
  const earlier = await riskyCall(gateway, random);
  gateway.log = "";
  const mend = await breakage(gateway);
  const waitsMs: number[] = [];
  const refuse = async (): ReturnType<typeof riskyCall> => {
    const startedAt = performance.now();
    return riskyCall(gateway, random).finally(() => waitsMs.push(Math.round(performance.now() - startedAt)));
  };
  const first = await until("a hold cannot be stored", async () => {
    const decision = await refuse();
    return decision.findings.some(({ category }) => category === "record_failure") ? decision : undefined;
  });
  const second = await refuse();
  const meanwhile = {
    actions: [first.action, second.action],
    notice: second.notice,
    release: (await gateway.operator(`/holds/${earlier.id}/release`, {})).status,
    cleanRequest: await plainRequest(gateway),
    faults: (await gateway.health()).faults,
  };
  await until("the log names the fault", () => gateway.log.includes('"msg":"The record cannot be written'));
  await mend();
  await gateway.recovered();
  const statusOf = async (path: string, body?: object): Promise<number> => (await gateway.operator(path, body)).status;
  const afterwards = {
    release: await statusOf(`/holds/${earlier.id}/release`, {}),
    newHold: await statusOf(`/holds/${(await riskyCall(gateway, random)).id}`),
    refusalsInRecord: [await statusOf(`/records/${first.id}`), await statusOf(`/records/${second.id}`)],
    integrity: JSON.parse((await gateway.operator("/integrity")).text),
  };
  return { waitsMs: waitsMs.slice(-2), meanwhile, afterwards };
}
