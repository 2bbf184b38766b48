import { readdirSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import { expect, test } from "vitest";
import { referencePages } from "../../scripts/reference/pages.js";
import { createProgram } from "../../src/cli/program.js";
import { combineLayers } from "../../src/policy/settings/layers.js";
import { settingsByVariable } from "../../src/policy/settings/variables.js";
import { yamlLayer } from "../../src/policy/settings/yaml.js";

const DOCS = new URL("../../docs/", import.meta.url);
const PAGES = readdirSync(DOCS).filter((name) => name.endsWith(".md"));
const page = (name: string) => readFileSync(new URL(name, DOCS), "utf8");

test("the generated pages are current: npx tsx scripts/reference.ts", () => {
  for (const { file, text } of referencePages()) expect(readFileSync(file, "utf8")).toBe(text);
});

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
  const examples = PAGES.flatMap((name) => [...page(name).matchAll(/```yaml\n((\w+):.*?)```/gs)]).filter(
    ([, , firstKey]) => firstKey !== "guardrails",
  );
  expect(examples.length).toBeGreaterThan(0);
  for (const [, example] of examples) expect(() => combineLayers([yamlLayer(example, "example")])).not.toThrow();
});
