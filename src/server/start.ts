import { once, setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { InputError, messageOf } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import { Fault } from "../wire/fault.js";
import { A2aHandler } from "./a2a.js";
import { createApi } from "./api/app.js";
import { Dashboard, signInLink } from "./dashboard/handler.js";
import { Doorkeeper } from "./doorkeeper.js";
import { startForensics } from "./forensics.js";
import { ProxyHandler } from "./proxy.js";
import { canonicalPath, dialectByHeaders, routeOf, unsupported } from "./routes.js";
import { Upstreams } from "./upstream.js";
import { Visit } from "./visit.js";

const DRAIN_MS = 10_000;
/** Longer than clients and load balancers keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 120_000;

/** Answers the routes by which Taintline's own commands on this machine share the gateway. */
export interface LocalDoor {
  readonly token: string;
  answer(visit: Visit, hasToken: boolean): Promise<void>;
}

export interface ServerOptions {
  readonly local?: LocalDoor;
  readonly operatorToken: string;
  readonly log: Logger;
}

export interface RunningServer {
  readonly url: string;
  readonly port: number;
  /** Signs a browser in to the dashboard, once. */
  signInLink(): string;
  /** How long no request has been open. */
  idleMs(): number;
  /** Lets open requests finish, for up to ten seconds. The gateway stays open. */
  close(): Promise<void>;
}

function handlerFor(
  gateway: Gateway,
  doorkeeper: Doorkeeper,
  upstreams: Upstreams,
  stopping: AbortSignal,
  dashboard: Dashboard,
  local?: LocalDoor,
): (visit: Visit) => Promise<void> {
  const api = createApi(gateway, doorkeeper, stopping);
  const proxy = new ProxyHandler(upstreams, doorkeeper);
  const a2a = new A2aHandler(upstreams, doorkeeper);
  return async (visit) => {
    const { request } = visit;
    let dialect = dialectByHeaders(request);
    try {
      visit.path = canonicalPath(request.url ?? "");
      if (await dashboard.answer(visit)) return;
      const found = routeOf(request, visit.path);
      const { route } = found;
      dialect = found.dialect;
      doorkeeper.refuseWebPages(request.headers);
      if (/websocket/i.test(request.headers.upgrade ?? "")) throw unsupported("WebSocket connections");
      if (local && visit.path.startsWith("/api/local/"))
        await local.answer(visit, doorkeeper.keyring.isLocal(request.headers.authorization));
      else if (route.kind === "own") await api(visit);
      else if (route.kind === "a2a") await a2a.handle(visit);
      else if (route.kind === "missing")
        throw new Fault(404, "not_found", "No such route. Provider routes start with /v1.");
      else await proxy.handle(visit, route, dialect);
    } catch (error) {
      visit.refuse(error, dialect.error);
    }
  };
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new InputError(`Could not listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  return (server.address() as AddressInfo).port;
}

export async function startServer(gateway: Gateway, options: ServerOptions): Promise<RunningServer> {
  const { operatorToken, log, local } = options;
  const settings = gateway.config.server;
  const doorkeeper = new Doorkeeper(gateway, operatorToken, local?.token);
  const upstreams = new Upstreams();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const dashboard = new Dashboard(doorkeeper, operatorToken);
  const handle = handlerFor(gateway, doorkeeper, upstreams, stopping.signal, dashboard, local);
  const open = new Set<Promise<unknown>>();
  let lastUsedAt = performance.now();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const visit = new Visit(request, response);
    const handled = handle(visit).finally(() => visit.finish(log));
    const work: Promise<unknown> = Promise.allSettled([handled, once(response, "close")]).then(() => {
      open.delete(work);
      lastUsedAt = performance.now();
    });
    open.add(work);
  });
  const port = await listen(server, settings.host, settings.port);
  startForensics(gateway, stopping.signal, log);
  gateway.protect({
    port,
    get tokens() {
      return doorkeeper.keyring.operators.map(({ token }) => token);
    },
  });

  let closing: Promise<void> | undefined;
  const drain = async (): Promise<void> => {
    server.close();
    stopping.abort();
    await Promise.race([Promise.all(open), sleep(DRAIN_MS, undefined, { ref: false })]);
    server.closeAllConnections();
    upstreams.close();
  };
  const host = settings.host === "0.0.0.0" || settings.host === "::" ? "127.0.0.1" : settings.host;
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    url,
    port,
    signInLink: () => signInLink(url, dashboard.signIn.newCode(operatorToken)),
    idleMs: () => (open.size > 0 ? 0 : performance.now() - lastUsedAt),
    close: () => (closing ??= drain()),
  };
}
