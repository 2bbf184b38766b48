import { join } from "node:path";
import { AGENTS, type Agent, isAgent } from "../../integrations/hooks/agents.js";
import { geminiFolder, type Machine, PROGRAMS } from "../clients.js";
import { settingIn } from "../install/files.js";

const LAUNCHERS = /^(?:npx|bunx|pnpx|pnpm|yarn|dlx|exec|node|env|-.*|\w+=.*)$/;
const ELSEWHERE = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
const PACKAGES = new Map([
  ["claude-code", "claude"],
  ["gemini-cli", "gemini"],
  ["opencode-ai", "opencode"],
]);

const nameOf = (word: string): string =>
  word
    .replace(/^.*[\\/]/, "")
    .replace(/@.*|\.(?:exe|cmd|js)$/i, "")
    .toLowerCase();

/** The coding agent that a command starts, and the place of its name among the words. */
export function agentIn(command: readonly string[]): { readonly agent: Agent; readonly at: number } | undefined {
  const at = command.findIndex((word) => !LAUNCHERS.test(word) && !LAUNCHERS.test(nameOf(word)));
  const name = nameOf(command[at] ?? "");
  const agent = Object.keys(AGENTS)
    .filter(isAgent)
    .find((each) => PROGRAMS[each] === (PACKAGES.get(name) ?? name));
  return agent && { agent, at };
}

function geminiLogin(machine: Machine): unknown {
  return [join(machine.project, ".gemini"), geminiFolder(machine)]
    .map((folder) => settingIn(join(folder, "settings.json"), ["security", "auth", "selectedType"]))
    .find(Boolean);
}

/** Gemini CLI takes a base URL for a way of signing in, and then refuses that way, unless it is told another. */
export function geminiVariables(machine: Machine): NodeJS.ProcessEnv {
  const { GEMINI_API_KEY, GOOGLE_GENAI_USE_GCA, GOOGLE_GENAI_USE_VERTEXAI } = machine.env;
  const isChosen = [GOOGLE_GENAI_USE_GCA, GOOGLE_GENAI_USE_VERTEXAI].includes("true") || geminiLogin(machine);
  return GEMINI_API_KEY && !isChosen ? { GEMINI_CLI_AUTH_OVERRIDE: "gemini-api-key" } : {};
}

/** Why model traffic is sure to go around the gateway, where that can be told beforehand. */
export function bypassOf(agent: Agent | undefined, machine: Machine): string | undefined {
  const { env } = machine;
  if (agent === "cursor") return "Cursor sends its model traffic to its own servers";
  if (agent === "gemini") {
    const login = geminiLogin(machine) ?? (env.GOOGLE_GENAI_USE_GCA === "true" && "oauth-personal");
    const isGoogles = ["oauth-personal", "cloud-shell", "compute-default-credentials"].includes(String(login));
    return isGoogles ? "Gemini CLI is signed in with Google, and then takes no base URL" : undefined;
  }
  const variable = ELSEWHERE.find((each) => /^(?:1|true)$/i.test(env[each] ?? ""));
  return variable && (agent ?? "claude-code") === "claude-code" ? `${variable} is set for Claude Code` : undefined;
}
