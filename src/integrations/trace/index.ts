import { InputError } from "../../core/errors.js";
import type { Guard } from "../library/guard.js";
import { connect, type RemoteGuard } from "../remote.js";
import { AWS } from "./clients/aws.js";
import { GOOGLE } from "./clients/google.js";
import type { ClientKind } from "./clients/kind.js";
import { OLLAMA } from "./clients/ollama.js";
import { WITH_FETCH, WITH_MIDDLEWARE } from "./clients/stainless.js";
import { tracedFetch } from "./fetch.js";
import { lineTo } from "./line-to.js";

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

/** A client of OpenAI's, Anthropic's, Google's or Ollama's SDK, or AWS's for Bedrock. None of them is imported here. */
export type Traceable =
  | { withOptions(options: never): unknown }
  | { readonly models: object }
  | { chat(request: never): unknown }
  | { readonly middlewareStack: object };

const KINDS: readonly ClientKind[] = [WITH_MIDDLEWARE, WITH_FETCH, GOOGLE, AWS, OLLAMA];

const HEADERS = {
  session: "x-taintline-session",
  agent: "x-taintline-agent",
  parent: "x-taintline-parent-agent",
  endUser: "x-taintline-user",
  traceId: "x-taintline-trace-id",
  refusals: "x-taintline-refusals",
} as const;

/** What each traced hook was made from, so that tracing again changes the options and does not gate twice. */
const origins = new WeakMap<object, { readonly inner: object | undefined; readonly options: TraceOptions }>();

function namesIn({ guard: _, ...options }: TraceOptions): Record<string, string> {
  const names: Record<string, string> = {};
  for (const [option, value] of Object.entries(options)) {
    if (!Object.hasOwn(HEADERS, option)) throw new InputError(`trace() has no option ${option}`);
    if (value !== undefined) names[HEADERS[option as keyof typeof HEADERS]] = String(value);
  }
  return names;
}

/**
 * Returns a copy of the client whose requests and answers pass the gates. The client itself stays unguarded.
 * @example
 * const openai = trace(new OpenAI(), { guard, session: "ticket-4821" });
 */
export function trace<Client extends Traceable>(client: Client, given: TraceOptions = {}): Client {
  const kind = KINDS.find(({ fits }) => fits(Object(client))) as ClientKind<Client> | undefined;
  if (!kind)
    throw new InputError(
      "trace() takes a client of the OpenAI or the Anthropic SDK, a GoogleGenAI, a BedrockRuntimeClient or an Ollama",
    );
  const own = kind.hookOf(client);
  const { inner, options: earlier } = (own && origins.get(own)) ?? { inner: own, options: undefined };
  const guard = given.guard ?? earlier?.guard ?? connect();
  const options = { ...earlier, ...given, guard };
  const [line, names] = [lineTo(guard), namesIn(options)];
  const copy = kind.copy(client, inner, (send) => tracedFetch(send, line, names));
  origins.set(kind.hookOf(copy) ?? copy, { inner, options });
  return copy;
}
