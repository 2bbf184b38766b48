import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { parse as parseHost } from "tldts";
import { matchRules } from "../../detect/rules/index.js";
import { maskSensitive } from "../../detect/sensitive/mask.js";
import { inert } from "../../forensics/alerts/inert.js";
import { viewsOf } from "../../text/views.js";

const PLAIN = /^[\w.:-]{1,64}$/;
const MAX_WORDS = 5;
/** Longer than a word or a short id: a token, or words run together. */
const LONG_RUN = /[A-Za-z\d]{24}/;
const REMEMBERED_ALIASES = 20_000;

/** An attacker may have chosen any name in the record, so one that could be a sentence or a secret gets an alias. */
export class Names {
  private readonly aliased = new LRUCache<string, string>({ max: REMEMBERED_ALIASES });

  constructor(private readonly secrets: () => readonly string[]) {}

  show(name: string): string {
    if (this.isPlain(name)) return name;
    const alias = `withheld-${createHash("sha256").update(name).digest("hex").slice(0, 12)}`;
    this.aliased.set(alias, name);
    return alias;
  }

  resolve(nameOrAlias: string): string {
    return this.aliased.get(nameOrAlias) ?? nameOrAlias;
  }

  /** Only the registered domain, since a path, a mailbox or a subdomain can spell out anything. */
  domain(address: string): string | undefined {
    const { domain, isIp, hostname } = parseHost(address.replace(/^[^/]*@/, ""));
    const host = isIp ? hostname : domain;
    return host && this.isPlain(host) ? inert(host) : undefined;
  }

  private isPlain(name: string): boolean {
    if (!PLAIN.test(name) || LONG_RUN.test(name) || maskSensitive(name) !== name) return false;
    if (this.secrets().some((secret) => name.includes(secret))) return false;
    const words = name.replace(/^mcp__/, "").split(/[_.:-]+|(?<=[a-z])(?=[A-Z])/);
    const spelledOut = words.join(" ");
    const isShort = words.filter((word) => /^[a-z]{2,}$/i.test(word)).length <= MAX_WORDS;
    return isShort && matchRules(spelledOut, viewsOf(spelledOut).views, "tool_result").findings.length === 0;
  }
}
