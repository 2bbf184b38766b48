import { isIPv6 } from "node:net";
import type { Config } from "../../core/config.js";
import type { DecisionEntry } from "../../core/store.js";
import { REPEATED } from "../../holds/repeats.js";
import type { Schedule } from "../../store/integrity/schedule.js";
import type { SqlStore } from "../../store/open.js";
import { Meter } from "../telemetry/meter.js";
import { traceDecision } from "../telemetry/spans.js";
import { raisesAlert, sightingOf } from "./alert.js";
import type { AlertDesk } from "./desk.js";
import { type HeldCall, heldCallOf, wantsHolds } from "./notice.js";

export interface Console {
  alert(line: string): void;
  problem(line: string): void;
}

export interface Surroundings {
  config(): Config;
  /** The gateway's port, once it listens. */
  port(): number | undefined;
  /** Without one, alerts are not printed and problems become process warnings. */
  readonly console?: Console;
}

function gatewayUrlOf({ alerts, server }: Config, port: number | undefined): string | undefined {
  if (alerts.gatewayUrl || port === undefined) return alerts.gatewayUrl;
  const host = server.host === "0.0.0.0" || server.host === "::" ? "127.0.0.1" : server.host;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Follows a gateway's decisions, to count, trace and raise alerts. Each part is loaded when it is first needed. */
export class Watch {
  readonly meter = new Meter();
  #desk?: Promise<AlertDesk>;
  #schedule?: Schedule;

  private constructor(
    readonly store: SqlStore,
    private readonly surroundings: Surroundings,
  ) {}

  static async start(store: SqlStore, surroundings: Surroundings): Promise<Watch> {
    const watch = new Watch(store, surroundings);
    const config = surroundings.config();
    if (config.checkpoints.file || Object.values(config.retention).some(Boolean)) {
      const { startSchedule } = await import("../../store/integrity/schedule.js");
      watch.#schedule = startSchedule(store, config, watch.#report);
    }
    return watch;
  }

  see(entry: DecisionEntry): void {
    const { tenant, decision } = entry;
    this.meter.count(entry);
    traceDecision(entry);
    if (!raisesAlert(decision, this.surroundings.config().alerts)) return;
    this.#desk = Promise.all([this.#desk ?? this.#openDesk(), this.#heldCalls(entry)]).then(([desk, holds]) => {
      desk.raise(tenant, sightingOf(entry, decision), decision.id, holds);
      return desk;
    });
  }

  /** Writes the records and alerts that are waiting, so that a query sees them. */
  async flush(): Promise<void> {
    await this.store.flush();
    await (await this.#desk)?.flush();
  }

  /** Call it before the store is closed. */
  async close(): Promise<void> {
    await Promise.all([this.#schedule?.stop(), this.#desk?.then((desk) => desk.close())]);
  }

  readonly #report = (problem: string): void => {
    const { console } = this.surroundings;
    if (console) console.problem(problem);
    else process.emitWarning(problem, "TaintlineWarning");
  };

  /** The call that a decision has newly held, if a webhook is to hear of it. */
  async #heldCalls({ tenant, decision: { id, gate, action, findings } }: DecisionEntry): Promise<HeldCall[]> {
    const isNew = gate === "call" && action === "hold" && !findings.some(({ category }) => category === REPEATED);
    if (!isNew || !this.surroundings.config().alerts.webhooks.some(wantsHolds)) return [];
    const hold = await this.store.getHold(tenant, id).catch(() => undefined);
    return hold ? [heldCallOf(hold)] : [];
  }

  async #openDesk(): Promise<AlertDesk> {
    const { config, port, console } = this.surroundings;
    return new (await import("./desk.js")).AlertDesk(this.store.database, {
      settings: () => config().alerts,
      gatewayUrl: () => gatewayUrlOf(config(), port()),
      print: console?.alert,
      report: this.#report,
      delivered: (tenant, succeeded) => this.meter.countDelivery(tenant, succeeded),
    });
  }
}
