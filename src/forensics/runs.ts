import { z } from "zod";
import { InputError } from "../core/errors.js";
import { EVENT_KINDS, eventSchema } from "../core/event.js";
import { MAX_BYTES } from "../core/json.js";
import { toColumn } from "../store/database/tables.js";
import { visible } from "../text/visible.js";
import { nameIn } from "./entries.js";
import type { ExportQuery } from "./queries.js";
import { allRecords, reading, type Scope } from "./search.js";

const RECORDS_PER_READ = 32;

const wholeSchema = z.object({
  content: eventSchema.shape.content,
  callId: z.string().optional(),
  unreadable: z.string().optional(),
  evidence: z.object({ endUser: z.string().optional() }).optional(),
});

/** A session's events as JSON, or why they cannot be replayed. */
async function stepsOf(scope: Scope, session: string): Promise<{ steps: string[] } | { error: string }> {
  const steps: string[] = [];
  const callIds = new Set<string | undefined>();
  const named = (column: string | null): string | undefined => (column === null ? undefined : nameIn(column));
  for (let after = 0, bytes = 0; ; ) {
    const rows = await reading(scope, (index) =>
      index
        .selectFrom("records as r")
        .leftJoin("contents as c", (join) =>
          join.onRef("c.tenant", "=", "r.tenant").onRef("c.sequence", "=", "r.sequence"),
        )
        .select(["r.sequence", "kind", "agent", "sender", "tool", "stage", "body"])
        .where("r.tenant", "=", scope.tenant)
        .where("session", "=", toColumn(session))
        .where("r.sequence", ">", after)
        .orderBy("r.sequence")
        .limit(RECORDS_PER_READ)
        .execute(),
    );
    if (rows.length === 0) return { steps };
    for (const { sequence, kind, agent, sender, tool, stage, body } of rows) {
      after = sequence;
      if (!EVENT_KINDS.some((each) => each === kind)) continue;
      const whole = wholeSchema.safeParse(JSON.parse(body ?? "null")).data;
      if (!whole) return { error: body ? "it was not recorded with record: full" : "its content was erased" };
      // A release repeats an event that is in the record already, unless the agent made its call again.
      if (stage === "approval" && (kind !== "tool_call" || callIds.has(whole.callId))) continue;
      callIds.add(whole.callId);
      const { evidence, ...rest } = whole;
      const names = { agent: named(agent), from: named(sender), tool: named(tool), endUser: evidence?.endUser };
      const step = visible(JSON.stringify({ kind, ...names, ...rest }));
      bytes += Buffer.byteLength(step) + 1;
      if (bytes > MAX_BYTES) return { error: `it is over the limit of ${MAX_BYTES / 2 ** 20} MB` };
      steps.push(step);
    }
  }
}

/**
 * A line for `replay` for each session in which a record meets the query. These are whole and unmasked.
 * `onSkip` hears of each session that cannot be replayed.
 */
export async function* runLines(
  scope: Scope,
  query: ExportQuery,
  onSkip: (session: string, reason: string) => void,
): AsyncGenerator<string> {
  const seen = new Set<string>();
  let given = 0;
  for await (const { session, gate } of allRecords(scope, query)) {
    if (!gate || seen.has(session)) continue;
    seen.add(session);
    const run = await stepsOf(scope, session);
    if ("error" in run) onSkip(session, run.error);
    else {
      given++;
      yield `{"id":${visible(JSON.stringify(session))},"steps":[${run.steps.join()}]}`;
    }
  }
  if (seen.size > 0 && given === 0) throw new InputError("No session can be replayed. That takes record: full");
}
