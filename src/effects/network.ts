import { isLoopback } from "../text/addresses.js";
import { isMetadata } from "../text/networks.js";
import type { Effect } from "./effect.js";
import type { Report } from "./report.js";

/** Counts at any local port, so it leaves out routes that other programs have too, such as `settings`. */
const APPROVAL_ROUTE = /\/api\/v1\/(?:holds|allowances)\b/i;
const MACHINE_LOGIN = /credentials|service-accounts|identity\/oauth2|user-data/i;
/** A variable or command output whose value is not known. */
const UNKNOWN = /\$(?:\(…\)|\{[^{}]*\}|\w+)/g;

/** A URL, `host:port`, `user@host:path` or a bare host, as a URL. */
export function addressOf(target: string): URL | null {
  if (target === "::1") return new URL("http://[::1]");
  const address = target
    .replace(/:\$(?:\{[^{}]*\}|\w+)(?=\/|$)/, "")
    .replace(/^[a-z][\w+.-]*:\/\//i, "")
    .replace(/^([^/:[]+):(?!\d+(?:[/?#]|$))(?![^/]*@)/, "$1/");
  // Programs disagree on where the host ends when it is followed by a backslash.
  return /^[^/]*\\/.test(address) ? null : URL.parse(`http://${address}`);
}

function isLocal(target: string): boolean {
  return isLoopback(addressOf(target)?.hostname ?? "");
}

/** The fixed part of an address, which is what someone chose. */
function fixedPartOf(target: string): string {
  const fixed = target.replace(UNKNOWN, "\0").replace(/(^|\/\/)[^/]*\0[^./\0]*\./, "$1");
  return /^(?:\w+:\/\/)?[^/\0]+\.[a-z\d]/i.test(fixed) ? fixed.replaceAll("\0", "") : target;
}

/**
 * Reports an effect on other machines, and returns those machines. One that stays on this machine is routine,
 * unless it reaches for Taintline.
 */
export function reach(report: Report, effect: Effect): string[] {
  const { port } = report.surroundings;
  const remote = effect.targets.filter((target) => !isLocal(target));
  const gateway = effect.targets.filter((target) => {
    if (!isLocal(target)) return target.startsWith("$") && APPROVAL_ROUTE.test(target);
    return APPROVAL_ROUTE.test(target) || (port !== undefined && addressOf(target)?.port === String(port));
  });
  if (gateway.length > 0) {
    report.add({ capability: "grant", action: "call Taintline's own API", targets: gateway, hazard: "tampering" });
  }
  for (const target of effect.targets.filter(isLocal))
    report.depend({ kind: "address", action: effect.action, target });
  const logins = remote.filter((target) => isMetadata(addressOf(target)?.hostname ?? "") && MACHINE_LOGIN.test(target));
  if (logins.length > 0)
    report.add({ capability: "credentials", action: "read credentials", targets: logins, hazard: "credential_read" });
  const targets = remote.map(fixedPartOf);
  if (targets.length > 0 || effect.targets.length === 0) report.add({ ...effect, targets });
  return targets;
}

/** Whether an environment variable's name says that it holds a secret. */
export function isSecretName(name: string): boolean {
  return /(?:^|_)(?:\w*TOKEN|SECRET|\w*PASSW(?:OR)?D|PASS|(?:API)?KEY|CREDENTIALS?|PAT|DSN|COOKIE|DATABASE_URL)(?:_ID|_KEY)?$/i.test(
    name.slice(-80),
  );
}
