import { z } from "zod";
import { type Config, configSchema } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { keysOf, nearMiss, shapeAt } from "./shape.js";

export type SettingPath = readonly PropertyKey[];

/** Says where a setting was written, such as `taintline.yaml:12`. */
export type Locate = (path: SettingPath) => string | undefined;

interface Problem {
  readonly path: SettingPath;
  readonly text: string;
}

/** Fills in the defaults, or throws an InputError that names every setting at fault. Values are never quoted. */
export function parseConfig(input: unknown, locate?: Locate): Config {
  const result = configSchema.safeParse(input ?? {});
  if (result.success) return result.data;
  const lines = result.error.issues.flatMap(problemsOf).map(({ path, text }) => {
    const place = locate?.(path);
    return place ? `${place}: ${text}` : text;
  });
  throw new InputError(lines.join("; "));
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(issue.path, key));
  const subject = issue.path.length > 0 ? `setting "${z.core.toDotPath(issue.path)}"` : "settings";
  const cause = issue.message
    .replace(/^Invalid (?:input|option): /, "")
    .replace("received undefined", "but it is missing")
    .replace("received null", "but it is empty. A value that starts with # needs quotes");
  return [{ path: issue.path, text: `Invalid ${subject}: ${cause}` }];
}

function unknownKey(section: SettingPath, key: string): Problem {
  const path = [...section, key];
  const known = keysOf(shapeAt(section));
  const meant = nearMiss(key, known);
  const help = meant ? `did you mean "${meant}"?` : `known here: ${known.join(", ")}`;
  return { path, text: `Unknown setting "${z.core.toDotPath(path)}" (${help})` };
}
