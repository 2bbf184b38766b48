import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../../integrations/mcp-server/server.js";
import { type LocalGuard, type LocalOptions, localGateway } from "../../setup/shared/find.js";

export function mcpServer({ dataDir, config }: LocalOptions, version: string): void {
  // The gateway starts with the first call, so listing is quick, and a failed start is that call's error.
  let gateway: Promise<LocalGuard> | undefined;
  const reach = (): Promise<LocalGuard> => {
    gateway ??= localGateway({ dataDir, config }).catch((error: unknown) => {
      gateway = undefined;
      throw error;
    });
    return gateway;
  };
  serveStdio(() => createServer(reach, version));
}
