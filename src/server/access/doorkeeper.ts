import type { IncomingHttpHeaders } from "node:http";
import { type ClientKey, tenantSchema } from "../../core/access.js";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import type { Gateway } from "../../core/gateway.js";
import { isLoopback } from "../../net/loopback.js";
import { policyOfKey } from "../../policy/keys.js";
import { Fault } from "../../wire/fault.js";
import { busy } from "../http/capacity.js";
import { queryOf } from "../routes/path.js";
import { keyOfRun } from "../run.js";
import type { Visit } from "../visit.js";
import { KEY_HEADER, Keyring } from "./keyring.js";
import { checkHost, checkOrigin } from "./origin.js";

/** Who is calling, and the gateway as they may see it. */
export interface Caller {
  readonly tenant: string;
  readonly gateway: Gateway;
}

export interface Client extends Caller {
  /** Absent on a gateway that has no keys. */
  readonly key?: ClientKey;
}

export interface OperatorCaller extends Caller {
  readonly operator: string;
  /** All that this operator may choose from. */
  readonly tenants: readonly string[];
}

/** Throws if a server must not run with these settings. */
export function checkAccess(config: Config, ownerToken: string): void {
  const keyring = new Keyring(config, ownerToken);
  keyring.checkDistinct();
  const exposure = isLoopback(config.server.host) ? config.access.hosts[0] : config.server.host;
  if (exposure !== undefined && keyring.keys.length === 0) {
    throw new InputError(
      `Anyone who reaches ${exposure} could use the gateway, because it has no client keys. Set TAINTLINE_CLIENT_KEY or access.keys (taintline keys new makes one), or stay on 127.0.0.1.`,
    );
  }
}

/** Decides who may come in, and as which tenant. It follows the gateway's settings as they are reloaded. */
export class Doorkeeper {
  private readonly keyrings = new WeakMap<Config["access"], Keyring>();
  private readonly inFlight = new Map<string, number>();
  /** Once there have been keys, a reload that loses them shuts everyone out rather than letting everyone in. */
  private needsKey = false;

  constructor(
    private readonly gateway: Gateway,
    private readonly ownerToken: string,
    private readonly localToken?: string,
  ) {
    checkAccess(gateway.config, ownerToken);
    this.needsKey = this.keyring.keys.length > 0;
  }

  get keyring(): Keyring {
    const { config } = this.gateway;
    const keyring = this.keyrings.get(config.access) ?? new Keyring(config, this.ownerToken, this.localToken);
    this.keyrings.set(config.access, keyring);
    return keyring;
  }

  /** For every request. Beyond loopback a rebinding page gains nothing from a client's route, for it has no key. */
  refuseWebPages(headers: IncomingHttpHeaders): void {
    if (isLoopback(this.gateway.config.server.host)) this.checkHost(headers);
    checkOrigin(headers);
  }

  client(visit: Visit): Client {
    const { keyring } = this;
    const { headers } = visit.request;
    this.needsKey ||= keyring.keys.length > 0;
    const isLocal = headers[KEY_HEADER] !== undefined && keyring.isLocal(headers[KEY_HEADER]);
    const key = isLocal ? keyOfRun(visit.request) : keyring.client(headers);
    if (!key && !isLocal && this.needsKey) {
      const message = `Taintline needs one of its client keys, in ${KEY_HEADER} or in place of the provider's key`;
      throw new Fault(401, "unauthorized", message);
    }
    visit.takePlace();
    // Removed here, so that nothing later can forward them.
    for (const name of [KEY_HEADER, ...keyring.ownHeaders(headers)]) delete headers[name];
    if (!key) {
      const tenant = DEFAULT_TENANT;
      return { tenant, gateway: isLocal ? this.gateway.forTenant({ tenant, way: "wrapper" }) : this.gateway };
    }
    const { tenant } = key;
    visit.tenant = tenant;
    this.admit(visit, tenant);
    return { tenant, key, gateway: this.gateway.forTenant({ ...policyOfKey(key), tenant, way: "client" }) };
  }

  operator(visit: Visit): OperatorCaller {
    const { keyring } = this;
    const { request } = visit;
    this.checkHost(request.headers);
    const operator = keyring.operator(request.headers);
    if (!operator)
      throw new Fault(401, "unauthorized", "This route needs an operator's token: Authorization: Bearer TOKEN");
    const tenants = operator.tenants ?? [...new Set([DEFAULT_TENANT, ...keyring.keys.map(({ tenant }) => tenant)])];
    const tenant = String(queryOf(request).get("tenant") ?? request.headers["x-taintline-tenant"] ?? tenants[0]);
    // One whose last key was withdrawn still has a record, so the list of keys does not limit the choice.
    if (!tenantSchema.safeParse(tenant).success) throw new InputError("tenant: this is not a tenant's name");
    if (operator.tenants && !tenants.includes(tenant))
      throw new Fault(403, "forbidden_tenant", `This token is for ${tenants.join(", ")} only`);
    visit.tenant = tenant;
    return { tenant, tenants, operator: operator.name, gateway: this.gateway.forTenant({ tenant }) };
  }

  private checkHost(headers: IncomingHttpHeaders): void {
    const { server, access } = this.gateway.config;
    checkHost(headers, server.host, access.hosts);
  }

  private admit(visit: Visit, tenant: string): void {
    const { maxConcurrent } = this.gateway.config.access;
    const count = (change: number): unknown => this.inFlight.set(tenant, (this.inFlight.get(tenant) ?? 0) + change);
    if ((this.inFlight.get(tenant) ?? 0) >= maxConcurrent)
      throw busy(`This tenant already has ${maxConcurrent} requests in flight`);
    count(1);
    visit.whenDone(() => count(-1));
  }
}
