import { Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from "node:http";

export interface Received {
  /** 0 when no answer came. */
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
  /** The answer ended properly, as HTTP. */
  readonly isWhole: boolean;
}

export interface Sending {
  readonly body?: object | string | Buffer;
  readonly headers?: OutgoingHttpHeaders;
  /** Hang up at the answer's first bytes. */
  readonly vanishes?: boolean;
  readonly onBegin?: () => void;
  readonly agent?: Agent;
}

const pool = new Agent({ keepAlive: true });

/** Never rejects, since a broken connection is one of the outcomes that are counted. */
export function send(url: string, { body, headers, vanishes, onBegin, agent = pool }: Sending = {}): Promise<Received> {
  const bytes = typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
  return new Promise((resolve) => {
    const outgoing = request(url, { method: bytes === undefined ? "GET" : "POST", headers, agent }, (answer) => {
      let text = "";
      onBegin?.();
      outgoing.removeAllListeners("error").on("error", () => undefined);
      answer.setEncoding("utf8").on("error", () => undefined);
      answer.on("data", (piece) => {
        text += piece;
        if (vanishes) outgoing.destroy();
      });
      answer.on("close", () =>
        resolve({ status: answer.statusCode ?? 0, headers: answer.headers, text, isWhole: answer.complete }),
      );
    });
    outgoing.on("error", ({ message }) => resolve({ status: 0, headers: {}, text: message, isWhole: false }));
    // A refusal can come, and the connection end, while the body is still being written.
    outgoing.on("socket", (socket) => outgoing.reusedSocket || socket.on("error", () => undefined));
    outgoing.end(bytes);
  });
}

export function tally(names: readonly (string | number)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
