import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import type { Config } from "../core/config.js";
import { InputError, messageOf } from "../core/errors.js";
import { DEFAULT_TENANT } from "../core/event.js";
import { type KeyPolicy, keyPolicySchema } from "../core/key-policy.js";
import { memoised } from "../core/memoised.js";
import { type Policy, toolFinder } from "./policy.js";
import { compileRules } from "./rules.js";

/** Leaves out the rest of a client key's entry, such as the key. */
export const policyOfKey = memoised((key: KeyPolicy): KeyPolicy => keyPolicySchema.parse(key));

/** The gateway's key and model are for the gateway's judge, and never go to another. */
function judgeOf({ judge }: Config, own: KeyPolicy["judge"] = {}): Config["judge"] {
  const isAnother = (own.url ?? judge.url) !== judge.url || (own.provider ?? judge.provider) !== judge.provider;
  const { provider, url, model, apiKey, ...limits } = judge;
  return { ...(isAnother ? { ...limits, provider: "openai" } : judge), ...own };
}

/**
 * Names what a key changes about reading. Its rules and recipients stay out, because editing them must not make a
 * conversation start afresh and lose its holds. `profile` and `users` are in every outcome's key already.
 */
function variantOf({ tools = {}, judge = {}, delimiters, onFailure }: KeyPolicy): string {
  const trusts = Object.entries(tools).flatMap(([name, { trust }]) => (trust ? [[name, trust]] : []));
  const { use, provider, url, model, when } = judge;
  const trust = trusts.length > 0 ? Object.fromEntries(trusts) : undefined;
  const text = canonicalize({ trust, use, provider, url, model, when, delimiters, onFailure }) ?? "";
  return text === "{}" ? "" : `/${hash("sha256", text, "base64url")}`;
}

/** The gateway's policy with a key's own settings over it. The gateway's rules apply as well as the key's. */
export function keyPolicy(base: Policy, own: KeyPolicy): Policy {
  const { config } = base;
  const { profile = config.profile, users = config.users, onFailure = config.onFailure } = own;
  const rules = [...config.rules, ...(own.rules ?? [])];
  const ownTool = toolFinder(own.tools ?? {});
  return {
    ...base,
    config: {
      ...config,
      ...{ profile, users, onFailure, rules },
      delimiters: own.delimiters ?? config.delimiters,
      judge: judgeOf(config, own.judge),
      calls: { ...config.calls, ...own.calls },
    },
    variant: variantOf(own),
    rules: own.rules ? compileRules(rules) : base.rules,
    tool(name) {
      const settings = ownTool(name);
      return settings ? { ...base.tool(name), ...settings } : base.tool(name);
    },
  };
}

/** Throws if any key's policy cannot be put in force. `prepare` throws for what it cannot open. */
export function checkKeys(base: Policy, prepare: (policy: Policy) => void): void {
  const usersOf = new Map([[DEFAULT_TENANT, base.config.users]]);
  for (const [index, key] of base.config.access.keys.entries()) {
    try {
      const policy = keyPolicy(base, policyOfKey(key));
      prepare(policy);
      const { users } = policy.config;
      // In a shared session, what a stranger typed through one key would be the user's words to the other.
      if ((usersOf.get(key.tenant) ?? users) !== users)
        throw new InputError(
          `The tenant "${key.tenant}" would have both trusted and untrusted users, who would share its sessions and holds. Give this key a tenant of its own`,
        );
      usersOf.set(key.tenant, users);
    } catch (error) {
      throw new InputError(`access.keys[${index}]: ${messageOf(error)}`);
    }
  }
}
