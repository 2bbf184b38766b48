import { InputError } from "../../core/errors.js";
import { isObject } from "../../core/json.js";
import { behind } from "../library/behind.js";
import type { Guard } from "../library/guard.js";
import { connect, type RemoteGuard } from "../remote.js";

export type AnyGuard = Guard | RemoteGuard;

export interface AdapterOptions {
  /** From `createGuard()` or `connect()`. The default is `connect()`. */
  readonly guard?: AnyGuard;
  /** Names the agent, when a session has several. */
  readonly agent?: string;
}

export const NAME_HEADERS = {
  session: "x-taintline-session",
  agent: "x-taintline-agent",
  parent: "x-taintline-parent-agent",
  endUser: "x-taintline-user",
  traceId: "x-taintline-trace-id",
} as const;

/** Where one call belongs. An adapter serves many users, so it takes these with each call and not when it is made. */
export type Names = { readonly [name in keyof typeof NAME_HEADERS]?: string };

function checkKeys(given: object, known: readonly string[], owner: string): void {
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray) throw new InputError(`${owner} has no option "${stray}". It takes ${known.join(", ")}`);
}

/** A guard given in place of the options, or a misspelt key, must not end up at the default gateway. */
export function guardIn(options: Pick<AdapterOptions, "guard">, owner: string, known = ["agent"]): AnyGuard {
  checkKeys(options, ["guard", ...known], owner);
  const { guard = connect() } = options;
  if (behind.has(guard) || "request" in guard) return guard;
  throw new InputError("guard must be what createGuard() resolves to or connect() returns");
}

export function namesIn(given: unknown, owner: string): Names {
  if (given === undefined) return {};
  if (!isObject(given)) throw new InputError(`${owner} must be an object, such as { session: "chat-1" }`);
  checkKeys(given, Object.keys(NAME_HEADERS), owner);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  // Every object has the same text, so all their users would share one session.
  const [wrong] = entries.find(([, value]) => typeof value !== "string" && typeof value !== "number") ?? [];
  if (wrong) throw new InputError(`${owner}.${wrong} must be a string`);
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}
