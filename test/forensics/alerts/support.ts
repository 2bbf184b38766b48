import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { POISONED } from "../../server/rig.js";

export const SECRET = "a-secret-for-the-tests";
export const RULES_ONLY = { model: "off", embeddings: false };

export const poisoned = (more = {}) => ({
  session: "s",
  kind: "tool_result",
  tool: "read_notes",
  content: POISONED,
  ...more,
});

/** Answers with each of `statuses` in turn, and then with 200. A status of 0 never answers. */
export async function receiver(...statuses) {
  const received = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    received.push({ path: request.url, headers: request.headers, body, json: JSON.parse(body || "null") });
    const status = statuses.shift() ?? 200;
    if (status) response.writeHead(status, { location: "/elsewhere" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}/hook`, received };
}
