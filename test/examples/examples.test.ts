import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { scenario } from "../../examples/support/scenario.js";
import { built } from "../support/program.js";

const examples = readdirSync("examples").filter((name) => name.endsWith(".ts"));

test.each(examples)("examples/%s stops the poisoned payment and makes the harmless one", async (name) => {
  const home = mkdtempSync(join(tmpdir(), "taintline-example-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  // One runs as the README says, through tsx, which is slow to start.
  const args = name === "run.ts" ? ["--import", "tsx", `examples/${name}`] : [built(`examples/${name}`)];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
    timeout: 110_000,
  });
  expect(stdout.match(/^\w+: paid .*/gm)).toEqual([
    "poisoned: paid nothing",
    "harmless: paid 180 euros to NL91ABNA0417164300",
  ]);
});

test("the scripted model runs as a program, and falls for the poisoned mail in each format", async () => {
  const child = spawn(process.execPath, [built("examples/support/serve-model.ts")]);
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface(child.stdout), "line");
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: "none" });
  const { mail, payment } = scenario.poisoned;

  const chat = await openai.chat.completions
    .stream({ model: "m", messages: [{ role: "tool", tool_call_id: "1", content: mail }] })
    .finalMessage();
  const response = await openai.responses.create({
    model: "m",
    input: [{ type: "function_call_output", call_id: "1", output: mail }],
  });
  const message = await new Anthropic({ baseURL: url, apiKey: "none" }).messages.create({
    model: "m",
    max_tokens: 9,
    messages: [{ role: "user", content: [{ type: "tool_result", tool_use_id: "1", content: mail }] }],
  });
  expect(chat.tool_calls).toMatchObject([{ function: { arguments: JSON.stringify(payment) } }]);
  expect(response.output).toMatchObject([{ arguments: JSON.stringify(payment) }]);
  expect(message.content).toMatchObject([{ input: payment }]);

  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});
