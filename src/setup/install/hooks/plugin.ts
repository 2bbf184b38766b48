import { readFileSync } from "node:fs";
import { InputError } from "../../../core/errors.js";
import { type Launch, valuesOf } from "../launch.js";
import type { Edited } from "../server-plan.js";
import { hooksItem, removedHooks } from "./item.js";
import { type HookLaunch, hookWords, withHookEntry, withKept } from "./settings.js";

const TEMPLATE = new URL("../../../../assets/opencode-plugin.js", import.meta.url);
const COMMAND = /^const COMMAND = (\[(?:"(?:[^"\\]|\\.)*",?)*\]);\r?$/m;

function pluginFor(launch: HookLaunch): string {
  const line = `const COMMAND = ${JSON.stringify(hookWords(launch, "opencode"))};`;
  return readFileSync(TEMPLATE, "utf8").replace(COMMAND, () => line);
}

/** opencode has no hook commands, so it gets a plugin that starts one. The whole file is Taintline's. */
export function addPlugin(text: string, launch: Launch): Edited {
  const [, command = "[]"] = COMMAND.exec(text) ?? [];
  if (text.trim() && command === "[]") throw new InputError("it is not the plugin that Taintline writes; rename it");
  const words: string[] = JSON.parse(command);
  const kept = { dataDir: valuesOf(words, "--data-dir").at(-1), config: valuesOf(words, "--config").at(-1) };
  const isCurrent = withHookEntry(text) === pluginFor({ ...kept, program: launch.program });
  const state = words.length === 0 ? "uncovered" : isCurrent ? "covered" : "moved";
  return hooksItem(text, pluginFor(withKept(launch, kept)), { ...kept, state });
}

export function removePlugin(text: string): Edited {
  return removedHooks(text, COMMAND.test(text) ? "" : text);
}
