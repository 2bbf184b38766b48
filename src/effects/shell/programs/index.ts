import type { Program, Shell } from "../program.js";
import type { Value } from "../value.js";
import { LOCAL_DATA } from "../value.js";
import { DATABASES } from "./databases.js";
import { FILES } from "./files.js";
import { GIT } from "./git.js";
import { HTTP } from "./http.js";
import { INTERPRETERS, runFile } from "./interpreters.js";
import { PACKAGES } from "./packages.js";
import { REMOTE } from "./remote.js";
import { SERVICES } from "./services.js";
import { SYSTEM } from "./system.js";
import { anyOtherProgram, TEXT } from "./text.js";
import { WRAPPERS } from "./wrappers.js";

const PROGRAMS = new Map<string, Program>(
  [DATABASES, FILES, GIT, HTTP, INTERPRETERS, PACKAGES, REMOTE, SERVICES, SYSTEM, TEXT, WRAPPERS]
    .flatMap((programs) => Object.entries(programs))
    .flatMap(([names, program]) => names.split(/\s+/).map((name): [string, Program] => [name, program])),
);

/** A name that only the shell can work out: a glob, or pieces cut out of variables. */
const ASSEMBLED_NAME = /^\w*[?*][\w?*]*$|…\}.|.\$\{\w+…\}/;

export function runProgram(program: Value, args: readonly Value[], input: Value | undefined, shell: Shell): Value {
  const file = program.text
    .slice(Math.max(program.text.lastIndexOf("/"), program.text.lastIndexOf("\\")) + 1)
    .slice(0, 255);
  const isAssembled = ASSEMBLED_NAME.test(file) && (program.text.startsWith("/") || !program.isKnown);
  shell.vet(isAssembled ? { ...program, isDisguised: true } : program);
  if (file !== program.text && shell.written(program)) return runFile(program, args, input, shell);
  // A variable that was never set adds nothing to a name.
  const name = file
    .toLowerCase()
    .replace(/^\$\{(shell|python)\}$/, "$1")
    .replace(/\$\{[^{}]*\}|\.(?:exe|cmd)$/g, "")
    .replace(/^(python|pip|php|ruby|perl|mkfs)[\d.].*/, "$1");
  const invocation = { name, args, input, shell };
  return (PROGRAMS.get(name) ?? anyOtherProgram)(invocation) ?? LOCAL_DATA;
}
