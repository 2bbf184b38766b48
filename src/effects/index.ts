import { inspectCode } from "./code.js";
import type { Analysis, Download, Surroundings } from "./effect.js";
import { type Access, effectOfAccess, type Mode } from "./files.js";
import { accessesOfPatch } from "./patch.js";
import { type Report, reportOn } from "./report.js";
import { Interpreter } from "./shell/interpreter.js";
import { literal } from "./shell/value.js";
import { inspectSql } from "./sql.js";

export { loadShellParser } from "./shell/parser.js";

function addAccesses(accesses: readonly Access[], report: Report): void {
  for (const access of accesses) {
    const effect = effectOfAccess(access, report.surroundings);
    if (effect) report.add(effect);
  }
}

/** What a shell command does beyond routine work. Needs `loadShellParser`. Nothing is ever run. */
export function analyseCommand(command: string, surroundings: Surroundings): Analysis {
  return reportOn(command, surroundings, (report) => new Interpreter(report).runScript(literal(command)));
}

/** The files that a command leaves filled from the network. */
export function downloadsOf(command: string, surroundings: Surroundings): Download[] {
  let downloads: Download[] = [];
  reportOn(command, surroundings, (report) => {
    const shell = new Interpreter(report);
    shell.runScript(literal(command));
    downloads = shell.downloads;
  });
  return downloads;
}

export function analyseSql(sql: string): Analysis {
  return reportOn(sql, { workspace: [] }, (report) => inspectSql(sql, report));
}

/** What a Python or JavaScript program plainly does. Needs `loadShellParser`. */
export function analyseCode(code: string, surroundings: Surroundings): Analysis {
  return reportOn(code, surroundings, (report) => inspectCode(code, new Interpreter(report)));
}

export function analyseFileAccess(path: string, mode: Mode, surroundings: Surroundings): Analysis {
  return reportOn(path, surroundings, (report) => addAccesses([{ path, mode }], report));
}

/** What a unified diff or an apply_patch envelope changes. */
export function analysePatch(patch: string, surroundings: Surroundings): Analysis {
  return reportOn(patch, surroundings, (report) => addAccesses(accessesOfPatch(patch), report));
}
