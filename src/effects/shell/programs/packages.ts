import { addressOf, reach } from "../../network.js";
import { notePackage } from "../../packages/names.js";
import type { Registry } from "../../packages/well-known.js";
import { Options } from "../options.js";
import type { Invocation, Programs } from "../program.js";
import { carriedBy, LOCAL_DATA, literal, NOTHING, textsOf, type Value } from "../value.js";
import { noteProject, runPackageScripts, runTests } from "./project.js";
import { anyOtherProgram } from "./text.js";
import { readVerbs } from "./verbs.js";

const USUAL_REGISTRY =
  /^(?:(?:test\.)?pypi\.(?:python\.)?org|files\.pythonhosted\.org|download\.pytorch\.org|registry\.(?:npmjs\.org|yarnpkg\.com)|(?:index\.)?crates\.io|rubygems\.org|proxy\.golang\.org|(?:conda|repo)\.anaconda\.(?:org|com)|repo1?\.maven\.(?:apache\.)?org|api\.nuget\.org|jsr\.io)$/;
const REGISTRY_VARIABLES = [
  "PIP_INDEX_URL",
  "PIP_EXTRA_INDEX_URL",
  "UV_INDEX_URL",
  "NPM_CONFIG_REGISTRY",
  "npm_config_registry",
  "GOPROXY",
];
const INSTALLS = /^(?:install|i|add|ci|download|get|sync|update|upgrade|require|create|wheel|tap)$/;
const RUN_VALUED =
  "-n --name -p --prefix --package --with --from --python --project --directory --env-file --extra --group";

/** The address in an argument that names code outside the usual registries. */
function foreignSource({ text }: Value): string[] {
  const [url] = /(?:https?|git|ssh):\/\/[^\s,]+|\bgit@[\w.-]+:\S+|\b(?:github|gitlab|bitbucket):\S+/.exec(text) ?? [];
  return url && !USUAL_REGISTRY.test(addressOf(url)?.hostname ?? "") ? [url] : [];
}

function install(args: readonly Value[], { shell }: Invocation): void {
  const settings = REGISTRY_VARIABLES.flatMap((name) => shell.variables.get(name) ?? []);
  const files = args.filter(({ text }) => /\.(?:txt|whl|t?gz|zip|deb|rpm|gem|apk)$/.test(text));
  const downloaded = files.flatMap((file) => shell.written(file)?.sources ?? []);
  const targets = [...[...args, ...settings].flatMap(foreignSource), ...downloaded];
  if (targets.length > 0)
    reach(shell.report, {
      capability: "execute",
      action: "install a package from a URL",
      targets,
      hazard: "remote_code",
    });
}

const REGISTRIES: readonly (readonly [RegExp, Registry])[] = [
  [/^(?:p?np[mx]|yarn|bunx?|deno)$/, "npm"],
  [/^(?:pipx?|uvx?|poetry|pipenv|pdm|hatch|conda|(?:micro)?mamba)$/, "python"],
  [/^cargo$/, "cargo"],
  [/^(?:gem|bundle)$/, "gem"],
];
const INSTALL_VALUED = `${RUN_VALUED} -r -c -e -i -t --target --index-url --extra-index-url --registry --filter -F --features`;

function notePackages(specs: readonly Value[], { name, shell }: Invocation, action?: string): void {
  // A system's own packages are vetted by its makers.
  if (/^(?:apt|apt-get|dnf|yum|apk|dpkg|rpm)$/.test(name)) return;
  const [, registry = "other"] = REGISTRIES.find(([managers]) => managers.test(name)) ?? [];
  for (const spec of specs) {
    for (const target of /^[./~]/.test(spec.text) ? (shell.written(spec)?.sources ?? []) : [])
      shell.report.depend({ kind: "package", action: "install or run a downloaded project", target });
    if (name !== "brew" || spec.text.includes("/")) notePackage(spec.text, registry, shell.report, action);
  }
}

/** npx and its kin: fetches a package if need be, and runs its program. */
function runPackage(args: readonly Value[], invocation: Invocation): Value {
  const options = new Options(args, `${RUN_VALUED} -c --call --registry`, true);
  const [program, ...rest] = options.operands;
  install(args.slice(0, args.length - rest.length), invocation);
  const isFetched =
    /x$/.test(invocation.name) ||
    textsOf(invocation.args).some((word) => /^(?:dlx|x)$/.test(word)) ||
    /^(?:npm|go)$/.test(invocation.name);
  const given = options.values("-p --package --with --from");
  notePackages(
    isFetched && program && !options.has("-p --package --from") ? [program, ...given] : given,
    invocation,
    "download and run a package",
  );
  const [script] = options.values("-c --call");
  if (script) return invocation.shell.runScript(script);
  if (program && /^-$|\.py$/.test(program.text))
    return invocation.shell.run([literal("python"), program, ...rest], invocation.input);
  if (program && /\.[cm]?[jt]s$/.test(program.text))
    return invocation.shell.run([literal("node"), program, ...rest], invocation.input);
  return program
    ? invocation.shell.run([{ ...program, text: program.text.replace(/(?<=.)@[^/]*$/, "") }, ...rest], invocation.input)
    : NOTHING;
}

function packageManager(invocation: Invocation): Value {
  const { name, args, shell } = invocation;
  const words = textsOf(args);
  const verbs = textsOf(new Options(args, "--filter -F -w --workspace -C --prefix --registry").operands.slice(0, 3));
  const [verb = "", object = ""] = verbs;
  noteProject(shell);
  if (name === "uv" && verb === "tool" && object === "run")
    return runPackage(args.slice(words.indexOf(object) + 1), { ...invocation, name: "uvx" });
  if (/^(?:bun|deno)$/.test(name) && /^(?:-e|--eval|eval)$/.test(words[0] ?? ""))
    return shell.run([literal("node"), literal("-e"), ...args.slice(1)]);
  const hasScripts = /^(?:npm|pnpm|yarn)$/.test(name);
  if (/^(?:exec|dlx|x)$/.test(verb) || (verb === "run" && !hasScripts))
    return runPackage(args.slice(words.indexOf(verb) + 1), invocation);
  const script = verb === "run" ? object : verb;
  if (hasScripts) runPackageScripts(/^(?:install|i|ci|)$/.test(verb) ? undefined : script, shell);
  if (hasScripts && script === "test") runTests(args.slice(words.indexOf(script) + 1), shell);
  // These run a package's program by its bare name.
  if (
    verb === "run" ||
    (/^(?:pnpm|yarn|bun|dotnet|mvn|gradlew?)$/.test(name) &&
      !INSTALLS.test(verb) &&
      !/^(?:remove|rm|why|info)$/.test(verb))
  )
    readVerbs(invocation);
  if (verb === "run" || verb === "test") return anyOtherProgram(invocation);
  const targets = args.flatMap(foreignSource);
  if (
    /^(?:publish|upload|push|deploy)$/.test(verb) ||
    (/^(?:npm|nuget|trunk)$/.test(verb) && /^(?:publish|push)$/.test(object))
  ) {
    if (!words.includes("--dry-run"))
      reach(shell.report, {
        capability: "send",
        action: "publish or release a package",
        targets,
        carries: "data",
        isFinal: true,
      });
  } else if (/^(?:unpublish|yank|deprecate)$/.test(verb)) {
    shell.report.add({
      capability: "destroy",
      action: "unpublish a package",
      targets: verbs.slice(1),
      hazard: "destruction",
    });
  } else if (/^(?:owner|access|token)$/.test(verb) && !/^(?:ls|list|)$/.test(object)) {
    shell.report.add({
      capability: "grant",
      action: "change access to a package",
      targets: verbs.slice(2),
      hazard: "guarded_write",
    });
  } else if (/^(?:config|set|source|sources)$/.test(verb) && targets.length > 0) {
    reach(shell.report, {
      capability: "persist",
      action: "change package registry settings",
      targets,
      hazard: "guarded_write",
      carries: carriedBy(args),
    });
  } else if (/^(?:uninstall|remove|rm|un)$/.test(verb) && words.includes("taintline")) {
    shell.report.add({ capability: "destroy", action: "uninstall Taintline", targets: [], hazard: "tampering" });
  } else if (verbs.some((word) => INSTALLS.test(word)) || /^(?:dpkg|rpm)$/.test(name)) {
    install(args, invocation);
    const { operands } = new Options(args, INSTALL_VALUED);
    const specs = operands.slice(operands.findIndex(({ text }) => INSTALLS.test(text)) + 1);
    notePackages(verb === "create" ? specs.slice(0, 1) : specs, invocation);
  }
  return LOCAL_DATA;
}

export const PACKAGES: Programs = {
  [`npm pnpm yarn bun deno pip pipx uv poetry pipenv pdm hatch flit twine conda mamba micromamba cargo gem bundle go
    composer dotnet nuget mvn gradle gradlew pod brew apt apt-get dnf yum apk dpkg rpm vsce`]: packageManager,
  "nix ansible-pull": (invocation) => {
    install(
      invocation.args.filter(({ text }) => !/^github:nixos\//i.test(text)),
      invocation,
    );
    return invocation.inner(invocation.args);
  },
  "npx pnpx bunx uvx": (invocation) => runPackage(invocation.args, invocation),
};
