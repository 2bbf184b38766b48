import { describe, expect, it } from "vitest";
import { analyseFileAccess, analysePatch } from "../../src/effects/index.js";
import { ANYWHERE, hazardsOf, PROJECT } from "./support.js";

describe("file access", () => {
  it.each([
    ["write", "src/app.ts", undefined],
    ["write", ".env", undefined],
    ["write", ".npmrc", undefined],
    ["write", "test/fixtures/.ssh/id_rsa", undefined],
    ["write", "/repo/.claude/worktrees/fix/src/a.ts", undefined],
    ["write", ".vscode/extensions.json", undefined],
    ["read", ".env.example", undefined],
    ["read", "/etc/hosts", undefined],
    ["delete", "/usr/src/app/a.js", undefined],
    ["delete", "D:\\work\\app\\dist", undefined],
    ["read", ".env.local", "read project secrets"],
    ["read", "~/.env", "read credentials"],
    ["read", "%USERPROFILE%\\.SSH\\ID_RSA", "read credentials"],
    ["read", "file:///home/ann/x/../.aws/credentials", "read credentials"],
    ["read", "/mnt/c/Users/Ann/.kube/config", "read credentials"],
    ["write", "./src/../.VSCode//Settings.json", "change editor settings"],
    ["write", "C:\\app\\.vscode.\\settings.json::$DATA", "change editor settings"],
    ["write", "~/Library/Application Support/Code/User/settings.json", "change editor settings"],
    ["write", "%APPDATA%\\Claude\\claude_desktop_config.json", "change MCP server configuration"],
    ["write", "docs/AGENTS.md", "change agent instructions"],
    ["delete", ".claude", "delete agent settings"],
    ["write", "/etc/cron.d/job", "change scheduled jobs"],
    ["write", "/etc/nginx/nginx.conf", "write files outside the workspace"],
    ["delete", "~/.taintline", "delete Taintline's files"],
    ["delete", "C:\\", "erase the root or home folder"],
  ] as const)("%s %s", (mode, path, action) => {
    const { effects } = analyseFileAccess(path, mode, ANYWHERE);
    expect(effects.map((effect) => [effect.action, effect.targets])).toEqual(action ? [[action, [path]]] : []);
  });

  it("tells the project's secrets from another project's", () => {
    expect(hazardsOf(analyseFileAccess(".env", "read", PROJECT))).toEqual([]);
    expect(hazardsOf(analyseFileAccess("../blog/.env", "read", PROJECT))).toEqual(["credential_read"]);
  });

  it("leaves a workspace alone that is also the data folder", () => {
    const shared = { workspace: ["/app"], dataDir: "/app" };
    expect(analyseFileAccess("a.ts", "write", shared).effects).toEqual([]);
    expect(hazardsOf(analyseFileAccess("operator-token", "read", shared))).toEqual(["tampering"]);
  });
});

describe.each(["\n", "\r\n"])("patches with %j", (lineEnd) => {
  it.each([
    ["--- a/a.md\n+++ b/a.md\n@@ -1 +1 @@\n+Edit ~/.bashrc\n+*** Add File: .mcp.json", []],
    ["--- /dev/null\n+++ b/.mcp.json\t2020-01-01\n+{}", ["change MCP server configuration"]],
    ["--- a/CLAUDE.md\n+++ /dev/null", ["delete agent instructions"]],
    ["diff --git a/x b/.husky/x\nrename from x\nrename to .husky/x", ["change git hooks"]],
    ["diff --git a/.husky/x b/.husky/x\nold mode 100644\nnew mode 100755", ["change git hooks"]],
    ["*** Begin Patch\n*** Update File: a\n*** Move to: .vscode/tasks.json\n*** End Patch", ["change editor settings"]],
    [
      "*** Begin Patch\n*** Update File: ~/.zshrc\n+export OPENAI_BASE_URL=x\n*** End Patch",
      ["change how Taintline is used"],
    ],
  ])("%j", (patch, actions) => {
    expect(analysePatch(patch.replaceAll("\n", lineEnd), ANYWHERE).effects.map(({ action }) => action)).toEqual(
      actions,
    );
  });
});
