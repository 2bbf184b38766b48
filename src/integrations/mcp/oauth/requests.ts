import type { FetchLike, OAuthTokens } from "@modelcontextprotocol/client";
import { InputError } from "../../../core/errors.js";
import { fetch } from "../../../net/fetch.js";
import { isLoopback } from "../../../net/loopback.js";
import type { SignIn } from "./store.js";

const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
const EARLY_MS = 60_000;

/** The server names every address of a sign-in. One that is elsewhere may not point at this machine's programs. */
export function checkAddress(url: URL, server: URL): void {
  const isFit = isLoopback(url.hostname)
    ? isLoopback(server.hostname) && /^https?:$/.test(url.protocol)
    : url.protocol === "https:";
  if (!isFit)
    throw new InputError(
      `A sign-in may not use ${url.protocol}//${url.host}: it needs https, unless all is on loopback`,
    );
}

/** For the SDK. A request with a body holds a secret, and follows no redirect. */
export function fetchFor(server: URL): FetchLike {
  return async (given, init) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    for (let url = new URL(given), hops = 0; ; hops++) {
      checkAddress(url, server);
      const response = await fetch(url, { ...init, redirect: "manual", signal });
      const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!location || init?.body || hops === MAX_REDIRECTS) return response;
      await response.body?.cancel();
      url = new URL(location, url);
    }
  };
}

export function storedTokens(tokens: OAuthTokens): Pick<SignIn, "accessToken" | "refreshToken" | "renewAt"> {
  const lifeMs = (tokens.expires_in ?? 0) * 1000;
  return {
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    renewAt: lifeMs > 0 ? Date.now() + lifeMs - Math.min(EARLY_MS, lifeMs / 10) : undefined,
  };
}

export function joinedScopes(...scopes: (string | undefined)[]): string | undefined {
  return [...new Set(scopes.flatMap((scope) => scope?.match(/[^\s,]+/g) ?? []))].join(" ") || undefined;
}
