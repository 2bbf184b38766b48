import type { Fetch } from "../judge.js";
import type { ClientKind } from "./kind.js";

export const OLLAMA: ClientKind<{ readonly fetch: Fetch }> = {
  fits: ({ fetch, ongoingStreamedRequests }) => typeof fetch === "function" && Array.isArray(ongoingStreamedRequests),
  hookOf: ({ fetch }) => fetch,
  copy: (client, inner, guarded) =>
    Object.assign(Object.create(Object.getPrototypeOf(client)), client, {
      fetch: guarded(inner as Fetch),
      ongoingStreamedRequests: [],
    }),
};
