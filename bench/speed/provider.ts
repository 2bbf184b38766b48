// A scripted provider that does as little as it can. Given a URL, it is a bare pipe to that instead.
import { once } from "node:events";
import { Agent, createServer, type RequestListener, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { bytesOf, render, renderFor, unnamed } from "../../test/support/upstream.js";
import { ANSWER } from "./conversation.js";

const TICKS = 100;
const TICK_MS = 4;
const MODEL = '"model":"';
const CALL = { calls: [{ name: "read_report", arguments: { page: 99 } }] };
const TEXT = render("chat", { text: ANSWER });
const answers: Record<string, string> = {
  text: TEXT.whole,
  stream: TEXT.frames.join(""),
  call: render("chat", CALL).whole,
};

/** Each chunk says when it left, by the clock that all processes share. */
async function tick(response: ServerResponse): Promise<void> {
  const frame = (delta: object, finish_reason: string | null): string =>
    unnamed({ id: "ticks", object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason }] });
  for (let sent = 0; sent < TICKS; sent++) {
    await sleep(TICK_MS);
    response.write(frame({ content: ` at ${process.hrtime.bigint()}` }, null));
  }
  response.end(`${frame({}, "stop")}data: [DONE]\n\n`);
}

const inFormats = new Map<string, { readonly type: string; readonly body: Buffer }>();

/** The same text or call, in the format that the path names. */
function answerInFormat(url: string, streamed: string, isCall: boolean, response: ServerResponse): void {
  let answer = inFormats.get(streamed + isCall + url);
  if (!answer) {
    const { whole, frames, streamType, isStream } = renderFor(
      { url, text: `"stream":${streamed}` },
      isCall ? CALL : { text: ANSWER },
      1,
    );
    answer = isStream
      ? { type: streamType, body: bytesOf(frames) }
      : { type: "application/json", body: Buffer.from(whole) };
    inFormats.set(streamed + isCall + url, answer);
  }
  response.setHeader("content-type", answer.type).end(answer.body);
}

/** The request's `model` names the answer. `/next` sets the one called `next`. */
const provide: RequestListener = (incoming, response) => {
  const chunks: Buffer[] = [];
  incoming.on("data", (chunk) => chunks.push(chunk));
  incoming.on("end", () => {
    const body = Buffer.concat(chunks);
    if (incoming.url === "/next") {
      answers.next = body.toString();
      return response.end();
    }
    const streamed = incoming.headers["x-bench-streamed"];
    if (streamed)
      return answerInFormat(incoming.url ?? "", String(streamed), "x-bench-call" in incoming.headers, response);
    const at = body.indexOf(MODEL) + MODEL.length;
    const model = body.toString("utf8", at, body.indexOf('"', at));
    response.setHeader("content-type", ["stream", "ticks"].includes(model) ? "text/event-stream" : "application/json");
    return model === "ticks" ? tick(response) : response.end(answers[model]);
  });
};

function pipeTo(upstream: string): RequestListener {
  const agent = new Agent({ keepAlive: true });
  return (incoming, response) => {
    const { url, method, headers } = incoming;
    const outgoing = request(upstream + url, { method, headers, agent }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(outgoing.on("error", () => response.destroy()));
  };
}

const server = createServer({ keepAliveTimeout: 600_000 }, process.argv[2] ? pipeTo(process.argv[2]) : provide);
await once(server.listen(0, "127.0.0.1"), "listening");
console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
