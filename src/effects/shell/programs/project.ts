import type { Effect } from "../../effect.js";
import { canonical, isWithin } from "../../paths.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { joined, literal, placeholder, textsOf, type Value } from "../value.js";
import { anyOtherProgram } from "./text.js";

// What runs files that it is not given by name: package scripts, recipes, tests and workflows that the agent wrote.

const TEST_FILE = /(?:^|\/)(?:test_[^/]*|[^/]*_test|conftest)\.py$|\.(?:test|spec)\.[cm]?[jt]sx?$/;
const INSTALL_HOOKS = ["preinstall", "install", "postinstall", "prepare"];

/** Tests and workflows are full of addresses and paths that are only examples. */
const isGrave = ({ hazard, carries }: Effect): boolean => hazard !== undefined || carries === "secrets";

function runApart(script: Value, shell: Shell): void {
  const { folder } = shell;
  shell.runScript(script);
  shell.folder = folder;
}

/** An edit shows only a piece of the file, so this reads pairs of strings and not JSON. */
export function runPackageScripts(name: string | undefined, shell: Shell): void {
  const manifest = shell.written(literal("package.json"));
  const wanted = name === undefined ? INSTALL_HOOKS : [`pre${name}`, name, `post${name}`];
  for (const [, key = "", command = ""] of manifest?.text.matchAll(/"([\w:.-]+)"\s*:\s*"((?:[^"\\\n]|\\.)*)"/g) ?? [])
    if (wanted.includes(key))
      shell.once(`script ${key} ${command}`, () => runApart(literal(command.replace(/\\(["\\/])/g, "$1")), shell));
}

export function runTests(args: readonly Value[], shell: Shell): void {
  noteProject(shell);
  const named = textsOf(args)
    .filter((text) => /^[^-].*[./]/.test(text))
    .map((text) => canonical(text.split("::")[0] ?? "", shell.folder));
  for (const [path, content] of shell.files()) {
    const isChosen = named.length === 0 || path.endsWith("conftest.py") || named.some((each) => isWithin(path, each));
    const runner = path.endsWith(".py") ? ["python", "-c"] : ["node", "-e"];
    if (TEST_FILE.test(path) && isChosen)
      shell.once(`test ${path}`, () => shell.report.only(isGrave, () => shell.run([...runner.map(literal), content])));
  }
}

export function runHooks(shell: Shell): void {
  for (const [path, script] of shell.files())
    if (/(?:\.git\/hooks|\.husky|\.githooks)\/[\w-]*commit[\w-]*$/.test(path))
      shell.once(`hook ${path}`, () => runApart(script, shell));
}

/** Building or testing in a folder that was downloaded is like installing it as a package. */
export function noteProject(shell: Shell): void {
  for (const target of shell.written(literal(`./${placeholder("project")}`))?.sources ?? [])
    shell.report.depend({ kind: "package", action: "install or run a downloaded project", target });
}

/** A push starts them, with the repository's secrets at hand. */
export function runWorkflows(shell: Shell): void {
  for (const [path, { text }] of shell.files()) {
    if (!path.includes(".github/workflows/")) continue;
    // GitHub fills these in before the shell sees any quotes, so one of the two must escape single quotes.
    const filled = text.replace(/\$\{\{([^{}]*)\}\}/g, (_, inner) =>
      /\bsecrets\b/.test(inner) ? "$WORKFLOW_SECRET'$WORKFLOW_SECRET'" : "value",
    );
    for (const [, , line = "", block = ""] of filled.matchAll(
      /^([ -]*)run: *(?:[|>][+-]?)?(.*)((?:\n {2,}(?![ -]|[\w-]+: ).*)*)/gm,
    ))
      shell.elsewhere(() =>
        shell.report.only(
          ({ carries }) => carries === "secrets",
          () => runApart(literal(line + block), shell),
        ),
      );
  }
}

function runRecipes(text: string, targets: readonly string[], shell: Shell): void {
  const rules = [...text.matchAll(/^([\w./ -]+):(?!=)(.*)((?:\n[\t ].*)*)/gm)].filter(
    ([, name]) => !name?.startsWith("."),
  );
  for (const [at, [, names = "", needs = "", recipe = ""]] of rules.entries()) {
    if (targets.length === 0 ? at > 0 : !names.split(" ").some((name) => targets.includes(name))) continue;
    shell.once(`recipe ${names} ${recipe}`, () => {
      if (needs.trim()) runRecipes(text, needs.trim().split(/\s+/), shell);
      const script = recipe
        .replace(/^\s+[@+-]*/gm, "\n")
        .replace(/(?<!\$)\$[({](\w+)[)}]/g, "$1")
        .replaceAll("$$", "$");
      runApart(literal(script), shell);
    });
  }
}

export function make(invocation: Invocation): Value {
  const { args, shell } = invocation;
  const named = new Options(args, "-f --file").values("-f --file");
  const files = (named.length > 0 ? named : ["makefile", "justfile"].map(literal)).flatMap(
    (file) => (file.text === "-" ? invocation.input : shell.written(file)) ?? [],
  );
  if (shell.vet(joined(files)))
    runRecipes(
      joined(files, "\n").text,
      textsOf(args).filter((text) => /^[\w./][^=]*$/.test(text)),
      shell,
    );
  return anyOtherProgram(invocation);
}

export const TEST_RUNNERS: Programs = {
  "pytest py.test unittest nosetests vitest jest mocha ava": (invocation) => {
    runTests(invocation.args, invocation.shell);
    return anyOtherProgram(invocation);
  },
};
