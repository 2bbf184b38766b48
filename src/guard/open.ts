import type { Config } from "../core/config.js";
import type { Detector } from "../core/detection.js";
import type { Gateway } from "../core/gateway.js";
import type { Store } from "../core/store.js";
import { createJudge, type JudgeProvider } from "../detect/judge/index.js";
import { startModels } from "../detect/model/index.js";
import { createScanner } from "../detect/scanner.js";
import { loadShellParser } from "../flow/effects/index.js";
import { loadPolicy } from "../policy/policy.js";
import { openStore } from "../store/open.js";
import { createApprovals } from "./approvals.js";
import { Events } from "./events.js";
import type { Runtime } from "./runtime.js";
import { Turns } from "./turn.js";

export interface Parts {
  readonly store?: Store;
  readonly scoreCacheDir?: string;
  readonly detectors?: readonly Detector[];
  readonly judgeProvider?: JudgeProvider;
}

export async function openGateway(config: Config, parts: Parts = {}): Promise<Gateway & { readonly runtime: Runtime }> {
  const policy = await loadPolicy(config);
  const judge = createJudge(config.judge, parts.judgeProvider);
  const starting = startModels(config.detectors, { scoreCacheDir: parts.scoreCacheDir });
  const opening = parts.store ?? openStore(config);
  const [models, store] = await Promise.all([starting, opening, loadShellParser()]).catch(async (error: unknown) => {
    await Promise.allSettled([starting, opening].map(async (part) => (await part).close()));
    throw error;
  });
  const scanner = createScanner({ models, judge, detectors: parts.detectors, config });
  const runtime: Runtime = { policy, store, scanner, embedder: models.embedder, judge, uninspectedPasses: 0 };
  const events = new Events(runtime);
  const turns = new Turns(runtime);

  return {
    runtime,
    get config() {
      return runtime.policy.config;
    },
    approvals: createApprovals(store),
    inspect: (event) => events.inspect(event),
    inspectOnce: (steps) => events.inspectOnce(steps),
    forget: (session) => events.forget(session),
    openTurn: (request) => turns.open(request),
    protect(own) {
      runtime.own = own;
    },
    async reload(next) {
      // What was started with these cannot change without a restart.
      const { dataDir, record, detectors, judge, server } = config;
      runtime.policy = await loadPolicy({ ...next, dataDir, record, detectors, judge, server });
      turns.transcripts.clear();
    },
    health() {
      const faults = [store.fault(), models.healthy() ? undefined : "The model process is down"];
      return { faults: faults.filter((fault) => fault !== undefined), uninspectedPasses: runtime.uninspectedPasses };
    },
    async close() {
      await Promise.all([models.close(), store.close()]);
    },
  };
}
