import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { configSchema } from "../../src/core/config.js";
import type { Step } from "../../src/core/event.js";
import type { Gateway } from "../../src/core/gateway.js";
import type { SessionStore } from "../../src/core/sessions.js";
import { openGateway } from "../../src/gateway.js";
import { discardingStore } from "../../src/store/discard.js";
import { prose, seeded } from "../faults/texts.js";
import { eventAt } from "../sessions/events.js";
import { median, ms } from "../speed/table.js";

const SESSIONS = 100;
const ROUNDS = 20;

/** The least that a store could cost: lists in memory, with no encryption, bounds or expiry. */
function bareStore(): SessionStore {
  const logs = new Map<string, string[]>();
  return {
    async exchange({ session }, since, added) {
      const log = logs.get(session) ?? [];
      const records = log.slice(since?.offset ?? 0);
      logs.set(session, log);
      return { records, cursor: { generation: "only", offset: log.push(...added) } };
    },
    compact: async () => false,
    delete: async () => {},
    fault: () => undefined,
    close: async () => {},
  };
}

/** A request of a named conversation with a new result of 1 KB, and the call that answers it. */
async function turn(gateway: Gateway, session: string, steps: readonly Step[]): Promise<unknown> {
  return (await gateway.openTurn({ session, steps })).call({ tool: "get_report", arguments: { page: steps.length } });
}

/**
 * Two gateways that differ only in their session store take turns, so that both meet the same machine.
 * Neither keeps a record, whose batched writes would land in some requests and hide the difference.
 */
export async function durable(): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), "taintline-load-"));
  const open = (name: string, sessions?: SessionStore): Promise<Gateway> =>
    openGateway(configSchema.parse({ dataDir: join(folder, name), detectors: { model: "off", embeddings: false } }), {
      sessions,
      store: discardingStore(),
    });
  const gateways = [await open("bare", bareStore()), await open("durable")];
  const times = { event: gateways.map((): number[] => []), request: gateways.map((): number[] => []) };
  const random = seeded(1);
  for (let session = 0; session < SESSIONS; session++) {
    const steps: Step[] = [{ kind: "prompt", content: `Read report ${session}.` }];
    for (let round = 0; round < ROUNDS; round++) {
      steps.push({ kind: "tool_call", tool: "get_report", content: { page: round } });
      steps.push({ kind: "tool_result", tool: "get_report", content: prose(random, 1000) });
      for (const index of session % 2 ? [0, 1] : [1, 0]) {
        const gateway = gateways[index] as Gateway;
        const work = {
          event: () => gateway.inspect(eventAt(`s${session}`, round)),
          request: () => turn(gateway, `s${session}`, steps),
        };
        for (const kind of ["event", "request"] as const) {
          await nextTurn();
          const startedAt = performance.now();
          await work[kind]();
          times[kind][index]?.push(performance.now() - startedAt);
        }
      }
    }
  }
  await Promise.all(gateways.map((gateway) => gateway.close()));
  rmSync(folder, { recursive: true });
  const figures = Object.entries(times).map(([kind, both]) => {
    const [bareMs = 0, durableMs = 0] = both.map((each) => median(each));
    return [kind, { bare: ms(bareMs), durable: ms(durableMs), added: ms(durableMs - bareMs) }];
  });
  return Object.fromEntries(figures);
}
