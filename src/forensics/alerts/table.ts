import { hash } from "node:crypto";
import type { Settlement } from "../../core/settlement.js";
import type { Database, Queries } from "../../store/database/database.js";
import { toColumn } from "../../store/database/tables.js";
import { recordNow } from "../../store/integrity/content.js";
import type { Sighting } from "./alert.js";
import type { AlertPage, AlertView } from "./views.js";

/** Repeats that have not been written yet. */
export interface Burst extends Sighting, Pick<AlertView, "id" | "count" | "firstTime" | "lastTime" | "lastDecision"> {}

export interface AlertFilter {
  readonly state?: AlertView["state"];
  readonly session?: string;
  readonly before?: number;
  readonly limit: number;
}

export function groupOf({ session, gate, action, wouldHave, tool, category }: Sighting): string {
  return hash("sha256", JSON.stringify([session, gate, action, wouldHave, tool, category]), "base64url");
}

async function latestRevision(queries: Queries, tenant: string): Promise<number> {
  const query = queries.selectFrom("alerts").select("revision").where("tenant", "=", toColumn(tenant));
  return (await query.orderBy("revision", "desc").limit(1).executeTakeFirst())?.revision ?? 0;
}

export async function alertWith(
  queries: Queries,
  tenant: string,
  column: "id" | "open_group",
  value: string,
): Promise<AlertView | undefined> {
  const query = queries.selectFrom("alerts").select("body").where("tenant", "=", toColumn(tenant));
  const row = await query.where(column, "=", toColumn(value)).executeTakeFirst();
  return row && JSON.parse(row.body);
}

/** Needs the write lock. The clock keeps revisions rising after retention has deleted the latest. */
export async function save(queries: Queries, tenant: string, changed: Omit<AlertView, "revision">): Promise<AlertView> {
  const alert = { ...changed, revision: Math.max((await latestRevision(queries, tenant)) + 1, Date.now()) };
  const changing = {
    revision: alert.revision,
    state: alert.state,
    open_group: alert.state === "open" ? groupOf(alert) : null,
    last_time: alert.lastTime,
    body: JSON.stringify(alert),
  };
  await queries
    .insertInto("alerts")
    .values({ tenant: toColumn(tenant), id: toColumn(alert.id), session: toColumn(alert.session), ...changing })
    .onConflict((conflict) => conflict.columns(["tenant", "id"]).doUpdateSet(changing))
    .execute();
  return alert;
}

/** A decision that repeats in several sessions keeps its id, so an alert's own is made from more than that. */
export function alertId(group: string, decision: string, time: number): string {
  return `al_${hash("sha256", JSON.stringify([group, decision, time])).slice(0, 20)}`;
}

/** Adds a burst to the open alert of its group, or opens one. */
export async function addBurst(queries: Queries, tenant: string, burst: Burst): Promise<AlertView> {
  const open = await alertWith(queries, tenant, "open_group", groupOf(burst));
  if (!open) return save(queries, tenant, { ...burst, state: "open" });
  const { lastTime, lastDecision } = burst;
  return save(queries, tenant, { ...open, count: open.count + burst.count, lastTime, lastDecision });
}

export function getAlert(database: Database, tenant: string, id: string): Promise<AlertView | undefined> {
  return database.read((queries) => alertWith(queries, tenant, "id", id));
}

/** Undefined when it is unknown or closed already. The next repeat opens another alert. */
export function closeAlert(
  database: Database,
  tenant: string,
  id: string,
  { by, note }: Settlement,
): Promise<AlertView | undefined> {
  const close = async (queries: Queries): Promise<AlertView | undefined> => {
    const alert = await alertWith(queries, tenant, "id", id);
    if (alert?.state !== "open") return undefined;
    await recordNow(queries, { kind: "close_alert", tenant, session: alert.session, target: id, by, note });
    return save(queries, tenant, { ...alert, state: "closed", closedBy: by, closedTime: Date.now() });
  };
  return database.write(close, { durable: true });
}

export async function countOpen(queries: Queries, tenant: string): Promise<number> {
  const { open } = await queries
    .selectFrom("alerts")
    .select(({ fn }) => fn.countAll<number>().as("open"))
    .where("tenant", "=", toColumn(tenant))
    .where("state", "=", "open")
    .executeTakeFirstOrThrow();
  return open;
}

export function listAlerts(
  database: Database,
  tenant: string,
  { state, session, before, limit }: AlertFilter,
): Promise<AlertPage> {
  return database.read(async (queries) => {
    let query = queries.selectFrom("alerts").select("body").where("tenant", "=", toColumn(tenant));
    if (state !== undefined) query = query.where("state", "=", state);
    if (session !== undefined) query = query.where("session", "=", toColumn(session));
    if (before !== undefined) query = query.where("revision", "<", before);
    const rows = await query
      .orderBy("revision", "desc")
      .limit(limit + 1)
      .execute();
    const alerts = rows.slice(0, limit).map(({ body }): AlertView => JSON.parse(body));
    const next = rows.length > limit ? alerts.at(-1)?.revision : undefined;
    return { alerts, open: await countOpen(queries, tenant), revision: await latestRevision(queries, tenant), next };
  });
}

/** Oldest change first. */
export async function changedAfter(
  database: Database,
  tenant: string,
  revision: number,
  limit: number,
): Promise<AlertView[]> {
  const rows = await database.read((queries) =>
    queries
      .selectFrom("alerts")
      .select("body")
      .where("tenant", "=", toColumn(tenant))
      .where("revision", ">", revision)
      .orderBy("revision")
      .limit(limit)
      .execute(),
  );
  return rows.map(({ body }) => JSON.parse(body));
}
