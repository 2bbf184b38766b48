import type { Config } from "../core/config.js";
import type { Call } from "../core/gateway.js";
import type { Meaning } from "../detect/meaning.js";
import type { ToolLookup, Traced } from "../facts/origins.js";
import type { History, Reading } from "../history/history.js";
import type { Address } from "../text/addresses.js";
import type { UserIntent } from "./user-intent.js";

/** What the questions about one call share. */
export interface Inquiry {
  readonly call: Call;
  readonly history: History;
  readonly config: Config;
  readonly tool: ToolLookup;
  readonly meaning: Meaning;
  readonly user: UserIntent;
  /** Filled in as the questions are asked: the reading whose directive gave a value. */
  readonly directed: Map<Traced, Reading>;
  /** Addresses from the settings, the user's words and the user's own records. */
  known(): readonly Address[];
  /** Only those from the settings and the user's and operator's words. */
  said(): readonly Address[];
}
