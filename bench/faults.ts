/**
 * Load and faults against the built program, on loopback: `npm run build && npx tsx bench/faults.ts RUN...`.
 * bench/README.md describes each run. test/faults has their short forms, and says what the figures must be.
 */
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startPostgres, startRedis } from "../test/store/server-programs.js";
import { drain, slowClients, upstreamResets, vanishingClients } from "./faults/connections.js";
import { failingRecord, fillDisk, lockRecord, onSmallDisk } from "./faults/disk.js";
import { type Gateway, type Setup, withEnv, withGateway } from "./faults/gateway.js";
import { kills } from "./faults/kills.js";
import { LIMITS, tryLimit } from "./faults/limits.js";
import { concurrentStreams, floodModel, plainRequest } from "./faults/load.js";
import { hangingJudge, judgedByProvider, modelCrashes, restarts } from "./faults/parts.js";
import { soak } from "./faults/soak.js";

const BUILT: Setup = { program: [fileURLToPath(new URL("../dist/cli/main.js", import.meta.url))] };
const NO_MODEL = withEnv(BUILT, { TAINTLINE_DETECTORS_MODEL: "off", TAINTLINE_DETECTORS_EMBEDDINGS: "false" });
const CAPPED = withEnv(BUILT, { NODE_OPTIONS: "--max-old-space-size=1024" });

async function servers(): Promise<object> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  try {
    const databaseUrl = await postgres.database();
    const shared = withEnv(BUILT, { TAINTLINE_DATABASE_URL: databaseUrl, TAINTLINE_REDIS_URL: redis.url });
    return await withGateway(shared, (gateway) => restarts(gateway, [postgres, redis], { databaseUrl }, 10));
  } finally {
    for (const server of [postgres, redis]) await server.stop().then(() => rmSync(server.cwd, { recursive: true }));
  }
}

/** Each limit gets a gateway of its own, so that its memory is that limit's alone. */
async function limits(): Promise<undefined> {
  for (const [name, limit] of Object.entries(LIMITS)) {
    if (!name.includes(process.env.LIMIT ?? "")) continue;
    const trials = await withGateway(CAPPED, async (gateway) => ({
      over: await tryLimit(gateway, limit, limit.most + 1),
      at: await tryLimit(gateway, limit, limit.most),
      serverMB: Math.round((await gateway.processes()).server),
      afterwards: await plainRequest(gateway),
    }));
    console.log(name, JSON.stringify(trials));
  }
}

async function clients(gateway: Gateway): Promise<object> {
  await vanishingClients(gateway, 200);
  return slowClients(gateway, 200);
}

const RUNS: Record<string, () => Promise<unknown>> = {
  streams: () => withGateway(BUILT, (gateway) => concurrentStreams(gateway, 1000, 50_000, true)),
  requests: () => withGateway(NO_MODEL, (gateway) => concurrentStreams(gateway, 5000, 100)),
  bodies: () => withGateway(CAPPED, (gateway) => concurrentStreams(gateway, 2000, 200_000)),
  flood: () => withGateway(BUILT, (gateway) => floodModel(gateway, Number(process.env.PROMPTS ?? 1000), 10_000)),
  soak: () => withGateway(BUILT, (gateway) => soak(gateway, Number(process.env.MINUTES ?? 20), 15)),
  kill: () => withGateway(NO_MODEL, (gateway) => kills(gateway, 100)),
  disk: () => withGateway({ ...BUILT, launcher: onSmallDisk }, (gateway) => failingRecord(gateway, fillDisk)),
  lock: () => withGateway(BUILT, (gateway) => failingRecord(gateway, lockRecord)),
  model: () => withGateway(BUILT, (gateway) => modelCrashes(gateway, 8)),
  judge: () => withGateway(judgedByProvider(BUILT), (gateway) => hangingJudge(gateway, 50)),
  upstream: () => withGateway(BUILT, (gateway) => upstreamResets(gateway, 500)),
  clients: () => withGateway(withEnv(BUILT, { TAINTLINE_CLIENT_TIMEOUT_MS: "5000" }), clients),
  drain: () => withGateway(BUILT, (gateway) => drain(gateway, 200, true)),
  servers,
  limits,
};

// So that the gateways are ended too.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
const names = process.argv.slice(2);
if (names.length === 0 || names.some((name) => !Object.hasOwn(RUNS, name))) {
  console.error(`Name one or more runs: ${Object.keys(RUNS).join(", ")}`);
  process.exit(2);
}
for (const name of names) console.dir({ [name]: (await RUNS[name]?.()) ?? "done" }, { depth: null });
