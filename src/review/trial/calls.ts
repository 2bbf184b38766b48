import { setImmediate as nextTurn } from "node:timers/promises";
import { reading } from "../../forensics/search.js";
import { rangeOf } from "../../store/forensics/search.js";
import type { ReviewContext } from "../context.js";
import { callsAt, type MarkedCall } from "../stops.js";

/** Few enough that the gateway's own requests hardly wait. */
const CALLS_PER_READ = 256;

export interface Period {
  readonly since?: number;
  readonly until?: number;
}

/** A period's calls, newest first, a batch at a time. */
export async function* recordedCalls({ scope, signal }: ReviewContext, period: Period): AsyncGenerator<MarkedCall[]> {
  const { tenant } = scope;
  const { since = 0, until = Infinity } = period;
  const range = await reading(scope, (index) => rangeOf(index, tenant, period));
  for (let before: number | undefined = range.before; before !== undefined; await nextTurn()) {
    signal?.throwIfAborted();
    const end: number = before;
    const calls: MarkedCall[] = await reading(scope, async (index) => {
      const rows = await index
        .selectFrom("records as r")
        .leftJoin("stops as s", (join) =>
          join.onRef("s.tenant", "=", "r.tenant").onRef("s.sequence", "=", "r.sequence"),
        )
        .select(["r.sequence", "mark", "marked_by"])
        .where("r.tenant", "=", tenant)
        .where("gate", "=", "call")
        .where((row) => row.between("r.sequence", range.from, end - 1))
        .orderBy("r.sequence", "desc")
        .limit(CALLS_PER_READ)
        .execute();
      return callsAt(index, tenant, rows);
    });
    yield calls.filter(({ time }) => time >= since && time < until);
    before = calls.at(-1)?.sequence;
  }
}
