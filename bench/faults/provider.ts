import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Answer, type Format, PATHS, render } from "../../test/support/upstream.js";
import { type Received, type Sending, send } from "./client.js";

const NO_THREAT = { threat: false };

/** What the provider is to do with one request. It travels in a header, which the gateway passes on. */
export interface Script extends Answer {
  readonly format: Format;
  readonly serial: number;
  readonly stream?: boolean;
  readonly gapMs?: number;
  /** Stop halfway through the answer, to wait for `resume`, to reset the connection, or to repeat a frame for ever. */
  readonly halfway?: "wait" | "reset" | "flood";
}

function piecesOf(script: Script): string[] {
  const { whole, frames } = render(script.format, script, script.serial);
  return script.stream ? frames : [whole.slice(0, 20), whole.slice(20)];
}

const SAID = /"(?:text|content|delta|partial_json|arguments)":"((?:[^"\\]|\\.)*)"/g;
const saidIn = (text: string): string => Array.from(text.matchAll(SAID), ([, piece]) => piece).join("");

/** After a pause the gateway may split text into frames differently. */
export function isAnswerTo(script: Script, text: string): boolean {
  const pieces = piecesOf(script);
  return text.endsWith(pieces.at(-1) ?? "") && saidIn(text) === saidIn(pieces.join(""));
}

/** Asks the provider behind `url`. An object as the body gets the fields that every request has. */
export function ask(url: string, script: Script, { body, headers, ...rest }: Sending): Promise<Received> {
  const isFields = typeof body === "object" && !Buffer.isBuffer(body);
  return send(url + PATHS[script.format], {
    ...rest,
    body: isFields ? { model: "scripted", stream: script.stream, ...body } : body,
    headers: { ...headers, "x-script": JSON.stringify(script) },
  });
}

export function saying(format: Format, content: string): object {
  return { [format === "responses" ? "input" : "messages"]: [{ role: "user", content }] };
}

/** A model provider on loopback that keeps nothing, so that it can run for long. */
export class Provider {
  /** Requests that are being answered. */
  open = 0;
  /** Answer a request without a script as a judge that sees no threat. */
  isJudging = false;
  /** Answers that have stopped halfway. */
  readonly waiting: (() => void)[] = [];
  readonly #server: Server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    this.#answer(request, response).catch(() => response.destroy());
  });

  static async start(): Promise<Provider> {
    const provider = new Provider();
    await once(provider.#server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    return provider;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  resume(): void {
    for (const go of this.waiting.splice(0)) go();
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    const { signal } = gone;
    setMaxListeners(0, signal);
    this.open++;
    response.on("close", () => {
      this.open--;
      gone.abort();
    });
    await finished(request.resume());
    if (request.headers["x-script"] === undefined) {
      if (this.isJudging) response.end(render("chat", { text: JSON.stringify(NO_THREAT) }).whole);
      return;
    }
    const script: Script = JSON.parse(String(request.headers["x-script"]));
    const pieces = piecesOf(script);
    response.writeHead(200, { "content-type": script.stream ? "text/event-stream" : "application/json" });
    for (const [index, piece] of pieces.entries()) {
      const halfway = index === pieces.length >> 1 ? script.halfway : undefined;
      if (halfway === "wait") await new Promise<void>((resolve) => this.waiting.push(resolve));
      if (halfway === "reset") return void (await sleep(20).then(() => response.socket?.resetAndDestroy()));
      while (halfway === "flood") if (!response.write(piece.repeat(100))) await once(response, "drain", { signal });
      response.write(piece);
      if (script.gapMs) await sleep(script.gapMs, undefined, { signal });
    }
    response.end();
  }
}
