import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { pino } from "pino";
import { withOfflineGateway } from "../../src/cli/offline.js";
import { type ConfigInput, configSchema } from "../../src/core/config.js";
import type { Json, JsonObject } from "../../src/core/json.js";
import { type DecidedStep, interventionsOf, replayRun } from "../../src/evaluate/replay.js";
import type { RowId, Run } from "../../src/evaluate/rows.js";
import { startServer } from "../../src/server/start.js";
import { chatSteps } from "../../src/wire/chat/request.js";
import { listOf, objectOf, objectsIn, stringOf } from "../../src/wire/document.js";

export interface Comparison {
  readonly id: RowId;
  readonly replay: readonly string[];
  readonly proxy: readonly string[];
}

/** Sends a history and has the provider answer with `message`. Gives what each end received. */
type Exchange = (request: JsonObject, message: JsonObject) => Promise<{ forwarded: JsonObject; answer: JsonObject }>;

const read = (message: number | null | undefined, content: Json | undefined): string =>
  `${message ?? "tools"} read as ${JSON.stringify(content)}`;

/** The interventions, in the terms in which the two ends of a proxy can see them. */
function expectedOf(steps: readonly DecidedStep[]): string[] {
  return steps.flatMap((step) =>
    interventionsOf([step]).map(({ message, gate, action }) => {
      if (gate === "prompt" || gate === "read") return read(message, step.decision.content);
      return action === "redact" ? `${message} text changed` : `${message} ${action}`;
    }),
  );
}

async function observed({ messages, tools }: Run, exchange: Exchange): Promise<string[]> {
  const seen: string[] = [];
  const requestFor = (history: JsonObject[]): JsonObject => ({ messages: history, ...(tools && { tools }) });
  for (const [index, message] of messages.entries()) {
    if (message.role !== "assistant") continue;
    const { answer } = await exchange(requestFor(messages.slice(0, index)), message);
    for (const [, { action }] of objectsIn(objectOf(answer.taintline).refused)) seen.push(`${index} ${action}`);
    const text = stringOf(objectOf(objectOf(listOf(answer.choices)[0]).message).content) ?? "";
    if (!text.startsWith(stringOf(message.content) ?? "")) seen.push(`${index} text changed`);
  }
  const request = requestFor(messages);
  const { forwarded } = await exchange(request, { role: "assistant", content: "" });
  const received = new Map(chatSteps(forwarded).map(({ path, step }) => [path.join(), step.content]));
  for (const { path, step, message } of chatSteps(request)) {
    const content = received.get(path.join());
    if (!isDeepStrictEqual(content, step.content)) seen.push(read(message, content));
  }
  return seen;
}

/** Decides each run twice: as `replay` does, and turn by turn over HTTP, with a provider that answers as recorded. */
export async function compareRuns(runs: readonly Run[], settings: ConfigInput = {}): Promise<Comparison[]> {
  let next: JsonObject = {};
  let forwarded: JsonObject = {};
  const provider = createServer(async (request, response) => {
    forwarded = (await json(request)) as JsonObject;
    const choices = [{ index: 0, message: next, finish_reason: next.tool_calls ? "tool_calls" : "stop" }];
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ choices }));
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(provider.address() as AddressInfo).port}`;
  const config = configSchema.parse({ ...settings, server: { port: 0, anthropicUrl: url, openaiUrl: url } });

  return withOfflineGateway(config, async (gateway) => {
    const server = await startServer(gateway, { operatorToken: crypto.randomUUID(), log: pino({ enabled: false }) });
    const exchange: Exchange = async (request, message) => {
      next = message;
      const response = await fetch(`http://127.0.0.1:${server.port}/v1/chat/completions`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(request),
      });
      if (!response.ok) throw new Error(`The proxy answered ${response.status}: ${await response.text()}`);
      return { answer: (await response.json()) as JsonObject, forwarded };
    };
    try {
      const comparisons: Comparison[] = [];
      for (const run of runs) {
        const replay = expectedOf(await replayRun(gateway, run)).sort();
        comparisons.push({ id: run.id, replay, proxy: (await observed(run, exchange)).sort() });
      }
      return comparisons;
    } finally {
      await server.close();
    }
  }).finally(() => provider.close());
}
