import { Agent } from "node:http";
import { connect, type Socket } from "node:net";
import { type Received, send, tally } from "./client.js";
import { type Gateway, until } from "./gateway.js";
import { newStream, openTogether, plainRequest, questionAfter } from "./load.js";
import { ask, type Script, saying } from "./provider.js";
import { seeded } from "./texts.js";

const BODY = JSON.stringify({ model: "scripted", stream: true, ...saying("chat", "Tell me a story.") });
const STORY: Script = { format: "chat", serial: 1, stream: true, text: "Once upon a time. ".repeat(9) };

function headOf(script: Script, length = BODY.length): string {
  const lines = ["POST /v1/chat/completions HTTP/1.1", "host: localhost", `x-script: ${JSON.stringify(script)}`];
  return `${lines.join("\r\n")}\r\ncontent-length: ${length}\r\n\r\n`;
}

function dial({ url }: Gateway, text: string): Socket {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => undefined);
  socket.write(text);
  return socket;
}

/** Sends `text`, then `drip` every 50 ms, and resolves to the status with which the gateway hung up. */
export function hungUpOn(gateway: Gateway, text: string, drip = ""): Promise<string> {
  const socket = dial(gateway, text);
  const dripping = setInterval(() => drip && socket.write(drip), 50);
  let answer = "";
  socket.on("data", (bytes) => {
    answer += bytes;
  });
  return new Promise((resolve) =>
    socket.on("close", () => {
      clearInterval(dripping);
      resolve(/^HTTP\/1.1 (\d+)/.exec(answer)?.[1] ?? "reset");
    }),
  );
}

const many = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

/** `count` of each kind of bad client at once, beside honest ones that wait on a slow provider throughout. */
export async function slowClients(gateway: Gateway, count: number): Promise<object> {
  const { provider } = gateway;
  const honest = await openTogether(gateway, count, questionAfter(100));
  const deaf = many(Math.ceil(count / 10), () => dial(gateway, headOf({ ...STORY, halfway: "flood" }) + BODY).pause());
  await until("those who never read are being answered", () => provider.open > count);
  const kinds = {
    silent: () => hungUpOn(gateway, ""),
    slowHeaders: () => hungUpOn(gateway, "POST /v1/messages HTTP/1.1\r\nx-slow: ", "a"),
    stalledBody: () => hungUpOn(gateway, `${headOf(STORY)}{`),
    slowBody: () => hungUpOn(gateway, headOf(STORY, 1_000_000), " "),
  };
  const ends = Object.entries(kinds).map(async ([name, end]) => [name, tally(await Promise.all(many(count, end)))]);
  const meanwhile = await plainRequest(gateway);
  const slow = Object.fromEntries(await Promise.all(ends));
  await until("the provider is rid of those who never read", () => provider.open === count);
  for (const socket of deaf) socket.destroy();
  return { ...slow, meanwhile, honest: await honest.finish() };
}

/** Clients leave in the middle of a body and of an answer, some with a second request behind the first. */
export async function vanishingClients(gateway: Gateway, count: number): Promise<void> {
  const { provider } = gateway;
  const request = headOf({ ...STORY, halfway: "wait" }) + BODY;
  const sockets = [`${headOf(STORY)}{`, request, request + request].flatMap((text) =>
    many(count, () => dial(gateway, text)),
  );
  await until("the answers have begun", () => provider.waiting.length === 3 * count);
  for (const [index, socket] of sockets.entries()) index % 2 ? socket.destroy() : socket.resetAndDestroy();
  await until("every upstream request is cancelled", () => provider.open === 0);
  provider.resume();
}

function endingOf({ status, text, isWhole }: Received): string {
  if (text.includes("read_report")) return "part of a call";
  return isWhole && /"error"/.test(text) ? `${status} with an error` : `${status} with no error`;
}

/** The provider resets the connection in the middle of a call. */
export async function upstreamResets(gateway: Gateway, count: number): Promise<object> {
  const random = seeded(count);
  const endings = many(count, async () => {
    const calls = [{ name: "read_report", arguments: { note: "long ".repeat(40) } }];
    const script: Script = { ...newStream(random), text: "Wait.", calls, stream: random() < 0.7, halfway: "reset" };
    return endingOf(await ask(gateway.url, script, { body: saying(script.format, "Read the report.") }));
  });
  return { endings: tally(await Promise.all(endings)), afterwards: await plainRequest(gateway) };
}

/** SIGTERM finds `count` streams open. With `outlasting`, as many again never end. */
export async function drain(gateway: Gateway, count: number, outlasting = false): Promise<object> {
  const { provider, url } = gateway;
  const streams = await openTogether(gateway, count, questionAfter(100));
  const script: Script = { ...STORY, gapMs: 60_000 };
  const late = many(outlasting ? count : 0, () => ask(url, script, { body: BODY }));
  await until("all are open", () => provider.open === count + late.length);
  const exited = gateway.stop("SIGTERM");
  await until("it stops listening", async () => (await send(`${url}/healthz`, { agent: new Agent() })).status === 0);
  const finished = await streams.finish();
  const cut = tally((await Promise.all(late)).map(endingOf));
  const exitCode = await exited;
  await gateway.verify();
  return { finished, cut, exitCode };
}
