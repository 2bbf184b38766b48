import type { Config } from "./core/config.js";
import type { Detector, Models } from "./core/detection.js";
import { DEFAULT_TENANT } from "./core/event.js";
import type { Gateway, Tenancy } from "./core/gateway.js";
import type { CallJudge } from "./core/judge.js";
import type { KeyPolicy } from "./core/key-policy.js";
import { memoised } from "./core/memoised.js";
import type { SessionStore } from "./core/sessions.js";
import type { Store } from "./core/store.js";
import { type JudgeProvider, type Judges, openJudges } from "./detect/judge/index.js";
import { startModels } from "./detect/model/index.js";
import { createScanner } from "./detect/scanner/index.js";
import { loadShellParser } from "./effects/index.js";
import type { Console, Surroundings, Watch } from "./forensics/alerts/watch.js";
import { Engine } from "./guard/engine/engine.js";
import type { Runtime } from "./guard/runtime.js";
import { type View, viewOf } from "./guard/view.js";
import { Adjustments, adjusted } from "./policy/adjustments.js";
import { checkKeys, keyPolicy } from "./policy/keys.js";
import { loadPolicy, type Policy } from "./policy/policy.js";
import type { SqlStore } from "./store/open.js";

export interface Parts {
  readonly store?: Store;
  readonly sessions?: SessionStore;
  readonly models?: Models;
  readonly scoreCacheDir?: string;
  readonly detectors?: readonly Detector[];
  readonly judgeProvider?: JudgeProvider;
  /** Answers about calls in place of any other judge. */
  readonly callJudge?: CallJudge;
  /** Where alerts, and failures behind the requests, are printed. */
  readonly console?: Console;
  /** Its callers are in this process, and wait for as long as reading takes. */
  readonly isPatient?: boolean;
}

/** What is the same through every tenant's view. */
type Whole = Omit<OpenGateway, keyof View | "config" | "runtime" | "engine">;

export type OpenGateway = Gateway & {
  readonly runtime: Runtime;
  readonly engine: Engine;
  readonly watch?: Watch;
  readonly adjustments: Adjustments;
};

// These load their libraries only when they are needed, which keeps short commands quick.
async function storeFor(config: Config): Promise<Store> {
  return (await import("./store/open.js")).openStore(config);
}

async function sessionsFor(config: Config, opening: Store | Promise<Store>): Promise<SessionStore> {
  const { openSessions } = await import("./store/sessions/open.js");
  const store = await opening;
  return openSessions(config, (store as Partial<SqlStore>).database);
}

async function watchFor(store: Store, surroundings: Surroundings): Promise<Watch | undefined> {
  if (!("database" in store)) return undefined;
  return (await import("./forensics/alerts/watch.js")).Watch.start(store as SqlStore, surroundings);
}

export async function openGateway(config: Config, parts: Parts = {}): Promise<OpenGateway> {
  const judges = new Map<string, Judges>();
  // Policies with the same judge share its rate limit and its answers, which also outlast a reload.
  const judgesOf = memoised(({ config: { judge } }: Policy): Judges => {
    const name = JSON.stringify(judge, Object.keys(judge).sort());
    const opened =
      judges.get(name) ?? openJudges(judge, parts.judgeProvider, (tenant, use) => watch?.meter.countJudge(tenant, use));
    judges.set(name, opened);
    return opened;
  });
  const checkedPolicy = async (settings: Config): Promise<Policy> => {
    const loaded = await loadPolicy(settings);
    judgesOf(loaded);
    checkKeys(loaded, judgesOf);
    return loaded;
  };
  let policy = await checkedPolicy(config);
  const storing = parts.store ?? storeFor(config);
  const opening = [
    parts.models ?? startModels(config.detectors, { scoreCacheDir: parts.scoreCacheDir }),
    storing,
    parts.sessions ?? sessionsFor(config, storing),
  ] as const;
  const common: Runtime["common"] = { uninspectedPasses: 0, unrecorded: new Set() };
  const surroundings = { config: () => policy.config, port: () => common.own?.port, console: parts.console };
  const watching = Promise.resolve(storing).then((store) => watchFor(store, surroundings));
  const [models, store, sessions, watch] = await Promise.all([...opening, watching, loadShellParser()]).catch(
    async (error: unknown) => {
      await watching.then((watch) => watch?.close()).catch(() => undefined);
      await Promise.allSettled(opening.map(async (part) => (await part).close()));
      throw error;
    },
  );
  const adjustments = new Adjustments(store);
  await adjustments.follow(config);
  const scanner = createScanner({ models, config, detectors: parts.detectors });
  const shared = {
    watch,
    store,
    sessions,
    embedder: models.embedder,
    intent: models.intent,
    common,
  };
  const views = new Map<string, OpenGateway>();

  const whole: Whole = {
    forTenant,
    watch,
    adjustments,
    protect(own) {
      common.own = own;
    },
    async reload(next) {
      // What was started with these cannot change without a restart.
      const { dataDir, databaseUrl, redisUrl, record, detectors, judge, server } = config;
      const checked = await checkedPolicy({
        ...next,
        dataDir,
        databaseUrl,
        redisUrl,
        record,
        detectors,
        judge,
        server,
      });
      await adjustments.follow(next);
      policy = checked;
    },
    health() {
      const faults = [
        store.fault() ?? adjustments.fault,
        sessions.fault(),
        models.healthy() ? undefined : "The model process is down",
      ];
      return { faults: faults.filter((fault) => fault !== undefined), uninspectedPasses: common.uninspectedPasses };
    },
    async close() {
      await Promise.all(common.unrecorded);
      for (const { engine } of views.values()) engine.close();
      await Promise.all([watch?.close(), adjustments.close()]);
      await Promise.all([models.close(), store.close(), sessions.close()]);
    },
  };

  function runtimeFor(tenant: string, way: Tenancy["way"], own: KeyPolicy): Runtime {
    const derive = memoised((base: Policy) => keyPolicy(base, own));
    const hasOwn = Object.values(own).some((value) => value !== undefined);
    const current = (): Policy => adjusted(hasOwn ? derive(policy) : policy, adjustments.of(tenant));
    const callJudgeOf = memoised((opened: Judges) => parts.callJudge ?? opened.callJudge(tenant));
    return {
      ...shared,
      tenant,
      way,
      scanner(content, context) {
        const settings = { config: current().config, judge: judgesOf(current()).judge };
        return scanner(content, { ...context, tenant, ...(parts.isPatient && { waitUntil: Infinity }) }, settings);
      },
      get judge() {
        return judgesOf(current()).judge;
      },
      get callJudge() {
        return callJudgeOf(judgesOf(current()));
      },
      get policy() {
        return current();
      },
    };
  }

  function forTenant({ tenant, way, ...own }: Tenancy): OpenGateway {
    const name = JSON.stringify([way, tenant, own]);
    const known = views.get(name);
    if (known) return known;
    const runtime = runtimeFor(tenant, way, own);
    const engine = new Engine(runtime);
    const view = {
      ...{ ...whole, ...viewOf(engine), runtime, engine },
      get config() {
        return runtime.policy.config;
      },
    };
    views.set(name, view);
    return view;
  }

  return forTenant({ tenant: DEFAULT_TENANT });
}
