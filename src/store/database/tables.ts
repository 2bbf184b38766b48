import { createHash } from "node:crypto";

/** One link of a tenant's chain. Everything but `hash` is covered by `hash`. */
export interface RecordRow {
  tenant: string;
  sequence: number;
  time: number;
  id: string;
  session: string;
  agent: string | null;
  sender: string | null;
  tool: string | null;
  kind: string;
  gate: string | null;
  action: string | null;
  tier: string | null;
  stage: string | null;
  status: string | null;
  verdict: string | null;
  trust: number | null;
  duration_ms: number | null;
  actor: string | null;
  detail: string;
  content_hash: string;
  previous: string;
  hash: string;
}

export interface ContentRow {
  tenant: string;
  sequence: number;
  salt: string;
  body: string;
}

export interface HoldRow {
  tenant: string;
  id: string;
  session: string;
  agent: string | null;
  tool: string;
  state: string;
  created_at: number;
  expires_at: number;
  /** 1 once it has been seen to expire, which a clock that goes back does not undo. */
  is_expired: number;
  sealed: string;
}

/** Until something is found in the session, its key is `sealed` and expires. From then on it is `secret`, in hex. */
export interface ExcerptKeyRow {
  tenant: string;
  session: string;
  expires_at: number | null;
  sealed: string | null;
  secret: string | null;
}

export interface FactRow {
  tenant: string;
  kind: string;
  id: string;
  session: string;
  created_at: number;
  expires_at: number;
  body: string;
}

export interface AlertRow {
  tenant: string;
  id: string;
  session: string;
  revision: number;
  state: string;
  /** What its repeats have in common. Null once it is closed. */
  open_group: string | null;
  last_time: number;
  body: string;
}

export interface Tables {
  migrations: { version: number; applied_at: number };
  records: RecordRow;
  contents: ContentRow;
  heads: { tenant: string; sequence: number; hash: string };
  outcomes: { tenant: string; key: string; created_at: number; sealed: string };
  holds: HoldRow;
  holds_key: { fingerprint: string; secret: string | null };
  excerpt_keys: ExcerptKeyRow;
  facts: FactRow;
  alerts: AlertRow;
  allowances: { tenant: string; id: string; tool: string; destination: string; actor: string; created_at: number };
}

/** Two names must fit in one entry of a PostgreSQL index, which takes 2,704 bytes. */
const MAX_NAME_BYTES = 1200;
const KEPT_OF_LONG_NAME = 128;

/** Databases cut or refuse NUL and lone surrogates, so a text column holds the inside of a JSON string. */
export function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** A name, for storing or looking up. One that is too long to index becomes its opening and a hash of the whole. */
export function toColumn(name: string): string {
  const whole = escaped(name);
  if (Buffer.byteLength(whole) <= MAX_NAME_BYTES) return whole;
  return `${escaped(name.slice(0, KEPT_OF_LONG_NAME))}…${createHash("sha256").update(whole).digest("hex")}`;
}

export function toOptionalColumn(text: string | undefined): string | null {
  return text === undefined ? null : toColumn(text);
}

export function fromColumn(column: string): string {
  return JSON.parse(`"${column}"`);
}
