import type { Fetch } from "../judge.js";

/** How one SDK's client is made to send through another `fetch`. No SDK is imported: each is known by its shape. */
export interface ClientKind<Client extends object = object> {
  fits(client: Partial<Record<string, unknown>>): boolean;
  /** What the client sends with, or what `copy` has put there. */
  hookOf(client: Client): object | undefined;
  /** `inner` is the hook that the client had before it was first traced. */
  copy(client: Client, inner: object | undefined, guarded: (inner: Fetch) => Fetch): Client;
}
