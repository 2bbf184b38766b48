import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { parse as parseDotenv } from "dotenv";
import { InputError } from "../../core/errors.js";
import { readConfiguration } from "../install/files.js";
import type { Entry } from "../install/servers.js";

export type Target =
  | { readonly command: string; readonly args: string[]; readonly env: Record<string, string>; readonly cwd: string }
  | { readonly url: string; readonly headers: Record<string, string> };

/** The project that a configuration belongs to. */
export function workspaceOf(file: string): string {
  const folder = dirname(resolve(file));
  if (basename(file) === ".mcp.json") return folder;
  const isInProject = [".vscode", ".cursor"].includes(basename(folder)) && dirname(folder) !== homedir();
  return isInProject ? dirname(folder) : process.cwd();
}

/** Fills in variables as the clients do. One that nobody set stays as it is, since it may be meant for a shell. */
function expand(text: string, workspace: string): string {
  const predefined = new Map([
    ["workspaceFolder", workspace],
    ["workspaceFolderBasename", basename(workspace)],
    ["userHome", homedir()],
    ["pathSeparator", sep],
    ["/", sep],
  ]);
  return text.replaceAll(/\$\{([^{}]{1,1024})\}/g, (whole, inner: string) => {
    if (/^(?:input|command|config):/.test(inner))
      throw new InputError("it needs a value that only the editor can give");
    if (inner.startsWith("env:")) return process.env[inner.slice(4)] ?? "";
    const [name = "", ...fallback] = inner.split(":-");
    return predefined.get(name) ?? (process.env[name] || (fallback.length > 0 ? fallback.join(":-") : whole));
  });
}

export function targetOf(entry: Entry, workspace: string): Target {
  const fill = (text: string): string => expand(text, workspace);
  const fillAll = (values: Entry["env"] = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) => (value === null ? [] : [[name, fill(value)]])),
    );
  if (entry.url !== undefined) return { url: fill(entry.url), headers: fillAll(entry.headers) };
  if (entry.command === undefined) throw new InputError('it has neither "command" nor "url"');
  const stored = entry.envFile === undefined ? "" : readConfiguration(resolve(workspace, fill(entry.envFile)));
  if (stored === undefined) throw new InputError('its "envFile" is missing');
  return {
    command: fill(entry.command),
    args: (entry.args ?? []).map(fill),
    env: { ...parseDotenv(stored), ...fillAll(entry.env) },
    cwd: resolve(workspace, fill(entry.cwd ?? ".")),
  };
}
