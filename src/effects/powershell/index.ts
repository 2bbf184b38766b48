import { withTree } from "../grammars.js";
import type { Shell } from "../shell/program.js";
import { couldBeRisky } from "../shell/risky-text.js";
import type { Value } from "../shell/value.js";
import { isCmdlet } from "./cmdlets.js";
import { Evaluator } from "./evaluator.js";

export { isCmdlet };

const ACTS =
  /\b(?:remove|invoke|start|set|add|clear|move|copy|format|stop|disable|register)-[a-z]|\]::|\b(?:ri|del|rd) /i;

const parses = (source: string): boolean => withTree("powershell", source, (root) => !root.hasError);

/** Rewrites valid PowerShell that the grammar refuses into a form with the same effects. */
function repaired(source: string): string {
  return source.replace(/ --(?= )/g, " -_").replace(/(?<= -\w{1,40}):(?=['"(])|(?<= [a-z-]{1,40})(?=\()/gi, " ");
}

export const isPowerShellTool = (tool: string): boolean => /power_?shell|pwsh/i.test(tool);

/** For a tool that does not say which shell it is. */
export function looksLikePowerShell(script: string): boolean {
  const [, first = ""] = /^[\s(]*(?:\$\w+ = [(\s]*)?([^\s(;]{1,60})/.exec(script) ?? [];
  return (
    (isCmdlet(first) && /^(?:[A-Z]|i[a-z]{2}$)/.test(first)) ||
    (/^(?:gci|gi|ri|dir|ls|rm|del)$/.test(first) && / -(?:Recurse|Force|LiteralPath)\b/i.test(script)) ||
    /^(?:\$env:|\[[\w.]+\]::|&$)/i.test(first) ||
    /^\s*(?:\$\w+ ?=|(?:foreach|if|while) ?\(\$|if \(Test-|try \{|(?:del|rd|rmdir|erase) \/\w )/i.test(script)
  );
}

/** Follows a PowerShell script, or a plain line of cmd.exe, and returns what it would print. */
export function inspectPowerShell(script: string, shell: Shell): Value {
  const clean = `${script.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n")}\n`;
  const [source] = [clean, repaired(clean)].filter(parses);
  const isRisky = (): boolean =>
    ACTS.test(clean) || couldBeRisky(clean.replaceAll("\\", "/"), shell.report.surroundings);
  if (source === undefined && isRisky()) shell.report.fail("the command does not parse as PowerShell");
  return new Evaluator(shell).follow(source ?? clean);
}
