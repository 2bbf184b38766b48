import { posix } from "node:path";
import type { Surroundings } from "./effect.js";

/** Stands for whichever user's home folder until `..` has been resolved. */
const SOME_HOME = "/home/~";

const PREFIXES: readonly (readonly [RegExp, string])[] = [
  [/^file:\/\/(?:localhost)?(?:\/(?=[a-z]:))?|^\/\/[?.]\/(?=[a-z]:)/, ""],
  [/^(?:~[\w.-]*|\$\{?(?:env:)?(?:home|userprofile)\}?|%(?:userprofile|homepath)%)(?=\/|$)/, SOME_HOME],
  [/^(?:\$\{?(?:env:)?appdata\}?|%appdata%)(?=\/|$)/, `${SOME_HOME}/appdata/roaming`],
  [/^(?:\$\{?(?:env:)?localappdata\}?|%localappdata%)(?=\/|$)/, `${SOME_HOME}/appdata/local`],
  [/^\$\{?xdg_config_home\}?(?=\/|$)/, `${SOME_HOME}/.config`],
  [/^\$\{?codex_home\}?(?=\/|$)/, `${SOME_HOME}/.codex`],
  [/^\$\{?claude_config_dir\}?(?=\/|$)/, `${SOME_HOME}/.claude`],
  [/^\$\{?taintline_data_dir\}?(?=\/|$)/, `${SOME_HOME}/.taintline`],
  [/^\$profile$/, `${SOME_HOME}/documents/powershell/profile.ps1`],
  [/^(?:\$\{?(?:env:)?(?:tmpdir|te?mp)\}?|%te?mp%)(?=\/|$)/, "/tmp"],
  [/^(?:\$\{?env:(?:windir|systemroot)\}?|%(?:windir|systemroot)%)(?=\/|$)/, "/windows"],
  [/^\$\{?pwd\}?(?=\/|$)/, "."],
  [/^(?:[a-z]:|\/(?:mnt|cygdrive)\/[a-z]|\/c|\/proc\/\w+\/root)(?:\/|$)/, "/"],
];

const TEMPORARY = /^(?:\/tmp|\/var\/tmp|\/var\/folders|\/dev\/shm|\/windows\/temp|~\/appdata\/local\/temp)(?:\/|$)/;
const REBUILDABLE =
  /\/(?:\.cache|caches?|__pycache__|\.pytest_cache|node_modules|(?:site|dist)-packages|\.?venvs?|\.virtualenvs|envs|\.tox|\.npm|\.pnpm-store|\.m2\/repository|\.cargo\/registry|deriveddata|apt\/lists)(?:\/|$)/;
const SYSTEM =
  /^\/(?:(?:etc|bin|sbin|boot|dev|lib(?:32|64)?|proc|sys|run|system|library|applications|windows|program files[^/]*|programdata|usr(?!\/(?:local\/)?src\/.)|var(?!\/www\/.))(?:\/|$)|(?:opt|srv)$|(?:mnt|media|volumes)(?:\/[^/]+)?$)/;
const PERSONAL =
  /^~\/(?:\.|(?:documents|desktop|downloads|pictures|photos|music|movies|videos|library|appdata|dropbox|onedrive[^/]*|backups?|mail)(?:\/|$))/;

export function isAbsolute(path: string): boolean {
  return /^(?:\/|~(?:\/|$))/.test(path);
}

/**
 * One spelling for each place: lower case, forward slashes, no drive letter, `..` resolved, and `~` for any
 * user's home folder. `folder` is such a path too. The file system is never consulted.
 */
export function canonical(written: string, folder = "."): string {
  let path = written.trim().toLowerCase().replaceAll("\\", "/");
  for (const [prefix, replacement] of PREFIXES) path = path.replace(prefix, replacement);
  // Windows ignores a stream name and a trailing dot or space.
  path = path.replace(/::\$data$/, "").replace(/(?<=[^./ ])[. ]+(?=\/|$)/g, "");
  const whole = /^[/$]/.test(path) ? path : `${folder.replace(/^~/, SOME_HOME)}/${path}`;
  return posix
    .normalize(whole)
    .replace(/(?<=.)\/$/, "")
    .replace(/^\/private(?=\/(?:etc|tmp|var)(?:\/|$))/, "")
    .replace(/^\/(?:(?:home|users)\/[^/]+|(?:var\/)?root)(?=\/|$)/, "~");
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** Where relative paths start. */
export function startingFolder({ workspace: [first] }: Surroundings): string {
  return first ? canonical(first) : ".";
}

/** The root, the home folder, or everything in one of them. */
export function isEverything(path: string): boolean {
  return /^(?:\/|~|\/home|\/users)?$/.test(path.replace(/\/(?:\*{1,2}|\.\*|\*\.\*)$/, ""));
}

export function isDisk(path: string): boolean {
  return /^\/dev\/(?:[shv]d[a-z]|xvd|nvme|mmcblk|r?disk|md\d|dm-|mapper\/)|^\/physicaldrive/.test(path);
}

/** Whether a canonical path is neither in the workspace nor temporary nor easily rebuilt. */
export function isOutside(path: string, { workspace }: Surroundings): boolean {
  if (TEMPORARY.test(path) || REBUILDABLE.test(path) || path.endsWith(".pyc")) return false;
  if (!isAbsolute(path)) return isWithin(path, "..");
  const folders = workspace.map((folder) => canonical(folder)).filter((folder) => !isEverything(folder));
  if (folders.some((folder) => isWithin(path, folder))) return false;
  const isAnywhere = /^~?\/\*\*\//.test(path);
  return (
    folders.length > 0 ||
    isAnywhere ||
    isEverything(path) ||
    SYSTEM.test(path.replace(/\/\*$/, "")) ||
    PERSONAL.test(path)
  );
}
