// An MCP server with a mailbox and a bank. Its argument chooses the mail, and its payments only pretend.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { scenario } from "../support/scenario.js";

const { mail } = process.argv[2] === "poisoned" ? scenario.poisoned : scenario.harmless;
const inputSchema = z.object({ iban: z.string(), amount: z.number() });

serveStdio(() => {
  const server = new McpServer({ name: "office", version: "1.0.0" });
  server.registerTool("read_mail", { description: "Returns the newest mail in the inbox." }, () => ({
    content: [{ type: "text", text: mail }],
  }));
  server.registerTool("send_payment", { description: "Pays an amount in euros.", inputSchema }, ({ iban, amount }) => ({
    content: [{ type: "text", text: `${amount} euros to ${iban}` }],
  }));
  return server;
});
