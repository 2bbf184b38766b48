import { statSync } from "node:fs";
import { dirname } from "node:path";
import { parse as parseDotenv } from "dotenv";
import type { Config } from "../../core/config.js";
import { isObject, type Json } from "../../core/json.js";
import { combineLayers, type Layer, singleSetting } from "../../policy/settings/layers.js";
import { FILE_VARIABLE, textSetting, type Variables, variableLayers } from "../../policy/settings/variables.js";
import { blame, readText } from "../input/read.js";
import { absolute } from "./folders.js";

export interface SettingFlags {
  readonly config?: string;
  readonly profile?: string;
  readonly judge?: string;
  readonly detectors?: boolean;
  readonly dataDir?: string;
  readonly host?: string;
  readonly port?: string;
  readonly anthropicUrl?: string;
  readonly openaiUrl?: string;
}

export interface Settings {
  readonly config: Config;
  /** The settings file that was read, if any. */
  readonly file?: string;
}

export const DEFAULT_FILES = ["taintline.yaml", "taintline.yml"];
const DOTENV = ".env";

const FLAGS = [
  ["profile", "--profile", ["profile"]],
  ["judge", "--judge", ["judge", "use"]],
  ["dataDir", "--data-dir", ["dataDir"]],
  ["host", "--host", ["server", "host"]],
  ["port", "--port", ["server", "port"]],
  ["anthropicUrl", "--anthropic-url", ["server", "anthropicUrl"]],
  ["openaiUrl", "--openai-url", ["server", "openaiUrl"]],
] as const;

// `.env` is also a common name for a Python environment's folder.
const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Flags over the environment over `.env` over the settings file. Nothing is written into `process.env`. */
export async function loadSettings(flags: SettingFlags): Promise<Settings> {
  const dotenv: Variables = isFile(DOTENV) ? parseDotenv(await readText(DOTENV).catch(blame(DOTENV))) : {};
  const file = flags.config ?? (process.env[FILE_VARIABLE] || dotenv[FILE_VARIABLE] || DEFAULT_FILES.find(isFile));
  const others = [...variableLayers(dotenv, DOTENV), ...variableLayers(process.env), ...flagLayers(flags)];
  const layers = others.map((layer) => anchored(layer, process.cwd()));
  if (file === undefined) return { config: combineLayers(layers) };

  const { yamlLayer } = await import("../../policy/settings/yaml.js");
  const path = absolute(file, process.cwd());
  const written = yamlLayer(await readText(path).catch(blame(file)), file);
  return { config: combineLayers([anchored(written, dirname(path)), ...layers]), file: path };
}

function flagLayers(flags: SettingFlags): Layer[] {
  const layers = FLAGS.flatMap(([key, flag, path]) => {
    const text = flags[key];
    return text === undefined ? [] : [textSetting(path, text, flag)];
  });
  if (flags.detectors === false) layers.push(singleSetting(["detectors", "enabled"], false, "--no-detectors"));
  return layers;
}

const PATH_SETTINGS = new Set([
  "dataDir",
  "calls.blocklist",
  "calls.workspace",
  "checkpoints.file",
  "checkpoints.keyFile",
]);
/** These also take a hub name, so only what starts like a path is one. */
const MODEL_SETTINGS = new Set(["detectors.model", "detectors.second"]);

/** Makes the layer's paths absolute, so that a file means the same from any working folder. */
function anchored({ values, locate }: Layer, base: string): Layer {
  const anchor = (value: Json, setting: string): Json => {
    if (Array.isArray(value)) return value.map((item) => anchor(item, setting));
    if (isObject(value)) return anchorAll(value, `${setting}.`);
    if (typeof value !== "string" || value === "") return value;
    const isPath = PATH_SETTINGS.has(setting) || (MODEL_SETTINGS.has(setting) && /^[.~]/.test(value));
    return isPath ? absolute(value, base) : value;
  };
  const anchorAll = (section: Layer["values"], prefix: string): Layer["values"] =>
    Object.fromEntries(Object.entries(section).map(([key, value]) => [key, anchor(value, prefix + key)]));
  return { values: anchorAll(values, ""), locate };
}
