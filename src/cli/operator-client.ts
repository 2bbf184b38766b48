import { isIPv6 } from "node:net";
import { request } from "undici";
import type { Config } from "../core/config.js";
import { InputError, messageOf } from "../core/errors.js";
import { causeOf } from "./input.js";
import { loadSettings, type SettingFlags } from "./load-settings.js";
import { readOperatorToken } from "./operator-token.js";

export interface OperatorOptions extends SettingFlags {
  readonly url?: string;
  readonly tenant?: string;
  readonly json?: boolean;
}

const TIMEOUT_MS = 30_000;
const LOOPBACK_BY_WILDCARD = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["::", "::1"],
]);

export function addressOf({ server }: Config, url: string | undefined): string {
  if (url === undefined) {
    const host = LOOPBACK_BY_WILDCARD.get(server.host) ?? server.host;
    return `http://${isIPv6(host) ? `[${host}]` : host}:${server.port}`;
  }
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new InputError("--url: expected an http or https URL");
  return url.replace(/\/$/, "");
}

/** Calls one operator route of the running gateway. Undefined when the answer has no body. */
export async function askGateway<T>(
  options: OperatorOptions,
  method: string,
  route: string,
  body?: object,
): Promise<T> {
  const { config } = await loadSettings(options);
  const address = addressOf(config, options.url);
  const token = await readOperatorToken(config).catch((error: unknown) => {
    throw new InputError(`${messageOf(error)}. Give the gateway's --data-dir, or set TAINTLINE_OPERATOR_TOKEN`);
  });
  const url = new URL(address + (route.startsWith("/") ? route : `/api/v1/${route}`));
  if (options.tenant !== undefined) url.searchParams.set("tenant", options.tenant);
  const response = await request(url, {
    method,
    headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
    reset: true,
  }).catch((error: unknown) => {
    throw new InputError(
      `No gateway answers at ${address} (${causeOf(error)}). Start one with serve, or give its --port or --url`,
    );
  });

  const { statusCode } = response;
  if (statusCode === 204) return undefined as T;
  const answer = (await response.body.json().catch(() => undefined)) as
    | (T & { error?: { message?: string } })
    | undefined;
  if (statusCode === 401) {
    throw new InputError(
      `${address} refused the operator token. Give that gateway's --data-dir, or set TAINTLINE_OPERATOR_TOKEN`,
    );
  }
  if (statusCode === 200 && answer) return answer;
  throw new InputError(
    answer?.error?.message ?? `${address} answered with status ${statusCode}, and not as a gateway would`,
  );
}
