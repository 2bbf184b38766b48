import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { asLine, type Line, linesOf } from "../../wire/mcp/lines.js";
import type { Outcome } from "../../wire/mcp/message.js";
import { Relay } from "../../wire/mcp/relay.js";
import type { Setting } from "../../wire/mcp/setting.js";
import { Lane } from "./lane.js";

const NEWS_MS = 3000;
/** Many servers drop their work when their input ends, so it stays open for this long while they owe an answer. */
const LAST_ANSWERS_MS = 10_000;
/** For a server to end by itself, and then on SIGTERM. */
const GRACE_MS = 3000;
export const TOO_LONG = "It is larger than 32 MB";

export interface Ending {
  readonly cause: string;
  readonly code?: number;
  readonly signal?: NodeJS.Signals;
  /** It never ran. */
  readonly isFailure?: boolean;
}

/** The server's side of a connection. */
export interface Server {
  readonly ended: Promise<Ending>;
  /** Resolves when it will say no more. `fail` is for requests that it is known not to answer. */
  listen(hear: (line: Line) => Promise<void>, fail: (cause: string, keys: readonly string[]) => void): Promise<void>;
  send(text: string): Promise<void> | undefined;
  /** The client has no more to say. */
  finish(): void;
  stop(signal: NodeJS.Signals): void;
}

/** Gives a promise only when the reader has fallen behind. */
export function written(stream: Writable, text: string): Promise<void> | undefined {
  let flushed = (): void => {};
  if (stream.write(text, () => flushed())) return undefined;
  return new Promise((resolve) => {
    flushed = resolve;
  });
}

/** Stands between a client on these streams and a server, until the server has ended. */
export async function relayStdio(setting: Setting, server: Server, input: Readable, output: Writable): Promise<Ending> {
  const relay = new Relay(setting);
  const deliver = ({ toServer, toClient, later }: Outcome): Promise<unknown> => {
    later?.then((next) => upward.add(Promise.resolve(next)));
    return Promise.all([toServer && server.send(toServer), toClient && written(output, asLine(toClient))]);
  };
  const [upward, downward] = [new Lane(deliver), new Lane(deliver)];
  const fail = (cause: string, keys?: readonly string[]): void => {
    for (const toClient of relay.fail(cause, keys)) downward.add(Promise.resolve({ toClient }));
  };

  const hearClient = async (): Promise<void> => {
    for await (const { text, isTooLong } of linesOf(input)) {
      if (text.trim() === "") continue;
      const work = isTooLong ? Promise.resolve(relay.unreadableFromClient(text, TOO_LONG)) : relay.fromClient(text);
      await upward.add(work, text.length);
    }
  };
  let ending: Ending | undefined;
  let isDismissed = false;
  const finish = async (): Promise<void> => {
    await upward.drained();
    relay.dismissQuestions();
    await relay.answered(LAST_ANSWERS_MS);
    server.finish();
    await relay.answered();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      await sleep(GRACE_MS, undefined, { ref: false });
      if (ending) return;
      isDismissed = true;
      server.stop(signal);
    }
  };
  hearClient().then(finish, finish);
  const news = setInterval(() => relay.news().then(deliver), NEWS_MS).unref();

  await server.listen(async ({ text, isTooLong }) => {
    if (text.trim() === "") return;
    const work = isTooLong ? Promise.resolve(relay.unreadableFromServer(text, TOO_LONG)) : relay.fromServer(text);
    await downward.add(work, text.length);
  }, fail);
  ending = await server.ended;
  clearInterval(news);
  fail(`${ending.cause}. The request got no answer.`);
  await downward.drained();
  return isDismissed ? { cause: ending.cause, code: 0 } : ending;
}
