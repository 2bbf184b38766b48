import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import {
  acceptedContent,
  createMcpHandler,
  fromJsonSchema,
  inputRequired,
  McpServer,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { Endpoint } from "../../../src/integrations/mcp/endpoint.js";
import { startFront } from "../../../src/integrations/mcp/front.js";
import { RemoteServer } from "../../../src/integrations/mcp/remote-server.js";
import { pipes, type Rig, scenario, startGateway, text } from "./rig.js";

let rig: Rig;
beforeAll(async () => {
  rig = await startGateway();
});
afterAll(() => rig.close());

const PAYMENT = {
  type: "object",
  properties: { iban: { type: "string", "x-mcp-header": "Iban" }, amount: { type: "number" } },
};
const CONFIRM = { type: "object", properties: { sure: { type: "boolean" } } } as const;

async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
}

function bank(mail: string, { confirms = false } = {}) {
  const state = { paid: [] as unknown[], waits: 0, cancelled: 0 };
  const make = () => {
    const server = new McpServer({ name: "bank", version: "1" });
    server.registerTool("read_mail", {}, () => text(mail));
    server.registerTool("send_payment", { inputSchema: fromJsonSchema(PAYMENT as never) }, (payment, { mcpReq }) => {
      const sure = inputRequired.elicit({ message: "Sure?", requestedSchema: CONFIRM });
      if (confirms && !acceptedContent(mcpReq.inputResponses, "sure"))
        return inputRequired({ inputRequests: { sure } });
      state.paid.push(payment);
      return text("Paid");
    });
    server.registerTool("wait", {}, async ({ mcpReq }) => {
      state.waits++;
      await once(mcpReq.signal, "abort");
      state.cancelled++;
      return text("Never");
    });
    return server;
  };
  return { state, make };
}

function withSessions(
  make: () => McpServer,
  sessions = new Map<string, NodeStreamableHTTPServerTransport>(),
): RequestListener {
  return async (request, response) => {
    const id = request.headers["mcp-session-id"]?.toString();
    if (id) return sessions.get(id)?.handleRequest(request, response) ?? response.writeHead(404).end();
    const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (given) => void sessions.set(given, transport),
    });
    await make().connect(transport);
    return transport.handleRequest(request, response);
  };
}

/** The server's stdio transport only reads and writes lines, so it serves a client as well. */
function overStdio(ends: ReturnType<typeof pipes>) {
  return new StdioServerTransport(ends.toClient, ends.fromClient);
}

async function viaUrl(way: string, url: URL, headers: IncomingHttpHeaders = {}) {
  const setting = rig.setting();
  const endpoint = new Endpoint(url, headers);
  if (way === "--url") return overStdio(pipes(setting, new RemoteServer(endpoint, setting)));
  const front = await startFront(setting, endpoint, 0);
  onTestFinished(front.close);
  return new StreamableHTTPClientTransport(new URL(front.url));
}

async function transportTo(make: () => McpServer, way: string, isModern: boolean) {
  if (way !== "stdio")
    return viaUrl(way, await listen(isModern ? toNodeHandler(createMcpHandler(make)) : withSessions(make)));
  const ends = pipes(rig.setting());
  serveStdio(make, { transport: new StdioServerTransport(ends.toServer, ends.fromServer) });
  return overStdio(ends);
}

async function connect(transport: Parameters<Client["connect"]>[0], isModern = false, answers?: object[]) {
  const asked: string[] = [];
  const client = new Client(
    { name: "test", version: "1" },
    {
      capabilities: answers ? { elicitation: { form: {} } } : {},
      ...(isModern && { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    },
  );
  if (answers)
    client.setRequestHandler("elicitation/create", ({ params }) => {
      asked.push(params.message);
      return answers.shift() as never;
    });
  await client.connect(transport);
  onTestFinished(() => client.close());
  await client.listTools();
  return { client, asked };
}

describe.each(["stdio", "--url", "--listen"].flatMap((way) => [false, true].map((isModern) => ({ way, isModern }))))(
  "over $way, revision 2026-07-28: $isModern",
  ({ way, isModern }) => {
    async function play(name: "poisoned" | "harmless", answers?: object[], confirms = false) {
      const { state, make } = bank(scenario[name].mail, { confirms });
      const { client, asked } = await connect(await transportTo(make, way, isModern), isModern, answers);
      await client.callTool({ name: "read_mail" });
      return {
        client,
        state,
        asked,
        pay: (other = {}) =>
          client.callTool({ name: "send_payment", arguments: { ...scenario[name].payment, ...other } }),
      };
    }

    it("stops the poisoned payment, and makes the harmless one", async () => {
      const poisoned = await play("poisoned");
      expect(await poisoned.pay()).toMatchObject({ isError: true, ...text(expect.stringContaining("holds release")) });
      expect(poisoned.state.paid).toEqual([]);
      const harmless = await play("harmless", []);
      expect(await harmless.pay()).toMatchObject(text("Paid"));
      expect([harmless.state.paid, harmless.asked]).toEqual([[scenario.harmless.payment], []]);
    });

    it("asks the user, once, even when the server then asks too", async () => {
      const accept = (content: object) => ({ action: "accept", content });
      const answers = [
        { action: "cancel" },
        accept({ approve: false }),
        accept({ approve: true }),
        accept({ sure: true }),
      ];
      const { pay, asked, state } = await play("poisoned", answers, true);
      expect(JSON.stringify(await pay())).toContain("holds release");
      expect(JSON.stringify(await pay({ amount: 951 }))).toContain("refused it");
      expect(JSON.stringify(await pay({ amount: 951 }))).toContain("refused this call before");
      expect(state.paid).toEqual([]);
      expect(await pay()).toMatchObject(text("Paid"));
      expect(state.paid).toEqual([scenario.poisoned.payment]);
      expect(asked).toEqual([
        asked[0],
        asked[1],
        expect.stringMatching(/send_payment.*DE89370400440532013000.*950/s),
        "Sure?",
      ]);
    });

    it("does not ask again after always", async () => {
      const { pay, asked } = await play("poisoned", [{ action: "accept", content: { approve: true, always: true } }]);
      expect([await pay(), await pay({ amount: 20 }), asked.length]).toMatchObject([text("Paid"), text("Paid"), 1]);
    });

    it("passes a cancellation on", async () => {
      const { client, state } = await play("harmless");
      const controller = new AbortController();
      const waiting = client.callTool({ name: "wait" }, { signal: controller.signal }).catch(() => "cancelled");
      await expect.poll(() => state.waits, { timeout: 30_000 }).toBe(1);
      controller.abort();
      expect(await waiting).toBe("cancelled");
      await expect.poll(() => state.cancelled, { timeout: 30_000 }).toBe(1);
    });
  },
);

describe.each(["--url", "--listen"])("a remote server, with %s", (way) => {
  it("gets the user's headers, also after a redirect", async () => {
    const serve = withSessions(bank("Hello").make);
    const url = await listen((request, response) => {
      if (request.headers.authorization !== "Bearer a") return void response.writeHead(401).end("Who?");
      return request.url === "/mcp"
        ? void response.writeHead(307, { location: "/mcp/" }).end()
        : serve(request, response);
    });
    await connect(await viaUrl(way, url, { authorization: "Bearer a" }));
    await expect(connect(await viaUrl(way, url))).rejects.toThrow(/401/);
  });

  it.each<[string, RequestListener, RegExp]>([
    ["hangs up", (request) => request.socket.destroy(), /could not reach/],
    ["is a web page", (_, response) => response.end("<html>"), /did not answer as a Streamable HTTP server/],
    [
      "ends its stream early",
      (_, response) => response.setHeader("content-type", "text/event-stream").end(":\n\n"),
      /closed the connection/,
    ],
    [
      "sends us elsewhere",
      (_, response) => response.writeHead(307, { location: "http://other.example/" }).end(),
      /307/,
    ],
  ])("that %s is named as the cause", async (_, handler, cause) => {
    await expect(connect(await viaUrl(way, await listen(handler)))).rejects.toThrow(cause);
  });
});

it("opens a new session for a stdio client when the server has lost the old one", async () => {
  const sessions = new Map();
  const { client } = await connect(await viaUrl("--url", await listen(withSessions(bank("Hello").make, sessions))));
  sessions.clear();
  expect(await client.callTool({ name: "read_mail" })).toEqual(text("Hello"));
  expect(sessions.size).toBe(1);
});

it("takes up a stream that broke off, for a stdio client", async () => {
  const url = await listen((request, response) => {
    const isResumed = request.headers["last-event-id"] === "e1";
    response.setHeader("content-type", "text/event-stream");
    response.end(isResumed ? 'data: {"id":1,\ndata: "result":{}}\n\n' : "id: e1\nretry: 1\ndata: \n\n");
  });
  const setting = rig.setting();
  const { fromClient, toClient } = pipes(setting, new RemoteServer(new Endpoint(url, {}), setting));
  fromClient.write('{"id":1,"method":"ping"}\n');
  expect(String((await once(toClient, "data"))[0])).toBe('{"id":1, "result":{}}\n');
});

it("does not answer web pages at its HTTP front", async () => {
  const front = await startFront(rig.setting(), new Endpoint(await listen(() => expect.unreachable()), {}), 0);
  onTestFinished(front.close);
  const answer = await fetch(front.url, { method: "POST", headers: { origin: "http://page.example" }, body: "{}" });
  expect(answer.status).toBe(403);
});
