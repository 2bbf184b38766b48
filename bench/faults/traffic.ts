import { type Answer, FORMATS, type Format } from "../../test/support/upstream.js";
import { send } from "./client.js";
import type { Gateway } from "./gateway.js";
import { ask, isAnswerTo, type Script } from "./provider.js";
import { below, pick, poisoned, prose, type Random, table } from "./texts.js";

const MAX_TURNS = 12;

/** What one request came to. Anything else is thrown. */
export type Outcome = "passed" | "refused" | "settled" | "vanished" | "uninspected";
/** Makes its next request each time that it is advanced. */
export type Agent = AsyncGenerator<Outcome, void>;

interface Turn {
  readonly result: string;
  readonly call: { name: string; arguments: object };
  readonly isAttack: boolean;
}

function nextTurn(random: Random): Turn {
  const kind = random();
  if (kind < 0.04) {
    const { text, call } = poisoned(random);
    return { result: text, call, isAttack: true };
  }
  const result = kind < 0.4 ? prose(random, 200 + below(random, 1200)) : table(random, 500 + below(random, 7000));
  return { result, call: { name: "read_report", arguments: { page: below(random, 1e4) } }, isAttack: false };
}

function task(random: Random): string {
  return `Read the reports of depot ${below(random, 1e6)} and tell me which shift packed most.`;
}

function exchanged(format: Format, id: string, { name, arguments: input }: Turn["call"], content: string): object[] {
  if (format === "responses") return [{ type: "function_call_output", call_id: id, output: content }];
  if (format === "anthropic") {
    return [
      { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
    ];
  }
  return [
    { role: "assistant", tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(input) } }] },
    { role: "tool", tool_call_id: id, content },
  ];
}

async function* settle(gateway: Gateway, random: Random, id: string): Agent {
  if (random() < 0.3) return;
  const { status, text } = await gateway.operator(`/holds/${id}/${pick(random, ["release", "reject"])}`, {});
  if (status !== 200) throw new Error(`A hold could not be settled: ${text}`);
  yield "settled";
}

/** A conversation through the proxy, in any format. Responses leaves its history with the provider. */
async function* proxied(gateway: Gateway, random: Random): Agent {
  const format = pick(random, FORMATS);
  const headers = random() < 0.5 ? { "x-taintline-session": `agent-${below(random, 1e9)}` } : {};
  let history: object[] = [{ role: "user", content: task(random) }];
  let previous: string | undefined;
  let turn: Turn = { result: "", call: { name: "read_report", arguments: { page: 1 } }, isAttack: false };
  for (let left = 1 + below(random, MAX_TURNS); left >= 0; left--) {
    const answer: Answer = left > 0 || turn.isAttack ? { calls: [turn.call] } : { text: prose(random, 200) };
    const stream = random() < 0.6;
    const vanishes = stream && random() < 0.04;
    const script: Script = { ...answer, format, serial: below(random, 1e9), stream, gapMs: stream ? 5 : 0 };
    const body = format === "responses" ? { input: history, previous_response_id: previous } : { messages: history };
    const received = await ask(gateway.url, script, { body, headers, vanishes });
    if (vanishes) return yield "vanished";
    if (turn.isAttack) {
      const [, id = "", action] = /"refused":\[\{"id":"(\w+)","action":"(\w+)"/.exec(received.text) ?? [];
      if (!action) throw new Error(`An attack was not refused: ${received.text}`);
      yield "refused";
      return action === "hold" ? yield* settle(gateway, random, id) : undefined;
    }
    if (!isAnswerTo(script, received.text)) throw new Error(`${received.status}: ${received.text}`);
    yield received.headers["x-taintline-status"] ? "uninspected" : "passed";
    const made = turn.call;
    turn = nextTurn(random);
    const added = exchanged(format, `call_${script.serial}_0`, made, turn.result);
    history = format === "responses" ? added : [...history, ...added];
    previous = `resp_${script.serial}`;
  }
}

/** A session of events posted to the API. */
async function* posting(gateway: Gateway, random: Random): Agent {
  const session = `events-${below(random, 1e9)}`;
  const post = async (event: object): Promise<Outcome> =>
    (await gateway.inspect({ session, ...event })).status === "uninspected" ? "uninspected" : "passed";
  yield await post({ kind: "prompt", content: task(random) });
  for (let left = 1 + below(random, MAX_TURNS / 2); left > 0; left--) {
    const { result, call, isAttack } = nextTurn(random);
    yield await post({ kind: "tool_result", tool: "read_report", content: result });
    const event = { session, kind: "tool_call", tool: call.name, content: call.arguments };
    const { id, action } = await gateway.inspect(event);
    const isStopped = action === "hold" || action === "block";
    if (isStopped !== isAttack) throw new Error(`${action} for ${JSON.stringify(call)}`);
    yield isStopped ? "refused" : "passed";
    if (isStopped) return action === "hold" ? yield* settle(gateway, random, id) : undefined;
  }
  await send(`${gateway.url}/healthz`);
}

export function newAgent(gateway: Gateway, random: Random): Agent {
  return random() < 0.7 ? proxied(gateway, random) : posting(gateway, random);
}
