import type { Fetch } from "../judge.js";
import type { ClientKind } from "./kind.js";

type Middleware = (
  request: RequestInit & { url: string },
  next: (request: RequestInit & { url: string }) => Promise<Response>,
) => Promise<Response>;

interface Client {
  readonly fetch: Fetch;
  readonly middleware: readonly Middleware[];
  readonly apiVersion?: string;
  readonly deploymentName?: string;
  withOptions(options: object): Client;
}

/** OpenAI's and Anthropic's clients, also for Azure and Vertex. */
export const WITH_FETCH: ClientKind<Client> = {
  fits: ({ fetch, withOptions }) => typeof fetch === "function" && typeof withOptions === "function",
  hookOf: ({ fetch }) => fetch,
  copy(client, inner, guarded) {
    const { apiVersion, deploymentName } = client;
    // AzureOpenAI leaves these out of its copies.
    return client.withOptions({
      fetch: guarded(inner as Fetch),
      ...(apiVersion && { apiVersion, deployment: deploymentName }),
    });
  },
};

const ours = new WeakSet<Middleware>();

/** Anthropic's clients for AWS sign a request before `fetch` sees it, and after middleware does. */
export const WITH_MIDDLEWARE: ClientKind<Client> = {
  fits: (client) => WITH_FETCH.fits(client) && "awsRegion" in client && Array.isArray(client.middleware),
  hookOf: ({ middleware }) => middleware.find((each) => ours.has(each)),
  copy(client, _, guarded) {
    const gate: Middleware = ({ url, ...init }, next) =>
      guarded((target, sent) => next({ ...sent, headers: new Headers(sent?.headers), url: String(target) }))(url, init);
    ours.add(gate);
    return client.withOptions({ middleware: [...client.middleware.filter((each) => !ours.has(each)), gate] });
  },
};
