import type { ClientKey } from "../../core/access.js";
import type { Config } from "../../core/config.js";
import { Fault } from "../../wire/fault.js";
import type { Client } from "../access/doorkeeper.js";
import type { Routed } from "../routes/table.js";
import type { Terms } from "./account.js";

/** The two upstreams that are served without `/to/NAME`. */
export type RootName = "anthropic" | "openai";

const OWN_SERVICES = ["api.anthropic.com", "api.openai.com"];

/** The gateway's own provider key goes to the gateway's own upstream only. */
function keyFor(server: Config["server"], entry: ClientKey | undefined, name: RootName): string | undefined {
  const url = entry?.[`${name}Url`] ?? server[`${name}Url`];
  return entry?.[`${name}Key`] ?? (url === server[`${name}Url`] ? server[`${name}Key`] : undefined);
}

export function rootTerms(name: RootName, client: Client, keys: readonly ClientKey[], { dialect }: Routed): Terms {
  const { server } = client.gateway.config;
  const key = keyFor(server, client.key, name);
  const url = new URL(client.key?.[`${name}Url`] ?? server[`${name}Url`]);
  return {
    url,
    pathFor: (asked) => url.pathname.replace(/\/(v1\/?)?$/, "") + asked,
    key,
    keyHeader: dialect.keyHeader,
    isShared:
      key !== undefined && keys.some((other) => other.tenant !== client.tenant && keyFor(server, other, name) === key),
  };
}

export function rootNameOf({ dialect, path }: Routed): RootName {
  return dialect.provider === "anthropic" || dialect.provider === "bedrock" || /\/publishers\/anthropic\//i.test(path)
    ? "anthropic"
    : "openai";
}

/** Another provider's request, and its key, must not go to Anthropic or OpenAI because `/to/NAME` was left out. */
export function checkRoot({ url }: Terms, { dialect: { provider }, path }: Routed): void {
  const isOthers = (provider !== "anthropic" && provider !== "openai") || path.startsWith("/api/");
  if (provider !== "ollama" && !(isOthers && OWN_SERVICES.includes(url.hostname))) return;
  const name = provider === "anthropic" || provider === "openai" ? "NAME" : provider;
  throw new Fault(
    404,
    "not_found",
    `This route is served under /to/${name}. Put that after the gateway's address in the client's base URL.`,
  );
}
