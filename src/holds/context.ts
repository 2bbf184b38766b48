import type { Way } from "../core/gateway.js";
import type { SessionStore } from "../core/sessions.js";
import type { Hold, Store } from "../core/store.js";
import type { Policy } from "../policy/policy.js";

/** What holds need of the guard's runtime. */
export interface Context {
  readonly tenant: string;
  readonly way?: Way;
  readonly policy: Policy;
  readonly store: Store;
  readonly sessions: SessionStore;
  /** Stands for the gateway: it is the same object for every tenant and way in. */
  readonly common: object;
}

/** Whose hold it is. */
export type Owner = Pick<Hold, "tenant" | "session" | "agent" | "server" | "endUser">;

/** Signs what the person in the conversation has settled. */
export const USER = "user";
