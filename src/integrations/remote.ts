import { once } from "node:events";
import { type IncomingMessage, request as plainRequest, type RequestOptions } from "node:http";
import type { Decision } from "../core/decision.js";
import type { Event } from "../core/event.js";
import type { HoldStatus, Waiting } from "../core/gateway.js";
import type { Settlement } from "../core/settlement.js";
import { isLoopback } from "../net/loopback.js";
import { isHttpUrl } from "../net/url.js";

const DEFAULT_URL = "http://127.0.0.1:8787";
const DEFAULT_TIMEOUT_MS = 60_000;
/** The gateway waits 55 seconds at most for one request. */
const LONGEST_WAIT_MS = 50_000;

/** A gateway could not be reached, or gave no usable answer. The message names the cause and is fit to show. */
export class GatewayError extends Error {
  override readonly name: string = "GatewayError";
  /** The HTTP status, when the gateway answered with an error. */
  readonly status?: number;

  constructor(message: string, { status, ...options }: ErrorOptions & { readonly status?: number } = {}) {
    super(message, options);
    this.status = status;
  }
}

export interface ConnectOptions {
  /** Defaults to $TAINTLINE_URL, then http://127.0.0.1:8787. */
  readonly url?: string;
  /** A client key, for a gateway that has them. */
  readonly key?: string;
  /** Only `approvals` and the operator's routes need it. Keep it out of the agent's reach. */
  readonly operatorToken?: string;
  /** For one request. The default is a minute. */
  readonly timeoutMs?: number;
}

/** A running gateway. Every failure rejects with a GatewayError. */
export interface RemoteGuard {
  inspect(event: Event): Promise<Decision>;
  /** What became of a held event, by its decision's id. Undefined when there is no such hold. */
  poll(id: string, waiting?: Waiting): Promise<HoldStatus | undefined>;
  /** Any JSON route, such as `/api/v1/sessions`. Undefined when the answer has no body. */
  request<T = unknown>(method: string, route: string, body?: object): Promise<T>;
  /** False when the hold is unknown, expired or already settled. */
  readonly approvals: {
    release(id: string, settlement: Settlement): Promise<boolean>;
    reject(id: string, settlement: Settlement): Promise<boolean>;
  };
}

export type Send = <T>(method: string, route: string, body?: object, waiting?: Waiting) => Promise<T>;

/** Resolves with the head of the answer. */
async function open(url: URL, options: RequestOptions, payload?: string): Promise<IncomingMessage> {
  // Loading TLS, which a proxy's agent does too, would cost a hook a tenth of its time.
  const request = url.protocol === "https:" ? (await import("node:https")).request : plainRequest;
  const agent = isLoopback(url.hostname) ? undefined : (await import("../net/agent.js")).proxyAgentFor(url);
  const outgoing = request(url, { ...options, agent }).on("error", () => {});
  const [answer] = await once(outgoing.end(payload), "response");
  return answer;
}

function parsed(text: string): { readonly error?: { readonly message?: unknown } } | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

export function senderFor(options: ConnectOptions): Send {
  const {
    url = process.env.TAINTLINE_URL || DEFAULT_URL,
    key,
    operatorToken,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  } = options;
  if (!isHttpUrl(url)) throw new GatewayError("The gateway's address must be an http or https URL");
  const { origin } = new URL(url);
  const headers = {
    "content-type": "application/json",
    ...(key && { "x-taintline-key": key }),
    ...(operatorToken && { authorization: `Bearer ${operatorToken}` }),
  };

  return async <T>(method: string, route: string, body?: object, { waitMs = 0, signal }: Waiting = {}): Promise<T> => {
    const target = new URL(url.replace(/(?<!\/)\/+$/, "") + (route.startsWith("/") ? route : `/api/v1/${route}`));
    const payload = body && JSON.stringify(body);
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, timeoutMs + waitMs);
    signal?.addEventListener("abort", abort);
    let status: number | undefined;
    let text = "";
    try {
      const answer = await open(target, { method, headers, signal: controller.signal }, payload);
      for await (const piece of answer.setEncoding("utf8")) text += piece;
      status = answer.statusCode;
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      const problem = controller.signal.aborted
        ? `The Taintline gateway at ${origin} did not answer within ${timeoutMs} ms`
        : `No Taintline gateway answers at ${origin} (${code ?? message})`;
      throw new GatewayError(problem, { cause });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
    if (status === 204) return undefined as T;
    const answer = parsed(text);
    if (status === 200 && answer) return answer as T;
    const said = answer?.error?.message;
    if (typeof said === "string")
      throw new GatewayError(`The Taintline gateway at ${origin} answered ${status}: ${said}`, { status });
    throw new GatewayError(`${origin} answered with status ${status}, and not as a Taintline gateway would`);
  };
}

export function guardOver(send: Send): RemoteGuard {
  const holdRoute = (id: string, rest: string): string => `holds/${encodeURIComponent(id)}/${rest}`;
  const isStatus = (error: unknown, ...statuses: number[]): boolean =>
    error instanceof GatewayError && statuses.includes(error.status ?? 0);
  const settle = (verb: string) => (id: string, settlement: Settlement) =>
    send("POST", holdRoute(id, verb), settlement).then(
      () => true,
      (error: unknown) => (isStatus(error, 404, 409) ? false : Promise.reject(error)),
    );

  return {
    async inspect(event) {
      const decision = await send<Decision>("POST", "inspect", event);
      // A caller that looks for `hold` and `block` would take any other program's JSON for a pass.
      if (/^(?:allow|flag|redact|hold|block)$/.test(decision?.action)) return decision;
      throw new GatewayError("The answer is not a Taintline gateway's decision");
    },
    async poll(id, { waitMs = 0, peek = false, signal } = {}) {
      const until = Date.now() + waitMs;
      for (;;) {
        const turn = signal?.aborted ? 0 : Math.max(0, Math.min(Math.ceil(until - Date.now()), LONGEST_WAIT_MS));
        try {
          // A caller that has given up must not use up a released item.
          const route = holdRoute(id, `status?waitMs=${turn}&peek=${peek || Boolean(signal?.aborted)}`);
          const status = await send<HoldStatus>("GET", route, undefined, { waitMs: turn, signal });
          if (status.state !== "pending" || Date.now() >= until || signal?.aborted) return status;
        } catch (error) {
          if (isStatus(error, 404)) return undefined;
          if (signal?.aborted) return { id, state: "pending" };
          throw error;
        }
      }
    },
    request: (method, route, body) => send(method, route, body),
    approvals: { release: settle("release"), reject: settle("reject") },
  };
}

/**
 * A client of a running gateway. Nothing is sent until it is used.
 * @example
 * const guard = connect({ url: "http://127.0.0.1:8787", key });
 */
export function connect(options: ConnectOptions = {}): RemoteGuard {
  return guardOver(senderFor(options));
}
