import { Readable } from "node:stream";
import type { Fetch } from "../judge.js";
import type { ClientKind } from "./kind.js";

interface HttpRequest {
  readonly method: string;
  readonly protocol: string;
  readonly hostname: string;
  readonly port?: number;
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: RequestInit["body"];
}

interface HttpResponse {
  readonly statusCode: number;
  readonly headers: Record<string, string>;
  readonly body?: Readable | ReadableStream;
}

type Handler = (args: { readonly request: HttpRequest }) => Promise<{ readonly response: HttpResponse }>;

interface Scheme {
  readonly signer: { sign(request: HttpRequest, identity: unknown, properties: unknown): Promise<HttpRequest> };
  readonly identity: unknown;
  readonly httpAuthOption: { readonly signingProperties?: unknown };
}

interface Context {
  readonly __smithy_context: { readonly selectedHttpAuthScheme: Scheme };
}

interface Stack {
  clone(): Stack;
  add(middleware: (next: Handler, context: Context) => Handler, options: object): void;
}

/** The client speaks HTTP/2, whose pseudo-headers `Headers` does not take. */
const headersOf = ({ headers }: HttpRequest | HttpResponse, arePseudo = false): Record<string, string> =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => name.startsWith(":") === arePseudo));

/** The rest of the client's own path, as a `fetch`. It signs again, since the body may have changed. */
function fetchThrough(next: Handler, request: HttpRequest, { signer, identity, httpAuthOption }: Scheme): Fetch {
  return async (url, init = {}) => {
    const { "x-amz-content-sha256": _, ...given } = Object.fromEntries(new Headers(init.headers));
    const length = typeof init.body === "string" && { "content-length": String(Buffer.byteLength(init.body)) };
    const unsigned = {
      ...request,
      path: new URL(url).pathname,
      headers: { ...headersOf(request, true), ...given, ...length },
      body: init.body,
    };
    const { response } = await next({
      request: await signer.sign(unsigned, identity, httpAuthOption.signingProperties ?? {}),
    });
    const { statusCode: status, body } = response;
    const headers = headersOf(response);
    return new Response(status === 204 ? null : body instanceof Readable ? Readable.toWeb(body) : body, {
      status,
      headers,
    });
  };
}

/** `BedrockRuntimeClient`. The gates go last in its stack, where the raw answer can be had. */
export const AWS: ClientKind<{ readonly middlewareStack: Stack }> = {
  fits: ({ config, middlewareStack }) =>
    Object(config).serviceId === "Bedrock Runtime" && middlewareStack !== undefined,
  hookOf: ({ middlewareStack }) => middlewareStack,
  copy(client, _, guarded) {
    const gate =
      (next: Handler, context: Context): Handler =>
      async ({ request }) => {
        const { protocol, hostname, port, path, method, body } = request;
        const send = guarded(fetchThrough(next, request, context.__smithy_context.selectedHttpAuthScheme));
        const answer = await send(`${protocol}//${hostname}${port ? `:${port}` : ""}${path}`, {
          method,
          headers: headersOf(request),
          body,
        });
        const stream = answer.body ? Readable.fromWeb(answer.body) : Readable.from([]);
        return { response: { statusCode: answer.status, headers: Object.fromEntries(answer.headers), body: stream } };
      };
    const middlewareStack = client.middlewareStack.clone();
    middlewareStack.add(gate, { name: "taintline", step: "deserialize", priority: "low", override: true });
    return Object.assign(Object.create(Object.getPrototypeOf(client)), client, {
      middlewareStack,
      handlers: undefined,
    });
  },
};
