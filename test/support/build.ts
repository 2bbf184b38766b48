import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Plugin, transformWithOxc, build as viteBuild } from "vite";
import type { TestProject } from "vitest/node";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** These load files of their own, or only on rare paths. */
const UNBUNDLED = ["libsql", "web-tree-sitter", "open", "pg", "ioredis", "@aws-sdk/credential-provider-node"];
/** Bundling takes seconds, which a run of fewer files does not win back. */
const MANY_FILES = 15;

declare module "vitest" {
  interface ProvidedContext {
    /** Two copies of the package, built from the source as it is now. */
    built: { plain: string; quick: string };
  }
}

const withUrl = (code: string, file: string) => code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(file)));

async function strip(from: string, to: string) {
  for (const name of readdirSync(from, { recursive: true, encoding: "utf8" })) {
    if (!/\.c?ts$/.test(name)) continue;
    const [source, built] = [join(from, name), join(to, name.replace(/ts$/, "js"))];
    const { code } = await transformWithOxc(readFileSync(source, "utf8"), source, { sourcemap: false });
    mkdirSync(dirname(built), { recursive: true });
    writeFileSync(built, code);
  }
}

/** Puts a bundle in place of the commands. Each module still looks for its files from where it lies unbundled. */
async function bundle(dist: string) {
  await viteBuild({
    configFile: false,
    logLevel: "error",
    root: dist,
    ssr: { noExternal: true, external: UNBUNDLED },
    plugins: [
      {
        name: "own-url",
        transform: {
          filter: { code: "import.meta.url" },
          handler: withUrl,
        },
      },
    ],
    build: {
      ssr: "cli/dispatch.js",
      outDir: "cli",
      emptyOutDir: false,
      rolldownOptions: {
        output: { entryFileNames: "dispatch.js" },
      },
    },
  });
}

/** Source that is run by a test starts its child processes from the built copy, and not through tsx. */
export const builtChildren: Plugin = {
  name: "built-children",
  transform: {
    filter: { id: /\/src\//, code: /forkChild\(import|function programArguments/ },
    handler(code, file) {
      const built = join(
        process.env.TESTS_BUILT_IN ?? "",
        "dist",
        relative(join(ROOT, "src"), file).replace(/\.ts$/, ".js"),
      );
      return { code: withUrl(code, built), map: null };
    },
  },
};

/** The tests start the program hundreds of times, and loading its modules one by one would be most of their time. */
export default async function build(project: TestProject) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "taintline-build-")));
  const built = { plain: join(folder, "plain"), quick: join(folder, "quick") };
  for (const copy of Object.values(built)) {
    mkdirSync(join(copy, "dist"), { recursive: true });
    copyFileSync(join(ROOT, "package.json"), join(copy, "package.json"));
    for (const name of ["node_modules", "assets", "model", "dist/dashboard"])
      symlinkSync(join(ROOT, name), join(copy, name), "junction");
  }
  // The examples find the program where they would in the repository.
  symlinkSync(join(built.quick, "dist"), join(built.quick, "src"), "junction");
  cpSync(join(ROOT, "examples"), join(built.quick, "examples"), { recursive: true });
  const compile = async () => {
    await strip(join(ROOT, "src"), join(built.plain, "dist"));
    for (const name of ["examples", "test/support"]) await strip(join(ROOT, name), join(built.quick, name));
    const filter = (file: string) => file !== join(built.plain, "dist", "dashboard");
    cpSync(join(built.plain, "dist"), join(built.quick, "dist"), { recursive: true, filter });
    if (project.vitest.state.getPaths().length >= MANY_FILES) await bundle(join(built.quick, "dist"));
  };
  await compile();
  process.env.TESTS_BUILT_IN = built.quick;
  project.provide("built", built);
  project.onTestsRerun(compile);
  // The workers are being ended meanwhile, and a blocked process would take them for stuck.
  return () => rm(folder, { recursive: true, force: true });
}
