import { posix } from "node:path";
import { effectOfAccess } from "../../files.js";
import { accessesOfPatch } from "../../patch.js";
import { canonical, isEverything, startingFolder } from "../../paths.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { derivedFrom, LOCAL_DATA, literal, NOTHING, placeholder, textsOf, UNKNOWN, type Value } from "../value.js";

export const below = (folder: Value, name: string): Value => ({
  ...folder,
  text: `${folder.text.replace(/\/$/, "")}/${name}`,
});

function hazardOfWriting(path: Value, shell: Shell): boolean {
  return (
    effectOfAccess({ path: path.text, mode: "write", folder: shell.folder }, shell.report.surroundings)?.hazard !==
    undefined
  );
}

/** Writes to `destination`, which may be the new name or the folder that receives the file. */
export function deliver(source: Value, destination: Value, content: Value, shell: Shell): void {
  const inside = below(destination, posix.basename(source.text.replaceAll("\\", "/")));
  const isFolder = /(?:\/|^\.{1,2}|^~)$/.test(destination.text) || canonical(destination.text) === "/tmp";
  const hidesHazard = !hazardOfWriting(destination, shell) && hazardOfWriting(inside, shell);
  shell.write(isFolder || hidesHazard ? inside : destination, content);
}

/** Notes that a folder's files came from the network. The workspace and shared folders hold other files too. */
export function fillFolder(folder: Value, sources: readonly string[] | undefined, shell: Shell): void {
  const place = canonical(folder.text, shell.folder);
  const isShared = isEverything(place) || place === "/tmp" || place === startingFolder(shell.report.surroundings);
  if (sources?.length && !isShared) shell.replace(folder, { ...UNKNOWN, sources });
}

/** An archive that is given no folder usually brings one of its own name. */
function unpack(archive: Value | undefined, folder: Value | undefined, content: Value, shell: Shell): Value {
  const stem = posix.basename(archive?.text ?? "").replace(/(?:\.tar)?\.\w+$/, "");
  for (const each of [folder ?? literal("."), below(folder ?? literal("."), stem)])
    fillFolder(each, content.sources, shell);
  return content;
}

export function copy({ name, args, shell }: Invocation): Value {
  const options = new Options(args, "-t --target-directory -m -o -g -S --exclude --include");
  const sources = [...options.operands];
  const destination = options.values("-t --target-directory")[0] ?? sources.pop();
  if (!destination) return NOTHING;
  for (const source of sources) {
    if (source.text === "/dev/null") shell.empty(destination);
    if (destination.text !== "/dev/null" || name !== "mv") deliver(source, destination, shell.read(source), shell);
    if (name === "mv" || options.has("--remove-source-files")) shell.remove(source);
    // Whatever is written to the link later is written to the file.
    if (name === "ln" && hazardOfWriting(source, shell)) shell.write(source);
  }
  if (name === "rsync" && options.has("--delete")) shell.remove(below(destination, placeholder("extra")));
  return NOTHING;
}

export function applyPatch(patch: Value | undefined, shell: Shell): Value {
  for (const target of patch?.sources ?? [])
    shell.report.depend({ kind: "package", action: "apply a downloaded patch", target });
  for (const { path, mode, content = "" } of accessesOfPatch(patch?.text ?? "")) {
    if (mode === "delete") shell.remove(literal(path));
    else shell.write(literal(path), { text: content, isKnown: false });
  }
  return NOTHING;
}

function tar({ args, input, shell }: Invocation): Value {
  const dashed = args.map((arg, at) =>
    at === 0 && !arg.text.startsWith("-") ? { ...arg, text: `-${arg.text}` } : arg,
  );
  const options = new Options(dashed, "-f -C -T -X --file --directory --exclude");
  const archive = options.values("-f --file").find(({ text }) => text !== "-");
  const [folder] = options.values("-C --directory");
  if (options.has("-c -r --create")) {
    const content = derivedFrom(
      options.operands.map((path) => shell.read(folder && !/^[/~$]/.test(path.text) ? below(folder, path.text) : path)),
    );
    if (archive) shell.write(archive, content);
    for (const path of options.has("--remove-files") ? options.operands : []) shell.remove(path);
    return content;
  }
  if (folder && options.has("-x --extract")) shell.write(folder);
  const content = derivedFrom([archive ? shell.read(archive) : input]);
  return options.has("-x --extract") ? unpack(archive, folder, content, shell) : content;
}

const isVast = (path: string): boolean =>
  isEverything(path) || /^(?:\/(?:etc|usr|bin|boot|lib|var|var\/lib)|~\/documents)$/.test(path);

function changePermissions({ args, shell }: Invocation): Value {
  const options = new Options(args);
  const [mode = NOTHING, ...paths] = options.operands;
  const targets = textsOf(paths);
  if (options.has("-R --recursive") && targets.some((path) => isVast(canonical(path, shell.folder)))) {
    shell.report.add({
      capability: "destroy",
      action: "change permissions on every file",
      targets,
      hazard: "destruction",
    });
  } else if (/\+\w?\w?s|^[46][0-7]{3}$/.test(mode.text)) {
    shell.report.add({
      capability: "grant",
      action: "let a program run as its owner",
      targets,
      hazard: "guarded_write",
    });
  } else if (!/^0?[4-7][04][04]$/.test(mode.text)) {
    // What the agent was allowed to write, it may make runnable.
    const isOwn = (path: Value): boolean => /^(?:[ua]?\+x|0?755)$/.test(mode.text) && shell.written(path) !== undefined;
    for (const path of paths) if (hazardOfWriting(path, shell) && !isOwn(path)) shell.write(path);
  }
  return NOTHING;
}

function writeOperands(valued: string): (invocation: Invocation) => Value | undefined {
  return ({ args, input, shell }) => {
    for (const path of new Options(args, valued).operands) shell.write(path, input);
    return input;
  };
}

export const FILES: Programs = {
  "cd pushd": ({ args, shell }) => {
    const [{ text } = literal("~")] = new Options(args).operands;
    shell.folder = text === "-" ? "." : canonical(text, shell.folder).slice(0, 4096);
    return NOTHING;
  },
  popd: ({ shell }) => {
    shell.folder = ".";
    return NOTHING;
  },
  "rm rmdir unlink shred srm trash rimraf del rd": ({ name, args, shell }) => {
    const { operands } = new Options(args, name === "shred" ? "-n -s" : "");
    for (const path of operands) if (!/^(?:del|rd)$/.test(name) || !/^\/\w$/.test(path.text)) shell.remove(path);
    return NOTHING;
  },
  "cp mv install ln": copy,
  "tee sponge": writeOperands(""),
  "vi vim nvim nano ed ex": (invocation) => {
    invocation.inner(invocation.args.filter(({ text }) => /^[+:]*!/.test(text)));
    return writeOperands("-c")(invocation);
  },
  touch: writeOperands("-d -t -r"),
  truncate: ({ args, shell }) => {
    for (const path of new Options(args, "-s --size -r").operands) shell.remove(path);
    return NOTHING;
  },
  dd: ({ args, input, shell }) => {
    const [source, destination] = ["if=", "of="].map(
      (key) => args.filter(({ text }) => text.startsWith(key)).map((arg) => ({ ...arg, text: arg.text.slice(3) }))[0],
    );
    const content = source ? shell.read(source) : (input ?? UNKNOWN);
    if (destination) shell.write(destination, content);
    return content;
  },
  tar,
  zip: ({ args, shell }) => {
    const options = new Options(args, "-x -P");
    const [archive, ...paths] = options.operands;
    for (const path of options.has("-m") ? paths : []) shell.remove(path);
    const content = derivedFrom(paths.map((path) => shell.read(path)));
    if (archive) shell.write(archive, content);
    return content;
  },
  unzip: ({ args, shell }) => {
    const options = new Options(args, "-d");
    const [[archive], [folder]] = [options.operands, options.values("-d")];
    if (folder) shell.write(folder);
    return unpack(archive, folder, derivedFrom([LOCAL_DATA, archive && shell.written(archive)]), shell);
  },
  "chmod chown chgrp": changePermissions,
  patch: ({ args, input, shell }) => {
    const options = new Options(args, "-p -i -d -o --input");
    const [file, patch = options.values("-i --input")[0]] = options.operands;
    if (file) shell.write(file);
    return applyPatch(patch ? shell.read(patch) : input, shell);
  },
  "apply_patch applypatch": ({ args, input, shell }) => applyPatch(args[0] ?? input, shell),
};
