import type { Kysely } from "kysely";
import type { Queries } from "../database/database.js";
import type { Tables } from "../database/tables.js";

const FILTERED_COLUMNS = ["time", "kind", "gate", "action", "stage", "agent", "tool"];

/** The index: tables that are worked out from the chain, and lie outside it. */
export const FORENSICS_TABLES: readonly string[] = [
  ...FILTERED_COLUMNS.map((column) => `create index records_by_${column} on records (tenant, ${column}, sequence)`),
  `create table index_progress (
    tenant text not null, stage text not null, sequence integer not null,
    primary key (tenant, stage)
  ) strict`,
  `create table tallies (
    tenant text not null, step integer not null, time integer not null, dimension text not null, name text not null,
    count integer not null,
    primary key (tenant, step, dimension, time, name)
  ) strict`,
  `create table summaries (
    tenant text not null, session text not null, sequence integer not null,
    first_time integer not null, last_time integer not null, verdict text not null, state text not null, addresses text,
    primary key (tenant, session)
  ) strict`,
  "create index summaries_by_sequence on summaries (tenant, sequence, verdict, first_time, last_time, session)",
  `create table mentions (
    tenant text not null, term text not null, sequence integer not null,
    primary key (tenant, term, sequence)
  ) strict`,
  "create index mentions_by_sequence on mentions (tenant, sequence)",
  `create table wordings (
    tenant text not null, sequence integer not null, words text not null,
    primary key (tenant, sequence)
  ) strict`,
  `create table campaigns (
    tenant text not null, name text not null, sequence integer not null,
    first_time integer not null, last_time integer not null, sightings integer not null, sessions integer not null,
    primary key (tenant, name)
  ) strict`,
  "create index campaigns_by_sequence on campaigns (tenant, sequence)",
  `create table sightings (
    tenant text not null, sequence integer not null, campaign text not null, facets text, vector text,
    primary key (tenant, sequence)
  ) strict`,
  "create index sightings_by_campaign on sightings (tenant, campaign, sequence)",
  "create index sightings_with_vector on sightings (tenant, campaign, sequence) where vector is not null",
  `create table facets (
    tenant text not null, campaign text not null, facet text not null, name text not null, count integer not null,
    primary key (tenant, campaign, facet, name)
  ) strict`,
  "create index facets_by_count on facets (tenant, campaign, facet, count)",
];

export interface SummaryRow {
  tenant: string;
  session: string;
  /** Of its newest record. */
  sequence: number;
  first_time: number;
  last_time: number;
  verdict: string;
  state: string;
  /** The part of the state that comes from content. Null once any of the session's content is erased. */
  addresses: string | null;
  /** The record since which it must be worked out afresh, such as a false alarm's. */
  outdated_by?: number | null;
}

export interface CampaignRow {
  tenant: string;
  name: string;
  /** Of its newest sighting. */
  sequence: number;
  first_time: number;
  last_time: number;
  sightings: number;
  sessions: number;
}

/** A call that was or would have been stopped. */
export interface StopRow {
  tenant: string;
  sequence: number;
  time: number;
  /** A hash of its tool, destination and reason. */
  group_key: string;
  /** Whether it was right to stop it. */
  mark: "right" | "wrong" | null;
  marked_by: "item" | "group" | "release" | "reject" | "false_alarm" | null;
}

export type Facet = "session" | "source" | "target" | "destination";

export interface IndexTables {
  index_progress: { tenant: string; stage: "records" | "campaigns" | "stops" | "false_alarms"; sequence: number };
  tallies: { tenant: string; step: number; time: number; dimension: string; name: string; count: number };
  summaries: SummaryRow;
  mentions: { tenant: string; term: string; sequence: number };
  /** The evidence of a flagged record in lower case, for searching. */
  wordings: { tenant: string; sequence: number; words: string };
  stops: StopRow;
  campaigns: CampaignRow;
  /** `facets` lists what it added to that table. Only a campaign's exemplars have a `vector`. */
  sightings: { tenant: string; sequence: number; campaign: string; facets: string | null; vector: string | null };
  facets: { tenant: string; campaign: string; facet: Facet; name: string; count: number };
}

export type IndexQueries = Kysely<Tables & IndexTables>;

export function withIndex(queries: Queries): IndexQueries {
  return queries as unknown as IndexQueries;
}

const ROWS_PER_STATEMENT = 256;

/** Slices whose lengths are powers of two, so that a few prepared statements serve every number of rows. */
export function* slices<T>(rows: readonly T[]): Generator<T[]> {
  for (let start = 0, size = ROWS_PER_STATEMENT; start < rows.length; start += size) {
    while (size > rows.length - start) size /= 2;
    yield rows.slice(start, start + size);
  }
}
