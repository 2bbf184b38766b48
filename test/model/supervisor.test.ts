import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, it, vi } from "vitest";
import { ModelProcess } from "../../src/detect/model/supervisor.js";

vi.setConfig({ testTimeout: 90_000 });
const task = { kind: "embed", texts: ["hello"] };
const patience = { timeout: 60_000 };

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

it("fails what was pending after a crash, restarts, and backs off after another", async () => {
  const model = await ModelProcess.start({ embedder: true });
  try {
    for (const _crash of [1, 2]) {
      const crashed = model.pid;
      process.kill(crashed, "SIGKILL");
      await expect(model.ask(task, Infinity)).rejects.toThrow(/the model process stopped/);
      expect(model.healthy).toBe(false);
      await vi.waitFor(() => expect(model.healthy).toBe(true), patience);
      expect(model.pid).not.toBe(crashed);
      expect((await model.ask(task, Infinity))[0]).toHaveLength(384);
    }
  } finally {
    await model.close();
  }
  await expect(model.ask(task, Infinity)).rejects.toThrow(/closed/);
});

it.skipIf(process.platform === "win32")("gives up on a process that hangs", async () => {
  const model = await ModelProcess.start({ embedder: true });
  process.kill(model.pid, "SIGSTOP");
  await expect(model.ask(task, performance.now() + 50)).rejects.toThrow(/deadline/);
  await model.close();
});

it("neither keeps a finished program alive nor outlives it", async () => {
  const program = `import { ModelProcess } from "./src/detect/model/supervisor.ts";
    const model = await ModelProcess.start({ embedder: true });
    await model.ask(${JSON.stringify(task)}, Infinity);
    console.log(String(model.pid));`;
  const parent = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program]);
  const [printed, [code]] = await Promise.all([text(parent.stdout), once(parent, "exit")]);
  expect(code).toBe(0);
  expect(Number(printed)).toBeGreaterThan(0);
  await vi.waitFor(() => expect(isRunning(Number(printed))).toBe(false), patience);
});
