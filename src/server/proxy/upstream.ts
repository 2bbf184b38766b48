import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import type { Readable } from "node:stream";
import { proxyAgentFor } from "../../net/agent.js";
import { Fault } from "../../wire/fault.js";
import { PROVIDER_KEY_HEADERS } from "../access/keyring.js";
import { readableEncodings } from "../http/body.js";

/** These describe one connection, not the message. */
const HOP_HEADERS = new Set([
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
  "http2-settings",
  "expect",
  "host",
]);
/** These are wrong once the body has changed. */
export const BODY_HEADERS = ["content-length", "content-encoding", "content-md5", "content-digest", "digest", "etag"];

/** An idle connection is dropped before most servers would drop it. One in use has no time limit. */
const POOLING = { keepAlive: true, timeout: 4000 };

const shuttingDown = (): Fault => new Fault(503, "shutting_down", "Taintline is shutting down");

export interface Answer {
  readonly statusCode: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: IncomingMessage;
}

export interface Sending {
  readonly body: Buffer | Readable | undefined;
  /** The body is not the one that the client sent. */
  readonly rewritten?: boolean;
  /** The answer will be read, so it must come in an encoding that can be. */
  readonly inspected?: boolean;
  readonly signal: AbortSignal;
}

export function endToEnd(headers: IncomingHttpHeaders, dropped: readonly string[] = []): IncomingHttpHeaders {
  const named = String(headers.connection ?? "")
    .toLowerCase()
    .split(",")
    .map((name) => name.trim());
  const isKept = (name: string): boolean =>
    !(HOP_HEADERS.has(name) || named.includes(name) || dropped.includes(name) || name.startsWith("x-taintline-"));
  return Object.fromEntries(Object.entries(headers).filter(([name]) => isKept(name)));
}

/** Where a request goes. It comes from the settings: nothing in a request can choose another. */
export interface Target {
  readonly url: URL;
  /** The path and query to ask for there. */
  readonly path: string;
  /** Sent in place of the client's own. */
  readonly credentials?: IncomingHttpHeaders;
  /** Returns the headers to send. The body must then be whole. */
  readonly sign?: (outgoing: Outgoing) => Promise<IncomingHttpHeaders>;
}

export interface Outgoing extends Pick<Target, "url" | "path">, Asking {
  readonly body?: Buffer;
}

/** The connections to providers and agents. */
export class Upstreams {
  private readonly agents = new Map<string, http.Agent>();
  private isClosed = false;

  async send({ url, path, credentials, sign }: Target, request: Asking, sending: Sending): Promise<Answer> {
    const { body, rewritten, inspected, signal } = sending;
    const dropped = [...(credentials ? PROVIDER_KEY_HEADERS : []), ...(rewritten ? BODY_HEADERS : [])];
    const headers = { ...endToEnd(request.headers, dropped), ...credentials };
    if (inspected && headers["accept-encoding"])
      headers["accept-encoding"] = readableEncodings(headers["accept-encoding"]);
    const stream = Buffer.isBuffer(body) ? undefined : body;
    // Stated outright, because Node frames the body of a GET or DELETE in no way at all.
    if (Buffer.isBuffer(body) && body.length > 0) headers["content-length"] = String(body.length);
    else if (stream && !headers["content-length"]) headers["transfer-encoding"] = "chunked";

    const { method } = request;
    const signed = await sign?.({ method, url, path, headers, body: Buffer.isBuffer(body) ? body : undefined });
    const options = { method, path, headers: signed ?? headers, agent: this.agentFor(url), signal };
    const attempt = (resolve: (answer: Answer) => void, reject: (fault: Fault) => void): void => {
      let isAnswered = false;
      const outgoing = clientFor(url).request(url, options, (answer) => {
        isAnswered = true;
        resolve({ statusCode: answer.statusCode ?? 502, headers: answer.headers, body: answer });
      });
      outgoing.on("error", ({ code }: NodeJS.ErrnoException) => {
        // The upstream closed an idle connection just as it was taken from the pool.
        const isStale = outgoing.reusedSocket && code === "ECONNRESET" && !isAnswered && !stream;
        if (this.isClosed) reject(shuttingDown());
        else if (isStale) attempt(resolve, reject);
        else reject(new Fault(502, "upstream_unreachable", `Taintline could not reach ${url.origin} (${code})`));
      });
      if (stream) stream.pipe(outgoing);
      else outgoing.end(body);
    };
    return new Promise(attempt);
  }

  close(): void {
    this.isClosed = true;
    for (const agent of this.agents.values()) agent.destroy();
  }

  private agentFor(url: URL): http.Agent {
    let agent = this.agents.get(url.origin);
    if (!agent) {
      agent = proxyAgentFor(url, { keepAlive: true }) ?? new (clientFor(url).Agent)(POOLING);
      this.agents.set(url.origin, agent);
    }
    return agent;
  }
}

type Asking = Pick<IncomingMessage, "method" | "headers">;

function clientFor({ protocol }: URL): typeof http | typeof https {
  return protocol === "https:" ? https : http;
}
