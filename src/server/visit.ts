import { randomUUID } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Logger } from "pino";
import { type Fault, faultOf } from "../wire/fault.js";
import { Ledger } from "./ledger.js";

export function adviceFor({ status }: Fault): Record<string, string> {
  if (status === 429) return { "retry-after": "1" };
  return {
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    ...(status < 500 && { "x-should-retry": "false" }),
  };
}

/** One request: its two ends, the decisions made about it and its line in the log. */
export class Visit extends Ledger {
  /** Aborted when the client leaves before the answer is complete. */
  readonly signal: AbortSignal;
  path = "";
  tenant?: string;
  /** One of many small requests for the same thing, which is logged only if it fails. */
  isRoutine = false;
  private readonly cleanups: (() => unknown)[] = [];
  private readonly startedAt = performance.now();

  constructor(
    readonly request: IncomingMessage,
    readonly response: ServerResponse,
  ) {
    super();
    const controller = new AbortController();
    this.signal = controller.signal;
    response.once("close", () => response.writableFinished || controller.abort());
  }

  whenDone(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  finish(log: Logger): void {
    for (const cleanup of this.cleanups) cleanup();
    if (!this.isRoutine || this.failure !== undefined) this.logTo(log);
  }

  send(status: number, contentType: string, body: string, headers: OutgoingHttpHeaders = {}): void {
    const length = Buffer.byteLength(body);
    this.response
      .writeHead(status, { "content-type": contentType, "content-length": length, ...this.headers(), ...headers })
      .end(body);
  }

  /** Answers with an error, in the body that `render` makes of it, unless an answer has begun. */
  refuse(error: unknown, render: (fault: Fault) => object, headers: OutgoingHttpHeaders = {}): void {
    const fault = this.fail(error);
    if (this.response.headersSent || this.signal.aborted) return void this.response.destroy();
    this.send(fault.status, "application/json", JSON.stringify(render(fault)), { ...adviceFor(fault), ...headers });
  }

  /** No query string, header or body goes into the line. */
  private logTo(log: Logger): void {
    const { deciding, uninspected } = this.summary();
    const fault = this.failure === undefined || this.signal.aborted ? undefined : faultOf(this.failure);
    const line = {
      id: deciding?.id ?? randomUUID(),
      action: deciding?.action ?? "none",
      stage: deciding?.stage ?? "none",
      ms: Math.round((performance.now() - this.startedAt) * 10) / 10,
      method: this.request.method,
      path: this.path,
      tenant: this.tenant,
      status: this.response.headersSent ? this.response.statusCode : undefined,
      uninspected: uninspected || undefined,
      cancelled: this.signal.aborted || undefined,
      error: fault?.code,
    };
    if (fault?.status === 500) log.error({ ...line, err: this.failure }, "request");
    else log.info(line, "request");
  }
}
