import { pino } from "pino";
import { afterAll } from "vitest";
import { type ConfigInput, configSchema } from "../../../src/core/config.js";
import { openGateway } from "../../../src/gateway.js";
import { createGuard } from "../../../src/integrations/library/guard.js";
import { connect } from "../../../src/integrations/remote.js";
import { startServer } from "../../../src/server/start.js";
import { TOKEN } from "../../server/rig.js";
import { startUpstream } from "../../support/upstream.js";

export const LIGHT = { detectors: { model: "off", embeddings: false } } as const;

/** A provider, a gateway in front of it and a guard in this process, for a whole file. */
export async function sharedRig(settings: ConfigInput = {}) {
  const upstream = await startUpstream();
  const server = { port: 0, knownUpstreams: false, anthropicUrl: upstream.url, openaiUrl: upstream.url };
  const gateway = await openGateway(
    configSchema.parse({ ...LIGHT, upstreams: { scripted: { url: upstream.url } }, ...settings, server }),
  );
  const logs: string[] = [];
  const running = await startServer(gateway, {
    operatorToken: TOKEN,
    log: pino({}, { write: (line) => logs.push(line) }),
  });
  const guard = await createGuard(LIGHT);
  afterAll(async () => {
    await Promise.all([running.close(), upstream.close(), guard.close()]);
    await gateway.close();
  });
  const remote = connect({ url: running.url, operatorToken: TOKEN });
  return { upstream, gateway, logs, url: running.url, guards: { "in process": guard, "against a gateway": remote } };
}
