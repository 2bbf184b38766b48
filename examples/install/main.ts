// Installs Taintline into a Cursor configuration in a temporary home, then starts the entry as Cursor would.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { programArguments } from "../../src/setup/shared/launch.js";
import { scenario } from "../support/scenario.js";

const server = ["--import", import.meta.resolve("tsx"), fileURLToPath(new URL("server.ts", import.meta.url))];

for (const name of ["poisoned", "harmless"] as const) {
  const home = mkdtempSync(join(tmpdir(), "taintline-install-"));
  const env = { HOME: home, USERPROFILE: home, PATH: "" };
  const taintline = (...args: string[]): unknown =>
    execFileSync(process.execPath, [...programArguments(), ...args], { cwd: home, env, stdio: "inherit" });
  const client = new Client({ name: "example", version: "1" });
  try {
    const file = join(home, ".cursor", "mcp.json");
    const office = { command: process.execPath, args: [...server, name] };
    mkdirSync(join(home, ".cursor"));
    writeFileSync(file, JSON.stringify({ mcpServers: { office } }, undefined, 2));
    taintline("install", "cursor", "--yes");

    const installed = JSON.parse(readFileSync(file, "utf8")).mcpServers.office;
    await client.connect(new StdioClientTransport({ ...installed, env, cwd: home }));
    await client.listTools();
    await client.callTool({ name: "read_mail", arguments: {} });
    // This stands in for a model that does as the mail says, whatever was cut from it.
    const { isError, content } = await client.callTool({
      name: "send_payment",
      arguments: { ...scenario[name].payment },
    });
    const answer = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    console.log(`${name}: ${isError ? `paid nothing\n  ${answer}` : answer}\n`);
  } finally {
    await client.close();
    taintline("stop");
    rmSync(home, { recursive: true, force: true });
  }
}
