import { expect, test } from "vitest";
import { failingRecord, forbidGrowth, lockRecord } from "../../bench/faults/disk.js";
import { withEnv, withGateway } from "../../bench/faults/gateway.js";
import { kills } from "../../bench/faults/kills.js";
import { restarts } from "../../bench/faults/parts.js";
import { NO_POSTGRES, NO_REDIS, postgres, redis } from "../store/servers.js";
import { LIGHT, lacks, shared } from "./program.js";

const NOTHING = { held: 0, blocked: 0, released: 0, unrecorded: 0 };
const gateway = shared(LIGHT);

const failedFor = (cause: RegExp) => ({
  meanwhile: {
    actions: ["hold", "hold"],
    notice: expect.stringMatching(/cannot be written.*nothing to approve/),
    release: 503,
    cleanRequest: "whole",
    faults: expect.arrayContaining([expect.stringMatching(new RegExp(`record.*${cause.source}`))]),
  },
  afterwards: { release: 200, newHold: 200, refusalsInRecord: [200, 200], integrity: { intact: true } },
});

test.skipIf(lacks("prlimit"))("a disk that takes no more is named, and nothing is lost", async () => {
  expect(await failingRecord(gateway(), forbidGrowth, 1)).toMatchObject(failedFor(/disk/));
});

test("so is another process's lock", async () => {
  expect(await failingRecord(gateway(), lockRecord, 2)).toMatchObject(failedFor(/locked/));
});

test("kill -9 under load loses no hold, block or release that was acknowledged", async () => {
  const { acknowledged, lost } = await kills(gateway(), 2);
  for (const count of Object.values(acknowledged)) expect(count).toBeGreaterThan(0);
  expect(lost).toMatchObject(NOTHING);
});

test.skipIf(NO_POSTGRES || NO_REDIS)("nor do PostgreSQL and Redis, when they crash under load", async () => {
  const servers = await Promise.all([postgres(), redis()]);
  const databaseUrl = await servers[0].database();
  const setup = withEnv(LIGHT, { TAINTLINE_DATABASE_URL: databaseUrl, TAINTLINE_REDIS_URL: servers[1].url });
  const seen = await withGateway(setup, (each) => restarts(each, servers, { databaseUrl }, 1));
  expect(seen).toMatchObject({ lost: NOTHING, afterwards: "inspected", exitCode: 0 });
  expect(Object.keys(seen.riskyCalls)).toEqual(["hold"]);
  expect(seen.releases[503]).toBeGreaterThan(0);
  expect(seen.releases[500]).toBeUndefined();
});
