import { createHmac } from "node:crypto";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { configSchema } from "../../../src/core/config.js";
import { inert } from "../../../src/forensics/alerts/inert.js";
import { WebhookQueue } from "../../../src/forensics/alerts/webhook.js";
import { STRANGER, startRig } from "../../server/rig.js";
import { poisoned, receiver, SECRET } from "./support.js";

const QUICK = { retryMs: [1, 1, 1], attemptMs: 500, closingMs: 100 };
const NOTICE = {
  id: "al_1",
  tenant: "default",
  title: "Held",
  reason: "Why",
  session: "s",
  count: 1,
  decision: "tl_1",
};

test("a message is retried under one id, and signed each time", async () => {
  const { url, received } = await receiver(503, 0, 429);
  const key = Buffer.from(SECRET);
  const secret = `whsec_${key.toString("base64")}`;
  expect(await new WebhookQueue(QUICK).send({ url, format: "json", secret }, NOTICE)).toBeUndefined();
  expect(received).toHaveLength(4);
  for (const { headers, body } of received) {
    const signed = `${received[0].headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
    expect(headers["webhook-signature"]).toBe(`v1,${createHmac("sha256", key).update(signed).digest("base64")}`);
  }
});

test.each([
  [[404], 1],
  [[307], 1],
  [[500, 500, 500, 500], 4],
])("answers of %j end it after %i attempts, and no redirect is followed", async (statuses, attempts) => {
  const { url, received } = await receiver(...statuses);
  expect(await new WebhookQueue(QUICK).send({ url, format: "slack" }, NOTICE)).toBe(`it answered ${statuses[0]}`);
  expect(received.map(({ path }) => path)).toEqual(Array(attempts).fill("/hook"));
});

test("a receiver that never answers does not keep the gateway from stopping", async () => {
  const { url } = await receiver(0, 0);
  const queue = new WebhookQueue({ ...QUICK, retryMs: [600_000], attemptMs: 600_000 });
  const sent = [1, 2].map(() => queue.send({ url, format: "slack" }, NOTICE));
  await queue.close();
  expect((await Promise.all(sent)).every(Boolean)).toBe(true);
});

test("an unsigned json webhook is refused", () => {
  const alerts = { webhooks: [{ url: "https://hooks.example/a" }] };
  expect(configSchema.safeParse({ alerts }).error?.message).toMatch(/give it a secret/);
});

test("an attacker's names stay inert in both formats, and no content leaves", async () => {
  const [json, slack] = [await receiver(), await receiver()];
  const webhooks = [
    { url: json.url, secret: SECRET },
    { url: slack.url, format: "slack" },
  ];
  const { gateway, server } = await startRig({ alerts: { webhooks } });
  const token = `ghp_${"a1B2".repeat(9)}`;
  const hostile = `<!channel> @here <https://lure.example|x> [x](//lure.example) \u202e\x1b[2J\n${token}`;
  await gateway.inspect(poisoned({ session: hostile, agent: hostile, tool: hostile }));
  await expect.poll(() => json.received.length + slack.received.length, { timeout: 5000 }).toBe(2);

  const link = `${server.url}/dashboard/alerts`;
  expect(json.received[0].json.data).toMatchObject({ link, tool: expect.stringContaining("\\u202e\\u001b") });
  expect(slack.received[0].json.blocks[2].elements[0].text).toBe(`<${link}|Open the session>`);
  for (const { body } of [...json.received, ...slack.received]) {
    for (const live of ["<!", "@here", "lure.example", "https://", "](", "\u202e", token, STRANGER])
      expect(body).not.toContain(live);
  }
});

test("no text becomes a link, a tag or a second line", () => {
  const markdown = new MarkdownIt({ linkify: true, html: true });
  const parts = [
    "https:",
    "//",
    "www",
    ".",
    "example",
    "com",
    "@",
    "[",
    "]",
    "(",
    ")",
    "<",
    ">",
    "!",
    "a",
    "1",
    "\n",
    "\u200b",
    "mailto:",
    ":",
    "localhost",
  ];
  const texts = fc.array(fc.constantFrom(...parts), { maxLength: 12 }).map((some) => some.join(""));
  fc.assert(
    fc.property(texts, (text) => !/<(?:a|img)\b|[\n\u200b]/.test(markdown.renderInline(inert(text)))),
    { seed: 6, numRuns: 3000 },
  );
});
