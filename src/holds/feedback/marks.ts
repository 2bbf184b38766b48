import { hash } from "node:crypto";
import type { Decision, Finding } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import type { Step } from "../../core/event.js";
import { type Mark, NEVER } from "../../core/facts.js";
import type { Disputed, FalseAlarms } from "../../core/feedback.js";
import { textOf } from "../../core/json.js";
import { decide } from "../../policy/decide.js";
import { SUSPENDED } from "../channels.js";
import type { Context } from "../context.js";
import { BLOCKED } from "./blocks.js";

/** How much less trusted the same content may be next time. Scores move a little with the task and the session. */
const MARGIN = 0.05;
/** What an operator decided is undone where it was decided. */
const DECREES: readonly string[] = ["policy", SUSPENDED, ...Object.values(BLOCKED)];

/** A tool's name is half of what a call does. Text is the same text whichever tool brought it. */
function contentKey({ kind, tool }: Pick<Step, "kind" | "tool">, sha256: string): string {
  return `fa_${hash("sha256", JSON.stringify([kind, kind === "tool_call" ? tool : "", sha256])).slice(0, 32)}`;
}

function categoriesOf(findings: readonly Finding[]): string[] {
  return [...new Set(findings.filter(({ severity }) => severity !== "info").map(({ category }) => category))];
}

export function whyUnmarkable({
  action,
  gate,
  trust,
  findings,
}: Pick<Disputed, "action" | "gate" | "trust" | "findings">): string | false {
  const categories = categoriesOf(findings);
  if (action === "allow" || categories.length === 0) return "Nothing was found in this event, so it is no false alarm";
  if (gate === "output") return "An answer streams before it is whole, so it cannot be recognised again";
  if (categories.some((category) => DECREES.includes(category)))
    return "A rule, a block or a suspended channel decided this. Change that instead";
  return gate === "call" && trust === 0 && "Nobody may approve this call, so no mark can let it through";
}

/** Lets through content that was marked, unless there is more against it now. Clean content is not looked up. */
export async function reconsidered(context: Context, step: Step, decision: Decision): Promise<Decision> {
  if (decision.action === "allow" || decision.status === "uninspected" || whyUnmarkable(decision)) return decision;
  const idPrefix = contentKey(step, hash("sha256", textOf(step.content)));
  // A store that cannot be read excuses nothing.
  const marks = await context.store.listFacts("mark", context.tenant, { idPrefix }).catch(() => []);
  const mark = marks.find(({ trust }) => decision.trust >= trust - MARGIN);
  const isExcused = (category: string): boolean => marks.some(({ categories }) => categories.includes(category));
  if (!mark || !categoriesOf(decision.findings).every(isExcused)) return decision;
  const reason = `An operator marked the same content as a false alarm in ${mark.decision}`;
  const findings: Finding[] = [
    { category: "false_alarm", severity: "info", detector: "operator", reason },
    ...decision.findings.map((finding) => ({ ...finding, severity: "info" as const })),
  ];
  const excused = decide(decision.gate, { score: 0, findings, failures: [], stage: "policy" }, context.policy.config);
  return decision.origins ? { ...excused, origins: decision.origins } : excused;
}

export function createFalseAlarms({ store, tenant }: Context): FalseAlarms {
  return {
    list: (filter = {}) => store.listFacts("mark", tenant, filter),
    async mark(disputed, { by, note }) {
      const refusal = whyUnmarkable(disputed);
      if (refusal) throw new InputError(refusal);
      const { id: decision, session, kind, tool, trust } = disputed;
      const idPrefix = contentKey(disputed, disputed.sha256);
      const earlier = (await store.listFacts("mark", tenant, { idPrefix })).find((each) => each.decision === decision);
      if (earlier) return earlier;
      const mark: Mark = {
        ...{ tenant, session, decision, kind, tool, trust, by, createdAt: Date.now(), expiresAt: NEVER },
        id: `${idPrefix}_${hash("sha256", decision).slice(0, 12)}`,
        categories: categoriesOf(disputed.findings),
      };
      // Recorded first: a mark must never be in force without its record.
      const entry = { kind: "mark_false_alarm", tenant, session, tool, target: decision, by, note } as const;
      await store.append(entry, { durable: true });
      await store.putFacts("mark", [mark]);
      return mark;
    },
    async undo(id, { by, note }) {
      const [mark] = await store.getFacts("mark", tenant, [id]);
      if (!mark || !(await store.deleteFact("mark", tenant, id))) return undefined;
      const { session, tool, decision: target } = mark;
      await store.append({ kind: "unmark_false_alarm", tenant, session, tool, target, by, note }, { durable: true });
      return mark;
    },
  };
}
