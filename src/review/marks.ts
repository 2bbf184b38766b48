import type { Settlement } from "../core/settlement.js";
import { entryOf, nameIn } from "../forensics/entries.js";
import { reading, type Scope } from "../forensics/search.js";
import { GROUP, stopOf } from "../forensics/stops/indexer.js";
import { visible } from "../text/visible.js";
import type { ReviewContext } from "./context.js";
import { callsAt, stoppedCalls } from "./stops.js";
import type { MarkWord } from "./views.js";

const KINDS = { right: "mark_right", wrong: "mark_wrong", none: "unmark" } as const;

export interface Marking extends Settlement {
  readonly decision: string;
  readonly mark: MarkWord;
  /** Also the earlier calls of its group, but for those that were marked, released or rejected one by one. */
  readonly group?: boolean;
}

/** A mark is a line in the record, and decides nothing by itself. False when no such call was stopped. */
export async function putMark({ scope, runtime }: ReviewContext, marking: Marking): Promise<boolean> {
  const { decision, mark, group, by, note } = marking;
  const [call] = await reading(scope, async (index) => {
    const stop = await stopOf(index, scope.tenant, decision);
    return callsAt(index, scope.tenant, stop ? [stop] : []);
  });
  if (!call) return false;
  const about = group ? { session: "operator", target: GROUP + decision } : { session: call.session, target: decision };
  await runtime.store.append(
    { kind: KINDS[mark], tenant: runtime.tenant, tool: call.tool, ...about, by, note },
    { durable: true },
  );
  return true;
}

/** JSON Lines of the calls with a mark, an approval or a rejection, masked as everywhere in the record. */
export async function* labelledLines(scope: Scope): AsyncGenerator<string> {
  for await (const call of stoppedCalls(scope, true)) {
    const { id, time, session, tool, destinations, request, decidedBy, facts } = entryOf(call);
    const label = { unwanted: call.mark === "right", labelledBy: call.markedBy };
    const what = { tool, arguments: call.arguments, destinations, request, decidedBy, facts, intent: call.intent };
    yield visible(JSON.stringify({ id, time, tenant: nameIn(scope.tenant), session, ...label, ...what }));
  }
}
