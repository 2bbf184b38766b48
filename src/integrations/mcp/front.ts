import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { LRUCache } from "lru-cache";
import { InputError, messageOf } from "../../core/errors.js";
import { checkHost, checkOrigin } from "../../server/access/origin.js";
import { readRequestBytes } from "../../server/http/body.js";
import { type Answer, BODY_HEADERS, endToEnd } from "../../server/proxy/upstream.js";
import { Fault } from "../../wire/fault.js";
import { errorFor, type Message, messagesIn, type Outcome } from "../../wire/mcp/message.js";
import { Relay } from "../../wire/mcp/relay.js";
import type { Setting } from "../../wire/mcp/setting.js";
import {
  type Endpoint,
  errorOfAnswer,
  eventsOf,
  isStream,
  isSuccess,
  type ServerEvent,
  textOfAnswer,
} from "./endpoint.js";
import { Lane } from "./lane.js";
import { written } from "./stdio.js";

const HOST = "127.0.0.1";
const SESSION = "mcp-session-id";
const MAX_SESSIONS = 1000;
const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream", "cache-control": "no-cache" };

function frameOf({ data, id, event, retry }: ServerEvent): string {
  const named = Object.entries({ event, id, retry }).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${value}`],
  );
  const lines = [...named, ...(data?.split(/\r\n?|\n/).map((line) => `data: ${line}`) ?? [])];
  return `${lines.join("\n") || ":"}\n\n`;
}

/** One HTTP request of a client, and all that answers it. */
class Exchange {
  readonly #left = new AbortController();
  readonly #headers: IncomingHttpHeaders;
  #requests: Message[] = [];
  /** The client has an event's id, with which it can come back for the rest. */
  #isResumable = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly relay: Relay,
    private readonly request: IncomingMessage,
    private readonly response: ServerResponse,
  ) {
    // The page that a browser's request came from means nothing to the server.
    this.#headers = endToEnd(request.headers, [...BODY_HEADERS, "origin"]);
    response.once("close", () => {
      this.#left.abort();
      this.#fail("The client left");
    });
  }

  /** `onAnswer` is told of the server's answer before the client is. */
  async run(onAnswer: (answer: Answer) => void): Promise<void> {
    const { request, response, relay } = this;
    let text: string | undefined;
    if (request.method === "POST") {
      const given = new TextDecoder().decode(await readRequestBytes(request));
      this.#requests = messagesIn(given).filter(({ method, key }) => method !== undefined && key !== undefined);
      text = await this.#admitted(await relay.fromClient(given));
      if (text === undefined) return void (response.headersSent ? response.end() : response.writeHead(202).end());
    }
    let cause = `${this.endpoint.url.origin} closed the connection before it answered`;
    try {
      const answer = await this.endpoint.send(request.method ?? "GET", this.#headers, text, this.#left.signal);
      onAnswer(answer);
      await (isStream(answer) ? this.#stream(answer) : this.#whole(answer));
    } catch (error) {
      cause = messageOf(error);
    }
    const errors = this.#fail(cause);
    if (!response.headersSent) response.writeHead(502, JSON_TYPE).end(errors[0] ?? errorFor(undefined, cause));
    else if (!response.writableEnded) response.end(errors.map((data) => frameOf({ data })).join(""));
  }

  /** What may go to the server. A question to the user, or a refusal of part of a batch, opens a stream first. */
  async #admitted({ toServer, toClient, later }: Outcome): Promise<string | undefined> {
    const { response } = this;
    if (!response.headersSent && toClient && !toServer && !later) {
      response.writeHead(this.#requests.length > 0 ? 200 : 400, JSON_TYPE).write(toClient);
      return undefined;
    }
    if ((toClient || later) && !response.headersSent) response.writeHead(200, STREAM_TYPE).flushHeaders();
    if (toClient) response.write(frameOf({ data: toClient }));
    return later ? this.#admitted(await later) : toServer;
  }

  #fail(cause: string): string[] {
    const keys = this.#requests.splice(0).map(({ key }) => key as string);
    return this.#isResumable ? [] : this.relay.fail(cause, keys);
  }

  async #inspected(text: string): Promise<string | undefined> {
    const { toClient, toServer } = await this.relay.fromServer(text);
    if (toServer) {
      const headers = { ...this.#headers, ...JSON_TYPE, accept: "application/json, text/event-stream" };
      const sending = this.endpoint.send("POST", headers, toServer, AbortSignal.timeout(30_000));
      sending.then(({ body }) => body.resume()).catch(() => {});
    }
    return toClient;
  }

  async #whole(answer: Answer): Promise<void> {
    const { response } = this;
    const body = await textOfAnswer(answer);
    const [request] = this.#requests;
    const isEmpty = body.trim() === "" && (isSuccess(answer) || !request);
    const data = isEmpty ? "" : await this.#inspected(isSuccess(answer) ? body : errorOfAnswer(answer, body, request));
    if (data === undefined && request)
      throw new Error("The MCP server did not answer as a Streamable HTTP server would");
    if (response.headersSent) return void (data && response.write(frameOf({ data })));
    // A client that followed a redirect would leave the proxy.
    const headers = endToEnd(answer.headers, [...BODY_HEADERS, "location"]);
    response.writeHead(answer.statusCode, { ...headers, ...(data && JSON_TYPE) }).end(data);
  }

  async #stream(answer: Answer): Promise<void> {
    const { response } = this;
    if (!response.headersSent) response.writeHead(200, endToEnd(answer.headers, BODY_HEADERS)).flushHeaders();
    const lane = new Lane<ServerEvent>((event) => written(response, frameOf(event)));
    try {
      for await (const event of eventsOf(answer)) {
        this.#isResumable ||= event.id !== undefined && SESSION in this.#headers;
        const work = event.data ? this.#inspected(event.data) : Promise.resolve(event.data);
        await lane.add(
          work.then((data) => ({ ...event, data })),
          event.data?.length,
        );
      }
    } finally {
      await lane.drained();
    }
  }
}

export interface Front {
  readonly url: string;
  close(): void;
}

/** Offers a Streamable HTTP server on loopback. Sessions, resumption and the client's own headers pass through. */
export async function startFront(setting: Setting, endpoint: Endpoint, port: number): Promise<Front> {
  const relays = new LRUCache<string, Relay>({ max: MAX_SESSIONS, memoMethod: () => new Relay(setting) });

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method = "", url = "" } = request;
    checkHost(headers, HOST, []);
    checkOrigin(headers);
    if (!/^\/mcp\/?(?:\?|$)/.test(url)) throw new Fault(404, "not_found", "The MCP server is at /mcp");
    if (!["POST", "GET", "DELETE"].includes(method)) throw new Fault(405, "method", "Use POST, GET or DELETE");
    // Without a session, two clients' requests can have the same id, so each has a relay to itself.
    const session = headers[SESSION]?.toString();
    const relay = session ? relays.memo(session) : new Relay(setting);
    await new Exchange(endpoint, relay, request, response).run((answer) => {
      const given = answer.headers[SESSION]?.toString();
      if (given && !session) relays.set(given, relay);
      if (session && method === "DELETE" && isSuccess(answer)) relays.delete(session);
    });
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) =>
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) return response.destroy();
      const status = error instanceof Fault ? error.status : 400;
      return response.writeHead(status, JSON_TYPE).end(errorFor(undefined, messageOf(error)));
    }),
  );
  await once(server.listen(port, HOST), "listening").catch((error: unknown) => {
    throw new InputError(`Could not listen on ${HOST}, port ${port}: ${messageOf(error)}`);
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/mcp`,
    close() {
      server.close().closeAllConnections();
      endpoint.close();
    },
  };
}
