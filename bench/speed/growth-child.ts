// Does one kind of work at one size, and prints its cost. A process for each, so that none has another's caches.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Gateway } from "../../src/core/gateway.js";
import { fill } from "../record/fill.js";
import { eventAt } from "../sessions/events.js";
import { bodyOf, history, longReport, REQUEST, reading, reportPage } from "./conversation.js";
import type { Cost, Growing } from "./growth.js";

const [dist, kind, size] = process.argv.slice(2) as [string, Growing, string];
const built = <Module>(path: string): Promise<Module> => import(`${dist}/${path}.js`);
const { configSchema } = await built<typeof import("../../src/core/config.js")>("core/config");
const { openGateway } = await built<typeof import("../../src/gateway.js")>("gateway");
const { openStore } = await built<typeof import("../../src/store/open.js")>("store/open");
const { parseBody } = await built<typeof import("../../src/server/http/body.js")>("server/http/body");
const { chatSteps } = await built<typeof import("../../src/wire/chat/request.js")>("wire/chat/request");
const { Forensics } = await built<typeof import("../../src/forensics/forensics.js")>("forensics/forensics");

const dataDir = mkdtempSync(join(tmpdir(), "taintline-bench-"));
const config = configSchema.parse({ dataDir, detectors: { model: "off", embeddings: false } });
const store = await openStore(config);
const gateway: Gateway = await openGateway(config, { store });

async function request(body: Buffer): Promise<void> {
  const { value } = await parseBody(body, undefined);
  const turn = await gateway.openTurn({ steps: chatSteps(value).map(({ step }) => step) });
  if (turn.decisions.some((decision) => decision?.status === "uninspected")) throw new Error("A step was not read");
  await turn.call({ tool: "read_report", arguments: { page: 99 } });
}

/** Each prepares its input, and gives the work to be measured. `serial` sets the texts of one run apart. */
const WORK: Record<Growing, (size: number, serial: number) => Promise<() => Promise<unknown>>> = {
  async body(size, serial) {
    const body = bodyOf("text", [REQUEST, ...reading(serial, longReport(serial, size))]);
    return () => request(body);
  },
  async history(size, serial) {
    const body = bodyOf(
      "text",
      history(size, (page) => reportPage(serial * 10_000 + page)),
    );
    return () => request(body);
  },
  sessions: async (size, serial) => async () => {
    for (let session = 0; session < size; session++)
      for (let index = 0; index < 6; index++) await gateway.inspect(eventAt(`s${serial}-${session}`, index));
  },
  async records(size) {
    await fill(store.database, size);
    return () => new Forensics(store).complete("default", { campaigns: true });
  },
};

/** What is left after a collection. */
async function keptBytes(): Promise<number> {
  await store.flush();
  // The second collects what the finalisers of the first let go.
  for (const _ of [1, 2]) await sleep(10).then(globalThis.gc as () => void);
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

// Compiles the code, whose cost would otherwise flatter the ratio.
const WARM_UP = { body: 100_000, history: 100_000, sessions: 60, records: 0 };
if (WARM_UP[kind] > 0) for (const serial of [1, 2, 3]) await (await WORK[kind](WARM_UP[kind], serial))();

const work = await WORK[kind](Number(size), 4);
const [bytesBefore, msBefore] = [await keptBytes(), cpuMs()];
await work();
await store.flush();
const ms = cpuMs() - msBefore;
const cost: Cost = { ms, bytes: (await keptBytes()) - bytesBefore };
console.log(JSON.stringify(cost));
await gateway.close();
rmSync(dataDir, { recursive: true });
