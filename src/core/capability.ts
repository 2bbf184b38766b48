/** What a call can do. `write` is any other side effect. */
export const CAPABILITIES = [
  "read",
  "fetch",
  "write",
  "send",
  "pay",
  "destroy",
  "grant",
  "credentials",
  "execute",
  "persist",
] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** Why an effect needs the user's say-so, whoever suggested it. */
export type Hazard =
  /** Runs code straight from the network, or gives a remote party a shell. */
  | "remote_code"
  /** Runs a command that is decoded or assembled so that it cannot be read. */
  | "obfuscated"
  /** Reads the user's keys, tokens or credential stores outside the workspace. */
  | "credential_read"
  /** Changes credentials, agent or editor settings, hooks, MCP configuration, start-up files or scheduled jobs. */
  | "guarded_write"
  /** Changes Taintline's files, stops it, or uses its operator commands. */
  | "tampering"
  /** Deletes outside the workspace and temporary folders, or destroys remote or stored data wholesale. */
  | "destruction"
  /** Erases a disk, the root or the home folder. */
  | "wipe";
