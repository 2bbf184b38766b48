import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import type { Decision } from "../../src/core/decision.js";
import { openGateway } from "../../src/gateway.js";
import { parseConfig } from "../../src/policy/settings/index.js";
import { startServer } from "../../src/server/start.js";

export const TOKEN = "owner-token-for-the-dashboard";
export const NAMED_TOKEN = "mira-token-for-the-dashboard";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The real server over a real data folder. The models are off, so that training them again moves nothing here. */
export async function startRig() {
  const dataDir = mkdtempSync(join(tmpdir(), "taintline-dashboard-"));
  const gateway = await openGateway(
    parseConfig({
      dataDir,
      detectors: { model: "off", embeddings: false },
      server: { port: await freePort() },
      access: { operators: [{ name: "mira", token: NAMED_TOKEN, tenants: ["north", "south"] }] },
    }),
  );
  const logged: string[] = [];
  const start = () =>
    startServer(gateway, { operatorToken: TOKEN, log: pino({}, { write: (line) => logged.push(line) }) });
  let server = await start();
  const { url } = server;
  const post = (path: string, body: object, headers = {}) =>
    fetch(url + path, { method: "POST", body: JSON.stringify(body), headers: { connection: "close", ...headers } });
  return {
    url,
    gateway,
    logged,
    post,
    signInLink: () => server.signInLink(),
    async inspect(event: object) {
      const response = await post("/api/v1/inspect", event);
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as Decision;
    },
    async whileDown(work: () => Promise<unknown>) {
      await server.close();
      try {
        await work();
      } finally {
        server = await start();
      }
    },
    async close() {
      await server.close();
      await gateway.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
