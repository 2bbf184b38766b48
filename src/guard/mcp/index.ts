import { LRUCache } from "lru-cache";
import type { Mcp } from "../../core/mcp.js";
import type { Engine } from "../engine/engine.js";
import { Pins } from "../pins/pins.js";
import { ServerGuard } from "./server-guard.js";
import { ServerSession } from "./server-session.js";

const MAX_NAMED_SESSIONS = 1000;

/** The guard's side of MCP servers, which share their pins and, unless they name one, a session. */
export function createMcp(engine: Engine): Mcp {
  const { runtime } = engine;
  const pins = new Pins(runtime);
  const shared = new ServerSession(engine);
  const named = new LRUCache<string, ServerSession>({
    max: MAX_NAMED_SESSIONS,
    memoMethod: (name) => new ServerSession(engine, name),
  });
  return {
    guardFor: (wrapped) =>
      new ServerGuard(engine, pins, wrapped.session ? named.memo(wrapped.session) : shared, wrapped),
    pins: (server) => runtime.store.listFacts("pin", runtime.tenant, { session: server }),
    forgetPins: ({ server, tool }, settlement) => pins.forget(server, tool, settlement),
  };
}
