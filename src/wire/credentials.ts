export type HeaderValues = Readonly<Record<string, string | readonly string[] | undefined>>;

/** These describe the client's own body, features or turn, and would be wrong on another request. */
const OWN_HEADERS =
  /^(content-|accept|anthropic-beta$|(x-)?idempotency-key$|digest$|(x-)?session[-_]id$|x-(stainless|claude-code|codex|taintline)-|amz-sdk-)/;
/** Headers that say who pays, or that a router picks a provider by. */
const ACCOUNT_HEADER = /auth|key|token|secret|cookie|organization|project|config|provider|host|url/;

/** Claude's OAuth tokens, ChatGPT's login and Copilot's. Their terms allow the client's own requests only. */
export function isSubscription({ base, headers }: { readonly base: URL; readonly headers: HeaderValues }): boolean {
  return (
    /sk-ant-oat/.test(`${headers.authorization} ${headers["x-api-key"]}`) ||
    (headers["x-api-key"] === undefined && /\boauth-/.test(String(headers["anthropic-beta"]))) ||
    headers["chatgpt-account-id"] !== undefined ||
    headers["copilot-integration-id"] !== undefined ||
    /(^|\.)(chatgpt|githubcopilot)\.com$/.test(base.hostname) ||
    base.pathname.startsWith("/backend-api")
  );
}

/** The headers of another JSON request on the same account. */
export function headersBeside(headers: HeaderValues): Record<string, string> {
  const kept = Object.entries(headers).flatMap(([name, value]) =>
    value === undefined || OWN_HEADERS.test(name) ? [] : [[name, String(value)]],
  );
  return { ...Object.fromEntries(kept), "content-type": "application/json", accept: "application/json" };
}

/** The same for every request on one account. It holds the key, so it is only for hashing. */
export function credentialsIn(headers: HeaderValues): string {
  return (
    Object.entries(headersBeside(headers))
      .filter(([name]) => ACCOUNT_HEADER.test(name))
      // AWS signs each request anew.
      .map(([name, value]) => `${name}: ${value.replace(/^(AWS4-\S+ Credential=\w+).*/, "$1")}`)
      .sort()
      .join("\n")
  );
}
