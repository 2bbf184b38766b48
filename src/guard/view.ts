import type { Gateway } from "../core/gateway.js";
import type { Logs, SessionKey } from "../core/sessions.js";
import { eraseSession } from "../history/sessions/logs.js";
import { createApprovals } from "../holds/approvals.js";
import { createChannels } from "../holds/channels.js";
import type { Engine } from "./engine/engine.js";
import { createMcp } from "./mcp/index.js";
import { preview } from "./read/preview.js";
import { Transcripts } from "./requests/transcript.js";
import { openTurn } from "./requests/turn.js";
import type { Runtime } from "./runtime.js";
import { createTraces } from "./traces.js";

/** What differs between a gateway's tenants and ways in. */
export type View = Omit<Gateway, "config" | "forTenant" | "protect" | "reload" | "health" | "close">;

function logsOf(runtime: Runtime): Logs {
  const keyOf = (session: string): SessionKey => ({ tenant: `${runtime.tenant}/wire`, session });
  return {
    exchange: (name, since, added) =>
      runtime.sessions.exchange(keyOf(name), since, added, runtime.policy.config.sessions.idleMs),
    compact: (name, upTo, kept) => runtime.sessions.compact(keyOf(name), upTo, kept),
  };
}

export function viewOf(engine: Engine): View {
  const { runtime } = engine;
  const transcripts = new Transcripts();
  return {
    approvals: createApprovals(runtime),
    channels: createChannels(runtime),
    traces: createTraces(runtime),
    mcp: createMcp(engine),
    logs: logsOf(runtime),
    inspect: (event, upstream) => engine.inspect(event, { upstream }),
    inspectOnce: (steps) => engine.inspectOnce(steps),
    preview: (text) => preview(runtime, text),
    forget: (session) => void engine.forget(session),
    erase: (session) => eraseSession(runtime.sessions, runtime.tenant, session, runtime.policy.config.sessions.idleMs),
    openTurn: (request) => openTurn(engine, transcripts, request),
    poll: (id, waiting) => engine.poll(id, waiting),
  };
}
