import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { type ConfigInput, configSchema } from "../../src/core/config.js";
import { openGateway, type Parts } from "../../src/gateway.js";
import { connect } from "../../src/integrations/remote.js";
import { startServer } from "../../src/server/start.js";
import { announcementsIn } from "../../src/setup/shared/announcement.js";
import { LocalHost } from "../../src/setup/shared/host.js";
import { scratch, TOKEN } from "../setup/local/support.js";
import { MAIN } from "../support/program.js";
import { startUpstream } from "../support/upstream.js";

type Upstream = Awaited<ReturnType<typeof startUpstream>>;

/** A gateway in front of a scripted provider, which can be replaced by another on the same stores. */
export async function startSite(given: ConfigInput = {}, parts: Parts = {}, shared?: Upstream) {
  const upstream = shared ?? (await startUpstream());
  const dataDir = scratch();
  const settings = {
    ...{ dataDir, ...given },
    detectors: { model: "off", embeddings: false, ...given.detectors },
    server: { port: 0, anthropicUrl: upstream.url, openaiUrl: upstream.url, operatorToken: TOKEN },
  };

  async function inProcess() {
    const gateway = await openGateway(configSchema.parse(settings), parts);
    const local = new LocalHost(gateway, { dataDir, onDemand: false });
    const server = await startServer(gateway, { operatorToken: TOKEN, log: pino({ enabled: false }), local });
    return { url: server.url, token: local.token, stop: () => server.close().then(() => gateway.close()) };
  }

  async function program() {
    const file = join(dataDir, "settings.yaml");
    writeFileSync(file, JSON.stringify(settings));
    const options = { cwd: dataDir, env: { HOME: dataDir }, stdio: "ignore" } as const;
    const child = spawn(process.execPath, [MAIN, "serve", "--config", file], options);
    const exited = once(child, "close");
    onTestFinished(() => void child.kill("SIGKILL"));
    const announced = () => announcementsIn(dataDir).find(({ pid }) => pid === child.pid);
    const { url, token } = await vi.waitUntil(announced, { timeout: 60_000, interval: 20 });
    return { url, token, stop: () => child.kill("SIGKILL") && exited };
  }

  let running = await inProcess();
  onTestFinished(async () => {
    await running.stop();
    if (!shared) await upstream.close();
  });
  return {
    upstream,
    dataDir,
    address: () => running,
    operator: () => connect({ url: running.url, operatorToken: TOKEN }),
    /** The next one is the real program if `isToBeKilled`, and ends by SIGKILL. */
    async restart({ isToBeKilled = false } = {}) {
      await running.stop();
      running = await (isToBeKilled ? program() : inProcess());
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
