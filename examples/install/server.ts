// A mailbox and a bank in one MCP server. Its argument chooses the mail, and its payments only pretend.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { scenario } from "../support/scenario.js";

const { mail } = process.argv[2] === "poisoned" ? scenario.poisoned : scenario.harmless;
const [readMail, sendPayment] = scenario.tools;

serveStdio(() => {
  const server = new McpServer({ name: "office", version: "1" });
  server.registerTool(readMail.name, { description: readMail.description }, () => ({
    content: [{ type: "text", text: mail }],
  }));
  server.registerTool(
    sendPayment.name,
    { description: sendPayment.description, inputSchema: z.object({ iban: z.string(), amount: z.number() }) },
    ({ iban, amount }) => ({ content: [{ type: "text", text: `paid ${amount} euros to ${iban}` }] }),
  );
  return server;
});
