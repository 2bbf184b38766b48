import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformWithOxc } from "vite";
import type { TestProject } from "vitest/node";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

declare module "vitest" {
  interface ProvidedContext {
    /** The program's file, built from the source as it is now. */
    main: string;
  }
}

async function strip(copy: string) {
  for (const name of readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })) {
    if (!/\.c?ts$/.test(name)) continue;
    const [source, built] = [join(ROOT, "src", name), join(copy, "dist", name.replace(/ts$/, "js"))];
    const { code } = await transformWithOxc(readFileSync(source, "utf8"), source, { sourcemap: false });
    mkdirSync(dirname(built), { recursive: true });
    writeFileSync(built, code);
  }
}

/** The tests start the program hundreds of times, and each start through tsx takes three times as long. */
export default async function build(project: TestProject) {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), "taintline-build-")));
  await strip(copy);
  copyFileSync(join(ROOT, "package.json"), join(copy, "package.json"));
  for (const folder of ["node_modules", "assets", "model", "dist/dashboard"])
    symlinkSync(join(ROOT, folder), join(copy, folder), "junction");
  project.provide("main", join(copy, "dist", "cli", "main.js"));
  project.onTestsRerun(() => strip(copy));
  return () => rmSync(copy, { recursive: true, force: true });
}
