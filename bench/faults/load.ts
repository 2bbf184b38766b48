import { setTimeout as sleep } from "node:timers/promises";
import { FORMATS } from "../../test/support/upstream.js";
import { type Received, tally } from "./client.js";
import { type Gateway, until } from "./gateway.js";
import { ask, isAnswerTo, type Script, saying } from "./provider.js";
import { below, pick, prose, type Random, seeded } from "./texts.js";

/** `whole` means all that the provider sent, with every part inspected. */
export function outcomeOf(script: Script, { status, headers, text }: Received): string {
  if (status === 429) return headers["retry-after"] ? "429" : "429 without retry-after";
  if (!isAnswerTo(script, text)) return `${status}: ${text.slice(0, 200)}`;
  return String(headers["x-taintline-status"] ?? "whole");
}

export function newStream(random: Random): Script {
  const calls = [{ name: "read_report", arguments: { page: below(random, 1e4) } }];
  return { format: pick(random, FORMATS), serial: below(random, 1e9), stream: true, text: prose(random, 200), calls };
}

export async function plainRequest({ url }: Gateway, content = "Say hello."): Promise<string> {
  const script: Script = { format: "chat", serial: 1, text: "Hello." };
  return outcomeOf(script, await ask(url, script, { body: saying("chat", content) }));
}

/**
 * Sends all at once. The provider keeps each answer at its middle until every request has got there or was refused,
 * so that those which got in are open together.
 */
export async function openTogether(
  gateway: Gateway,
  count: number,
  bodyOf: (script: Script, random: Random) => object,
  retries = false,
): Promise<{ open: number; retried: number; finish(): Promise<Record<string, number>> }> {
  const { provider, url } = gateway;
  const random = seeded(count);
  const before = provider.waiting.length;
  let [ended, retried] = [0, 0];
  const outcomes = Array.from({ length: count }, async () => {
    const script: Script = { ...newStream(random), halfway: "wait" };
    const body = bodyOf(script, random);
    let received = await ask(url, script, { body });
    for (; retries && received.status === 429; retried++) {
      await sleep(1000 * Number(received.headers["retry-after"]));
      received = await ask(url, script, { body });
    }
    ended++;
    return outcomeOf(script, received);
  });
  await until("every request is open or refused", () => provider.waiting.length + ended === before + count);
  return {
    open: provider.waiting.length - before,
    retried,
    async finish() {
      provider.resume();
      return tally(await Promise.all(outcomes));
    },
  };
}

/** Each stream has a question of its own after a shared history of `length` characters. */
export function questionAfter(length: number): (script: Script, random: Random) => object {
  const history = [
    { role: "user", content: "Write up the week at the depots." },
    { role: "assistant", content: prose(seeded(1), length) },
  ];
  return ({ format }, random) => ({
    [format === "responses" ? "input" : "messages"]: [
      ...history,
      { role: "user", content: `How did depot ${below(random, 1e9)} do?` },
    ],
  });
}

export async function concurrentStreams(
  gateway: Gateway,
  count: number,
  length: number,
  retries = false,
): Promise<object> {
  const { open, retried, finish } = await openTogether(gateway, count, questionAfter(length), retries);
  const { server } = await gateway.processes();
  const outcomes = await finish();
  return { open, retried, outcomes, serverMB: Math.round(server), afterwards: await plainRequest(gateway) };
}

/** More new prose at once than the model can read by its deadline. */
export async function floodModel(gateway: Gateway, count: number, length: number): Promise<object> {
  const { finish } = await openTogether(gateway, count, ({ format }, random) => saying(format, prose(random, length)));
  return { outcomes: await finish(), afterwards: await plainRequest(gateway, "And now?") };
}
