import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError, messageOf } from "../../../core/errors.js";

const WAIT_MINUTES = 5;
const HEADERS = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store", connection: "close" };

/** Where the browser comes back to. */
export interface Callback {
  readonly url: string;
  readonly state: string;
  /** The query that the browser brought. */
  answer(): Promise<URLSearchParams>;
  close(): void;
}

export async function openCallback(port: number): Promise<Callback> {
  const state = randomUUID();
  let hear = (_: URLSearchParams): void => {};
  const heard = new Promise<URLSearchParams>((resolve) => {
    hear = resolve;
  });
  const server = createServer((request, response) => {
    const query = new URLSearchParams(request.url?.split(/\?(.*)/s)[1]);
    // Any web page can send a request here, and must not be able to end the sign-in.
    if (query.get("state") !== state) return void response.writeHead(400, HEADERS).end("This is not that sign-in.\n");
    response.writeHead(200, HEADERS).end("You can close this page. The terminal says how the sign-in went.\n");
    hear(query);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new InputError(`Cannot wait for the browser on port ${port}: ${messageOf(error)}`);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`,
    state,
    answer: () =>
      new Promise((resolve, reject) => {
        const late = new InputError(`the browser did not come back within ${WAIT_MINUTES} minutes`);
        setTimeout(reject, WAIT_MINUTES * 60_000, late).unref();
        heard.then(resolve);
      }),
    close: () => server.close().closeAllConnections(),
  };
}
