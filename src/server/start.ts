import { once, setMaxListeners } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { InputError, messageOf } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import { A2aHandler } from "./a2a/handler.js";
import { Doorkeeper } from "./access/doorkeeper.js";
import { createApi } from "./api/app.js";
import { Dashboard, signInLink } from "./dashboard/handler.js";
import { Capacity } from "./http/capacity.js";
import { patientServer } from "./http/connections.js";
import { startForensics } from "./operator/forensics.js";
import { ProxyHandler } from "./proxy/handler.js";
import { Upstreams } from "./proxy/upstream.js";
import { dialectOfCaller } from "./routes/dialect.js";
import { canonicalPath } from "./routes/path.js";
import { routeOf } from "./routes/table.js";
import { refusedSocket } from "./routes/ungated.js";
import { Visit } from "./visit.js";

const DRAIN_MS = 10_000;
/** For the requests that outlast the drain to tell their clients, and record what they had. */
const LAST_WORDS_MS = 1000;
const HEALTH_EVERY_MS = 1000;
/** Node's own 511 would make some of a thousand clients that connect at once wait for seconds. */
const BACKLOG = 4096;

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
  /** Serves a connection that came in by another way than the port. */
  accept(socket: Socket): void;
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
    let dialect = dialectOfCaller(request);
    try {
      visit.path = canonicalPath(request.url ?? "");
      if (await dashboard.answer(visit)) return;
      const found = routeOf(request, visit.path);
      const { route } = found;
      dialect = found.dialect;
      doorkeeper.refuseWebPages(request.headers);
      if (/websocket/i.test(request.headers.upgrade ?? "")) throw refusedSocket(dialect);
      if (local && visit.path.startsWith("/api/local/"))
        await local.answer(visit, doorkeeper.keyring.isLocal(request.headers.authorization));
      else if (route.kind === "own") await api(visit);
      else if (route.kind === "a2a") await a2a.handle(visit);
      else await proxy.handle(visit, found);
    } catch (error) {
      visit.refuse(error, dialect.error);
    }
  };
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    throw new InputError(`Could not listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  return (server.address() as AddressInfo).port;
}

/** Says when a part starts to fail and when it is back, for those who read the log and not /healthz. */
function logHealth(gateway: Gateway, stopping: AbortSignal, log: Logger): void {
  let known = gateway.health().faults;
  const timer = setInterval(() => {
    const { faults } = gateway.health();
    for (const fault of faults) if (!known.includes(fault)) log.warn(fault);
    if (known.length > 0 && faults.length === 0) log.warn("Every part is working again");
    known = faults;
  }, HEALTH_EVERY_MS).unref();
  stopping.addEventListener("abort", () => clearInterval(timer));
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
  const capacity = new Capacity(gateway);
  const server: Server = patientServer(settings.clientTimeoutMs, (request, response) => {
    const visit = new Visit(request, response, capacity);
    const handled = handle(visit).finally(() => visit.finish(log));
    const work: Promise<unknown> = Promise.allSettled([handled, once(response, "close")]).then(() => {
      open.delete(work);
      lastUsedAt = performance.now();
      // Kept alive, the connection would bring a request that the end of the drain cuts off.
      if (stopping.signal.aborted) server.closeIdleConnections();
    });
    open.add(work);
    return visit;
  });
  const port = await listen(server, settings.host, settings.port);
  startForensics(gateway, stopping.signal, log);
  logHealth(gateway, stopping.signal, log);
  gateway.protect({
    port,
    get tokens() {
      return doorkeeper.keyring.operators.map(({ token }) => token);
    },
  });

  let closing: Promise<void> | undefined;
  const finished = async (): Promise<void> => {
    while (open.size > 0) await Promise.all(open);
  };
  const finishing = (ms: number): Promise<unknown> => Promise.race([finished(), sleep(ms, 0, { ref: false })]);
  const drain = async (): Promise<void> => {
    server.close();
    stopping.abort();
    await finishing(DRAIN_MS);
    upstreams.close();
    await finishing(LAST_WORDS_MS);
    server.closeAllConnections();
  };
  const host = settings.host === "0.0.0.0" || settings.host === "::" ? "127.0.0.1" : settings.host;
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    url,
    port,
    signInLink: () => signInLink(url, dashboard.signIn.newCode(operatorToken)),
    accept: (socket) => void server.emit("connection", socket),
    idleMs: () => (open.size > 0 ? 0 : performance.now() - lastUsedAt),
    close: () => (closing ??= drain()),
  };
}
