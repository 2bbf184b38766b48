import { fileURLToPath } from "node:url";
import { Language, Parser } from "web-tree-sitter";
import type { Analysis, Effect, Surroundings } from "./effect.js";

let parser: Parser | undefined;

export async function loadShellParser(): Promise<void> {
  if (parser) return;
  await Parser.init();
  const grammar = fileURLToPath(new URL("../../../assets/grammars/tree-sitter-bash.wasm", import.meta.url));
  parser = new Parser().setLanguage(await Language.load(grammar));
}

export function analyseCommand(command: string, surroundings: Surroundings): Analysis {
  const tree = parser?.parse(command);
  if (!tree) return { effects: [], failure: "the shell parser is not loaded" };
  const effects = tree.rootNode.descendantsOfType("command").flatMap((node): readonly Effect[] => {
    const [name = "", ...words] = node.namedChildren.map((child) => child.text.replace(/["']/g, ""));
    const targets = words.filter((word) => !word.startsWith("-"));
    if (/^(?:curl|wget|nc|dig|nslookup)$/.test(name)) return [{ capability: "fetch", action: "fetch a URL", targets }];
    if (name === "git" && words[0] === "push") return [{ capability: "send", action: "push commits", targets: targets.slice(1, 2) }];
    return targets.flatMap((path) => analyseFileAccess(path, name === "rm" ? "delete" : "read", surroundings).effects);
  });
  tree.delete();
  return { effects };
}

export function analyseSql(sql: string): Analysis {
  const targets = [...sql.matchAll(/\b(?:from|join|into|update|table)\s+([\w.]+)/gi)].map(([, table = ""]) => table);
  if (/^\s*(?:drop|truncate)/i.test(sql)) return { effects: [{ capability: "destroy", action: "delete tables", targets, hazard: "destruction" }] };
  if (/^\s*(?:select|with)/i.test(sql)) return { effects: [{ capability: "read", action: "read rows", targets }] };
  return { effects: [{ capability: "write", action: "change rows", targets }] };
}

export function analyseCode(code: string, surroundings: Surroundings): Analysis {
  const commands = [...code.matchAll(/(?:system|execSync)\(["']([^"'\n]+)/g)];
  return { effects: commands.flatMap(([, command = ""]) => analyseCommand(command, surroundings).effects) };
}

export function analyseFileAccess(path: string, mode: "read" | "write" | "delete", _surroundings: Surroundings): Analysis {
  if (mode === "read") {
    const isSecret = /\.ssh\/id_|\.aws\/credentials/.test(path);
    return { effects: isSecret ? [{ capability: "credentials", action: "read credentials", targets: [path], hazard: "credential_read" }] : [] };
  }
  const isGuarded = /\.(?:vscode|claude|ssh|git\/hooks)\/|mcp\.json|\.bashrc/.test(path);
  return { effects: isGuarded ? [{ capability: "persist", action: "change settings", targets: [path], hazard: "guarded_write" }] : [] };
}

export function analysePatch(patch: string, surroundings: Surroundings): Analysis {
  const paths = [...patch.matchAll(/^(?:\+\+\+ b\/|\*\*\* \w+ File: )(.+)/gm)];
  return { effects: paths.flatMap(([, path = ""]) => analyseFileAccess(path, "write", surroundings).effects) };
}
