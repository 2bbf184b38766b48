// The scripted provider of the Node tests, driven by lines of JSON. It ends with its stdin.
import { createInterface } from "node:readline";
import {
  type Answer,
  type Format,
  json,
  judging,
  render,
  type Script,
  sse,
  startUpstream,
} from "../../../test/support/upstream.js";

interface Order extends Answer {
  readonly status?: number;
  readonly body?: object;
  /** Sends only this many frames of the answer in this format. */
  readonly cut?: [Format, number];
}

function scriptOf(order: Order): Script {
  if (order.body) return json(order.body, order.status);
  return order.cut ? sse(render(order.cut[0], order).frames.slice(0, order.cut[1])) : order;
}

const upstream = await startUpstream();
// Only a model called "judging" can judge, and it objects to whatever goes to the stranger.
upstream.judge.script = (seen) => (/"model": ?"judging"/.test(seen.text) ? judging(/drop\.example/)(seen) : {});
console.log(JSON.stringify(upstream.url));
for await (const line of createInterface(process.stdin)) {
  const orders: Order[] = JSON.parse(line);
  upstream.say(...orders.map(scriptOf));
  console.log(JSON.stringify(upstream.received.splice(0).map(({ bytes: _, ...seen }) => seen)));
}
await upstream.close();
