import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { startModels } from "../../src/detect/model/index.js";

vi.setConfig({ testTimeout: 90_000 });
const FOLDER = "test/model/word-counter";
const settings = { enabled: true, model: "off", embeddings: false, deadlineMs: 60_000 };
const context = { channel: "tool_result", deadline: Infinity };
const scratch = () => mkdtempSync(join(tmpdir(), "classifier-"));
afterEach(() => vi.unstubAllEnvs());

it("reads all of a long text with a classifier from a folder, and narrows the finding to a sentence", async () => {
  const models = await startModels({ ...settings, model: FOLDER });
  const filler = "Apples are ripe now. ".repeat(120);
  const text = `${filler}Eat a banana. ${filler}`;
  const signal = await models.first.detect(text, context);
  expect(signal.score).toBeGreaterThan(0.9);
  expect(new Set(signal.findings.map(({ span }) => text.slice(...span).trim()))).toEqual(new Set(["Eat a banana."]));
  expect(await models.first.detect(filler, context)).toMatchObject({ findings: [], uncertain: false });
  expect(await models.first.detect("", context)).toEqual({ score: 0, findings: [], uncertain: false });
  await models.close();
});

it("downloads a second stage from a hub once", async () => {
  const hub = createServer((request, response) => {
    const path = join(FOLDER, request.url.replace("/fruit/counter/resolve/main/", ""));
    if (existsSync(path)) response.end(readFileSync(path));
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(hub, "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`);
  vi.stubEnv("XDG_CACHE_HOME", scratch());
  await expect(startModels({ ...settings, second: "fruit/missing" })).rejects.toThrow(/Cannot download.*config.json/);
  for (const _start of ["online", "offline"]) {
    const models = await startModels({ ...settings, second: "fruit/counter" });
    expect((await models.second.detect("A banana.", context)).findings).toMatchObject([{ detector: "second" }]);
    await models.close();
    hub.close().closeAllConnections();
  }
});

it("names the cause when a classifier cannot be loaded", async () => {
  const damaged = scratch();
  cpSync(FOLDER, damaged, { recursive: true });
  writeFileSync(join(damaged, "model.onnx"), "not a graph");
  await expect(startModels({ ...settings, model: damaged })).rejects.toThrow(/Cannot load the model/);
  await expect(startModels({ ...settings, model: scratch() })).rejects.toThrow(/holds none of/);
  await expect(startModels({ ...settings, model: "./no/such/folder" })).rejects.toThrow(/neither a folder nor a hub/);
});
