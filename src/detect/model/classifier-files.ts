import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import { fetch, rootCause } from "../../net/fetch.js";

/** Where a classifier's graph may lie, best first. */
export const GRAPH_FILES = ["model_quantized.onnx", "onnx/model_quantized.onnx", "model.onnx", "onnx/model.onnx"];
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** The folder of a classifier named by folder or hub name. A hub model is downloaded once and then works offline. */
export async function classifierFolder(name: string): Promise<string> {
  if (existsSync(name)) return resolve(name);
  if (!HUB_NAME.test(name))
    throw new InputError(`The model "${name}" is neither a folder nor a hub name (owner/name).`);
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "taintline", "models", name);
  if (existsSync(folder)) return folder;
  await mkdir(dirname(folder), { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    for (const choices of [["config.json"], ["tokenizer.json", "onnx/tokenizer.json"], GRAPH_FILES]) {
      await downloadFirst(name, choices, staging);
    }
    await rename(staging, folder);
  } catch (error) {
    // Another process may have finished the same download first.
    if (!existsSync(folder))
      throw new InputError(`Cannot download the model "${name}": ${messageOf(rootCause(error))}`);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return folder;
}

async function downloadFirst(name: string, paths: readonly string[], folder: string): Promise<void> {
  const { HF_ENDPOINT: hub, HF_TOKEN: token } = process.env;
  const base = `${(hub || "https://huggingface.co").replace(/\/$/, "")}/${name}/resolve/main`;
  for (const path of paths) {
    const { ok, status, body } = await fetch(`${base}/${path}`, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    if (ok && body) return writeFile(join(folder, basename(path)), body);
    await body?.cancel();
    if (status !== 404) throw new Error(`the hub answered ${status} for ${path}; a gated model needs HF_TOKEN`);
  }
  throw new Error(`it has no ${paths.join(" or ")}`);
}
