import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

export interface Expression {
  /** Under src/, with its line. */
  readonly place: string;
  readonly pattern: RegExp;
}

const SOURCE = new URL("../../src/", import.meta.url);
const FILES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
const read = (file: string): string => readFileSync(new URL(file, SOURCE), "utf8");

export function literalExpressions(): Expression[] {
  const found: Expression[] = [];
  for (const file of FILES) {
    const tree = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest);
    const visit = (node: ts.Node): void => {
      if (ts.isRegularExpressionLiteral(node)) {
        const end = node.text.lastIndexOf("/");
        const line = tree.getLineAndCharacterOfPosition(node.getStart(tree)).line + 1;
        found.push({
          place: `${file}:${line}`,
          pattern: new RegExp(node.text.slice(1, end), node.text.slice(end + 1)),
        });
      }
      ts.forEachChild(node, visit);
    };
    visit(tree);
  }
  return found;
}

/** Those that src/ builds from text while it loads, and while `exercise` runs. Nothing of it may be loaded before. */
export async function builtExpressions(exercise: () => Promise<void>): Promise<Expression[]> {
  const found: Expression[] = [];
  const original = RegExp;
  const root = fileURLToPath(SOURCE);
  globalThis.RegExp = new Proxy(original, {
    construct(target, [source, flags]: [string | RegExp, string?]): RegExp {
      const pattern = new target(source, flags);
      const caller = new Error().stack?.split("\n")[2] ?? "";
      const place = caller.split(root)[1]?.replace(/:\d+\)?$/, "");
      if (place && typeof source === "string") found.push({ place, pattern });
      return pattern;
    },
  });
  try {
    for (const file of FILES) if (read(file).includes("new RegExp(")) await import(new URL(file, SOURCE).href);
    await exercise();
  } finally {
    globalThis.RegExp = original;
  }
  return found;
}
