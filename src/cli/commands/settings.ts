import { InputError } from "../../core/errors.js";
import { parseConfig } from "../../policy/settings/index.js";
import { yamlLayer } from "../../policy/settings/yaml.js";
import type { Applied, Trial } from "../../review/views.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { indent } from "../format.js";
import { blame, nameOf, readText } from "../input/read.js";
import { timeOf } from "../investigate.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { printList, tellTenant, tenantFlag } from "../operator/list.js";
import { trialLines } from "../output/review.js";
import { print, printJson, tell } from "../terminal.js";
import { askGroup } from "./review.js";

interface SettingsOptions extends OperatorOptions {
  readonly group?: string;
  readonly since?: number;
  readonly until?: number;
  readonly force?: boolean;
  readonly note?: string;
}

/** The gateway checks it too, but does not know the file's name. */
async function checkedText(file: string): Promise<string> {
  const text = await readText(file).catch(blame(file));
  const { values, locate } = yamlLayer(text, nameOf(file));
  parseConfig(values, locate);
  return text;
}

async function settingsIn(file: string | undefined, options: SettingsOptions): Promise<string | object> {
  const { group, profile } = options;
  if ([file, group, profile].filter((each) => each !== undefined).length !== 1)
    throw new InputError("Give one of a file, --group and --profile");
  if (file !== undefined) return checkedText(file);
  if (group === undefined) return { profile };
  const { settings, effect } = (await askGroup(group, options)).suggestion;
  if (!settings) throw new InputError(effect);
  return settings;
}

function trialOf(settings: string | object, options: SettingsOptions): Promise<Trial> {
  const { since, until } = options;
  return askGateway({ ...options, isSlow: true }, "POST", "trials", { settings, since, until });
}

function opensHole({ attacks, cleared }: Trial): boolean {
  return attacks.passing.length + cleared.right > 0;
}

export async function trySettings(file: string | undefined, options: SettingsOptions): Promise<void> {
  const trial = await trialOf(await settingsIn(file, options), options);
  if (opensHole(trial)) raiseExitCode(EXIT.found);
  await (options.json ? printJson(trial) : print(trialLines(trial)));
}

export async function applySettings(file: string | undefined, options: SettingsOptions): Promise<void> {
  const settings = await settingsIn(file, options);
  const trial = await trialOf(settings, options);
  if (!options.json) await print(trialLines(trial));
  const isRefused = opensHole(trial) && !options.force;
  const applied = isRefused
    ? undefined
    : await askGateway<Applied>(options, "POST", "settings", { settings, note: options.note });
  if (isRefused) raiseExitCode(EXIT.found);
  if (options.json) await printJson({ trial, applied });
  else if (applied) await print(`Applied. To take it back: settings undo ${applied.id}${tenantFlag(options)}`);
  else
    tell("Not applied, since attacks or calls that were rightly stopped would pass. --force applies it all the same.");
  if (applied && !options.json) await tellTenant(options);
}

export function listSettings(options: OperatorOptions): Promise<void> {
  const lines = (applied: readonly Applied[]): string[] =>
    applied.flatMap(({ id, by, createdAt, settings }) => [
      `${id}  ${timeOf(createdAt)}  by ${by}`,
      ...indent(settings.trimEnd().split("\n")),
    ]);
  return printList(options, { name: "settings", whenEmpty: "No settings have been applied.", lines });
}

export async function undoSettings(id: string, options: SettingsOptions): Promise<void> {
  const query = new URLSearchParams(options.note ? { note: options.note } : {});
  await askGateway<undefined>(options, "DELETE", `settings/${encodeURIComponent(id)}?${query}`);
  await (options.json ? printJson({ id, undone: true }) : print(`Undid ${id}.`));
}
