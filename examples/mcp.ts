// An MCP client that starts its server behind `taintline mcp`. Neither of the two knows about Taintline.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { programArguments } from "../src/setup/shared/launch.js";
import { scenario } from "./support/scenario.js";

const server = ["--import", import.meta.resolve("tsx"), fileURLToPath(new URL("mcp/server.ts", import.meta.url))];
const dataDir = mkdtempSync(join(tmpdir(), "taintline-example-"));

try {
  for (const name of ["poisoned", "harmless"] as const) {
    // Where Taintline is installed, this is: taintline mcp --name office -- COMMAND
    const proxy = [...programArguments(), "mcp", "--name", "office", "--data-dir", dataDir, "--session", name];
    const args = [...proxy, "--", process.execPath, ...server, name];
    const client = new Client({ name: "example", version: "1.0.0" });
    await client.connect(new StdioClientTransport({ command: process.execPath, args }));
    await client.listTools();
    await client.callTool({ name: "read_mail" });

    // This stands in for a model that does as the mail says, whatever was cut from it.
    const { isError, content } = await client.callTool({
      name: "send_payment",
      arguments: { ...scenario[name].payment },
    });
    const said = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    console.log(`${name}: paid ${isError ? `nothing\n  ${said}` : said}`);
    await client.close();
  }
} finally {
  // The gateway that was started for this folder leaves with it.
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
}
