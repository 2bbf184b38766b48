import { setImmediate as nextTurn } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import type { CallFacts } from "../../core/call-facts.js";
import { nameIn } from "../../forensics/entries.js";
import { reading } from "../../forensics/search.js";
import type { RecordRow } from "../../store/database/tables.js";
import type { StopRow } from "../../store/forensics/schema.js";
import { rangeOf } from "../../store/forensics/search.js";
import { unpackFacts } from "../../store/record/call-facts.js";
import type { ReviewContext } from "../context.js";
import type { MarkedCall } from "../stops.js";

/** Few enough that the gateway's own requests hardly wait. */
const CALLS_PER_READ = 256;
/** More than the evidence of a call can fill. What `full` keeps comes after it. */
const BODY_LENGTH = 200_000;

export interface Period {
  readonly since?: number;
  readonly until?: number;
}

/** As much of a record as it takes to decide its call again. */
export type RecordedCall = Pick<
  MarkedCall,
  | ("sequence" | "time" | "session" | "agent" | "tool" | "endUser" | "kept" | "mark" | "markedBy")
  | ("gate" | "action" | "wouldHave" | "stage" | "status" | "decidedBy")
  | ("destinations" | "arguments" | "request" | "intent")
> & { readonly facts?: CallFacts };

type Row = Pick<
  RecordRow,
  "sequence" | "time" | "session" | "agent" | "tool" | "action" | "stage" | "status" | "detail"
> &
  Pick<StopRow, "mark" | "marked_by"> & { readonly body: string | null };

/** Checking each record against its schemas, as the pages do, would take most of a trial's time. */
function callIn({
  sequence,
  time,
  session,
  agent,
  tool,
  action,
  stage,
  status,
  detail,
  body,
  mark,
  marked_by,
}: Row): RecordedCall {
  const call = {
    ...{
      sequence,
      time,
      gate: "call",
      action,
      stage,
      status,
      mark: mark ?? undefined,
      markedBy: marked_by ?? undefined,
    },
    ...{
      session: nameIn(session),
      agent: nameIn(agent ?? ""),
      tool: nameIn(tool ?? ""),
      kept: "erased",
      destinations: [],
    },
  };
  try {
    const { wouldHave, decidedBy, intent, facts, origins = [] } = JSON.parse(detail);
    const [kept = "{}", whole] = body?.split(',"content":', 2) ?? [];
    const { level = "erased", evidence } = JSON.parse(whole === undefined ? kept : `${kept}}`);
    const unpacked = facts && unpackFacts(facts, origins);
    return Object.assign(call, evidence, { wouldHave, decidedBy, intent, facts: unpacked, kept: level });
  } catch {
    // It was altered. Without facts, it counts as one whose record cannot tell.
    return call as RecordedCall;
  }
}

/** A period's calls, newest first, a batch at a time. */
export async function* recordedCalls({ scope, signal }: ReviewContext, period: Period): AsyncGenerator<RecordedCall[]> {
  const { tenant } = scope;
  const { since = 0, until = Infinity } = period;
  const range = await reading(scope, (index) => rangeOf(index, tenant, period));
  for (let before: number | undefined = range.before; before !== undefined; await nextTurn()) {
    signal?.throwIfAborted();
    const batch: RawBuilder<Row> = sql`
      select r.sequence, r.time, session, agent, tool, action, stage, status, detail, mark, marked_by,
        substr(body, 1, ${sql.lit(BODY_LENGTH)}) as body
      from records r left join contents c on c.tenant = r.tenant and c.sequence = r.sequence
        left join stops s on s.tenant = r.tenant and s.sequence = r.sequence
      where r.tenant = ${tenant} and gate = 'call' and r.sequence >= ${range.from} and r.sequence < ${before}
      order by r.sequence desc limit ${sql.lit(CALLS_PER_READ)}`;
    const { rows } = await reading(scope, (index) => batch.execute(index));
    yield rows.filter(({ time }) => time >= since && time < until).map(callIn);
    before = rows.at(-1)?.sequence;
  }
}
