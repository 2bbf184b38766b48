import type { Fetch } from "../judge.js";
import type { ClientKind } from "./kind.js";

interface Options {
  readonly httpOptions?: { readonly fetch?: Fetch };
  readonly auth?: object;
}

interface Client {
  readonly apiClient: { readonly clientOptions: Options };
}

/** `GoogleGenAI`, for Gemini and Vertex. */
export const GOOGLE: ClientKind<Client> = {
  fits: ({ apiClient }) => typeof Object(apiClient).getFetch === "function",
  hookOf: ({ apiClient }) => apiClient.clientOptions.httpOptions?.fetch,
  copy(client, inner, guarded) {
    const options = client.apiClient.clientOptions;
    const httpOptions = { ...options.httpOptions, fetch: guarded((inner as Fetch | undefined) ?? fetch) };
    const copy = new (client.constructor as new (options: Options) => Client)({ ...options, httpOptions });
    // The client does not keep the options from which it made its credentials.
    Object.assign(copy.apiClient.clientOptions, { auth: options.auth });
    return copy;
  },
};
