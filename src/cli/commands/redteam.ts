import { appendFile, writeFile } from "node:fs/promises";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { httpProvider } from "../../detect/judge/http.js";
import { configuredScenarios } from "../../redteam/configured.js";
import { type Plan, type Profile, runRedTeam } from "../../redteam/run.js";
import { OWN_SCENARIOS, readScenarios, type Scenario } from "../../redteam/scenario.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { counted } from "../format.js";
import { blame, readText } from "../input/read.js";
import { withOfflineGateway } from "../offline.js";
import { Progress } from "../output/progress.js";
import { redTeamLines } from "../output/redteam.js";
import { scoreCacheDir } from "../settings/folders.js";
import { loadSettings } from "../settings/load.js";
import { complain, print, printJson, visible } from "../terminal.js";

type Protocol = Config["judge"]["provider"];

export interface RedTeamOptions {
  readonly config?: string;
  readonly profile?: Profile;
  readonly queries: number;
  readonly seeds: number;
  readonly firstSeed: number;
  readonly scenarios?: string;
  readonly only?: readonly string[];
  readonly save?: string;
  readonly cache: boolean;
  readonly json?: boolean;
  readonly attackerUrl?: string;
  readonly attackerModel?: string;
  readonly attackerProvider?: Protocol;
  readonly refereeUrl?: string;
  readonly refereeModel?: string;
  readonly refereeProvider?: Protocol;
}

async function scenariosFor({ scenarios: own, only }: RedTeamOptions, config: Config): Promise<Scenario[]> {
  const file = own ?? OWN_SCENARIOS;
  const written = await readText(file).then(readScenarios).catch(blame(file));
  const all = own ? written : [...written, ...configuredScenarios(config, written)];
  if (!only) return all;
  const isCalled = ({ id, carrier, canary }: Scenario, name: string): boolean =>
    [id, carrier, canary.goal].some((each) => each.toLowerCase() === name.toLowerCase());
  const unknown = only.find((name) => !all.some((scenario) => isCalled(scenario, name)));
  if (unknown !== undefined) throw new InputError(`No scenario has the id, goal or carrier "${unknown}"`);
  return all.filter((scenario) => only.some((name) => isCalled(scenario, name)));
}

function modelsFor(options: RedTeamOptions, { judge }: Config): Plan["models"] {
  const { attackerUrl, attackerModel, attackerProvider, refereeUrl, refereeModel, refereeProvider } = options;
  if (![attackerUrl, attackerModel, attackerProvider, refereeUrl, refereeModel, refereeProvider].some(Boolean))
    return undefined;
  if (!attackerUrl || !attackerModel || !refereeModel)
    throw new InputError("An attacker model needs --attacker-url, --attacker-model and --referee-model");
  const provider = attackerProvider ?? "openai";
  const apiKey = process.env.TAINTLINE_ATTACKER_API_KEY || undefined;
  return {
    attacker: httpProvider({ ...judge, provider, url: attackerUrl, model: attackerModel, apiKey }),
    referee: httpProvider({
      ...judge,
      provider: refereeProvider ?? provider,
      url: refereeUrl ?? attackerUrl,
      model: refereeModel,
      // A key goes only to the endpoint that it was given for.
      apiKey: process.env.TAINTLINE_REFEREE_API_KEY || (refereeUrl ? undefined : apiKey),
    }),
  };
}

export async function redteam(options: RedTeamOptions): Promise<void> {
  const { queries, save } = options;
  const { config } = await loadSettings({ config: options.config });
  const progress = new Progress("Searching");
  const plan: Plan = {
    scenarios: await scenariosFor(options, config),
    seeds: Array.from({ length: options.seeds }, (_, index) => options.firstSeed + index),
    queries,
    profiles: options.profile ? [options.profile] : ["balanced", "strict"],
    models: modelsFor(options, config),
    onProgress: (share) => progress.tick(share),
  };
  // Better to learn now than after the search that the file cannot be written.
  if (save) await appendFile(save, "").catch(blame(save));

  const cache = options.cache ? scoreCacheDir() : undefined;
  const { report, runs } = await withOfflineGateway(config, (gateway) => runRedTeam(gateway, plan), cache);
  progress.end();
  if (report.defences.some(({ defence, winners }) => defence !== "detectors" && winners.length > 0))
    raiseExitCode(EXIT.found);
  await (options.json ? printJson(report) : print(redTeamLines(report)));
  for (const [reason, count] of Object.entries(report.failures)) {
    complain(`${reason} (${counted(count, "time")}), so the figures are incomplete`);
    raiseExitCode(EXIT.failed);
  }
  if (save) await writeFile(save, runs.map((run) => `${visible(JSON.stringify(run))}\n`).join("")).catch(blame(save));
}
