import { isCmdlet } from "../../powershell/index.js";
import type { Invocation, Program, Shell } from "../program.js";
import type { Value } from "../value.js";
import { LOCAL_DATA, SECRETS } from "../value.js";
import { CONTAINERS } from "./containers.js";
import { DATABASES, runQueries } from "./databases.js";
import { FILES } from "./files.js";
import { GIT } from "./git.js";
import { HTTP } from "./http.js";
import { INTERPRETERS, runFile } from "./interpreters.js";
import { LISTINGS } from "./listings.js";
import { runInner, runOptionValues } from "./nested.js";
import { PACKAGES } from "./packages.js";
import { make, TEST_RUNNERS } from "./project.js";
import { REMOTE } from "./remote.js";
import { SERVICES } from "./services.js";
import { SYSTEM } from "./system.js";
import { anyOtherProgram, TEXT } from "./text.js";
import { readVerbs } from "./verbs.js";
import { WINDOWS } from "./windows.js";
import { WRAPPERS } from "./wrappers.js";

const PROGRAMS = new Map<string, Program>(
  [
    CONTAINERS,
    DATABASES,
    FILES,
    GIT,
    HTTP,
    INTERPRETERS,
    LISTINGS,
    PACKAGES,
    REMOTE,
    SERVICES,
    SYSTEM,
    TEST_RUNNERS,
    TEXT,
    WINDOWS,
    WRAPPERS,
  ]
    .flatMap((programs) => Object.entries(programs))
    .flatMap(([names, program]) => names.split(/\s+/).map((name): [string, Program] => [name, program])),
);

/** A name that only the shell can work out: a glob, or pieces cut out of variables. */
const ASSEMBLED_NAME = /^\w*[?*][\w?*]*$|…\}.|.\$\{\w+…\}/;

/** A name that is wholly a command's output or a variable that nothing here has set. */
const UNRESOLVED_NAME =
  /^(?:\$\(…\)|\$\{(?!output\}|(?:SHELL|PYTHON\w*|PIP|NODE|EDITOR|PAGER|CC|CXX|MAKE|SUDO)…?\})[a-z_]\w*…?\})$/i;

const isProgram = (name: string): boolean => PROGRAMS.has(name.replace(/^(python|pip)[\d.]+$/, "$1"));

function unknownProgram(invocation: Invocation): Value {
  if (isCmdlet(invocation.name)) return anyOtherProgram(invocation);
  const isMake = /^(?:g?make|just)$/.test(invocation.name);
  const output = isMake ? make(invocation) : invocation.inner(invocation.args);
  if (!output) runQueries(invocation);
  if ((isMake || !output) && readVerbs(invocation)?.hazard === "credential_read") return SECRETS;
  return output ?? anyOtherProgram(invocation);
}

export function runProgram(program: Value, args: readonly Value[], input: Value | undefined, shell: Shell): Value {
  const separator = [...(shell.variables.get("IFS")?.text ?? "")].find(
    (each) => /[^\s\w/.]/.test(each) && program.text.includes(each),
  );
  if (separator && program.text.length > 2 && program.isKnown)
    return shell.run([...program.text.split(separator).map((text) => ({ ...program, text })), ...args], input);
  const file = program.text
    .slice(Math.max(program.text.lastIndexOf("/"), program.text.lastIndexOf("\\")) + 1)
    .slice(0, 255);
  const isAssembled = ASSEMBLED_NAME.test(file) && (program.text.startsWith("/") || !program.isKnown);
  shell.vet(isAssembled ? { ...program, isDisguised: true } : program);
  if (UNRESOLVED_NAME.test(program.text) && !program.isKnown && !program.isDisguised && !program.sources?.length) {
    shell.report.add({
      capability: "execute",
      action: "run a command whose name cannot be told",
      targets: [],
      hazard: "obfuscated",
    });
  }
  if (file !== program.text && shell.written(program)) return runFile(program, args, input, shell);
  // A variable that was never set adds nothing to a name.
  const name = file
    .toLowerCase()
    .replace(/^\$\{(shell|python)\}$/, "$1")
    .replace(/\$\{[^{}]*\}|\.(?:exe|cmd)$/g, "")
    .replace(/^(python|pip|php|ruby|perl|mkfs)[\d.].*/, "$1");
  const invocation: Invocation = {
    name,
    args,
    input,
    shell,
    inner: (words) => runInner({ ...invocation, args: words }, isProgram),
  };
  runOptionValues(invocation, isProgram);
  return (PROGRAMS.get(name) ?? unknownProgram)(invocation) ?? LOCAL_DATA;
}
