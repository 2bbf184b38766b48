import type { ClientKey } from "../core/access.js";
import type { Config } from "../core/config.js";
import { Fault } from "../wire/fault.js";
import type { Dialect } from "../wire/format.js";
import type { Recall } from "../wire/responses/memory.js";
import type { Client } from "./doorkeeper.js";
import { isStateless } from "./passing.js";
import type { Target } from "./upstream.js";

type Provider = Dialect["provider"];

function notShared(what: string): Fault {
  return new Fault(
    403,
    "shared_provider_key",
    `Several tenants share this provider key, so Taintline does not forward ${what}. Give the tenant a provider key of its own.`,
  );
}

/** One provider as one client reaches it. What a provider stores, it shows to all who use the same key. */
export class Account {
  constructor(
    private readonly provider: Provider,
    private readonly url: URL,
    private readonly key: string | undefined,
    private readonly isShared: boolean,
  ) {}

  target(asked: string): Target {
    const { url, key } = this;
    const credentials = this.provider === "anthropic" ? { "x-api-key": key } : { authorization: `Bearer ${key}` };
    return { url, path: url.pathname.replace(/\/(v1\/?)?$/, "") + asked, ...(key && { credentials }) };
  }

  checkRoute(method: string | undefined, path: string): void {
    if (this.isShared && !isStateless(method, path)) throw notShared("routes for files or other stored data");
  }

  /** On a shared key, an id that this tenant was never given may be another's. */
  fence(recall: Recall): Recall {
    if (!this.isShared) return recall;
    const unknown = (): never => {
      throw notShared("an id that it does not remember giving to this tenant");
    };
    return { ...recall, thread: (id) => recall.thread(id) ?? unknown(), item: (id) => recall.item(id) ?? unknown() };
  }
}

/** The gateway's own provider key goes to the gateway's own upstream only. */
function keyFor(server: Config["server"], entry: ClientKey | undefined, provider: Provider): string | undefined {
  const url = entry?.[`${provider}Url`] ?? server[`${provider}Url`];
  return entry?.[`${provider}Key`] ?? (url === server[`${provider}Url`] ? server[`${provider}Key`] : undefined);
}

export function accountOf(client: Client, keys: readonly ClientKey[], provider: Provider): Account {
  const { server } = client.gateway.config;
  const key = keyFor(server, client.key, provider);
  const isShared =
    key !== undefined &&
    keys.some((other) => other.tenant !== client.tenant && keyFor(server, other, provider) === key);
  return new Account(provider, new URL(client.key?.[`${provider}Url`] ?? server[`${provider}Url`]), key, isShared);
}
