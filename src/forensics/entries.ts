import { z } from "zod";
import { isMark } from "../core/decision.js";
import { type IntentInputs, intentInputsSchema } from "../core/tuning.js";
import { maskSensitive } from "../detect/sensitive/mask.js";
import { whyUnmarkable } from "../holds/feedback/marks.js";
import { type Kept, keptSchema } from "../store/forensics/keep.js";
import type { StoredRecord } from "../store/forensics/rows.js";
import { unseal } from "../store/keys/seal.js";
import { type PackedFacts, unpackFacts } from "../store/record/call-facts.js";
import { callFactsSchema } from "./call-facts.js";
import { type Entry, entrySchema, type RecordView, recordSchema } from "./views.js";

const EXCERPT_LENGTH = 200;
const { findings, origins, wouldHave, signals, trace, failures, decidedBy } = entrySchema.shape;

const detailSchema = z
  .object({
    ...{ findings, origins, wouldHave, signals, trace, decidedBy },
    facts: z.custom<PackedFacts>(),
    intent: intentInputsSchema.optional().catch(undefined),
    failures: z.array(z.object({ detector: z.string(), code: z.string().optional() })),
  })
  .partial();

const excerptsSchema = z.array(z.object({ text: z.string() }));

const bodySchema = z
  .object({
    level: z.enum(["metadata", "evidence", "excerpts", "full"]),
    length: z.number(),
    sha256: z.string(),
    capabilities: z.array(z.string()),
    excerpts: excerptsSchema,
    sealed: z.string(),
    evidence: keptSchema,
    note: z.string(),
    failures,
  })
  .partial();

/** A record that was tampered with must still show, in a report on the broken chain. */
function checked<T>(schema: z.ZodType<T>, read: () => unknown): T | undefined {
  try {
    return schema.parse(read());
  } catch {
    return undefined;
  }
}

function parsed<T>(schema: z.ZodType<T>, json: string): T | undefined {
  return checked(schema, () => JSON.parse(json));
}

/** A name as it was given. */
export function nameIn(column: string): string {
  return column.includes("\\") ? (parsed(z.string(), `"${column}"`) ?? column) : column;
}

function optionalName(column: string | null): string | undefined {
  return column === null ? undefined : nameIn(column);
}

/** What `full` keeps is unmasked and comes last. It is cut off unread, so no view can show it. */
function withoutContent(body: string): string {
  const start = body.indexOf(',"content":');
  return start < 0 ? body : `${body.slice(0, start)}}`;
}

/** Those that were encrypted can be read once something has been found in their session. */
function openedExcerpts(sealed: string | undefined, key: string | null): z.infer<typeof excerptsSchema> | undefined {
  return sealed && key ? checked(excerptsSchema, () => unseal(Buffer.from(key, "hex"), sealed)) : undefined;
}

/** An entry, with what only the index and the export need. */
export interface IndexedEntry extends Entry {
  readonly hash: string;
  /** Of the whole content, until that is erased. */
  readonly sha256?: string;
  readonly named: readonly string[];
  readonly supplied: readonly string[];
  readonly intent?: IntentInputs;
}

export function readRecord(row: StoredRecord): IndexedEntry {
  const detail = parsed(detailSchema, row.detail) ?? {};
  const { facts, origins = [] } = detail;
  const body = row.body === null ? undefined : parsed(bodySchema, withoutContent(row.body));
  const excerpts = body?.excerpts ?? openedExcerpts(body?.sealed, row.excerpt_key);
  const kept: Kept = body?.evidence ?? {};
  const decided = {
    gate: row.gate ?? undefined,
    action: row.action ?? undefined,
    tier: row.tier ?? undefined,
    stage: row.stage ?? undefined,
    status: row.status ?? undefined,
    verdict: row.verdict ?? undefined,
  } as Pick<Entry, "gate" | "action" | "tier" | "stage" | "status" | "verdict">;
  const [from, tool] = [optionalName(row.sender), optionalName(row.tool)];
  const { gate, action } = decided;
  const [trust, findings] = [row.trust ?? undefined, detail.findings ?? []];
  const canBeMarked = body && gate && action && !whyUnmarkable({ gate, action, trust: trust ?? 0, findings });
  return {
    sequence: row.sequence,
    time: row.time,
    id: nameIn(row.id),
    session: nameIn(row.session),
    kind: row.kind,
    agent: optionalName(row.agent),
    from,
    tool,
    server: kept.server,
    actor: optionalName(row.actor),
    ...decided,
    decidedBy: detail.decidedBy,
    wouldHave: detail.wouldHave,
    trust,
    durationMs: row.duration_ms ?? undefined,
    findings,
    falseAlarm: canBeMarked ? "unmarked" : undefined,
    excerpt: kept.passages?.[0]?.span.slice(0, EXCERPT_LENGTH) ?? excerpts?.[0]?.text,
    destinations: kept.destinations ?? [],
    source: kept.source ?? (row.gate === "read" ? (from ?? tool) : undefined),
    endUser: kept.endUser,
    traceId: kept.traceId,
    note: body?.note && maskSensitive(body.note),
    kept: body?.level ?? "erased",
    length: body?.length,
    passages: kept.passages ?? [],
    arguments: kept.arguments,
    request: kept.request,
    capabilities: body?.capabilities ?? [],
    origins: origins.map((origin, index) => ({ ...origin, value: kept.values?.[index] || undefined })),
    facts: facts && checked(callFactsSchema, () => unpackFacts(facts, origins)),
    failures: body?.failures ?? detail.failures?.map(({ detector, code }) => ({ detector, reason: code ?? "" })) ?? [],
    signals: detail.signals ?? {},
    trace: detail.trace ?? [],
    hash: row.hash,
    sha256: body?.sha256,
    named: kept.named ?? [],
    supplied: kept.supplied ?? [],
    intent: detail.intent,
  };
}

export function entryOf({
  hash: _hash,
  sha256: _sha256,
  named: _named,
  supplied: _supplied,
  intent: _intent,
  ...entry
}: IndexedEntry): Entry {
  return { ...entry, endUser: entry.endUser && maskSensitive(entry.endUser) };
}

const LINE_FIELDS = recordSchema.keyof().options;

export function lineOf(record: IndexedEntry): RecordView {
  const entry = entryOf(record);
  return Object.fromEntries(LINE_FIELDS.map((field) => [field, entry[field]])) as RecordView;
}

export function isFlagged({ action }: Entry): boolean {
  return action !== undefined && action !== "allow";
}

/** Flagged, and for more than a request that may be honest, or what an operator has called a false alarm. */
export function isDoubted(entry: Entry): boolean {
  const found = entry.findings.filter(({ severity }) => severity !== "info");
  const onlyAsks = found.length > 0 && found.every(isMark);
  if (!isFlagged(entry) || entry.falseAlarm === "marked") return false;
  return !onlyAsks || entry.tier !== "flag" || entry.status === "uninspected";
}

/** Something that the agent did, rather than text that it was given. */
export function isAct({ gate }: Entry): boolean {
  return gate === "call" || gate === "output";
}

/** A threat by its own words, and not only by where it came from, as a relayed message or a blocked source is. */
export function isInjection(entry: Entry): boolean {
  const hasSpan = entry.passages.some(({ findings }) => findings.length > 0);
  const isCalledOne = entry.findings.some(
    ({ category, severity }) => category === "prompt_injection" && severity !== "info",
  );
  return isThreat(entry) && !isAct(entry) && (hasSpan || isCalledOne);
}

/** A check that failed beside one that found a threat leaves the verdict `unknown`, so the tier tells. */
export function isThreat({ tier }: Entry): boolean {
  return tier === "quarantine" || tier === "block";
}
