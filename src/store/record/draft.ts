import { hash } from "node:crypto";
import type { Config } from "../../core/config.js";
import { type Json, textOf } from "../../core/json.js";
import type { DecisionEntry, OperatorEntry, RecordEntry } from "../../core/store.js";
import { codedFailure } from "../../detect/scanner/failure.js";
import { toColumn, toOptionalColumn } from "../database/tables.js";
import { keptOf } from "../forensics/keep.js";
import { seal } from "../keys/seal.js";
import { packFacts, storedOrigin } from "./call-facts.js";
import type { Draft } from "./chain.js";
import { type Excerpt, excerpt, excerptsOf, keyNames, namesOnly } from "./evidence.js";

type Level = Config["record"];
type Body = { readonly excerpts?: readonly Excerpt[]; readonly [field: string]: unknown };

const EMPTY = {
  sender: null,
  gate: null,
  action: null,
  tier: null,
  stage: null,
  status: null,
  verdict: null,
  trust: null,
  duration_ms: null,
  actor: null,
} as const;

type SubjectColumns = Omit<Draft["columns"], "time" | "id" | "detail">;

function subjectColumns({
  tenant,
  session,
  agent,
  tool,
  kind,
}: Omit<DecisionEntry, "content"> | OperatorEntry): SubjectColumns {
  return {
    ...EMPTY,
    tenant: toColumn(tenant),
    session: toColumn(session),
    agent: toOptionalColumn(agent),
    tool: toOptionalColumn(tool),
    kind,
  };
}

/** The part of a decision that can never be erased, so it holds no content. */
function detailOf({ decision, intent }: Omit<DecisionEntry, "content">): string {
  const { findings, failures, wouldHave, signals, trace, decidedBy, facts } = decision;
  const origins = decision.origins?.map(storedOrigin);
  return JSON.stringify({
    findings: findings.map(({ category, severity, detector, reason, span, path, inKey }) => ({
      category,
      severity,
      detector,
      reason,
      span,
      path: path && namesOnly(path),
      inKey,
    })),
    failures: failures?.map(codedFailure),
    origins,
    wouldHave,
    signals,
    trace,
    decidedBy,
    facts: facts && packFacts(facts, origins ?? []),
    intent,
  });
}

function bodyOf(level: Level, content: Json, text: string, entry: Omit<DecisionEntry, "content">): Body {
  const { decision, capabilities } = entry;
  const { findings, failures, notice } = decision;
  const metadata = {
    level,
    sha256: hash("sha256", text),
    length: text.length,
    keys: keyNames(content),
    capabilities,
  };
  if (level === "metadata") return metadata;
  const masked = { ...metadata, excerpts: excerptsOf(content, text, findings), evidence: keptOf(entry, content) };
  // What is unmasked comes last, from `content` on, so that views can leave it unread.
  if (level === "full") return { ...masked, content, ...entry.step, replacement: decision.content, notice, failures };
  return { ...masked, failures: failures?.map(({ detector, reason }) => ({ detector, reason: excerpt(reason) })) };
}

/** The sessions that a decision gives a reason to look into: its own, and those from which memory led to it. */
function implicatedBy({ session, decision }: Omit<DecisionEntry, "content">): string[] {
  const { action, wouldHave, status, stage, trace = [] } = decision;
  if (action === "allow" && !wouldHave && status === "inspected" && stage !== "approval") return [];
  return [session, ...trace.flatMap((hop) => hop.session ?? [])].map(toColumn);
}

function finite(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

function decisionDraft(
  entry: Omit<DecisionEntry, "content">,
  content: Json,
  text: string,
  level: Level,
  time: number,
): Draft {
  const { id, gate, action, tier, stage, status, verdict, trust } = entry.decision;
  const body = bodyOf(level, content, text, entry);
  const implicates = level === "metadata" ? [] : implicatedBy(entry);
  const isPrivate = level === "evidence" && implicates.length === 0;
  return {
    columns: {
      ...subjectColumns(entry),
      ...{ time, gate, action, tier, stage, status, verdict },
      id: toColumn(id),
      sender: toOptionalColumn(entry.from),
      trust: finite(trust),
      duration_ms: finite(Math.round(entry.durationMs * 1000) / 1000),
      detail: detailOf(entry),
    },
    isPrivate,
    implicates,
    body: (key) =>
      JSON.stringify(key && isPrivate ? { ...body, excerpts: undefined, sealed: seal(key, body.excerpts) } : body),
  };
}

function operatorDraft(entry: OperatorEntry, level: Level, time: number): Draft {
  const note = level === "full" ? entry.note : level === "metadata" ? undefined : entry.note && excerpt(entry.note);
  return {
    columns: { ...subjectColumns(entry), time, id: toColumn(entry.target), actor: toColumn(entry.by), detail: "{}" },
    isPrivate: false,
    implicates: [],
    body: () => JSON.stringify({ level, note }),
  };
}

export interface PendingDraft {
  /** Roughly the memory that it holds while it waits. */
  readonly size: number;
  /** Gives the same object each time. */
  build(): Draft;
}

function pending(size: number, build: () => Draft): PendingDraft {
  let draft: Draft | undefined;
  return { size, build: () => (draft ??= build()) };
}

/** Copies the content now, since its owner may change it. Hashing and masking wait until the batch is written. */
export function pendingDraft(entry: RecordEntry, level: Level): PendingDraft {
  const time = Date.now();
  if (!("decision" in entry)) return pending(entry.note?.length ?? 0, () => operatorDraft(entry, level, time));
  const { content, ...rest } = entry;
  const text = textOf(content);
  const isText = typeof content === "string";
  return pending(text.length, () => decisionDraft(rest, isText ? text : JSON.parse(text), text, level, time));
}
