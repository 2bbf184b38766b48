import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const dataUrl = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;

test.each([
  [
    "index.ts, integrations/vercel/index.ts, integrations/openai-agents/index.ts",
    "ai|@ai-sdk|langchain|@langchain|@openai",
  ],
  ["integrations/langchain/index.ts", "ai|@ai-sdk|langchain|@langchain/langgraph|@openai"],
])("%s load without %s", async (modules, absent) => {
  const hook = `export function resolve(name, context, next) {
    if (new RegExp("^(${absent})(/|$)").test(name)) throw new Error(name + " is not installed");
    return next(name, context);
  }`;
  const program = `(await import("node:module")).register(${JSON.stringify(dataUrl(hook))});
    for (const name of ${JSON.stringify(modules.split(", "))}) await import("./src/" + name);
    await import("ai").catch((error) => console.log(error.message));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--import",
    "tsx",
    "--input-type=module",
    "-e",
    program,
  ]);
  expect(stdout).toBe("ai is not installed\n");
});
