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
  sealed: string;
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

export interface Tables {
  migrations: { version: number; applied_at: number };
  records: RecordRow;
  contents: ContentRow;
  heads: { tenant: string; sequence: number; hash: string };
  outcomes: { tenant: string; key: string; created_at: number; sealed: string };
  holds: HoldRow;
  facts: FactRow;
  allowances: { tenant: string; id: string; tool: string; destination: string; actor: string; created_at: number };
}

/** Databases cut or refuse NUL and lone surrogates, so a text column holds the inside of a JSON string. */
export function toColumn(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function toOptionalColumn(text: string | undefined): string | null {
  return text === undefined ? null : toColumn(text);
}

export function fromColumn(column: string): string {
  return JSON.parse(`"${column}"`);
}
