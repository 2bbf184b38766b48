import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { AGENTS, type Agent, isAgent } from "../integrations/hooks/agents.js";

export const CLIENTS = { "claude-desktop": "Claude Desktop", ...AGENTS, vscode: "VS Code" } as const;
export type Client = keyof typeof CLIENTS;
export type Scope = "user" | "project";

export const PROGRAMS: Readonly<Record<Agent, string>> = {
  "claude-code": "claude",
  codex: "codex",
  gemini: "gemini",
  opencode: "opencode",
  cursor: "cursor-agent",
};

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly project: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** A file that a client reads. It need not exist. */
export interface Place {
  readonly file: string;
  readonly holds: "servers" | "hooks" | "both";
  /** Whose shape it has, if an agent's. */
  readonly agent?: Agent;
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

export function geminiFolder({ home, env }: Machine): string {
  return join(env.GEMINI_CLI_HOME || home, ".gemini");
}

/** As Codex spells it in the keys of the hooks that it trusts. */
export function codexFolder({ home, env: { CODEX_HOME } }: Machine): string {
  if (!CODEX_HOME) return join(home, ".codex");
  return existsSync(CODEX_HOME) ? realpathSync(CODEX_HOME) : CODEX_HOME;
}

function above(folder: string): string[] {
  return dirname(folder) === folder ? [] : [dirname(folder), ...above(dirname(folder))];
}

type Files = Partial<Record<Place["holds"], string[]>>;

function filesOf(client: Client, machine: Machine): Record<Scope, Files> {
  const { home, project, env } = machine;
  const opencode = (...folders: string[]): Files => ({
    servers: folders.flatMap((folder) => [join(folder, "opencode.json"), join(folder, "opencode.jsonc")]),
    hooks: [join(folders.at(-1) ?? "", "plugins", "taintline.js")],
  });
  const cursor = (folder: string): Files => ({
    servers: [join(folder, ".cursor", "mcp.json")],
    hooks: [join(folder, ".cursor", "hooks.json")],
  });
  switch (client) {
    case "claude-desktop":
      return {
        user: { servers: desktopFolders(machine).map((folder) => join(folder, "claude_desktop_config.json")) },
        project: {},
      };
    case "claude-code":
      return {
        user: {
          servers: [join(env.CLAUDE_CONFIG_DIR || home, ".claude.json")],
          hooks: [join(claudeFolder(machine), "settings.json")],
        },
        // Hooks hold this machine's paths, so a project's go in the file that is not committed.
        project: {
          servers: [project, ...above(project)].map((folder) => join(folder, ".mcp.json")),
          hooks: [join(project, ".claude", "settings.local.json")],
        },
      };
    case "codex":
      // Only the user's own file can say that a hook is trusted.
      return {
        user: { both: [join(codexFolder(machine), "config.toml")] },
        project: { servers: [join(project, ".codex", "config.toml")] },
      };
    case "gemini":
      return {
        user: { both: [join(geminiFolder(machine), "settings.json")] },
        project: { both: [join(project, ".gemini", "settings.json")] },
      };
    case "opencode":
      return {
        user: opencode(join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode")),
        project: opencode(project, join(project, ".opencode")),
      };
    case "cursor":
      return { user: cursor(home), project: cursor(project) };
    case "vscode":
      return {
        user: { servers: codeFiles(machine) },
        project: { servers: [join(project, ".vscode", "mcp.json"), join(project, ".mcp.json")] },
      };
  }
}

export function placesOf(client: Client, scope: Scope, machine: Machine): Place[] {
  const agent = isAgent(client) ? client : undefined;
  return Object.entries(filesOf(client, machine)[scope]).flatMap(([holds, files]) =>
    files.map((file) => ({ file, holds: holds as Place["holds"], agent, client, scope })),
  );
}

export function isOnPath(program: string, { env, platform }: Machine): boolean {
  const names = platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  return (env.PATH ?? env.Path ?? "")
    .split(delimiter)
    .some((folder) => folder && names.some((name) => existsSync(join(folder, name))));
}

/** Whether the client is installed, or has ever run for this user. */
export function isPresent(client: Client, machine: Machine): boolean {
  if (isAgent(client) && isOnPath(PROGRAMS[client], machine)) return true;
  return placesOf(client, "user", machine).some(
    ({ file }) => existsSync(file) || (dirname(file) !== machine.home && existsSync(dirname(file))),
  );
}

export function formatOf(file: string): "json" | "toml" | "script" {
  return file.endsWith(".toml") ? "toml" : file.endsWith(".js") ? "script" : "json";
}

const NAMED: readonly (readonly [RegExp, Agent, Place["holds"]])[] = [
  [/^\.claude\/settings(?:\.local)?\.json$/, "claude-code", "hooks"],
  [/^\.gemini\/settings\.json$/, "gemini", "both"],
  [/^\.cursor\/hooks\.json$/, "cursor", "hooks"],
  [/\/opencode\.jsonc?$/, "opencode", "servers"],
  [/\/taintline\.js$/, "opencode", "hooks"],
  [/\.toml$/, "codex", "servers"],
];

export function namedPlace(file: string): Place {
  const [, agent, holds = "servers"] =
    NAMED.find(([name]) => name.test(`${basename(dirname(file))}/${basename(file)}`)) ?? [];
  return { file, holds, agent };
}
