import { isIPv6 } from "node:net";
import { request } from "undici";
import type { Config } from "../../core/config.js";
import { InputError, messageOf } from "../../core/errors.js";
import { newDispatcher } from "../../net/fetch.js";
import { isHttpUrl } from "../../net/url.js";
import { announcementsIn, isGenuine } from "../../setup/shared/announcement.js";
import { hasLaunchedIn, launch } from "../../setup/shared/launch.js";
import { causeOf } from "../input/read.js";
import { dataDirOf } from "../settings/folders.js";
import { loadSettings, type SettingFlags } from "../settings/load.js";
import { readOperatorToken } from "./token.js";

export interface OperatorOptions extends SettingFlags {
  readonly url?: string;
  readonly tenant?: string;
  readonly json?: boolean;
  /** The gateway has much to work through before it answers. */
  readonly isSlow?: boolean;
}

const DEFAULT_PORT = 8787;
const TIMEOUT_MS = 30_000;
const SLOW_TIMEOUT_MS = 300_000;
const LOOPBACK_BY_WILDCARD = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["::", "::1"],
]);

function addressOf({ server }: Config, url: string | undefined): string {
  if (url === undefined) {
    const host = LOOPBACK_BY_WILDCARD.get(server.host) ?? server.host;
    return `http://${isIPv6(host) ? `[${host}]` : host}:${server.port}`;
  }
  if (!isHttpUrl(url)) throw new InputError("--url: expected an http or https URL");
  return url.replace(/\/$/, "");
}

/** An address that the user gave comes first. Otherwise it is the gateway that has announced itself in the data folder. */
export async function locate(options: OperatorOptions): Promise<{ address: string; config: Config; token?: string }> {
  const { config } = await loadSettings(options);
  const address = addressOf(config, options.url);
  const isGiven =
    options.url !== undefined || options.port !== undefined || ![0, DEFAULT_PORT].includes(config.server.port);
  const announced = isGiven ? [] : announcementsIn(dataDirOf(config));
  for (const found of [...announced.filter(({ url }) => url === address), ...announced]) {
    if (await isGenuine(found)) return { address: found.url, config, token: found.token };
  }
  if (announced.some(({ url }) => url === address))
    throw new InputError(`No gateway answers at ${address}: the one that was there has ended. Start one with serve`);
  // Holds outlast a gateway that was started on demand, and their notices name these commands.
  if (isGiven || !hasLaunchedIn(dataDirOf(config))) return { address, config };
  const { url, token } = await launch(dataDirOf(config), options.config);
  return { address: url, config, token };
}

/** Calls one operator route of the running gateway. Undefined when the answer has no body. */
export async function askGateway<T>(
  options: OperatorOptions,
  method: string,
  route: string,
  body?: object,
): Promise<T> {
  const { address, config, token: announced } = await locate(options);
  const token = await readOperatorToken(config).catch((error: unknown) => {
    if (announced) return announced;
    throw new InputError(`${messageOf(error)}. Give the gateway's --data-dir, or set TAINTLINE_OPERATOR_TOKEN`);
  });
  const url = new URL(address + (route.startsWith("/") ? route : `/api/v1/${route}`));
  if (options.tenant !== undefined) url.searchParams.set("tenant", options.tenant);
  const response = await request(url, {
    dispatcher: await newDispatcher(),
    method,
    headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(options.isSlow ? SLOW_TIMEOUT_MS : TIMEOUT_MS),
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
