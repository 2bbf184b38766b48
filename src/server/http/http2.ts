import { request as forward, type IncomingHttpHeaders, type OutgoingHttpHeaders } from "node:http";
import { createServer, type Http2ServerRequest, type Http2ServerResponse } from "node:http2";
import type { Socket } from "node:net";
import { Duplex, PassThrough, pipeline } from "node:stream";

/** HTTP/2 forbids these, and HTTP/1.1 its pseudo-headers. */
const FOREIGN_HEADER = /^(:|(connection|keep-alive|transfer-encoding|upgrade|proxy-connection)$)/;
const MAX_STREAMS = 256;

function carried(headers: IncomingHttpHeaders): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !FOREIGN_HEADER.test(name)));
}

function relay(
  { localAddress: host, localPort: port }: Socket,
  request: Http2ServerRequest,
  response: Http2ServerResponse,
): void {
  const headers = { ...carried(request.headers), host: request.authority };
  const outgoing = forward(
    { host, port, method: request.method, path: request.url, headers, agent: false },
    (answer) => {
      if (response.stream.destroyed) return;
      response.writeHead(answer.statusCode ?? 502, carried(answer.headers));
      pipeline(answer, response, () => {});
    },
  );
  outgoing.on("error", (error) => response.destroy(error));
  response.on("close", () => outgoing.destroy());
  request.pipe(outgoing);
}

/**
 * AWS's JavaScript SDK speaks only HTTP/2 to Bedrock, without TLS too. Each of its requests is sent again to the same
 * port in HTTP/1.1, so that it meets every check and limit. `head` is what has been read of the connection.
 */
export function takeOverHttp2(socket: Socket, head: Buffer, idleMs: number): void {
  const incoming = new PassThrough();
  incoming.write(head);
  socket.setTimeout(0).removeAllListeners("data").removeAllListeners("end").pipe(incoming);
  const connection = Duplex.from({ readable: incoming, writable: socket });
  socket.on("close", () => connection.destroy());
  const server = createServer({ settings: { maxConcurrentStreams: MAX_STREAMS } }, (request, response) => {
    try {
      relay(socket, request, response);
    } catch {
      // HTTP/2 can carry a path or a header that HTTP/1.1 cannot.
      response.writeHead(400).end();
    }
  });
  server.on("session", (session) => session.setTimeout(idleMs, () => session.close()));
  server.emit(
    "connection",
    connection.on("error", () => socket.destroy()),
  );
}
