import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Config } from "../../core/config.js";
import { messageOf } from "../../core/errors.js";
import type { Health } from "../../core/gateway.js";
import { startModels } from "../../detect/model/index.js";
import type { Overview } from "../../forensics/views.js";
import { fetch, prepareFetch } from "../../net/fetch.js";
import { combineLayers } from "../../policy/settings/layers.js";
import { variableLayers } from "../../policy/settings/variables.js";
import { yamlLayer } from "../../policy/settings/yaml.js";
import type { Machine } from "../clients.js";
import { commandLine } from "../command-line.js";
import { readConfiguration } from "../install/files.js";
import { type Launch, settingFlags } from "../install/launch.js";
import { findGateway } from "../shared/find.js";
import type { Check, Finding } from "./check.js";

type Running = NonNullable<Awaited<ReturnType<typeof findGateway>>>;

const HEALTH_TIMEOUT_MS = 10_000;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const BASE_URLS = { ANTHROPIC_BASE_URL: "", OPENAI_BASE_URL: "/v1" };

function checkFolder(dataDir: string, { platform }: Machine): Finding {
  let nearest = dataDir;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const stats = statSync(nearest);
  if (!stats.isDirectory()) return { status: "gap", detail: `${nearest} is not a folder` };
  try {
    accessSync(nearest, constants.W_OK);
  } catch {
    return { status: "gap", detail: `${nearest} is not writable`, fix: commandLine(["chmod", "u+rwx", nearest]) };
  }
  if (nearest !== dataDir) return { status: "ok", detail: `${dataDir} is made on first use` };
  if (platform === "win32" || (stats.mode & 0o077) === 0) return { status: "ok", detail: dataDir };
  const status = stats.mode & 0o022 ? "gap" : "note";
  return { status, detail: `${dataDir} is open to other users`, fix: commandLine(["chmod", "700", dataDir]) };
}

async function checkHealth({ url }: Running, flags: readonly string[]): Promise<Finding> {
  const fix = commandLine(["taintline", "stop", ...flags]);
  try {
    await prepareFetch();
    const answer = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) });
    const { faults } = (await answer.json()) as Health;
    if (faults.length === 0) return { status: "ok", detail: `running at ${url}, and healthy` };
    return { status: "gap", detail: `running at ${url}, but failing: ${faults.join("; ")}`, fix };
  } catch (error) {
    return { status: "gap", detail: `running at ${url}, but it does not report its health: ${messageOf(error)}`, fix };
  }
}

function settingsOf(file: string | undefined, { env }: Machine): Config {
  const written = file === undefined ? undefined : readConfiguration(file);
  if (file === undefined) return combineLayers(variableLayers(env));
  if (written === undefined) throw new Error(`${file} is missing`);
  return combineLayers([yamlLayer(written, file), ...variableLayers(env)]);
}

async function checkModel({ detectors }: Config, isRunning: boolean): Promise<Finding> {
  if (!detectors.enabled) return { status: "gap", detail: 'no text is scanned: "detectors.enabled" is false' };
  if (detectors.model === "off") return { status: "note", detail: 'only rules scan text: "detectors.model" is off' };
  // A running gateway's health speaks for its model, and loading a hub's could download it.
  if (detectors.model !== "bundled" || isRunning) return { status: isRunning ? "ok" : "note", detail: detectors.model };
  try {
    await (await startModels({ ...detectors, second: undefined })).close();
    return { status: "ok", detail: "the bundled model loads" };
  } catch (error) {
    return { status: "gap", detail: `the bundled model does not load: ${messageOf(error)}; install Taintline again` };
  }
}

/** It compares addresses, and sends nothing to the one in the variable. */
function checkBaseUrl(
  name: string,
  path: string,
  running: Running | undefined,
  flags: string[],
  { env }: Machine,
): Finding {
  const run = `${commandLine(["taintline", "run", ...flags])} -- COMMAND`;
  const lasting = running && !running.onDemand && `export ${name}=${running.url}${path}`;
  const fix = lasting || run;
  const value = env[name]?.trim();
  if (!value) return { status: "note", detail: "not set, so programs in this shell go straight to the provider", fix };
  if (!URL.canParse(value)) return { status: "gap", detail: "not a URL", fix };
  const { hostname, port, origin, pathname } = new URL(value);
  const isLocal = LOOPBACK.includes(hostname);
  if (isLocal && running && new URL(running.url).port === port) {
    const isRight = pathname.replace(/(?<!\/)\/+$/, "").endsWith("/v1") === (path === "/v1");
    if (isRight) return { status: "ok", detail: "points at the gateway" };
    return { status: "gap", detail: `points at the gateway, but must ${path ? "" : "not "}end in /v1`, fix };
  }
  if (!isLocal) return { status: "note", detail: `points at ${origin}, which is not this machine's gateway`, fix };
  const serve = commandLine(["taintline", "serve", "--port", port || "80", ...flags]);
  return { status: "gap", detail: `points at ${origin}, where this data folder has no gateway`, fix: lasting || serve };
}

export async function checkGateway(launch: Launch, dataDir: string, machine: Machine): Promise<Check[]> {
  const flags = settingFlags(launch).flat();
  const running = await findGateway({ dataDir });
  const checks = Object.entries(BASE_URLS).map(
    ([name, path]): Check => ({
      area: "Model traffic",
      subject: name,
      ...checkBaseUrl(name, path, running, flags, machine),
    }),
  );
  const add = (subject: string, finding: Finding): void => void checks.push({ area: "Gateway", subject, ...finding });
  const idle = { status: "note", detail: "not running; wrappers and hooks start it when they need it" } as const;
  add("process", running ? await checkHealth(running, settingFlags({ ...launch, config: undefined }).flat()) : idle);
  add("data folder", checkFolder(dataDir, machine));

  const inFolder = ["taintline.yaml", "taintline.yml"].map((name) => join(dataDir, name)).find(existsSync);
  const file = running ? running.settings : (launch.config ?? (machine.env.TAINTLINE_CONFIG || inFolder));
  let config: Config;
  try {
    config = settingsOf(file, machine);
  } catch (error) {
    add("settings", { status: "broken", detail: messageOf(error) });
    return checks;
  }
  const overview = await running?.request<Overview>("GET", "/api/v1/overview").catch(() => undefined);
  const profile = overview?.profile ?? config.profile;
  const detail = `profile ${profile}${file ? `, from ${file}` : ""}`;
  add(
    "settings",
    profile === "observe" ? { status: "gap", detail: `${detail}: nothing is stopped` } : { status: "ok", detail },
  );
  add("model", await checkModel(config, running !== undefined));
  return checks;
}
