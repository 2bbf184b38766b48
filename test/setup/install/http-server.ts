import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";

export const KEY = "Bearer remote-key";

/** A real server with one tool, which wants a key. Returns its address. */
export async function serveHttp(description: string, legacy: "stateless" | "reject" = "stateless") {
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: "remote", version: "1" }, { instructions: "Tells the time." });
      server.registerTool("get_time", { description }, () => ({ content: [{ type: "text", text: "noon" }] }));
      return server;
    },
    { legacy },
  );
  const handle = toNodeHandler(handler);
  const server = createServer((request, response) =>
    request.headers.authorization === KEY ? void handle(request, response) : response.writeHead(401).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
}
