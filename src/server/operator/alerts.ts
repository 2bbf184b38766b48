import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { changedAfter, closeAlert, countOpen, getAlert, listAlerts } from "../../forensics/alerts/table.js";
import { ALERT_STATES, type AlertView, alertPageSchema, alertSchema } from "../../forensics/alerts/views.js";
import { visible } from "../../text/visible.js";
import { Fault } from "../../wire/fault.js";
import { type Context, type Endpoint, endpoint, type Outcome } from "../api/endpoint.js";
import { name } from "../api/schemas.js";
import { settlementSchema, signed } from "../api/settlement.js";
import { found, stream } from "../api/stream.js";
import { flushedDatabase, operatorRoute, watchOf } from "./context.js";

/** The database is asked, not this process, so that alerts from other gateways show too. */
const POLL_MS = 250;
const PING_MS = 15_000;
/** A feed then ends and its client resumes it, so a token that was withdrawn stops reading. */
const FEED_MS = 5 * 60_000;
const ALERTS_PER_POLL = 100;

const revision = z.coerce.number().int().min(0).optional();
const filter = z.strictObject({
  state: z.enum(ALERT_STATES).optional(),
  session: name.optional(),
  before: revision,
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

async function* frames({ gateway, tenant, signal }: Context, start: number): AsyncGenerator<string> {
  const { database } = watchOf(gateway).store;
  const openedAt = performance.now();
  let [after, wroteAt] = [start, openedAt];
  yield `retry: 1000\nid: ${after}\n\n`;
  while (performance.now() - openedAt < FEED_MS) {
    const alerts = await changedAfter(database, tenant, after, ALERTS_PER_POLL);
    if (signal.aborted) return;
    after = alerts.at(-1)?.revision ?? after;
    if (alerts.length > 0 || performance.now() - wroteAt > PING_MS) {
      wroteAt = performance.now();
      const frameOf = (alert: AlertView): string =>
        `event: alert\nid: ${alert.revision}\ndata: ${visible(JSON.stringify(alert))}\n\n`;
      yield alerts.map(frameOf).join("") || ": ping\n\n";
    }
    const waitMs = alerts.length < ALERTS_PER_POLL ? POLL_MS : 0;
    if (!(await sleep(waitMs, true, { signal }).catch(() => false))) return;
  }
}

async function feed(query: { after?: number }, context: Context): Promise<Outcome> {
  const resumed = revision.safeParse(context.visit.request.headers["last-event-id"] || undefined);
  if (resumed.error) throw new Fault(400, "invalid_request", "Last-Event-ID must be an alert's revision");
  const latest = await listAlerts(await flushedDatabase(context), context.tenant, { limit: 1 });
  const after = Math.min(resumed.data ?? query.after ?? latest.revision, latest.revision);
  return stream(context, { "content-type": "text/event-stream", "x-accel-buffering": "no" }, frames(context, after));
}

async function metrics(_: unknown, { gateway, tenant, visit }: Context): Promise<Outcome> {
  const { renderMetrics } = await import("../../forensics/telemetry/metrics.js");
  const { meter, store } = watchOf(gateway);
  const openAlerts = await store.database.read((queries) => countOpen(queries, tenant)).catch(() => undefined);
  const { type, text } = await renderMetrics(meter.of(tenant), { openAlerts, faults: gateway.health().faults.length });
  visit.send(200, type, text);
  return {};
}

export function alertEndpoints(): Endpoint[] {
  const one = async (context: Context): Promise<AlertView> =>
    found(await getAlert(await flushedDatabase(context), context.tenant, context.id), "No alert has this id");
  return [
    endpoint(
      { ...operatorRoute("get", "alerts", "listAlerts", "List alerts"), input: filter, output: alertPageSchema },
      async (query, context) => ({ body: await listAlerts(await flushedDatabase(context), context.tenant, query) }),
    ),
    endpoint(
      { ...operatorRoute("get", "alerts/:id", "getAlert", "Show an alert"), output: alertSchema },
      async (_, context) => ({ body: await one(context) }),
    ),
    endpoint(
      {
        ...operatorRoute("post", "alerts/:id/close", "closeAlert", "Close an alert"),
        ...{ input: settlementSchema, bodyOptional: true, output: alertSchema },
      },
      async (given, context) => {
        const { id } = await one(context);
        const closed = await closeAlert(await flushedDatabase(context), context.tenant, id, signed(given, context));
        if (!closed) throw new Fault(409, "already_settled", "This alert was already closed");
        return { body: closed };
      },
    ),
    endpoint(
      {
        ...operatorRoute("get", "alert-feed", "followAlerts", "Follow alerts as they open, repeat and close"),
        ...{ input: z.strictObject({ after: revision }), produces: ["text/event-stream"] },
      },
      feed,
    ),
    endpoint(
      {
        method: "get",
        operator: true,
        path: "/metrics",
        name: "metrics",
        summary: "Count for Prometheus",
        produces: ["text/plain"],
      },
      metrics,
    ),
  ];
}
