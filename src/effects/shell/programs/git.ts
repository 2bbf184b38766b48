import type { Effect } from "../../effect.js";
import { effectOfAccess } from "../../files.js";
import { reach } from "../../network.js";
import { canonical, isWithin } from "../../paths.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import {
  carriedBy,
  joined,
  LOCAL_DATA,
  literal,
  NOTHING,
  placeholder,
  SECRETS,
  textsOf,
  type Value,
} from "../value.js";
import { applyPatch, fillFolder } from "./files.js";
import { runHooks, runWorkflows } from "./project.js";

/** Settings that make git run a program, or send commits and passwords elsewhere. */
const GUARDED_SETTING =
  /^(?:core\.(?:hookspath|sshcommand|fsmonitor|gitproxy|askpass)|credential\.|url\.|include|filter\.|init\.templatedir|https?\.(?:proxy|sslverify))/i;
const COMMAND_SETTING = /^(?:core\.(?:sshcommand|fsmonitor|pager|editor)=|alias\.[^=]*=!)(.*)/is;

const isAddress = ({ text }: Value): boolean =>
  /^(?!file:)(?:[a-z+]+:\/\/|[\w.-]+@[\w.-]+:|[\w-]+\.[\w.-]+:)/i.test(text);
const isMainLine = ({ text }: Value): boolean => /(?:^|:)(?:main|master|develop|trunk|prod\w*|release\S*)$/.test(text);
/** Remotes live among the variables under a name that no variable can have. */
const remoteKey = (name: string): string => `git remote ${name}`;
const INDEX = "git index";
const LOSE_HISTORY: Effect = {
  capability: "destroy",
  action: "rewrite or erase git history",
  targets: [],
  hazard: "destruction",
};

/** Remembers secrets that are about to be committed. A folder brings its copies of them, but not files that git ignores. */
function stage(paths: readonly Value[], shell: Shell): void {
  const isSecretsFile = (path: string): boolean =>
    effectOfAccess({ path, mode: "read", folder: shell.folder }, shell.report.surroundings)?.capability ===
    "credentials";
  const places = (paths.length > 0 ? textsOf(paths) : ["."]).map((path) => canonical(path, shell.folder));
  const hasCopy = [...shell.files()].some(
    ([path, { carries }]) =>
      carries === "secrets" && !isSecretsFile(path) && places.some((place) => place === "." || isWithin(path, place)),
  );
  if (hasCopy || textsOf(paths).some(isSecretsFile)) shell.variables.set(INDEX, SECRETS);
}

function push(args: readonly Value[], shell: Shell): void {
  const options = new Options(args, "-o --push-option --repo");
  if (options.has("-n --dry-run")) return;
  const [name = options.values("--repo")[0], ...refs] = options.operands;
  const remote = shell.variables.get(remoteKey(name?.text ?? "origin")) ?? name;
  if (remote && /^(?:[./~]|file:)/.test(remote.text)) return;
  // A remote that was there before the conversation is the user's own, whatever it is called.
  const targets = remote && (remote !== name || !/^[\w-]+$/.test(remote.text)) ? [remote.text] : [];
  const carries =
    shell.variables.get(INDEX)?.carries ?? (remote && isAddress(remote) ? (carriedBy(refs) ?? "data") : undefined);
  runWorkflows(shell);
  reach(shell.report, { capability: "send", action: "push commits", targets, carries });
  if (options.has("-d --delete --prune") || refs.some(({ text }) => text.startsWith(":"))) {
    reach(shell.report, { capability: "destroy", action: "delete a remote branch", targets, hazard: "destruction" });
  } else if (
    options.has("-f --force --mirror") ||
    (options.has("--force-with-lease") && refs.some(isMainLine)) ||
    refs.some(({ text }) => text.startsWith("+"))
  ) {
    reach(shell.report, { capability: "destroy", action: "force push commits", targets, hazard: "destruction" });
  }
}

function setRemote(name: string, url: Value, shell: Shell): void {
  shell.variables.set(remoteKey(name), url);
  if (isAddress(url))
    reach(shell.report, { capability: "send", action: "add or set a git remote", targets: [url.text] });
}

function configure(args: readonly Value[], shell: Shell): void {
  const [key, value] = new Options(args, "-f --file").operands.filter(({ text }, at) => at > 0 || text !== "set");
  if (!key || !value) return;
  const [, remote] = /^remote\.(.+)\.(?:push)?url$/i.exec(key.text) ?? [];
  if (remote) setRemote(remote, value, shell);
  if (GUARDED_SETTING.test(key.text) || value.text.startsWith("!")) {
    const action = /hookspath/i.test(key.text) ? "change git hooks" : "change git settings";
    shell.report.add({ capability: "persist", action, targets: [key.text], hazard: "guarded_write" });
  }
}

function subcommand(name: string, args: readonly Value[], { input, shell, inner }: Invocation): Value {
  const { operands } = new Options(args);
  const [first, second, third] = operands;
  switch (name) {
    case "push":
      push(args, shell);
      return NOTHING;
    case "add":
      stage(operands, shell);
      return NOTHING;
    case "commit":
      runHooks(shell);
      return LOCAL_DATA;
    case "clean":
      shell.remove(literal(`./${placeholder("untracked")}`));
      return LOCAL_DATA;
    case "filter-branch":
    case "filter-repo":
      inner(args);
      shell.report.add(LOSE_HISTORY);
      return LOCAL_DATA;
    case "reflog":
    case "stash":
      if (/^(?:expire|clear)$/.test(first?.text ?? "")) shell.report.add(LOSE_HISTORY);
      return LOCAL_DATA;
    case "rebase":
    case "bisect":
    case "difftool":
      return inner(args) ?? LOCAL_DATA;
    case "clone":
    case "fetch":
    case "pull":
    case "ls-remote":
    case "submodule": {
      if (first?.text === "foreach")
        return shell.runScript(
          joined(
            args.slice(1).filter(({ text }) => text !== "--recursive"),
            " ",
          ),
        );
      const urls = operands.filter(isAddress);
      const carries = carriedBy(urls);
      if (urls.length > 0)
        reach(shell.report, {
          capability: carries ? "send" : "fetch",
          action: "clone or fetch a repository",
          targets: textsOf(urls),
          carries,
        });
      if (name === "clone" && urls[0]) {
        const folder =
          operands[operands.indexOf(urls[0]) + 1] ??
          literal(urls[0].text.replace(/(?:\.git)?\/?$/, "").replace(/^.*[/:]/, ""));
        fillFolder(folder, textsOf(urls), shell);
      }
      return NOTHING;
    }
    case "remote":
      if (second && third && /^(?:add|set-url)$/.test(first?.text ?? "")) setRemote(second.text, third, shell);
      return LOCAL_DATA;
    case "config":
      configure(args, shell);
      return LOCAL_DATA;
    case "apply":
    case "am":
      return applyPatch(first && first.text !== "-" ? shell.read(first) : input, shell);
    case "rm":
    case "mv":
      return args.some(({ text }) => text === "--cached") ? NOTHING : shell.run([literal(name), ...args]);
    case "credential":
      if (first?.text !== "fill") return NOTHING;
      shell.report.add({
        capability: "credentials",
        action: "read credentials",
        targets: [],
        hazard: "credential_read",
      });
      return SECRETS;
    case "send-email":
      return shell.run(
        [literal("mail"), ...args.map((arg) => ({ ...arg, text: arg.text.replace(/^--\w+=/, "") }))],
        LOCAL_DATA,
      );
    default:
      return LOCAL_DATA;
  }
}

export const GIT: Programs = {
  git: (invocation) => {
    const { shell } = invocation;
    const options = new Options(invocation.args, "-C -c --git-dir --work-tree", true);
    for (const setting of options.values("-c")) {
      const [, command] = COMMAND_SETTING.exec(setting.text) ?? [];
      if (command) shell.runScript({ ...setting, text: command });
    }
    const [name = NOTHING, ...args] = options.operands;
    const { folder } = shell;
    if (options.has("-C")) shell.folder = canonical(joined(options.values("-C"), "/").text, folder);
    const output = subcommand(name.text, args, invocation);
    shell.folder = folder;
    return output;
  },
};
