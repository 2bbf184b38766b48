import type { IncomingMessage } from "node:http";
import type { ClientKey } from "../core/access.js";
import { DEFAULT_TENANT } from "../core/event.js";

/** Believed only beside the local token, which the program behind `taintline run` never sees. */
export const RUN_HEADER = "x-taintline-run";

/** What one program's requests get in place of the gateway's own settings. */
export interface Run {
  readonly profile?: ClientKey["profile"];
  readonly judge?: ClientKey["judge"];
  readonly upstream?: string;
  /** The upstream's routes do not start with /v1, which the request has only so that it is routed like any other. */
  readonly lacksVersion?: boolean;
}

/** A run is a client whose key lasts for one request. */
export function keyOfRun(request: IncomingMessage): ClientKey | undefined {
  const header = request.headers[RUN_HEADER];
  if (typeof header !== "string") return undefined;
  const { profile, judge, upstream, lacksVersion }: Run = JSON.parse(decodeURIComponent(header));
  if (lacksVersion) request.url = request.url?.replace(/^\/v1/, "");
  return { key: "", tenant: DEFAULT_TENANT, profile, judge, anthropicUrl: upstream, openaiUrl: upstream };
}
