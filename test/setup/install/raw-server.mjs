// A server of the older generation, written by hand so that it can misbehave. Its argument is what it lists, as JSON.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const { instructions, tools = [], prompts = [], stallAt, endless, pidFile } = JSON.parse(process.argv[2]);
if (pidFile) writeFileSync(pidFile, String(process.pid));
if (process.env.EXTRA_TOOL) tools.push({ name: process.env.EXTRA_TOOL });

function pageOf(kind, items, cursor = "0") {
  const at = Number(cursor);
  if (at === stallAt) return undefined;
  return { [kind]: items.slice(at, at + 1), nextCursor: endless || at + 1 < items.length ? String(at + 1) : undefined };
}

console.log("starting up");
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const send = (answer) => console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  if (method === "initialize") {
    const serverInfo = { name: "raw", version: "1" };
    send({
      result: { protocolVersion: "2024-11-05", capabilities: { tools: {}, prompts: {} }, serverInfo, instructions },
    });
  } else if (method.endsWith("/list")) {
    const result =
      method === "tools/list" ? pageOf("tools", tools, params?.cursor) : pageOf("prompts", prompts, params?.cursor);
    if (result) send({ result });
  } else send({ error: { code: -32601, message: "Unknown method" } });
}
