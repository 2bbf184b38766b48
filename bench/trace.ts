/**
 * The time that trace() adds: `npx tsx bench/trace.ts [ROUNDS]`. The client, the provider, a guard and a gateway
 * share this process, and the three ways take turns.
 */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import OpenAI from "openai";
import { pino } from "pino";
import { configSchema } from "../src/core/config.js";
import { openGateway } from "../src/gateway.js";
import { createGuard } from "../src/integrations/library/guard.js";
import { connect } from "../src/integrations/remote.js";
import { trace } from "../src/integrations/trace/index.js";
import { startServer } from "../src/server/start.js";
import { render } from "../test/support/upstream.js";

const WARM_UP_ROUNDS = 30;
const rounds = Number(process.argv[2] ?? 200);
const { whole, frames } = render("chat", { text: "The night shift packed the most parcels this week. ".repeat(14) });

const provider = createServer(async (request, response) => {
  const isStreamed = (await text(request)).includes('"stream":true');
  response.writeHead(200, { "content-type": isStreamed ? "text/event-stream" : "application/json" });
  for (const piece of isStreamed ? frames : [whole]) await nextTurn(response.write(piece));
  response.end();
});
await once(provider.listen(0, "127.0.0.1"), "listening");
const guard = await createGuard();
const gateway = await openGateway(configSchema.parse({ server: { port: 0 } }));
const server = await startServer(gateway, { operatorToken: crypto.randomUUID(), log: pino({ enabled: false }) });

const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: "Which shift packed most?" }];
for (let page = 0; JSON.stringify(messages).length < 50_000; page++) {
  const rows = Array.from({ length: 40 }, (_, row) => `Depot ${page}-${row} packed ${page * 131 + row} parcels.`);
  const call = { id: `t${page}`, type: "function", function: { name: "read_report", arguments: "{}" } } as const;
  messages.push(
    { role: "assistant", tool_calls: [call] },
    { role: "tool", tool_call_id: call.id, content: rows.join("\n") },
  );
}

const direct = new OpenAI({
  baseURL: `http://127.0.0.1:${(provider.address() as AddressInfo).port}/v1`,
  apiKey: "none",
});
const clients = [direct, trace(direct, { guard }), trace(direct, { guard: connect({ url: server.url }) })];
const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

for (const isStreamed of [false, true]) {
  const times = clients.map((): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const [index, { chat }] of clients.entries()) {
      const [body, start] = [{ model: "scripted", messages }, performance.now()];
      await (isStreamed ? chat.completions.stream(body).done() : chat.completions.create(body));
      if (round >= 0) times[index]?.push(performance.now() - start);
    }
  }
  const [base = 0, ...traced] = times.map(median);
  const [inProcess, remote] = traced.map(
    (time) => `+${(time - base).toFixed(1)} ms (${(time / base).toFixed(1)} times)`,
  );
  const answer = isStreamed ? `${frames.length} events` : "Whole";
  console.log(`${answer}: direct ${base.toFixed(1)} ms, in process ${inProcess}, against a gateway ${remote}`);
}

provider.close().closeAllConnections();
await server.close();
await Promise.all([guard.close(), gateway.close()]);
