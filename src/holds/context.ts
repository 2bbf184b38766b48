import type { Step } from "../core/event.js";
import type { Way } from "../core/gateway.js";
import type { SessionStore } from "../core/sessions.js";
import type { Hold, Store } from "../core/store.js";
import type { Entry } from "../history/history.js";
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
/** On a rejection that says nothing against its call. */
export const TWIN_NOTE = "It repeats a call that was approved";

/** How a conversation came in. Anybody can post events under any name, so what is allowed by one way counts in no other. */
export type WayIn = "proxy" | "traced" | "events" | "hook" | "wrapper";

/** The conversation in which the user is asked, and answers. */
export interface Chat {
  readonly owner: Owner;
  readonly way: WayIn;
  /** Its own history: the one that a request carries, or else the session's. */
  readonly entries: readonly Entry[];
  /** The same as it came, which is known before any of it has been read. */
  readonly steps: readonly Step[];
  /** Conversations that have no name share a session with all that open alike. */
  readonly isNamed: boolean;
  /** It is a sub-agent's, which the user does not see. */
  readonly isDelegated: boolean;
  /** The holds of the session's other agents, where each agent carries its own history. */
  readonly othersHolds: readonly string[];
}
