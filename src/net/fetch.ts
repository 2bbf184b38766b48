import type { Agent, Dispatcher, RequestInit as Init } from "undici";
import { proxyFor } from "./proxy.js";

/** For undici. The proxy is chosen for each origin, so a redirect to another one is treated as that one should be. */
export async function newDispatcher(options: Agent.Options = {}): Promise<Dispatcher> {
  // Loaded late, so that commands that send nothing start sooner.
  const { Agent, Pool, ProxyAgent } = await import("undici");
  return new Agent({
    factory(origin) {
      const proxy = proxyFor(new URL(origin));
      return proxy ? new ProxyAgent({ ...options, uri: proxy.href }) : new Pool(origin, options);
    },
  });
}

let shared: Promise<Dispatcher> | undefined;

/** The first use loads a library. A caller with a short deadline awaits this before it starts the clock. */
export function prepareFetch(): Promise<Dispatcher> {
  shared ??= newDispatcher();
  return shared;
}

/** The global `fetch` ignores the proxy variables, and in the library it is not ours to change. */
export async function fetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const [undici, dispatcher] = await Promise.all([import("undici"), prepareFetch()]);
  const { body, status, headers } = await undici.fetch(url, { ...(init as Init), dispatcher });
  // Libraries tell a response by its class, and undici's is another.
  return new Response(body as ReadableStream | null, { status, headers: [...headers] });
}

/** `fetch` says only that it failed, and keeps the reason in a chain of causes. */
export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}
