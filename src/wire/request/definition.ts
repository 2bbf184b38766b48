import { isObject, type JsonObject, type Path } from "../../core/json.js";
import type { Located } from "./located.js";
import { holdsText, NOT_TEXT } from "./unknown.js";

/** A tool's name, its members, and its credentials and addresses, which the model never sees. */
const NOT_DESCRIPTION = new Set([
  ...NOT_TEXT,
  "name",
  "tools",
  "authorization",
  "headers",
  "server_url",
  "environment",
  "container",
]);

const SCHEMA_KEYS = ["input_schema", "format", "parametersJsonSchema", "parameters_json_schema"];

/** `path` leads to what is removed when the tool is dropped, and `fieldsPath` to `fields`. */
export function definition(tool: string, fields: JsonObject, path: Path, fieldsPath = path): Located {
  const schemaKey = SCHEMA_KEYS.find((key) => key in fields) ?? "parameters";
  /** The field behind each part of the step's content. */
  const keys = new Map([
    ["description", "description"],
    ["parameters", schemaKey],
  ]);
  for (const key in fields) {
    if (key === "description" || key === schemaKey || NOT_DESCRIPTION.has(key)) continue;
    if (key === "annotations" ? fields[key] : holdsText(fields[key]))
      keys.set(keys.has(key) ? `other ${key}` : key, key);
  }
  const content = Object.fromEntries(
    [...keys].map(([name, key]) => [name, fields[key] ?? (key === schemaKey ? {} : "")]),
  );
  return {
    step: { kind: "tool_definition", tool, content },
    path,
    rewrite: (cut) =>
      isObject(cut)
        ? [...keys]
            .filter(([, key]) => fields[key])
            .map(([name, key]) => ({ path: [...fieldsPath, key], value: cut[name] }))
        : [{ path, value: undefined }],
  };
}
