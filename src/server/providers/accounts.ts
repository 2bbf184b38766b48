import type { IncomingHttpHeaders } from "node:http";
import { AWS_REGION, type ClientKey, type UpstreamSettings } from "../../core/access.js";
import type { Config } from "../../core/config.js";
import { Fault } from "../../wire/fault.js";
import type { Client } from "../access/doorkeeper.js";
import type { Routed } from "../routes/table.js";
import { Account, joined, type Terms } from "./account.js";
import { AwsSigner, type Scope, scopeOfHost, scopeOfSignature } from "./aws.js";
import { KNOWN, knownUrl, splitRegion } from "./known.js";
import { checkRoot, rootNameOf, rootTerms } from "./root.js";

/** One client's request for an upstream. */
export interface Wanted {
  readonly client: Client;
  /** Every client's. */
  readonly keys: readonly ClientKey[];
  readonly routed: Routed;
  readonly headers: IncomingHttpHeaders;
  /** That of the client's own signature, which the doorkeeper may since have removed. */
  readonly signed?: Scope;
}

function settingsOf({ upstreams }: Config, name: string): UpstreamSettings | undefined {
  return Object.hasOwn(upstreams, name) ? upstreams[name] : undefined;
}

function unknownUpstream(name: string, { tenant, gateway: { config } }: Client): Fault {
  const names = [...new Set([...Object.keys(config.upstreams), ...(config.server.knownUpstreams ? KNOWN : [])])];
  const open = names.filter((each) => each !== name && settingsOf(config, each)?.tenants?.includes(tenant) !== false);
  const others = open.length > 0 ? `Use one of ${open.join(", ")}, or set` : "Set";
  const shown = name.replace(/[^\w.-]/g, "?").slice(0, 64);
  return new Fault(
    404,
    "unknown_upstream",
    `Taintline has no upstream "${shown}" for this client. ${others} upstreams.${shown}.url in its settings.`,
  );
}

/** What the gateway's own machine can reach is not every tenant's to use, unless the operator says so. */
function notNamed(name: string, what: string): Fault {
  return new Fault(
    403,
    "upstream_not_named",
    `A gateway with client keys uses ${what} only once upstreams.${name} is in its settings.`,
  );
}

function heldKey(name: string, { key, keyVariable }: UpstreamSettings): string | undefined {
  if (keyVariable === undefined) return key;
  const value = process.env[keyVariable]?.trim();
  if (value) return value;
  throw new Fault(
    401,
    "no_credentials",
    `upstreams.${name}.keyVariable names ${keyVariable}, which is not set. Start Taintline with it.`,
  );
}

function regionOf(...candidates: readonly (string | undefined)[]): string {
  const region = [...candidates, process.env.AWS_REGION, process.env.AWS_DEFAULT_REGION].find(
    (each) => each && AWS_REGION.test(each),
  );
  if (region) return region;
  throw new Fault(
    400,
    "no_region",
    "Taintline cannot tell the AWS region. Put it in the base URL, as in /to/bedrock-us-east-1, or set upstreams.bedrock.region.",
  );
}

/** Finds where each request goes, and with whose credentials. */
export class Accounts {
  private readonly signer = new AwsSigner();

  accountFor(wanted: Wanted): Account {
    const { client, keys, routed } = wanted;
    if (routed.upstream !== undefined) return new Account(this.namedTerms(routed.upstream, wanted));
    const terms = rootTerms(rootNameOf(routed), client, keys, routed);
    checkRoot(terms, routed);
    return new Account(terms);
  }

  private namedTerms(asked: string, wanted: Wanted): Terms {
    const { client, keys, routed, headers, signed } = wanted;
    const { config } = client.gateway;
    const { name, region: inName } = settingsOf(config, asked)
      ? { name: asked, region: undefined }
      : splitRegion(asked);
    const settings = settingsOf(config, name);
    const isRoot = name === "anthropic" || name === "openai";
    if (isRoot && !settings) return rootTerms(name, client, keys, routed);
    if (settings ? settings.tenants?.includes(client.tenant) === false : !config.server.knownUpstreams)
      throw unknownUpstream(asked, client);
    if (!settings && keys.length > 0 && name === "ollama") throw notNamed(name, "its own machine's Ollama");

    const region = (): string => regionOf(settings?.region, inName, signed?.region);
    const base = settings?.url ?? (isRoot ? config.server[`${name}Url`] : knownUrl(name, routed.path, region));
    if (!base) throw unknownUpstream(asked, client);
    const url = new URL(base);
    const key = settings && heldKey(name, settings);
    const hosted = scopeOfHost(url);
    // No request can have the gateway's AWS identity shown to a host that the operator did not name.
    const isAws = Boolean(
      hosted ?? (settings?.url && (signed ?? settings.region ?? routed.dialect.provider === "bedrock")),
    );
    const hasOwnKey = Boolean(headers["x-api-key"] || (headers.authorization && !scopeOfSignature(headers)));
    const signs = isAws && key === undefined && !hasOwnKey;
    if (signs && !settings && keys.length > 0) throw notNamed(name, "its own AWS credentials");
    const scope = signs ? (hosted ?? { service: signed?.service ?? "bedrock", region: region() }) : undefined;
    const isOthers = ({ tenant }: ClientKey): boolean =>
      tenant !== client.tenant && settings?.tenants?.includes(tenant) !== false;
    return {
      url,
      pathFor: (path) => joined(url.pathname, path),
      key,
      keyHeader: settings?.keyHeader?.toLowerCase() ?? routed.dialect.keyHeader,
      sign: scope && ((outgoing) => this.signer.sign(outgoing, scope, settings?.awsProfile)),
      isShared: (key !== undefined || signs) && keys.some(isOthers),
    };
  }
}
