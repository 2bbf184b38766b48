import { once } from "node:events";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { openRedisSessions } from "../../src/store/sessions/redis.js";

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s asks for the certificate of %j", async (host, expected) => {
  const names = [];
  const server = createServer({
    SNICallback(name, answer) {
      names.push(name);
      answer(new Error("no certificate"));
    },
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, host), "listening");
  await expect(openRedisSessions(`rediss://${host}:${server.address().port}`)).rejects.toThrow(/Cannot use Redis/);
  expect([...new Set(names)]).toEqual(expected);
});
