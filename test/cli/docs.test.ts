import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { combineLayers } from "../../src/policy/settings-layers.js";
import { settingsByVariable } from "../../src/policy/settings-variables.js";
import { yamlLayer } from "../../src/policy/settings-yaml.js";

const page = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

test("every command and flag is in the manual", () => {
  const namesOf = (command: Command): string[] => [
    command.name(),
    ...command.options.flatMap(({ long }) => long ?? []),
    ...command.commands.flatMap(namesOf),
  ];
  expect(namesOf(createProgram()).filter((name) => !page("cli.md").includes(name))).toEqual([]);
});

test("every setting is in the manual", () => {
  const settings = [...settingsByVariable().values()].map((path) => `\`${path.join(".")}\``);
  expect(settings.filter((setting) => !page("configuration.md").includes(setting))).toEqual([]);
});

test("the manual's settings files are valid", () => {
  const examples = [...page("configuration.md").matchAll(/```yaml\n(.*?)```/gs)].map(([, text = ""]) => text);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(() => combineLayers([yamlLayer(example, "example")])).not.toThrow();
});
