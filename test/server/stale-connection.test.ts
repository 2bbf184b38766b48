import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { Upstreams } from "../../src/server/proxy/upstream.js";

it("sends again on a new connection when a pooled one was closed", async () => {
  const used = new WeakSet();
  const server = createServer((request, response) => {
    if (used.has(request.socket)) request.socket.destroy();
    else response.end("fresh");
    used.add(request.socket);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const upstreams = new Upstreams();
  const target = { url: new URL(`http://127.0.0.1:${server.address().port}`), path: "/" };
  const sending = { body: Buffer.from("{}"), signal: new AbortController().signal };
  const ask = async () => text((await upstreams.send(target, { method: "POST", headers: {} }, sending)).body);

  expect([await ask(), await ask()]).toEqual(["fresh", "fresh"]);
  upstreams.close();
  server.close();
});
