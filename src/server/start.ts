import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { InputError, messageOf } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import { Fault } from "../wire/fault.js";
import { isLoopback, refuseWebPages } from "./access.js";
import { createApi } from "./api/app.js";
import { ProxyHandler } from "./proxy.js";
import { canonicalPath, dialectByHeaders, routeOf } from "./routes.js";
import { type Upstreams, upstreamsOf } from "./upstream.js";
import { Visit } from "./visit.js";

const DRAIN_MS = 10_000;
/** Longer than clients and load balancers keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 120_000;

export interface ServerOptions {
  readonly operatorToken: string;
  readonly log: Logger;
}

export interface RunningServer {
  readonly url: string;
  readonly port: number;
  /** Lets open requests finish, for up to ten seconds. The gateway stays open. */
  close(): Promise<void>;
}

function unsupported(what: string): Fault {
  return new Fault(
    400,
    "unsupported_route",
    `Taintline does not forward ${what}, because a model's answer would get past its gates. Use /v1/messages, /v1/chat/completions or /v1/responses over HTTP.`,
  );
}

function handlerFor(gateway: Gateway, upstreams: Upstreams, operatorToken: string): (visit: Visit) => Promise<void> {
  const api = createApi(gateway, operatorToken);
  const proxy = new ProxyHandler(gateway, upstreams);
  const onLoopback = isLoopback(gateway.config.server.host);
  return async (visit) => {
    const { request, response } = visit;
    let dialect = dialectByHeaders(request);
    try {
      visit.path = canonicalPath(request.url ?? "");
      const found = routeOf(request, visit.path);
      const { route } = found;
      dialect = found.dialect;
      refuseWebPages(request.headers, onLoopback);
      if (/websocket/i.test(request.headers.upgrade ?? "")) throw unsupported("WebSocket connections");
      if (route.kind === "own") await api(visit);
      else if (route.kind === "gate") await proxy.gate(visit, route, dialect);
      else if (route.kind === "missing")
        throw new Fault(404, "not_found", "No such route. Provider routes start with /v1.");
      else if (route.kind === "refuse" && !proxy.observing) throw unsupported(route.what);
      else await proxy.pass(visit, dialect);
    } catch (error) {
      const fault = visit.fail(error);
      if (response.headersSent || visit.signal.aborted) response.destroy();
      else
        visit.send(
          fault.status,
          "application/json",
          JSON.stringify(dialect.error(fault)),
          fault.status < 500 ? { "x-should-retry": "false" } : {},
        );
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

export async function startServer(gateway: Gateway, { operatorToken, log }: ServerOptions): Promise<RunningServer> {
  const settings = gateway.config.server;
  if ((settings.anthropicKey || settings.openaiKey) && !isLoopback(settings.host)) {
    throw new InputError(
      `Taintline holds a provider key, so anyone who reaches ${settings.host} could spend it. Listen on 127.0.0.1, or let clients send their own keys.`,
    );
  }
  const upstreams = upstreamsOf(settings);
  const handle = handlerFor(gateway, upstreams, operatorToken);
  const open = new Set<Promise<unknown>>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const visit = new Visit(request, response);
    const handled = handle(visit).finally(() => visit.logTo(log));
    const work: Promise<unknown> = Promise.allSettled([handled, once(response, "close")]).then(() => open.delete(work));
    open.add(work);
  });
  const port = await listen(server, settings.host, settings.port);
  gateway.protect({ port, token: operatorToken });

  let closing: Promise<void> | undefined;
  const drain = async (): Promise<void> => {
    server.close();
    await Promise.race([Promise.all(open), sleep(DRAIN_MS, undefined, { ref: false })]);
    server.closeAllConnections();
    for (const upstream of Object.values(upstreams)) upstream.close();
  };
  const host = settings.host === "0.0.0.0" || settings.host === "::" ? "127.0.0.1" : settings.host;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${port}`, port, close: () => (closing ??= drain()) };
}
