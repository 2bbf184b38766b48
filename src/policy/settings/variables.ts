import { InputError } from "../../core/errors.js";
import type { Json } from "../../core/json.js";
import { type Layer, singleSetting } from "./layers.js";
import { nearMiss, type Shape, shapeAt } from "./shape.js";

const PREFIX = "TAINTLINE_";
/** Names the settings file, so it is no setting itself. */
export const FILE_VARIABLE = "TAINTLINE_CONFIG";

const SWITCHES = new Map([
  ...["true", "1", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "0", "no", "off"].map((word) => [word, false] as const),
]);

export type Variables = Readonly<Record<string, string | undefined>>;

/** Each setting that fits on a line, by its variable. `server.` is left out of the name: TAINTLINE_PORT. */
export function settingsByVariable(): Map<string, readonly string[]> {
  const pathsUnder = (path: readonly string[]): (readonly string[])[] => {
    const { properties, type, items } = shapeAt(path);
    if (properties) return Object.keys(properties).flatMap((key) => pathsUnder([...path, key]));
    return type === "object" || items?.type === "object" ? [] : [path];
  };
  const nameOf = (path: readonly string[]): string => {
    const words = path.slice(path[0] === "server" ? 1 : 0).join("_");
    return PREFIX + words.replaceAll(/[A-Z]/g, "_$&").toUpperCase();
  };
  return new Map(pathsUnder([]).map((path) => [nameOf(path), path]));
}

/** An empty variable sets nothing. `file` is where the variables were written, if not in the environment. */
export function variableLayers(variables: Variables, file?: string): Layer[] {
  const given = Object.entries(variables).filter(([name]) => name.toUpperCase().startsWith(PREFIX));
  if (given.length === 0) return [];
  const settings = settingsByVariable();
  const known = [...settings.keys(), FILE_VARIABLE];

  return given.flatMap(([name, text]) => {
    if (!text?.trim() || name === FILE_VARIABLE) return [];
    const place = file ? `${name} in ${file}` : name;
    const path = settings.get(name);
    if (path) return [textSetting(path, text, place)];
    // Other programs may use the prefix, so only a name close to one of ours is taken for a slip.
    const meant = nearMiss(name.replace("_SERVER_", "_"), known);
    if (meant) throw new InputError(`Unknown variable ${place} (did you mean ${meant}?)`);
    return [];
  });
}

/** A setting given as text, by a variable or a flag. Text that does not fit is left for the schema to refuse. */
export function textSetting(path: readonly string[], text: string, place: string): Layer {
  return singleSetting(path, convert(text.trim(), shapeAt(path)), place);
}

function convert(text: string, shape: Shape): Json {
  if (shape.enum) return text.toLowerCase();
  switch (shape.type) {
    case "boolean":
      return SWITCHES.get(text.toLowerCase()) ?? text;
    case "integer":
    case "number":
      return /^-?(?:\d+(?:\.\d*)?|\.\d+)$/.test(text) ? Number(text) : text;
    case "array":
      return text.split(",").flatMap((item) => item.trim() || []);
    default:
      return text;
  }
}
