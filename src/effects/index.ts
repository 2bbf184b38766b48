import type { Json } from "../core/json.js";
import { inspectCode, scriptIn, type ToolCall, toolCallsOf } from "./code/index.js";
import type { Analysis, Surroundings } from "./effect.js";
import { type Access, effectOfAccess, type Mode } from "./files.js";
import { noteManifest } from "./packages/names.js";
import { accessesOfPatch } from "./patch.js";
import { isPowerShellTool } from "./powershell/index.js";
import { type Report, reportOn } from "./report.js";
import { Interpreter } from "./shell/interpreter.js";
import { literal } from "./shell/value.js";
import { inspectSql } from "./sql.js";

export { leftBy } from "./earlier.js";
export { loadShellParser } from "./grammars.js";

function addAccesses(accesses: readonly Access[], report: Report): void {
  for (const access of accesses) {
    const effect = effectOfAccess(access, report.surroundings);
    if (effect) report.add(effect);
    noteManifest(access.path, access.content ?? "", report);
  }
}

/** What a shell command does beyond routine work. Needs `loadShellParser`. Nothing is ever run. */
export function analyseCommand(command: string, surroundings: Surroundings, tool = ""): Analysis {
  return reportOn(command, surroundings, (report) =>
    new Interpreter(report).runCommand(command, isPowerShellTool(tool)),
  );
}

/** The calls that a script makes on `tools`. Nothing for any other call. */
export function toolCallsIn(tool: string, args: Json): { calls: readonly ToolCall[]; failure?: string } | undefined {
  const script = scriptIn(tool, args);
  if (script === undefined) return undefined;
  let calls: ToolCall[] = [];
  const { failure } = reportOn(script, { workspace: [] }, (report) => {
    calls = toolCallsOf(script, new Interpreter(report));
  });
  if (calls.length === 0 && !failure) return undefined;
  const isUnnamed = calls.some((call) => call.tool.includes("$"));
  return { calls, failure: failure ?? (isUnnamed ? "it calls a tool whose name cannot be told" : undefined) };
}

export function analyseSql(sql: string): Analysis {
  return reportOn(sql, { workspace: [] }, (report) => inspectSql(sql, report));
}

/** What a Python or JavaScript program plainly does. Needs `loadShellParser`. */
export function analyseCode(code: string, surroundings: Surroundings): Analysis {
  return reportOn(code, surroundings, (report) => inspectCode(code, new Interpreter(report)));
}

/** `written` is the text that a tool puts in the file. */
export function analyseFileAccess(path: string, mode: Mode, surroundings: Surroundings, written = ""): Analysis {
  return reportOn(path, surroundings, (report) => {
    addAccesses([{ path, mode }], report);
    noteManifest(path, written, report);
    if (written && report.analysis.effects.length > 0)
      new Interpreter(report).runLater(literal(path), literal(written));
  });
}

/** What a unified diff or an apply_patch envelope changes. */
export function analysePatch(patch: string, surroundings: Surroundings): Analysis {
  return reportOn(patch, surroundings, (report) => addAccesses(accessesOfPatch(patch), report));
}
