import { mkdir } from "node:fs/promises";
import { type Logger, pino } from "pino";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { hasOwnJudge } from "../../detect/judge/index.js";
import { openGateway } from "../../gateway.js";
import { checkAccess } from "../../server/access/doorkeeper.js";
import { startServer } from "../../server/start.js";
import { LocalHost } from "../../setup/shared/host.js";
import { EXIT } from "../exit.js";
import { keepMemorySmall } from "../footprint.js";
import { indent, table } from "../format.js";
import { blame, causeOf } from "../input/read.js";
import { ensureOperatorToken, tokenFileOf } from "../operator/token.js";
import { dataDirOf } from "../settings/folders.js";
import { loadSettings, type SettingFlags, type Settings } from "../settings/load.js";
import { Reloader } from "../settings/reloader.js";
import { print, tell } from "../terminal.js";

export async function serve(flags: SettingFlags & { readonly onDemand?: boolean }): Promise<void> {
  const { onDemand = false } = flags;
  keepMemorySmall();
  const loaded = await loadSettings(flags);
  const dataDir = dataDirOf(loaded.config);
  const config: Config = { ...loaded.config, dataDir };
  const settings: Settings = { ...loaded, config };
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(blame(dataDir));
  const operatorToken = await ensureOperatorToken(config);
  const check = (next: Config): void => checkAccess(next, operatorToken);
  check(config);
  // Nobody reads or rotates the log of a gateway started on demand, so it has no line for each request.
  const log = pino({ base: undefined, level: onDemand ? "warn" : "info" }, { write: (line) => tell(line.trimEnd()) });

  const gateway = await openGateway(config, {
    console: { alert: (line) => log.warn({ alert: true }, line), problem: (line) => log.error(line) },
  });
  const reloader = new Reloader(gateway, settings, flags, log, check);
  process.on("SIGHUP", reloader.request);
  const local = new LocalHost(gateway, { dataDir, onDemand, settings: settings.file });
  try {
    const stopping = stopSignal(log);
    const server = await startServer(gateway, { operatorToken, log, local });
    try {
      local.announce(server);
    } catch (error) {
      const problem = `Hooks and wrappers cannot find this gateway: ${dataDir}: ${causeOf(error)}`;
      if (onDemand) await server.close().then(() => Promise.reject(new InputError(problem)));
      log.warn(problem);
    }
    for (const fault of gateway.health().faults) log.warn(fault);
    // An operator may have applied a stricter profile than the file's.
    const inForce = { ...settings, config: gateway.config };
    await print(
      onDemand ? `Taintline is listening on ${server.url}` : greeting(server.url, server.signInLink(), inForce),
    );
    const reason = await Promise.race([stopping, local.leaving]);
    if (reason) tell(reason);
    local.withdraw();
    await server.close();
  } finally {
    local.withdraw();
    await reloader.stop();
    await gateway.close();
  }
}

/** npm and its like pass on a Ctrl-C that the terminal has already sent to the whole group. */
const ECHO_MS = 1000;

/** Resolves at the first signal. A later one ends the process without waiting. */
function stopSignal(log: Logger): Promise<void> {
  return new Promise((resolve) => {
    let first: number | undefined;
    const stop = (signal: NodeJS.Signals): void => {
      if (first !== undefined) {
        if (performance.now() - first > ECHO_MS) process.exit(EXIT.failed);
        return;
      }
      first = performance.now();
      log.info({ signal }, "Finishing the requests in flight; signal again to stop at once");
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

function judgeLine(judge: Config["judge"]): string {
  if (judge.use === "off") return "off";
  const server = judge.url ? new URL(judge.url).origin : judge.provider;
  const who = hasOwnJudge(judge)
    ? `${judge.model ?? "the model"} at ${server}`
    : `${judge.model ?? "the agent's own model"}, with the agent's key`;
  return `${who}; this spends your tokens, and --judge off ends it`;
}

function greeting(url: string, signInLink: string, { config, file }: Settings): string[] {
  const { anthropicUrl, openaiUrl, operatorToken } = config.server;
  const known = config.server.knownUpstreams ? ["gemini", "vertex", "bedrock", "ollama"] : [];
  const named = [...new Set([...Object.keys(config.upstreams), ...known])];
  const keys = config.access.keys.length + (config.server.clientKey ? 1 : 0);
  return [
    `Taintline is listening on ${url}`,
    "",
    "Point your agent at it:",
    ...indent([`export ANTHROPIC_BASE_URL=${url}`, `export OPENAI_BASE_URL=${url}/v1`]),
    "",
    ...table([
      ["Dashboard", signInLink],
      ["Profile", config.detectors.enabled ? config.profile : `${config.profile}, no detectors`],
      ["Judge", judgeLine(config.judge)],
      ["Settings", file ?? "no file"],
      // Origins only: the rest of a URL may hold a key.
      ["Upstreams", [anthropicUrl, openaiUrl].map((upstream) => new URL(upstream).origin).join(", ")],
      ...(named.length > 0 ? [["More upstreams", `${url}/to/NAME, such as ${named.join(", ")}`]] : []),
      ...(keys > 0 ? [["Client keys", `${keys}; every request needs one`]] : []),
      ...Object.keys(config.a2a.agents).map((name) => ["A2A agent", `${url}/a2a/${name}/`]),
      ["Data", dataDirOf(config)],
      ["Operator token", operatorToken ? "from the settings" : tokenFileOf(config)],
    ]),
  ];
}
