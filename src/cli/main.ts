#!/usr/bin/env node

const HOOK_FLAGS = new Map([
  ["--data-dir", "dataDir"],
  ["--config", "config"],
  ["--client", "client"],
]);

/** The options of `taintline hook` as the installer writes it. Any other spelling goes the long way. */
function hookOptions([command, ...words]: readonly string[]): Record<string, string> | undefined {
  if (command !== "hook") return undefined;
  const options: Record<string, string> = {};
  for (let index = 0; index < words.length; index += 2) {
    const [flag = "", value] = words.slice(index, index + 2);
    const name = HOOK_FLAGS.get(flag);
    if (value === undefined || name === undefined) return undefined;
    options[name] = value;
  }
  return options;
}

// A hook runs twice for every tool call, and loading the other commands' definitions would triple its time.
const options = hookOptions(process.argv.slice(2));
await (options ? (await import("./commands/hook.js")).hook(options) : import("./dispatch.js"));
