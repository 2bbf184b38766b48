import { randomUUID } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Logger } from "pino";
import type { Decision } from "../core/decision.js";
import type { Document } from "../wire/document.js";
import { type Fault, faultOf } from "../wire/fault.js";
import { parseBody, readRequestBytes } from "./http/body.js";
import type { Capacity } from "./http/capacity.js";
import { Ledger } from "./proxy/ledger.js";

export function adviceFor({ status }: Fault): Record<string, string> {
  if (status === 429 || status === 503) return { "retry-after": "1" };
  return {
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    ...(status < 500 && { "x-should-retry": "false" }),
  };
}

function isUnrecorded(decision: Decision | undefined): boolean {
  return decision?.findings.some(({ category }) => category === "record_failure") ?? false;
}

/** One request: its two ends, the decisions made about it and its line in the log. */
export class Visit extends Ledger {
  /** Aborted when the client leaves before the answer is complete. */
  readonly signal: AbortSignal;
  path = "";
  tenant?: string;
  /** One of many small requests for the same thing, which is logged only if it fails. */
  isRoutine = false;
  /** Its body goes on for as long as the client runs, so it is never late. */
  isChannel = false;
  /** Why the gateway hung up, if it did. */
  cutOff?: Fault;
  private heldBytes = 0;
  private readonly cleanups: (() => unknown)[] = [];
  private readonly startedAt = performance.now();

  constructor(
    readonly request: IncomingMessage,
    readonly response: ServerResponse,
    private readonly capacity: Capacity,
  ) {
    super();
    const controller = new AbortController();
    this.signal = controller.signal;
    response.once("close", () => response.writableFinished || controller.abort());
    if (response.socket) return;
    // Node never closes an answer that is still queued behind another when their connection ends.
    const close = (): unknown => response.destroy().emit("close");
    request.socket.once("close", close);
    response.once("socket", () => request.socket.off("close", close));
  }

  /** The place is kept until the work ends, or a client that hangs up would get a new one while it still runs. */
  takePlace(): void {
    this.whenDone(this.capacity.enter());
  }

  /** The body counts against the gateway's memory from now on. */
  readBytes(): Promise<Buffer> {
    return readRequestBytes(this.request, this.hold);
  }

  async readBody({ optional = false } = {}): Promise<{ bytes: Buffer; given: Document }> {
    const bytes = await this.readBytes();
    return { bytes, given: await parseBody(bytes, this.request.headers["content-encoding"], optional, this.hold) };
  }

  private readonly hold = (bytes: number): void => {
    this.capacity.take(bytes, this.tenant);
    this.heldBytes += bytes;
  };

  whenDone(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  finish(log: Logger): void {
    for (const cleanup of this.cleanups) cleanup();
    this.capacity.giveBack(this.heldBytes, this.tenant);
    if (!this.isRoutine || this.failure !== undefined) this.logTo(log);
  }

  send(status: number, contentType: string, body: string | Buffer, headers: OutgoingHttpHeaders = {}): void {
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
    const fault = this.failure === undefined || this.signal.aborted ? this.cutOff : faultOf(this.failure);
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
      unrecorded: this.decisions.some(isUnrecorded) || undefined,
      cancelled: this.signal.aborted || undefined,
      error: fault?.code,
    };
    if (fault?.status === 500) log.error({ ...line, err: this.failure }, "request");
    else log.info(line, "request");
  }
}
