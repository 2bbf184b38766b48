import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { type Decision, stops } from "../../core/decision.js";
import { newId } from "../../core/ids.js";
import type { Mcp, McpCall, McpGuard, McpRead, Ruling, Wrapped } from "../../core/mcp.js";
import type { NotedEntry } from "../../history/note.js";
import type { Past } from "../../history/past.js";
import type { Sessions } from "../../history/sessions/sessions.js";
import { createApprovals } from "../../holds/approvals.js";
import { reasonOf } from "../../holds/notice.js";
import { settled } from "../../holds/quarantine.js";
import { standpointIn } from "../acquaintance.js";
import { entryOf } from "../entries.js";
import type { Events } from "../events.js";
import { Pins } from "../pins/pins.js";
import { channelForInstructions } from "../read/instructions.js";
import { settleRead } from "../read/settle.js";
import { type Runtime, record, type Scope } from "../runtime.js";
import { Sitting } from "./sitting.js";

const MAX_NAMED_SESSIONS = 1000;

/** An agent that polls would otherwise make each later call search the same text a thousand times. */
function repeatedRead(past: Past, { step, decision }: NotedEntry): Decision | undefined {
  const last = past.readings.at(-1);
  if (!last || decision?.action !== "allow" || last.entry.decision?.action !== "allow") return undefined;
  const now = [step.kind, step.tool, step.content, past.callFor(step)?.step.content];
  const before = [last.entry.step.kind, last.tool, last.entry.step.content, last.call?.step.content];
  return isDeepStrictEqual(now, before) ? last.entry.decision : undefined;
}

class ServerGuard implements McpGuard {
  constructor(
    private readonly runtime: Runtime,
    private readonly events: Events,
    private readonly pins: Pins,
    private readonly sitting: Sitting,
    private readonly wrapped: Wrapped,
  ) {}

  define: McpGuard["define"] = (definitions) =>
    this.pins.define(this.wrapped.server, this.sitting, definitions, "listing");

  /** Not in the session's queue, where one long result would hold up every server's calls. */
  async read({ instructs, ...given }: McpRead): Promise<Decision> {
    const { runtime, sitting } = this;
    const { config } = runtime.policy;
    const step = { ...given, kind: "tool_result" } as const;
    const channel = instructs ? await channelForInstructions(runtime, step.content) : undefined;
    const session = await sitting.open();
    const outcome = await settleRead(runtime, this.#scope, step, {
      channel,
      deadline: performance.now() + config.detectors.deadlineMs,
      call: session.past.callFor(step)?.step,
      standpoint: standpointIn(session),
    });
    const entry = entryOf({ key: newId(), step, outcome }, config);
    const repeated = repeatedRead((await sitting.open()).past, entry);
    if (!repeated) await sitting.add([entry]);
    await sitting.note((repeated ?? outcome.decision).id);
    return entry.decision as Decision;
  }

  async call(call: McpCall): Promise<Ruling> {
    const { runtime, sitting } = this;
    const { users, calls } = runtime.policy.config;
    const step = { kind: "tool_call", tool: call.tool, content: call.arguments, callId: call.callId } as const;
    const startedAt = performance.now();
    await sitting.open();
    if (this.wrapped.isSurvivor) await sitting.admitLoss();
    if (call.hasGap) await sitting.add([sitting.gap("a result that came while the gateway was away")]);
    const withheld = await this.#withholding(call);
    if (withheld) {
      const findings = withheld.findings.map(({ span: _, path: __, inKey: ___, ...finding }) => finding);
      const refusal = { ...withheld, id: newId(), gate: "call", action: "block", findings } as const;
      await record(runtime, this.#scope, step, refusal, { startedAt });
      return { decision: withheld };
    }
    const decision = await this.events.inspect({ ...step, session: sitting.name }, this.wrapped.server);
    await sitting.note(decision.id);
    const isStored = !decision.findings.some(({ category }) => category === "record_failure");
    if (decision.action !== "hold" || !isStored) return { decision };
    return { decision, waitMs: calls.waitForOperatorMs, ...(users === "trusted" && { question: reasonOf(decision) }) };
  }

  async settle({ id, isApproved }: Parameters<McpGuard["settle"]>[0]): Promise<boolean> {
    const { runtime } = this;
    const { users, calls } = runtime.policy.config;
    if (isApproved !== undefined && users === "trusted")
      await createApprovals(runtime)[isApproved ? "release" : "reject"](id, { by: "user", note: "Asked through MCP" });
    if (isApproved === false) return false;
    const hold = await settled(runtime, id, { waitMs: isApproved ? 0 : calls.waitForOperatorMs });
    return hold?.state === "released";
  }

  get #scope(): Scope {
    return { tenant: this.runtime.tenant, session: this.sitting.name, server: this.wrapped.server };
  }

  async #withholding({ tool: name, definition: content }: McpCall): Promise<Decision | undefined> {
    if (content === undefined) return this.pins.withholding(this.wrapped.server, name);
    const [decision] = await this.pins.define(
      this.wrapped.server,
      this.sitting,
      [{ name, content, isTool: true }],
      "call",
    );
    return decision && stops(decision.action) ? decision : undefined;
  }
}

/** The guard's side of MCP servers, which share their pins and, unless they name one, a session. */
export function createMcp(runtime: Runtime, sessions: Sessions, events: Events): Mcp {
  const pins = new Pins(runtime);
  const sittingOf = (given?: string): Sitting => new Sitting(runtime, sessions, (name) => events.logOf(name), given);
  const shared = sittingOf();
  const named = new LRUCache<string, Sitting>({
    max: MAX_NAMED_SESSIONS,
    memoMethod: (name) => sittingOf(name),
  });
  return {
    guardFor: (wrapped) =>
      new ServerGuard(runtime, events, pins, wrapped.session ? named.memo(wrapped.session) : shared, wrapped),
    pins: (server) => runtime.store.listFacts("pin", runtime.tenant, { session: server }),
    forgetPins: ({ server, tool }, settlement) => pins.forget(server, tool, settlement),
  };
}
