import { type Shape, shapeAt } from "../../src/policy/settings/shape.js";
import { code } from "./options.js";

function row(name: string, shape: Shape, description: string): string {
  const choices = (shape.enum ?? shape.items?.enum ?? []).map(code);
  const isExplained = choices.every((choice) => description.includes(choice));
  const meaning = isExplained ? description : `${description}: ${choices.join(", ")}`;
  const fallback = shape.default === undefined || typeof shape.default === "object" ? "" : code(shape.default);
  return `| ${code(name)} | ${fallback} | ${meaning} |`;
}

/** A described setting is one row. Any other must be a section, or a map from names to sections. */
function rows(path: readonly string[]): string[] {
  const shape = shapeAt(path);
  if (shape.description) return [row(path.join("."), shape, shape.description)];
  if (shape.properties) return Object.keys(shape.properties).flatMap((key) => rows([...path, key]));
  if (typeof shape.additionalProperties === "object") return rows([...path, "NAME"]);
  throw new Error(`The setting ${path.join(".")} needs a .describe() in its schema.`);
}

export function settingsReference(): string {
  return ["## Settings", "", "| Setting | Default | Meaning |", "|---|---|---|", ...rows([])].join("\n");
}
