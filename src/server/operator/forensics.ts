import type { Logger } from "pino";
import type { Gateway } from "../../core/gateway.js";
import { campaignNamed, listCampaigns } from "../../forensics/campaigns/list.js";
import { lineOf } from "../../forensics/entries.js";
import { exportLines } from "../../forensics/export.js";
import { Forensics } from "../../forensics/forensics.js";
import { settledHolds } from "../../forensics/holds.js";
import { overviewOf } from "../../forensics/overview.js";
import * as queries from "../../forensics/queries.js";
import { buildReport } from "../../forensics/report/build.js";
import { REPORT_POLICY, renderReport } from "../../forensics/report/render.js";
import { findRecords, findSessions, reading } from "../../forensics/search.js";
import { entryById, timelineOf } from "../../forensics/timeline.js";
import * as views from "../../forensics/views.js";
import type { OpenGateway } from "../../gateway.js";
import type { SqlStore } from "../../store/open.js";
import { visible } from "../../text/visible.js";
import { Fault } from "../../wire/fault.js";
import { type Context, type Endpoint, endpoint, type Outcome } from "../api/endpoint.js";
import { download, found, stream } from "../api/stream.js";
import { watchOf } from "./context.js";
import { keyNeedOf } from "./tenant.js";

const PING_MS = 15_000;
/** A feed then ends and its client resumes it, so a token that was withdrawn stops reading. */
const FEED_MS = 5 * 60_000;

const opened = new WeakMap<object, Forensics>();

function storeOf(gateway: Gateway): Partial<SqlStore> {
  return (gateway as Partial<OpenGateway>).runtime?.store ?? {};
}

/** Keeps the record indexed until `stopping`, and lets the routes below read it. */
export function startForensics(gateway: Gateway, stopping: AbortSignal, log: Logger): void {
  const store = storeOf(gateway);
  const { database, flush } = store;
  if (!database) return;
  const forensics = new Forensics({ database, flush, embedder: (gateway as OpenGateway).runtime.embedder }, stopping);
  opened.set(store, forensics);
  void forensics.keepUp((error) => log.warn({ err: error }, "The record's index has fallen behind"));
}

export function forensicsOf({ gateway }: Context): Forensics {
  return found(opened.get(storeOf(gateway)), "This gateway keeps no record");
}

export async function* withLineEnds(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) yield `${line}\n`;
}

async function* events(context: Context, after: number): AsyncGenerator<string> {
  const openedAt = performance.now();
  let wroteAt = openedAt;
  // The id lets a client that is cut off before its first record resume from here.
  yield `retry: 1000\nid: ${after}\n\n`;
  for await (const records of forensicsOf(context).feed(context.tenant, after, context.signal)) {
    const now = performance.now();
    if (context.signal.aborted || now - openedAt > FEED_MS) return;
    if (records.length === 0 && now - wroteAt < PING_MS) continue;
    wroteAt = now;
    const frames = records.map(
      (line) => `event: record\nid: ${line.sequence}\ndata: ${visible(JSON.stringify(line))}\n\n`,
    );
    yield frames.join("") || ": ping\n\n";
  }
}

async function feed(query: { after?: number }, context: Context): Promise<Outcome> {
  const resumed = queries.feedQuerySchema.safeParse({
    after: context.visit.request.headers["last-event-id"] || undefined,
  });
  if (resumed.error) throw new Fault(400, "invalid_request", "Last-Event-ID must be a record's sequence");
  const after = await forensicsOf(context).startOfFeed(context.tenant, resumed.data.after ?? query.after);
  return stream(context, { "content-type": "text/event-stream", "x-accel-buffering": "no" }, events(context, after));
}

async function report(query: queries.ReportQuery, context: Context): Promise<Outcome> {
  const { format = "html" } = query;
  await forensicsOf(context).complete(context.tenant);
  const scope = await forensicsOf(context).recent(context.tenant, { campaigns: true });
  const built = found(await buildReport(scope, query), "No session has this name");
  const headers = download(
    format === "html" ? "text/html" : "application/json",
    `taintline-report.${format}`,
    REPORT_POLICY,
  );
  return stream(context, headers, renderReport(built, format));
}

export function forensicsEndpoints(): Endpoint[] {
  const get = (path: string, name: string, summary: string): Omit<Endpoint, "run" | "input"> => ({
    ...{ method: "get", operator: true, path: `/api/v1/${path}`, name, summary },
  });
  const recent = (context: Context, campaigns = false): ReturnType<Forensics["recent"]> =>
    forensicsOf(context).recent(context.tenant, { campaigns });
  return [
    endpoint(
      {
        ...get("overview", "overview", "Count a period's decisions"),
        input: queries.overviewQuerySchema,
        output: views.overviewSchema,
      },
      async (query, context) => {
        const scope = await recent(context);
        const overview = await reading(scope, (index) => overviewOf(index, scope.tenant, query));
        const judge = watchOf(context.gateway).meter.of(scope.tenant).judgeTotal;
        return { body: { ...overview, profile: context.gateway.config.profile, judge, clientKey: keyNeedOf(context) } };
      },
    ),
    endpoint(
      {
        ...get("records", "searchRecords", "Search the record, newest first"),
        input: queries.recordQuerySchema,
        output: views.recordPageSchema,
      },
      async (query, context) => {
        const page = await findRecords(await recent(context, query.campaign !== undefined), query);
        return { body: { records: page.found.toReversed().map(lineOf), next: page.next } };
      },
    ),
    endpoint(
      { ...get("records/:id", "getRecord", "Show a decision with its evidence"), output: views.entrySchema },
      async (_, context) => {
        const scope = await recent(context);
        return {
          body: found(
            await reading(scope, (index) => entryById(index, scope.tenant, context.id)),
            "No record has this id",
          ),
        };
      },
    ),
    endpoint(
      {
        ...get("sessions", "listSessions", "List sessions with their verdicts"),
        input: queries.sessionQuerySchema,
        output: views.sessionPageSchema,
      },
      async (query, context) => ({ body: await findSessions(await recent(context), query) }),
    ),
    endpoint(
      {
        ...get("timeline", "getTimeline", "Show a session's verdict, graph and timeline"),
        input: queries.timelineQuerySchema,
        output: views.timelineSchema,
      },
      async (query, context) => ({
        body: found(await timelineOf(await recent(context, true), query), "No session has this name"),
      }),
    ),
    endpoint(
      {
        ...get("settled-holds", "listSettledHolds", "List what became of holds, with who decided, when and why"),
        input: queries.settledQuerySchema,
        output: views.heldPageSchema,
      },
      async (query, context) => ({ body: await settledHolds(await recent(context), query) }),
    ),
    endpoint(
      {
        ...get("campaigns", "listCampaigns", "List campaigns, the one seen last first"),
        input: queries.campaignQuerySchema,
        output: views.campaignPageSchema,
      },
      async (query, context) => {
        const scope = await recent(context, true);
        return { body: await reading(scope, (index) => listCampaigns(index, scope.tenant, query)) };
      },
    ),
    endpoint(
      { ...get("campaigns/:id", "getCampaign", "Show a campaign"), output: views.campaignSchema },
      async (_, context) => {
        const scope = await recent(context, true);
        return {
          body: found(
            await reading(scope, (index) => campaignNamed(index, scope.tenant, context.id)),
            "No campaign has this name",
          ),
        };
      },
    ),
    endpoint(
      {
        ...get("feed", "followRecords", "Follow the record as it grows"),
        input: queries.feedQuerySchema,
        produces: ["text/event-stream"],
      },
      feed,
    ),
    endpoint(
      {
        ...get("report", "report", "Report on a session or a period"),
        input: queries.reportQuerySchema,
        produces: ["text/html", "application/json"],
      },
      report,
    ),
    endpoint(
      {
        ...get("export", "exportRecords", "Export records, oldest first"),
        input: queries.exportQuerySchema,
        produces: ["application/x-ndjson"],
      },
      async (query, context) => {
        const lines = exportLines(await forensicsOf(context).complete(context.tenant), query);
        return stream(context, download("application/x-ndjson", "taintline-records.jsonl"), withLineEnds(lines));
      },
    ),
  ];
}
