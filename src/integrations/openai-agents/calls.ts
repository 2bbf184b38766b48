import { isDeepStrictEqual } from "node:util";
import type { RunContext } from "@openai/agents";
import { LRUCache } from "lru-cache";
import { type Decision, stops } from "../../core/decision.js";
import { offersApproval } from "../../holds/notice.js";
import { inspectCall } from "../frameworks/call.js";
import type { OwnModel } from "../frameworks/judge.js";
import { NOT_RELEASED, settle } from "../frameworks/settle.js";
import { jsonOf } from "./content.js";
import { digestOf, type Run, type Seen } from "./run.js";

export interface Call {
  readonly agent: string;
  readonly tool: string;
  readonly callId?: string;
  readonly args: unknown;
  /** The model that made it, for the judge. */
  model(): Promise<OwnModel | undefined>;
}

interface Decided {
  readonly event: Seen;
  readonly decision: Decision;
}

/** The calls that have been decided and have not run, by session. They outlive a run that is serialised. */
const undone = new LRUCache<string, readonly Decided[]>({ max: 10_000 });

async function decide(run: Run, { agent, tool, callId, args, model }: Call): Promise<Decided> {
  const event = { kind: "tool_call", agent, tool, callId, content: jsonOf(args) } as const;
  // The arguments are part of the id, because some providers give every call the same one.
  const named = { ...event, session: run.session, id: digestOf(event) };
  return { event, decision: await inspectCall(run.guarding.guard, named, await model()) };
}

/** Decides a call before the SDK looks for approvals. True when it should interrupt the run. */
export async function needsApproval(run: Run, call: Call, { context }: RunContext<unknown>): Promise<boolean> {
  const decided = await decide(run, call);
  const calls = undone.get(run.session) ?? [];
  const isNews = calls.every(({ decision }) => decision.id !== decided.decision.id);
  if (isNews) undone.set(run.session, [...calls, decided]);
  if (!offersApproval(decided.decision.notice)) return false;
  if (isNews) run.guarding.onHold?.(decided.decision, call.callId, context);
  return true;
}

async function answer(run: Run, { id }: Decision, isApproved: boolean): Promise<void> {
  const words = await settle(run.guarding.guard, id, isApproved);
  if (words) await run.inspect({ kind: "prompt", content: words });
}

function forget({ session }: Run, done: Decided): void {
  const rest = undone.get(session)?.filter((each) => each !== done);
  undone.set(session, rest?.length ? rest : undefined);
}

/** `needsApproval` saw the arguments after the tool's schema, which may have changed them. */
function take(run: Run, { agent, tool, callId, args }: Call): Decided | undefined {
  const candidates = (undone.get(run.session) ?? []).filter(
    ({ event }) => event.agent === agent && event.tool === tool && event.callId === callId,
  );
  const decided =
    candidates.length === 1 ? candidates[0] : candidates.find(({ event }) => isDeepStrictEqual(event.content, args));
  if (decided) forget(run, decided);
  return decided;
}

/** The last word before a call runs: what to tell the model instead, or nothing. */
export async function refusalOf(run: Run, call: Call, context: RunContext<unknown>): Promise<string | undefined> {
  const asked = take(run, call);
  const { event, decision } = asked ?? (await decide(run, call));
  if (!stops(decision.action)) return undefined;
  const isApproved = context.isToolApproved({ toolName: call.tool, callId: call.callId ?? "" });
  // "Always approve" was said of another call, and nobody has looked at this one.
  if (!asked || !isApproved || !offersApproval(decision.notice)) return decision.notice ?? NOT_RELEASED;

  await answer(run, decision, true);
  if ((await run.guarding.guard.poll(decision.id, { peek: true }))?.state !== "released") return NOT_RELEASED;
  // A released call passes once when it is made again.
  const again = await run.inspect(event);
  return stops(again.action) ? (again.notice ?? NOT_RELEASED) : undefined;
}

/** The SDK calls nothing of a tool whose call was rejected, so those are looked for before the model's next turn. */
export async function settleRejected(run: Run, context: RunContext<unknown>): Promise<void> {
  for (const decided of undone.get(run.session) ?? []) {
    const { event, decision } = decided;
    if (context.isToolApproved({ toolName: event.tool ?? "", callId: event.callId ?? "" }) !== false) continue;
    forget(run, decided);
    if (decision.action === "hold") await answer(run, decision, false);
  }
}
