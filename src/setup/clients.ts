import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";

export const CLIENTS = {
  "claude-desktop": "Claude Desktop",
  "claude-code": "Claude Code",
  cursor: "Cursor",
  vscode: "VS Code",
} as const;
export type Client = keyof typeof CLIENTS;
export type Scope = "user" | "project";

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly project: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** A file that a client reads. It need not exist. */
export interface Place {
  readonly file: string;
  readonly holds: "servers" | "hooks";
  /** Both are absent for a file that the user named. */
  readonly client?: Client;
  readonly scope?: Scope;
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), project: process.cwd(), env: process.env };
}

function foldersIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

function applicationData({ platform, home, env }: Machine): string {
  if (platform === "win32") return env.APPDATA || join(home, "AppData", "Roaming");
  if (platform === "darwin") return join(home, "Library", "Application Support");
  return env.XDG_CONFIG_HOME || join(home, ".config");
}

/** Windows gives the packaged app a private copy of the roaming folder, and that is the one it reads. */
function desktopFolders(machine: Machine): string[] {
  const packages = join(machine.env.LOCALAPPDATA || join(machine.home, "AppData", "Local"), "Packages");
  const packaged = (machine.platform === "win32" ? foldersIn(packages) : [])
    .filter((folder) => basename(folder).startsWith("Claude_"))
    .map((folder) => join(folder, "LocalCache", "Roaming"));
  return [...packaged, applicationData(machine)].map((folder) => join(folder, "Claude"));
}

function codeFiles(machine: Machine): string[] {
  const users = ["Code", "Code - Insiders", "VSCodium"].map((name) => join(applicationData(machine), name, "User"));
  const profiles = users.flatMap((user) => [user, ...foldersIn(join(user, "profiles"))]);
  return [
    ...profiles.flatMap((profile) => [join(profile, "mcp.json"), join(profile, "settings.json")]),
    join(machine.env.COPILOT_HOME || join(machine.home, ".copilot"), "mcp-config.json"),
  ];
}

export function claudeFolder({ home, env }: Machine): string {
  return env.CLAUDE_CONFIG_DIR || join(home, ".claude");
}

function serverFiles(client: Client, machine: Machine): Record<Scope, string[]> {
  const { home, project, env } = machine;
  switch (client) {
    case "claude-desktop":
      return { user: desktopFolders(machine).map((folder) => join(folder, "claude_desktop_config.json")), project: [] };
    case "claude-code":
      return { user: [join(env.CLAUDE_CONFIG_DIR || home, ".claude.json")], project: [join(project, ".mcp.json")] };
    case "cursor":
      return { user: [join(home, ".cursor", "mcp.json")], project: [join(project, ".cursor", "mcp.json")] };
    case "vscode":
      return { user: codeFiles(machine), project: [join(project, ".vscode", "mcp.json"), join(project, ".mcp.json")] };
  }
}

export function placesOf(client: Client, scope: Scope, machine: Machine): Place[] {
  const servers = serverFiles(client, machine)[scope].map((file): Place => ({ file, holds: "servers", client, scope }));
  if (client !== "claude-code") return servers;
  // Hooks hold this machine's paths, so a project's go in the file that is not committed.
  const file =
    scope === "user"
      ? join(claudeFolder(machine), "settings.json")
      : join(machine.project, ".claude", "settings.local.json");
  return [...servers, { file, holds: "hooks", client, scope }];
}

/** Whether the client has ever run for this user. */
export function isPresent(client: Client, machine: Machine): boolean {
  return placesOf(client, "user", machine).some(
    ({ file }) => existsSync(file) || (dirname(file) !== machine.home && existsSync(dirname(file))),
  );
}

export function namedPlace(file: string): Place {
  const isClaudeSettings = basename(dirname(file)) === ".claude" && /^settings(\.local)?\.json$/.test(basename(file));
  return { file, holds: isClaudeSettings ? "hooks" : "servers" };
}
