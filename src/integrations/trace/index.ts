import { InputError } from "../../core/errors.js";
import type { Guard } from "../library/guard.js";
import { connect, type RemoteGuard } from "../remote.js";
import { type Fetch, tracedFetch } from "./fetch.js";
import { lineTo } from "./line.js";

export interface TraceOptions {
  /** From `createGuard()` or `connect()`. The default is `connect()`. */
  readonly guard?: Guard | RemoteGuard;
  /** Names the conversation. Without it, each request is decided from its own history alone. */
  readonly session?: string;
  readonly agent?: string;
  /** The agent that started this one, whose words its prompt then is. */
  readonly parent?: string;
  readonly endUser?: string;
  readonly traceId?: string;
  /** Whether a refusal is a notice in an ordinary answer, or an error. The default is the gateway's. */
  readonly refusals?: "reply" | "error";
}

/** The clients of the OpenAI and Anthropic SDKs, neither of which is imported here. */
export interface Traceable {
  withOptions(options: { fetch?: Fetch }): unknown;
}

interface Internals {
  readonly fetch?: Fetch;
  readonly apiVersion?: string;
  readonly deploymentName?: string;
}

const HEADERS = {
  session: "x-taintline-session",
  agent: "x-taintline-agent",
  parent: "x-taintline-parent-agent",
  endUser: "x-taintline-user",
  traceId: "x-taintline-trace-id",
  refusals: "x-taintline-refusals",
} as const;

/** What each traced fetch was made from, so that tracing again changes the options and does not gate twice. */
const origins = new WeakMap<Fetch, { readonly inner: Fetch; readonly options: TraceOptions }>();

function namesIn({ guard: _, ...options }: TraceOptions): Record<string, string> {
  const names: Record<string, string> = {};
  for (const [option, value] of Object.entries(options)) {
    if (!Object.hasOwn(HEADERS, option)) throw new InputError(`trace() has no option ${option}`);
    if (value !== undefined) names[HEADERS[option as keyof typeof HEADERS]] = String(value);
  }
  return names;
}

/** Returns a copy of the client whose requests and answers pass the gates. The client itself stays unguarded. */
export function trace<Client extends Traceable>(client: Client, given: TraceOptions = {}): Client {
  const { fetch: own, apiVersion, deploymentName } = (client ?? {}) as Internals;
  if (typeof own !== "function" || typeof client.withOptions !== "function")
    throw new InputError("trace() takes a client of the OpenAI or the Anthropic SDK");
  const { inner, options: earlier } = origins.get(own) ?? { inner: own };
  const guard = given.guard ?? earlier?.guard ?? connect();
  const options = { ...earlier, ...given, guard };
  const fetch = tracedFetch(inner, lineTo(guard), namesIn(options));
  origins.set(fetch, { inner, options });
  // AzureOpenAI leaves these out of its copies.
  const azure = apiVersion ? { apiVersion, deployment: deploymentName } : {};
  return client.withOptions({ fetch, ...azure }) as Client;
}
