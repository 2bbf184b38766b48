import type { Decision } from "./decision.js";
import type { Step } from "./event.js";
import type { Pin } from "./facts.js";
import type { Json } from "./json.js";
import type { Settlement } from "./settlement.js";

/** One wrapped MCP server. Without a session's name it shares the session of all the others. */
export interface Wrapped {
  readonly server: string;
  readonly session?: string;
  /** Its client was there before this gateway started, and may have read what the gateway has forgotten. */
  readonly isSurvivor?: boolean;
}

/** What a server says about itself. Only a tool is pinned: instructions and lists of resources change all the time. */
export interface Definition {
  readonly name: string;
  readonly content: Json;
  readonly isTool: boolean;
  readonly instructs?: boolean;
}

export interface McpRead extends Pick<Step, "content" | "tool" | "callId" | "unreadable"> {
  /** It is meant to tell a model what to do, as a prompt is. */
  readonly instructs?: boolean;
}

export interface McpCall {
  readonly tool: string;
  readonly arguments: Json;
  readonly callId: string;
  /** As the server last listed it. Sent with each call, so that a gateway that has restarted knows the tool. */
  readonly definition?: Json;
  /** Something reached the client while the gateway was away. */
  readonly hasGap?: boolean;
}

export interface Ruling {
  /** From the read gate when the tool is withheld. */
  readonly decision: Decision;
  /** For a hold that the user may settle: why it is held. */
  readonly question?: string;
  /** The user may also allow it for the session. */
  readonly offersAlways?: boolean;
  /** For a hold: how long to wait for an operator. */
  readonly waitMs?: number;
}

export interface Settling {
  readonly id: string;
  readonly isApproved?: boolean;
  readonly always?: boolean;
}

export interface Settled {
  readonly isReleased: boolean;
  /** For the agent, when an operator has rejected the call. */
  readonly rejection?: string;
}

/** The guard as one MCP relay sees it. */
export interface McpGuard {
  /** One decision for each. A tool that is held or blocked must be left out. */
  define(definitions: readonly Definition[]): Promise<Decision[]>;
  read(read: McpRead): Promise<Decision>;
  call(call: McpCall): Promise<Ruling>;
  /** Gives the user's answer to a hold, or else waits for an operator's. */
  settle(settling: Settling): Promise<Settled>;
}

export interface Mcp {
  guardFor(wrapped: Wrapped): McpGuard;
  pins(server?: string): Promise<Pin[]>;
  /** Forgets a server's tools, or one of them, with whatever of them is withheld. Returns how many versions went. */
  forgetPins(which: { readonly server: string; readonly tool?: string }, settlement: Settlement): Promise<number>;
}
