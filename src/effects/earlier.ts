import { isObject, type Json } from "../core/json.js";
import { scriptIn, toolCallsOf } from "./code/index.js";
import type { Earlier, Surroundings } from "./effect.js";
import { isPowerShellTool } from "./powershell/index.js";
import { reportOn } from "./report.js";
import { Interpreter } from "./shell/interpreter.js";
import { applyPatch } from "./shell/programs/files.js";
import { literal } from "./shell/value.js";

const PATCH = /^(?:\*\*\* Begin Patch|diff --git )/;
/** These start a new shell for every command. */
const FRESH_SHELL = /^(?:exec|exec_command|run_shell_command|shell|shell_command|local_shell)$/;

function follow(tool: string, args: Json, shell: Interpreter): void {
  const fields = Object.entries(isObject(args) ? args : { input: args });
  const textUnder = (key: RegExp): string | undefined =>
    fields.find(([name, value]) => key.test(name) && typeof value === "string")?.[1] as string | undefined;
  const path = textUnder(/^(?:file_?path|path|file_?name|target_file)$/i);
  const [whole, piece] = [
    textUnder(/^(?:contents?|file_text|text)$/),
    textUnder(/^(?:new_?str(?:ing)?|new_?text|code_edit|insert_text)$/i),
  ];
  const program = textUnder(/^(?:command|cmd|script|input|patch(?:_?text)?|chars)$/i);
  const words = fields.find(([name, value]) => /^(?:command|cmd|argv)$/.test(name) && Array.isArray(value))?.[1];
  const script = scriptIn(tool, args);
  const inner = script === undefined ? [] : toolCallsOf(script, shell);
  if (path && whole !== undefined) shell.replace(literal(path), literal(whole));
  else if (path && piece !== undefined) shell.write(literal(path), literal(`\n${piece}\n`));
  else if (program && PATCH.test(program)) applyPatch(literal(program), shell);
  else if (inner.length > 0) for (const call of inner) follow(call.tool, call.arguments, shell);
  else if (Array.isArray(words)) shell.run(words.map((word) => literal(String(word))));
  else if (program && isPowerShellTool(tool)) shell.runPowerShell(literal(program));
  else if (program) shell.runScript(literal(program));
}

/** What a call changes for the calls after it. */
export function leftBy(tool: string, args: Json, surroundings: Surroundings): Earlier {
  let shell: Interpreter | undefined;
  reportOn("", surroundings, (report) => {
    shell = new Interpreter(report);
    follow(tool, args, shell);
  });
  const { files = new Map(), variables = new Map(), folder } = shell?.changes ?? {};
  if (!FRESH_SHELL.test(tool)) return { files, variables, folder };
  // Git's remotes and index are kept among the variables, and outlast any shell.
  return { files, variables: new Map([...variables].filter(([name]) => name.startsWith("git "))) };
}
