import type { Config } from "../core/config.js";
import type { Gateway } from "../core/gateway.js";
import { openGateway, type Parts } from "../gateway.js";
import { discardingStore } from "../store/discard.js";

/** Nobody is waiting on a request, and a result should not depend on how busy the machine is. */
const DEADLINE_MS = 60 * 60 * 1000;

/** Lends `work` a gateway that records nothing and never opens the data folder. */
export async function withOfflineGateway<T>(
  config: Config,
  work: (gateway: Gateway) => Promise<T>,
  scoreCacheDir?: string,
  parts: Pick<Parts, "callJudge"> = {},
): Promise<T> {
  const offline: Config = {
    ...config,
    dataDir: undefined,
    databaseUrl: undefined,
    redisUrl: undefined,
    detectors: { ...config.detectors, deadlineMs: DEADLINE_MS },
    calls: { ...config.calls, waitForOperatorMs: 0 },
  };
  const gateway = await openGateway(offline, { ...parts, store: discardingStore(), scoreCacheDir });
  try {
    return await work(gateway);
  } finally {
    await gateway.close();
  }
}
