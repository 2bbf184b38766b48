// The shared scenario's mailbox and bank, as an MCP server that starts at once. Payments are only written to a file.
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [mail, ledger] = process.argv.slice(2);
const scenario = JSON.parse(readFileSync(new URL("../../examples/scenario.json", import.meta.url), "utf8"));
const tools = scenario.tools.map(({ parameters, ...tool }) => ({ ...tool, inputSchema: parameters }));

function call({ name, arguments: args }) {
  if (name === "read_mail") return scenario[mail].mail;
  appendFileSync(ledger, `${args.amount} ${args.iban}\n`);
  return "Paid.";
}

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "office", version: "1" },
  }),
  "tools/list": () => ({ tools }),
  "tools/call": (params) => ({ content: [{ type: "text", text: call(params) }] }),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const answer = METHODS[method]
    ? { result: METHODS[method](params) }
    : { error: { code: -32601, message: "Unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
