import type { IncomingHttpHeaders } from "node:http";
import { Readable } from "node:stream";
import { createParser } from "eventsource-parser";
import { InputError } from "../../core/errors.js";
import { isObject, MAX_BYTES } from "../../core/json.js";
import { decoded, readAll } from "../../server/http/body.js";
import { type Answer, Upstreams } from "../../server/proxy/upstream.js";
import { parseJson } from "../../wire/document.js";
import { errorFor, type Message } from "../../wire/mcp/message.js";
import type { Credentials } from "./oauth/credentials.js";

const MAX_REDIRECTS = 3;

/** A server-sent event, or a comment or a `retry` between events. */
export interface ServerEvent {
  readonly data?: string;
  readonly id?: string;
  readonly event?: string;
  readonly retry?: number;
}

/** A server's Streamable HTTP address, with the headers that the user gave for it. */
export class Endpoint {
  readonly #upstreams = new Upstreams();

  constructor(
    readonly url: URL,
    private readonly headers: IncomingHttpHeaders,
    private readonly credentials?: Credentials,
  ) {}

  /** With the stored sign-in, unless the user or the client gives an Authorization header of their own. */
  async send(
    method: string,
    given: IncomingHttpHeaders,
    text: string | undefined,
    signal: AbortSignal,
  ): Promise<Answer> {
    const credentials = given.authorization || this.headers.authorization ? undefined : this.credentials;
    const sendWith = (token?: string): Promise<Answer> =>
      this.#send(method, token ? { ...given, authorization: `Bearer ${token}` } : given, text, signal);
    const token = await credentials?.token();
    let answer = await sendWith(token);
    if (!credentials) return answer;
    if (answer.statusCode === 401 && token) {
      // Nothing has run, so it is safe to send again.
      answer.body.resume();
      const renewed = await credentials.renewed(token);
      if (renewed) answer = await sendWith(renewed);
    }
    const challenge = answer.headers["www-authenticate"] ?? "";
    const hasOtherKey = !token && Object.keys(this.headers).length > 0 && !/^bearer/i.test(challenge);
    const lacksScope = answer.statusCode === 403 && token && challenge.includes("insufficient_scope");
    if (!lacksScope && (answer.statusCode !== 401 || hasOtherKey)) return answer;
    answer.body.resume();
    throw lacksScope ? await credentials.lacking(challenge) : credentials.missing();
  }

  /** Follows a redirect only within the origin, since the headers hold credentials. */
  async #send(
    method: string,
    given: IncomingHttpHeaders,
    text: string | undefined,
    signal: AbortSignal,
  ): Promise<Answer> {
    const length = text === undefined ? {} : { "content-length": String(Buffer.byteLength(text)) };
    const headers = { ...given, ...this.headers, ...length };
    for (let url = this.url, hops = 0; ; hops++) {
      // As a stream it is never sent twice, which could run a call twice.
      const body = text === undefined ? undefined : Readable.from([Buffer.from(text)]);
      const target = { url, path: url.pathname + url.search };
      const answer = await this.#upstreams.send(target, { method, headers }, { body, inspected: true, signal });
      const next = [307, 308].includes(answer.statusCode) && URL.parse(answer.headers.location ?? "", url.href);
      if (!next || next.origin !== url.origin || hops === MAX_REDIRECTS) return answer;
      answer.body.resume();
      url = next;
    }
  }

  close(): void {
    this.#upstreams.close();
  }
}

export const isSuccess = ({ statusCode }: Answer): boolean => statusCode >= 200 && statusCode < 300;

export const isStream = (answer: Answer): boolean =>
  isSuccess(answer) && /^text\/event-stream/i.test(answer.headers["content-type"] ?? "");

export async function* eventsOf({ body, headers }: Answer): AsyncGenerator<ServerEvent> {
  const events: ServerEvent[] = [];
  const parser = createParser({
    maxBufferSize: MAX_BYTES,
    onEvent: (event) => events.push(event),
    onRetry: (retry) => events.push({ retry }),
    onComment: () => events.push({}),
    onError: ({ type }) => {
      if (type === "max-buffer-size-exceeded") throw new InputError("An event of the MCP server is larger than 32 MB");
    },
  });
  const decoder = new TextDecoder();
  for await (const chunk of decoded(body, headers["content-encoding"])) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield* events.splice(0);
  }
}

export async function textOfAnswer({ body, headers }: Answer): Promise<string> {
  return new TextDecoder().decode(await readAll(decoded(body, headers["content-encoding"])));
}

/** An HTTP error as a JSON-RPC error to the request, so that its text is inspected like any other. */
export function errorOfAnswer({ statusCode }: Answer, text: string, request: Message | undefined): string {
  try {
    const value = parseJson(text);
    const isError = isObject(value) && value.jsonrpc === "2.0" && isObject(value.error);
    if (isError) return JSON.stringify({ jsonrpc: "2.0", id: request?.value.id ?? null, error: value.error });
  } catch {
    // Proxies and frameworks answer with pages of their own.
  }
  return errorFor(request, `The MCP server answered with HTTP status ${statusCode}. ${text.slice(0, 300)}`.trim());
}
