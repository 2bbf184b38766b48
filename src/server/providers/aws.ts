import type { IncomingHttpHeaders } from "node:http";
import type { defaultProvider } from "@aws-sdk/credential-provider-node";
import { AWS_REGION } from "../../core/access.js";
import { proxyAgentFor } from "../../net/agent.js";
import { Fault } from "../../wire/fault.js";
import type { Outgoing } from "../proxy/upstream.js";

const HOST = /(?:^|\.)(bedrock-runtime|bedrock-mantle)(?:-fips)?\.([a-z\d-]+)\.(?:vpce\.)?(?:amazonaws\.com|api\.aws)$/;
const SIGNATURE = /^AWS4-HMAC-SHA256 +Credential=[^/]*\/\d+\/([a-z\d-]+)\/([a-z-]+)\//;
/** A client's signature covers the gateway's host, so it is worth nothing upstream. */
const SIGNATURE_HEADERS = /^(authorization|x-amz-(date|security-token|content-sha256))$/;

export interface Scope {
  readonly region: string;
  readonly service: "bedrock" | "bedrock-mantle";
}

function scopeOf(service: string | undefined, region: string | undefined): Scope | undefined {
  return region && AWS_REGION.test(region)
    ? { region, service: service === "bedrock-mantle" ? service : "bedrock" }
    : undefined;
}

export function scopeOfHost({ hostname }: URL): Scope | undefined {
  const [, service, region] = HOST.exec(hostname) ?? [];
  return scopeOf(service, region);
}

export function scopeOfSignature({ authorization = "" }: IncomingHttpHeaders): Scope | undefined {
  const [, region, service] = SIGNATURE.exec(authorization) ?? [];
  return scopeOf(service, region);
}

/** For roles and single sign-on, which ask AWS. A machine's or container's own credentials never go through a proxy. */
function proxiedClient(region: string): { requestHandler: object } | undefined {
  const httpsAgent = proxyAgentFor(new URL(`https://sts.${region}.amazonaws.com`));
  return httpsAgent && { requestHandler: { httpsAgent } };
}

function loadSigning(): Promise<[typeof import("@smithy/signature-v4"), typeof import("@smithy/core/checksum")]> {
  return Promise.all([import("@smithy/signature-v4"), import("@smithy/core/checksum")]);
}

/** Signs with the gateway's own credentials, found as AWS's tools find them. Its libraries load at the first use. */
export class AwsSigner {
  private readonly providers = new Map<string | undefined, ReturnType<typeof defaultProvider>>();
  private libraries?: ReturnType<typeof loadSigning>;

  async sign(
    { method = "GET", url, path, headers, body }: Outgoing,
    scope: Scope,
    profile?: string,
  ): Promise<IncomingHttpHeaders> {
    // Kept, since even an import that is loaded already is resolved anew.
    this.libraries ??= loadSigning();
    const [[{ SignatureV4 }, { Sha256 }], credentials] = await Promise.all([
      this.libraries,
      this.credentials(profile, scope),
    ]);
    const kept = Object.entries(headers).filter(([name]) => !SIGNATURE_HEADERS.test(name));
    const covered = kept
      .filter(([name]) => /^(content-type$|x-amzn?-)/.test(name))
      .map(([name, value]) => [name, String(value)]);
    const [pathname = "", search] = path.split(/\?(.*)/s);
    const parameters = new URLSearchParams(search);
    const signed = await new SignatureV4({ ...scope, credentials, sha256: Sha256 }).sign({
      method,
      protocol: url.protocol,
      hostname: url.hostname,
      path: pathname,
      query: Object.fromEntries([...parameters.keys()].map((name) => [name, parameters.getAll(name)])),
      headers: { ...Object.fromEntries(covered), host: url.host },
      body,
    });
    return { ...Object.fromEntries(kept), ...signed.headers };
  }

  private async credentials(
    profile: string | undefined,
    { region }: Scope,
  ): ReturnType<ReturnType<typeof defaultProvider>> {
    const provider =
      this.providers.get(profile) ??
      (await import("@aws-sdk/credential-provider-node")).defaultProvider({
        profile,
        clientConfig: proxiedClient(region),
      });
    this.providers.set(profile, provider);
    return provider().catch(() => {
      throw new Fault(
        401,
        "no_credentials",
        "Taintline signs Bedrock requests afresh, and found no valid AWS credentials of its own. Start it with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, AWS_PROFILE or a role, or send a Bedrock API key as a bearer token.",
      );
    });
  }
}
