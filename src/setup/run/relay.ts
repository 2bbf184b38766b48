import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { messageOf } from "../../core/errors.js";
import { KEY_HEADER } from "../../server/access/keyring.js";
import { RUN_HEADER, type Run } from "../../server/run.js";
import type { LocalGuard } from "../shared/find.js";

/** Longer than clients keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 120_000;

/** Where the requests to one base URL go. */
export interface Route {
  readonly run: Run;
  /** Put before each path. */
  readonly prefix?: string;
  /** Some of its clients leave /v1 out of their paths. */
  readonly mayLackVersion?: boolean;
  /** A request with this header is for another upstream, whose routes do not start with /v1. */
  readonly signedIn?: { readonly header: string; readonly upstream: string };
}

export interface Relay {
  /** Returns a base URL whose requests go through the gateway in this way. */
  open(route: Route): string;
  /** Whether anything has been posted to it. Listing the models is no model traffic. */
  wasUsed(): boolean;
  close(): void;
}

function directed(route: Route, rest: string, { headers }: IncomingMessage): { run: Run; path: string } {
  const { run, prefix = "", mayLackVersion, signedIn } = route;
  if (signedIn && headers[signedIn.header])
    return { run: { ...run, upstream: signedIn.upstream, lacksVersion: true }, path: rest };
  const needsVersion = run.lacksVersion || (mayLackVersion && /^\/(?:messages|models)\b/.test(rest));
  return { run, path: prefix + (needsVersion ? "/v1" : "") + rest };
}

/** In a form that both providers' clients can show. */
function refuse(response: ServerResponse, status: number, type: string, message: string): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error: { type, message } }));
}

/**
 * One address for as long as a program runs, whichever process the gateway is by then. It also keeps the gateway's
 * token from that program.
 */
export async function startRelay(gateway: LocalGuard): Promise<Relay> {
  const routes = new Map<string, Route>();
  let wasUsed = false;

  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, secret = "", rest = "/"] = /^\/(\w+)(\/.*)?$/s.exec(request.url ?? "") ?? [];
    const route = routes.get(secret);
    if (!route) return refuse(response, 404, "not_found", "Use the whole base URL that taintline run has set");
    wasUsed ||= request.method === "POST";
    const { run, path } = directed(route, rest, request);
    const { url, token } = await gateway.address();
    if (response.destroyed) return;
    const { connection: _, host: __, ...given } = request.headers;
    const headers = { ...given, [KEY_HEADER]: token, [RUN_HEADER]: encodeURIComponent(JSON.stringify(run)) };
    const outgoing = forward(url, { method: request.method, path, headers }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    });
    outgoing.on("error", (error) =>
      refuse(response, 502, "gateway_unreachable", `The Taintline gateway broke off (${messageOf(error)})`),
    );
    response.on("close", () => response.writableFinished || outgoing.destroy());
    request.pipe(outgoing);
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    relay(request, response).catch((error) => refuse(response, 502, "gateway_unreachable", messageOf(error))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    wasUsed: () => wasUsed,
    open(route) {
      const secret = `taintline_${randomBytes(16).toString("hex")}`;
      routes.set(secret, route);
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}`;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
