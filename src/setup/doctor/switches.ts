import { join } from "node:path";
import type { Agent } from "../../integrations/hooks/agents.js";
import { claudeFolder, geminiFolder, type Machine } from "../clients.js";
import { settingIn } from "../install/files.js";

/** The setting that switches all of an agent's hooks off, and its file. The first file that speaks of it decides. */
export function hooksSwitchedOff(agent: Agent | undefined, machine: Machine): string | undefined {
  const firstOf = (files: readonly string[], path: readonly string[], off: boolean): string | undefined => {
    const file = files.find((each) => settingIn(each, path) !== undefined);
    return file && settingIn(file, path) === off ? `"${path.join(".")}" in ${file}` : undefined;
  };
  const settings = (...folders: string[]): string[] => folders.map((folder) => join(folder, "settings.json"));
  if (agent === "gemini")
    return firstOf(
      settings(join(machine.project, ".gemini"), geminiFolder(machine)),
      ["hooksConfig", "enabled"],
      false,
    );
  if (agent !== "claude-code") return undefined;
  const project = join(machine.project, ".claude");
  const files = [join(project, "settings.local.json"), ...settings(project, claudeFolder(machine))];
  return firstOf(files, ["disableAllHooks"], true);
}
