import type { Capability, Hazard } from "../core/capability.js";

export type { Hazard };

/** One thing that a command, query or file access does beyond routine work in the workspace. */
export interface Effect {
  readonly capability: Capability;
  /** What it does in plain words and with no input text, such as "push commits" or "delete rows". */
  readonly action: string;
  /** URLs, hosts, remotes, paths or tables, as written. */
  readonly targets: readonly string[];
  readonly hazard?: Hazard;
  /** What goes out with it: local files or command output, or among them credentials, `.env` or the environment. */
  readonly carries?: "data" | "secrets";
}

export interface Analysis {
  /** Empty for routine work. */
  readonly effects: readonly Effect[];
  /** Why some of it could not be understood. */
  readonly failure?: string;
}

/** A canonical path, and the addresses that its content came from. */
export type Download = readonly [path: string, sources: readonly string[]];

export interface Surroundings {
  /** Absolute folders known to be the workspace. Often empty. */
  readonly workspace: readonly string[];
  /** Taintline's data folder, if it has one. */
  readonly dataDir?: string;
  /** The port that Taintline listens on, if it does. */
  readonly port?: number;
  /** The addresses from which an earlier call downloaded the file at this canonical path. */
  readonly sourcesOf?: (path: string) => readonly string[] | undefined;
}
