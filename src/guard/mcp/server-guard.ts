import { isDeepStrictEqual } from "node:util";
import { type Decision, stops } from "../../core/decision.js";
import { newId } from "../../core/ids.js";
import type { McpCall, McpGuard, McpRead, Ruling, Settled, Settling, Wrapped } from "../../core/mcp.js";
import { stepOf } from "../../core/steps.js";
import type { NotedEntry } from "../../history/note.js";
import type { Past } from "../../history/past.js";
import { allowCall, rememberLook } from "../../holds/allowances/calls.js";
import type { Place } from "../../holds/allowances/place.js";
import { createApprovals } from "../../holds/approvals.js";
import { USER } from "../../holds/context.js";
import { rejectionOf } from "../../holds/notes.js";
import { reasonOf } from "../../holds/notice.js";
import { noteOn, settled } from "../../holds/quarantine.js";
import { mayAsk } from "../../holds/repeats.js";
import type { Engine } from "../engine/engine.js";
import type { Pins } from "../pins/pins.js";
import { channelForInstructions } from "../read/instructions.js";
import { localPatience } from "../read/limits.js";
import { record } from "../runtime.js";
import type { ServerSession } from "./server-session.js";

/** A read that repeats is still noted this often, so that it does not age out of a session while it goes on. */
const REPEAT_MS = 5 * 60_000;
const ASKED = { by: USER, note: "Asked through MCP" };

/** An agent that polls would otherwise make each later call search the same text a thousand times. */
function isRepeated(past: Past, { step, decision }: NotedEntry): boolean {
  const last = past.readings.at(-1);
  if (!last || decision?.action !== "allow" || last.entry.decision?.action !== "allow") return false;
  const now = [step.kind, step.tool, step.content, past.callFor(step)?.step.content];
  const before = [last.entry.step.kind, last.tool, last.entry.step.content, last.call?.step.content];
  return Date.now() - (past.receiptOf(last)?.entry.note.at ?? 0) < REPEAT_MS && isDeepStrictEqual(now, before);
}

/** Gives what one wrapped server lists, returns and is asked to the engine, in the session that it shares. */
export class ServerGuard implements McpGuard {
  constructor(
    private readonly engine: Engine,
    private readonly pins: Pins,
    private readonly serverSession: ServerSession,
    private readonly wrapped: Wrapped,
  ) {}

  define: McpGuard["define"] = (definitions) =>
    this.pins.define(this.wrapped.server, this.serverSession, definitions, "listing");

  /** Not in the session's queue, where one long result would hold up every server's calls. */
  async read({ instructs, ...given }: McpRead): Promise<Decision> {
    const { engine, serverSession } = this;
    const step = { ...given, kind: "tool_result" } as const;
    const waitUntil = localPatience(engine.runtime);
    const channel = instructs ? await channelForInstructions(engine.runtime, step.content, waitUntil) : undefined;
    const conversation = await serverSession.open(this.wrapped.server);
    const call = conversation.snapshot().past.callFor(step)?.step;
    const entry = await conversation.read({ key: newId(), step }, { channel, call, waitUntil, canWait: true });
    // The session may have been renewed in the meantime.
    const current = await serverSession.open();
    if (!isRepeated(current.snapshot().past, entry)) await current.append([entry]);
    await serverSession.beat();
    return entry.decision as Decision;
  }

  async call(call: McpCall): Promise<Ruling> {
    const { engine, serverSession } = this;
    const { server, isSurvivor } = this.wrapped;
    const startedAt = performance.now();
    const { scope } = await serverSession.open(server);
    if (isSurvivor) await serverSession.admitLoss();
    if (call.hasGap) await serverSession.admitGap("a result that came while the gateway was away");
    const withheld = await this.#withholding(call);
    if (withheld) {
      const findings = withheld.findings.map(({ span: _, path: __, inKey: ___, ...finding }) => finding);
      const refusal = { ...withheld, id: newId(), gate: "call", action: "block", findings } as const;
      await record(engine.runtime, scope, stepOf(call), refusal, { startedAt });
      return { decision: withheld };
    }
    const decision = await engine.inspect({ ...stepOf(call), session: serverSession.name }, { server });
    await serverSession.beat();
    const isStored = !decision.findings.some(({ category }) => category === "record_failure");
    if (decision.action !== "hold" || !isStored) return { decision };
    const { runtime } = engine;
    const waitMs = runtime.policy.config.calls.waitForOperatorMs;
    if (!mayAsk(decision, runtime)) return { decision, waitMs };
    const hold = await runtime.store.getHold(runtime.tenant, decision.id);
    return { decision, waitMs, question: reasonOf(decision), offersAlways: hold?.asked?.covers !== undefined };
  }

  async settle({ id, isApproved, always }: Settling): Promise<Settled> {
    const { runtime } = this.engine;
    const { users, calls } = runtime.policy.config;
    const isAnswer = isApproved !== undefined && users === "trusted";
    const isMoved = isAnswer && (await createApprovals(runtime)[isApproved ? "release" : "reject"](id, ASKED));
    if (isApproved === false) return { isReleased: false };
    const hold = await settled(runtime, id, { waitMs: isApproved ? 0 : calls.waitForOperatorMs });
    if (hold && isMoved) {
      const place: Place = { way: "wrapper", session: hold.session, project: [] };
      await (always ? allowCall(runtime, place, "session", hold, ASKED) : rememberLook(runtime, place, hold, ASKED));
    }
    return { isReleased: hold?.state === "released", rejection: hold && noteOn(hold) && rejectionOf(hold) };
  }

  async #withholding({ tool: name, definition: content }: McpCall): Promise<Decision | undefined> {
    if (content === undefined) return this.pins.withholding(this.wrapped.server, name);
    const [decision] = await this.pins.define(
      this.wrapped.server,
      this.serverSession,
      [{ name, content, isTool: true }],
      "call",
    );
    return decision && stops(decision.action) ? decision : undefined;
  }
}
