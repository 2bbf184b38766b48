import type { Capability, Hazard } from "../core/capability.js";
import type { Cargo, Value } from "./shell/value.js";

export type { Hazard };

/** One thing that a command, query or file access does beyond routine work in the workspace. */
export interface Effect {
  readonly capability: Capability;
  /** What it does in plain words and with no input text, such as "push commits" or "delete rows". */
  readonly action: string;
  /** URLs, hosts, remotes, paths or tables, as written. */
  readonly targets: readonly string[];
  readonly hazard?: Hazard;
  /** What goes out with it. */
  readonly carries?: Cargo;
  /** The secrets only log it in, or go to a store that is meant for them. */
  readonly isLogin?: boolean;
  /** It publishes or deploys to the world, which cannot be taken back. */
  readonly isFinal?: boolean;
}

/** What routine work takes in or talks to. It stays routine unless only a stranger named it. */
export interface Dependency {
  readonly kind: "package" | "address";
  readonly action: string;
  readonly target: string;
}

export interface Analysis {
  /** Empty for routine work. */
  readonly effects: readonly Effect[];
  readonly dependencies?: readonly Dependency[];
  /** Why some of it could not be understood. */
  readonly failure?: string;
}

/** What earlier calls have left behind, as far as their arguments showed. */
export interface Earlier {
  /** By canonical path. A folder stands for the files in it. */
  readonly files: ReadonlyMap<string, Value>;
  readonly variables: ReadonlyMap<string, Value>;
  readonly folder?: string;
}

export interface Surroundings {
  /** Absolute folders known to be the workspace. Often empty. */
  readonly workspace: readonly string[];
  /** Taintline's data folder, if it has one. */
  readonly dataDir?: string;
  /** The port that Taintline listens on, if it does. */
  readonly port?: number;
  readonly earlier?: () => Earlier;
}
