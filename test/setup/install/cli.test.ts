import * as fs from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { type Machine, placesOf } from "../../../src/setup/clients.js";
import { carryOut, planFor } from "../../../src/setup/install/plan.js";
import { sandbox } from "../../cli/sandbox.js";

const ONE = '{\n  "mcpServers": {\n    "files": { "command": "files", "args": [] }\n  }\n}\n';
const read = (file: string) => fs.readFileSync(file, "utf8");

function put(file: string, text: string | Buffer) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return file;
}

function machineIn(home: string, platform = process.platform, env = {}): Machine {
  return { platform, home, project: join(home, "project"), env };
}

const userFile = (client: Parameters<typeof placesOf>[0], home: string) =>
  placesOf(client, "user", machineIn(home))[0]?.file as string;

test("each platform's files are found", () => {
  const { home } = sandbox();
  const files = (client: Parameters<typeof placesOf>[0], platform: NodeJS.Platform, env = {}) =>
    placesOf(client, "user", machineIn(home, platform, env)).map(({ file }) =>
      file.slice(home.length + 1).replaceAll("\\", "/"),
    );
  fs.mkdirSync(join(home, "AppData/Local/Packages/Claude_abc"), { recursive: true });
  fs.mkdirSync(join(home, "xdg/Code/User/profiles/1f"), { recursive: true });

  expect(files("claude-desktop", "darwin")).toEqual(["Library/Application Support/Claude/claude_desktop_config.json"]);
  expect(files("claude-desktop", "linux")).toEqual([".config/Claude/claude_desktop_config.json"]);
  expect(files("claude-desktop", "win32", { APPDATA: join(home, "Roam") })).toEqual([
    "AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json",
    "Roam/Claude/claude_desktop_config.json",
  ]);
  expect(files("vscode", "linux", { XDG_CONFIG_HOME: join(home, "xdg") })).toContain(
    "xdg/Code/User/profiles/1f/mcp.json",
  );
  expect(files("vscode", "win32")).toContain("AppData/Roaming/Code - Insiders/User/mcp.json");
  expect(files("claude-code", "linux", { CLAUDE_CONFIG_DIR: join(home, "c") })).toEqual([
    "c/.claude.json",
    "c/settings.json",
  ]);
});

test("install covers every client, doctor agrees, and uninstall restores every byte", async () => {
  const { home, cwd, run } = sandbox();
  const windowsStyle = `\uFEFF// mine\r\n${ONE.replace("mcpServers", "servers").replaceAll("\n", "\r\n")}`;
  const secretive = ONE.replace('"args": []', '"env": { "KEY": "do-not-print" }');
  const originals = new Map([
    [put(userFile("claude-desktop", home), secretive), secretive],
    [put(userFile("claude-code", home), ONE), ONE],
    [put(userFile("vscode", home), windowsStyle), windowsStyle],
    [put(join(home, "dotfiles/cursor.json"), ONE), ONE],
    [put(join(cwd, ".mcp.json"), ONE), ONE],
  ]);
  const link = userFile("cursor", home);
  fs.mkdirSync(dirname(link));
  fs.symlinkSync(join(home, "dotfiles/cursor.json"), link);
  fs.chmodSync(link, 0o660);
  const settings = join(home, ".claude/settings.json");

  const before = await run(["doctor", "--json"]);
  expect(before.code).toBe(1);
  expect(
    before
      .rows()[0]
      .checks.filter(({ status }) => status === "gap")
      .map(({ subject, fix }) => [subject, fix]),
  ).toEqual([
    ["files", "taintline install claude-desktop"],
    ["files", "taintline install claude-code"],
    ["hooks", "taintline install claude-code"],
    ["files (project)", "taintline install claude-code --scope project"],
    ["files", "taintline install cursor"],
    ["hooks", "taintline install cursor"],
    ["files", "taintline install vscode"],
  ]);

  const installed = await run(["install", "--scope", "all"], "y\n");
  expect(installed.code).toBe(0);
  expect(installed.stdout).toMatch(/^\+.*"mcp", "--name", "files", "--", "files"/m);
  expect(installed.stdout + installed.stderr).not.toContain("do-not-print");
  for (const file of originals.keys()) {
    const value = parse(read(file).replace("\uFEFF", ""));
    expect(isAbsolute((value.mcpServers ?? value.servers).files.command)).toBe(true);
  }
  expect(read(userFile("vscode", home))).toMatch(/^\uFEFF\/\/ mine\r\n(?:[^\r\n]*\r\n)+$/);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect(fs.statSync(link).mode & 0o777).toBe(0o660);
  expect(JSON.parse(read(settings)).hooks.PreToolUse).toHaveLength(1);
  const backups = Array.from(installed.stdout.matchAll(/^Changed (.*) \(backup: (.*)\)$/gm));
  expect(backups).toHaveLength(5);
  for (const [, file = "", backup = ""] of backups) {
    expect(read(backup)).toBe(originals.get(fs.realpathSync(file)));
    expect(fs.statSync(backup).mode & 0o777).toBe(0o600);
  }

  expect(await run(["install", "--scope", "all"])).toMatchObject({ code: 0, stderr: "Nothing to change.\n" });
  const after = await run(["doctor", "--no-probe"]);
  expect(after).toMatchObject({ code: 0, stdout: expect.stringMatching(/ok +hooks +installed/) });

  expect((await run(["uninstall", "--yes"])).code).toBe(0);
  for (const [file, text] of originals) expect(read(file)).toBe(text);
  expect(fs.existsSync(settings)).toBe(false);
});

test("nothing is written without a yes", async () => {
  const { home, cwd, run } = sandbox();
  const file = put(join(cwd, "any.json"), ONE);
  const [dry, refused, silent] = await Promise.all([
    run(["install", "--file", file, "--dry-run", "--yes"]),
    run(["install", "--file", file], "n\n"),
    run(["install", "--file", file]),
  ]);
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringContaining("@@") });
  expect(refused.code).toBe(0);
  expect(silent).toMatchObject({ code: 2, stderr: expect.stringContaining("Use --yes or --dry-run") });
  expect(read(file)).toBe(ONE);
  expect(fs.readdirSync(home)).toEqual([]);
});

test("a broken file is named and left, and the others are still done", async () => {
  const { home, run } = sandbox();
  const broken = ONE.replace('"files",', '"files"');
  const file = put(userFile("cursor", home), broken);
  const wide = put(userFile("vscode", home), Buffer.from(`\uFEFF${ONE}`, "utf16le"));
  const good = put(userFile("claude-desktop", home), ONE);
  const { code, stderr } = await run(["install", "--yes"]);
  expect(code).toBe(2);
  expect(stderr).toContain(`${file}: line 3, column 35: expected a comma`);
  expect(stderr).toContain(`${wide}: not UTF-8`);
  expect(read(file)).toBe(broken);
  expect(read(good)).toContain('"--name"');
});

test("edits made after the plan, and after the installation, are kept", () => {
  const { home } = sandbox();
  const place = { file: put(join(home, "mcp.json"), ONE), holds: "servers" } as const;
  const job = { dataDir: join(home, "data"), wish: { launch: { program: ["/node", "/t/dist/cli/main.js"] } } } as const;
  expect(planFor(place, job).after).toContain('"--name"');
  put(place.file, ONE.replace("{", '{ "starts": 2,'));
  expect(carryOut(place, job).error).toBeUndefined();
  put(place.file, read(place.file).replace('"files"]', '"files", "--all" /* new */]'));
  carryOut(place, { dataDir: job.dataDir });
  expect(read(place.file)).toBe(ONE.replace("{", '{ "starts": 2,').replace("[]", '["--all" /* new */]'));
});

test("without a backup, or through a dead link, nothing is changed", () => {
  const { home } = sandbox();
  const file = put(join(home, "mcp.json"), ONE);
  const job = { dataDir: file, wish: { launch: { program: ["/node", "/t/dist/cli/main.js"] } } } as const;
  expect(carryOut({ file, holds: "servers" }, job).error).toContain("no backup could be kept");
  expect(read(file)).toBe(ONE);
  fs.symlinkSync(join(home, "gone"), join(home, "link"));
  expect(carryOut({ file: join(home, "link"), holds: "hooks" }, job).error).toBe("a link to a file that is missing");
});
