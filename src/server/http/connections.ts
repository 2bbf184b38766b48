import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { Fault } from "../../wire/fault.js";
import type { Visit } from "../visit.js";
import { takeOverHttp2 } from "./http2.js";

/** Longer than clients and load balancers keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 120_000;
/** A whole request may take this many times as long as a client may be silent. */
const SILENCES_PER_REQUEST = 5;
const MAX_HEADER_BYTES = 16 * 1024;

const tooSlow = (what: string): Fault => new Fault(408, "client_too_slow", `The client took too long to ${what}`);

function faultOf({ code }: NodeJS.ErrnoException): Fault {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT") return tooSlow("send its request");
  if (code === "HPE_HEADER_OVERFLOW") return new Fault(431, "too_large", "The headers are larger than 16 KB");
  return new Fault(400, "invalid_request", "The request is not valid HTTP/1.1");
}

function hangUp(socket: Duplex, fault: Fault, visit?: Visit): void {
  const { status, code, message } = fault;
  const isOpen = visit !== undefined && !(visit.request.complete && visit.response.writableFinished);
  if (isOpen) visit.cutOff = fault;
  if (socket.writable && !(isOpen && visit.response.headersSent)) {
    const body = JSON.stringify({ type: "error", error: { type: code, message } });
    const headers = `connection: close\r\ncontent-type: application/json\r\ncontent-length: ${body.length}`;
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  }
  socket.destroy();
}

/** Bytes that have come and were not read yet mean that the wait is ours, or the upstream's. */
const isAwaited = ({ complete, readableLength }: IncomingMessage): boolean => !complete && readableLength === 0;

/** An HTTP server that waits `patienceMs` for a client to send or read, and for an upstream as long as it takes. */
export function patientServer(
  patienceMs: number,
  visitFor: (request: IncomingMessage, response: ServerResponse) => Visit,
): Server {
  const latest = new WeakMap<Duplex, WeakRef<Visit>>();
  const takenOver = new WeakSet<Duplex>();
  const options = {
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: patienceMs,
    requestTimeout: SILENCES_PER_REQUEST * patienceMs,
    connectionsCheckingInterval: Math.ceil(patienceMs / 4),
  };
  const server = createServer(options, (request, response) => {
    const { socket } = request;
    const visit = visitFor(request, response);
    latest.set(socket, new WeakRef(visit));
    response.on("timeout", () => {
      if (socket.writableLength > 0) hangUp(socket, tooSlow("read the answer"), visit);
      else if (isAwaited(request) && !visit.isChannel) hangUp(socket, tooSlow("send its body"), visit);
    });
  });
  server.timeout = patienceMs;
  return server.on("clientError", (error: NodeJS.ErrnoException & { rawPacket?: Buffer }, socket) => {
    if (takenOver.has(socket)) return;
    if (error.code === "HPE_PAUSED_H2_UPGRADE" && error.rawPacket && !latest.has(socket)) {
      takenOver.add(socket);
      return takeOverHttp2(socket as Socket, error.rawPacket, patienceMs);
    }
    const visit = latest.get(socket)?.deref();
    const fault = faultOf(error);
    if (fault.status !== 408 || !visit?.isChannel) hangUp(socket, fault, visit);
  });
}
