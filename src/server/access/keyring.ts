import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { ClientKey, Operator } from "../../core/access.js";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { DEFAULT_TENANT } from "../../core/event.js";

export const KEY_HEADER = "x-taintline-key";
export const PROVIDER_KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key"];
/** Whoever holds the token in the data folder, or `server.operatorToken`. */
export const OWNER = "operator";

const DIGEST_PREFIX = "sha256:";

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** How a client key is written in the settings, so that they need not be kept secret. */
export const hashedKey = (key: string): string => DIGEST_PREFIX + digestOf(key).toString("hex");

function secretIn(header: IncomingHttpHeaders[string]): string {
  const text = String(header ?? "");
  // To AWS's SDKs, a client key can be given as the access key's id.
  return /^AWS4-HMAC-SHA256 +Credential=([^/]*)/.exec(text)?.[1] ?? text.replace(/^bearer +/i, "");
}

/** Compares with every entry, so that the time taken says nothing about any. */
function holderOf<T>(entries: readonly (readonly [Buffer, T])[], secret: string): T | undefined {
  const given = digestOf(secret);
  return entries.filter(([digest]) => timingSafeEqual(digest, given))[0]?.[1];
}

export function clientKeysOf({ access, server }: Config): ClientKey[] {
  return [...(server.clientKey ? [{ key: server.clientKey, tenant: DEFAULT_TENANT }] : []), ...access.keys];
}

/** The client keys and operator tokens of one version of the settings. */
export class Keyring {
  readonly keys: readonly ClientKey[];
  readonly operators: readonly Operator[];
  private readonly byKey: (readonly [Buffer, ClientKey])[];
  private readonly byToken: (readonly [Buffer, Operator])[];

  /** `localToken` is the one with which this process is known to its neighbours on the machine. */
  constructor(
    config: Config,
    ownerToken: string,
    private readonly localToken?: string,
  ) {
    this.keys = clientKeysOf(config);
    const owners = localToken ? [ownerToken, localToken] : [ownerToken];
    this.operators = [...owners.map((token) => ({ name: OWNER, token })), ...config.access.operators];
    this.byKey = this.keys.map((entry) => [
      entry.key.startsWith(DIGEST_PREFIX)
        ? Buffer.from(entry.key.slice(DIGEST_PREFIX.length), "hex")
        : digestOf(entry.key),
      entry,
    ]);
    this.byToken = this.operators.map((operator) => [digestOf(operator.token), operator]);
  }

  /** A client key that is also a token would let an agent approve itself. */
  checkDistinct(): void {
    const digests = [...this.byKey, ...this.byToken].map(([digest]) => digest.toString("hex"));
    if (new Set(digests).size < digests.length)
      throw new InputError("Two client keys or operator tokens are the same. Each must be different.");
  }

  /** With Taintline's own header present, no other is tried. */
  client(headers: IncomingHttpHeaders): ClientKey | undefined {
    const names = headers[KEY_HEADER] === undefined ? PROVIDER_KEY_HEADERS : [KEY_HEADER];
    return names.flatMap((name) => (headers[name] ? (holderOf(this.byKey, secretIn(headers[name])) ?? []) : []))[0];
  }

  operator({ authorization = "" }: IncomingHttpHeaders): Operator | undefined {
    return /^bearer +\S/i.test(authorization) ? holderOf(this.byToken, secretIn(authorization)) : undefined;
  }

  isLocal(header: IncomingHttpHeaders[string]): boolean {
    return this.localToken !== undefined && holderOf(this.byToken, secretIn(header))?.token === this.localToken;
  }

  /** The providers' headers that carry one of Taintline's own secrets. */
  ownHeaders(headers: IncomingHttpHeaders): string[] {
    const all = [...this.byKey, ...this.byToken];
    return PROVIDER_KEY_HEADERS.filter((name) => headers[name] && holderOf<object>(all, secretIn(headers[name])));
  }
}

/** Stands for the caller's key at one upstream, without keeping it. */
export function scopeOf(upstream: URL, headers: IncomingHttpHeaders): string {
  return digestOf(JSON.stringify([upstream, ...PROVIDER_KEY_HEADERS.map((name) => secretIn(headers[name]))])).toString(
    "base64",
  );
}
