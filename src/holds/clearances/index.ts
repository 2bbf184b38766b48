import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import { type Decision, stops } from "../../core/decision.js";
import type { Call } from "../../core/gateway.js";
import { newId } from "../../core/ids.js";
import { isObject, type Json } from "../../core/json.js";
import type { History } from "../../history/history.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import type { Context } from "../context.js";
import { bookOf, type Clearance } from "./book.js";

export type { Clearance };

/** Nothing for arguments that have no canonical form, such as half a surrogate pair. They get no clearance. */
function digestOf(args: Json): string | undefined {
  try {
    return hash("sha256", canonicalize(args) ?? "");
  } catch {
    return undefined;
  }
}

/** Before its hooks see a call, a client may fill in switches that are off, and drop a `cd` to where it already is. */
function tidied(args: Json): Json {
  if (!isObject(args)) return args;
  const tidy = (key: string, value: Json): Json =>
    key === "command" && typeof value === "string" ? value.replace(/^cd [\w./-]+ && /, "") : value;
  const given = Object.entries(args).filter(([, value]) => value !== false);
  return Object.fromEntries(given.map(([key, value]) => [key, tidy(key, value)]));
}

/** The wire formats put the id of a released call at the end of one of their own. */
function isSameId(earlier: string | undefined, later: string | undefined): boolean {
  return earlier !== undefined && later !== undefined && (earlier === later || later.endsWith(`_taintline${earlier}`));
}

/** Clients put the server's name before a tool's: mcp__mail__send, mcp_mail_send, mail.send, mail-send. */
function namesTool(prefixed: string, tool: string, { definitions }: History): boolean {
  const plain = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "_");
  const fits = (name: string): boolean => `_${plain(prefixed)}`.endsWith(`_${plain(name)}`);
  if (prefixed === tool) return true;
  if (prefixed.startsWith("mcp__")) return plain(prefixed).endsWith(`__${plain(tool)}`);
  // mail_preview_send is not `send` where there is a `preview_send`.
  return fits(tool) && ![...definitions.keys()].some((other) => other.length > tool.length && fits(other));
}

/**
 * Called by the proxy and for hooks, never for what others post. A proxy's client without a key may be anybody
 * with a prompt of their own, and a hook's hold is as yet only a question, so both are tied to the call's id.
 */
export async function grant(
  context: Context,
  call: Call,
  decision: Decision,
  past: History,
  used?: Clearance,
): Promise<void> {
  const { way, policy } = context;
  const from = way === "hook" ? "hook" : "proxy";
  const isAsked = from === "hook" && decision.action === "hold" && policy.config.users === "trusted";
  const isApproved = isAsked || (used?.isApproved ?? decision.stage === "approval");
  const isVetted = past.task !== undefined && decision.status === "inspected" && !decision.wouldHave;
  if (stops(decision.action) ? !isAsked : !(isVetted || isApproved || used)) return;
  const [digest, tidyDigest] = [digestOf(call.arguments), digestOf(tidied(call.arguments))];
  if (!digest || !tidyDigest) return;
  const { tool, callId } = call;
  const needsId = isAsked || way === undefined;
  const made = { id: newId(), decision: decision.id, from, createdAt: Date.now() } as const;
  await bookOf(context).add({ ...made, tool, callId, digest, tidyDigest, needsId, isApproved });
}

/** Uses up the clearance for a call that has reached a hook or a wrapper, whether or not it turns out to need it. */
export async function take(context: Context, call: Call, past: History): Promise<Clearance | undefined> {
  const { way } = context;
  if (way !== "hook" && way !== "wrapper") return undefined;
  const book = bookOf(context);
  const earlier = (await book.list()).filter(({ from, tool }) =>
    way === "hook" ? from === "proxy" && tool === call.tool : namesTool(tool, call.tool, past),
  );
  if (earlier.length === 0) return undefined;
  const digest = digestOf(call.arguments);
  const isThisCall = (each: Clearance): boolean =>
    isSameId(each.callId, call.callId) &&
    (each.digest === digest || (way === "hook" && each.tidyDigest === digestOf(tidied(call.arguments))));
  const isAlike = (each: Clearance): boolean => way === "wrapper" && !each.needsId && each.digest === digest;
  const found = earlier.find(isThisCall) ?? earlier.findLast(isAlike);
  return found && (await book.use(found)) ? found : undefined;
}

/** The call has run, or never will. */
export async function withdraw(context: Context, callId: string): Promise<void> {
  const book = bookOf(context);
  for (const each of await book.list()) if (isSameId(each.callId, callId)) await book.use(each);
}

/** What takes the place of a hold. An operator's rule may name a tool as only this way in does, so it needs a person. */
export function lifted(context: Context, held: Decision, clearance: Clearance | undefined): Decision | undefined {
  if (!clearance || held.action !== "hold") return undefined;
  const needsPerson = held.findings.some(({ category }) => category === "policy");
  if (needsPerson && !clearance.isApproved) return undefined;
  const reason = `Already decided at the ${clearance.from}, as ${clearance.decision}`;
  const findings = [{ category: "cleared", severity: "info", detector: "approval", reason }] as const;
  const decision = decide("call", { ...NOTHING_FOUND, findings, stage: "approval" }, context.policy.config);
  return { ...decision, origins: held.origins };
}
