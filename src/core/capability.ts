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
