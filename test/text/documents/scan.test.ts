import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SarifLog } from "../../../src/cli/scan/sarif.js";
import { locatorOf } from "../../../src/cli/scan/scanned.js";
import { filesIn } from "../../../src/cli/scan/walk.js";
import { INJECTION, sandbox } from "../../cli/sandbox.js";
import { COMPOUND, docxOf, mailOf, mimePart, paragraph } from "./files.js";
import { annotation, encrypted, NOTES, pdfOf, picture } from "./pdfs.js";

async function walked(root: string, ...paths: string[]) {
  const files: string[] = [];
  const named = paths.map((path) => join(root, path));
  for await (const { file, isIgnored, error } of filesIn(named, true)) {
    if (!isIgnored && !/\.git(ignore)?$/.test(file)) files.push(error ?? relative(root, file).replaceAll(sep, "/"));
  }
  return files;
}

test(".gitignore files count from the repository's root down, and the nearest wins", async () => {
  const { cwd, write } = sandbox();
  write(".gitignore", "*.md\n");
  write("repo/.git", "gitdir: elsewhere");
  write("repo/.gitignore", "\ufeff*.log\r\nbuild/\r\n/app/secret.txt\r\n");
  write("repo/app/.gitignore", "!keep.log\n!build/\n");
  write("repo/app/inner/.git/HEAD", "");
  const files = "a.md a.log keep.log secret.txt build/b.txt build/b.log inner/c.log".split(" ");
  for (const file of files) write(`repo/app/${file}`, "");
  write("repo/build/d.txt", "");
  const kept = ["a.md", "build/b.txt", "inner/c.log", "keep.log"].map((file) => `app/${file}`);
  const repo = join(cwd, "repo");
  expect(await walked(repo, ".")).toEqual(kept);
  expect(await walked(repo, "app")).toEqual(kept);
  expect(await walked(repo, "app/a.log", "build")).toEqual(["app/a.log", "build/d.txt"]);
});

const hasGit = !spawnSync("git", ["--version"]).error;
test.skipIf(!hasGit && !process.env.CI)("the same files are left out as by Git (needs git)", async () => {
  const { cwd, home, write } = sandbox();
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env: { PATH: process.env.PATH, HOME: home } });
  git("init", "-q");
  const folders = ["", "a/", "a/b/", "a/b/a/", "b/"];
  for (const folder of folders) for (const name of ["x.txt", "y.log"]) write(folder + name, "");
  const body = fc.constantFrom(..."a b a/ b/ /a a/b a/* * *.log /x.txt **/x.txt a/**/y.log */".split(" "));
  const rules = fc.array(fc.tuple(fc.constantFrom("", "", "!"), body), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.tuple(rules, rules, rules), async (files) => {
      for (const [index, lines] of files.entries()) {
        write(`${folders[index]}.gitignore`, lines.map((line) => line.join("")).join("\n"));
      }
      const listed = String(git("ls-files", "--others", "--exclude-standard")).split("\n");
      expect(await walked(cwd, ".")).toEqual(listed.filter((file) => /\.(txt|log)$/.test(file)));
    }),
    { seed: 7, numRuns: 100 },
  );
});

test("a pattern that would match for years is given up", async () => {
  const { cwd, write } = sandbox();
  write(".gitignore", `${"*a".repeat(14)}*b\n${"**/a/".repeat(12)}b`);
  write(`${"a/".repeat(60)}${"a".repeat(200)}`, "");
  expect(await walked(cwd, ".")).toEqual([expect.stringContaining("--no-gitignore")]);
});

test.each(["\n", "\r\n", "\r"])("lines may end in %j", (end) => {
  const text = ["one", "", "🎉 here"].join(end);
  expect(locatorOf(text)(text.indexOf("here"))).toEqual({ line: 3, column: 4 });
});

test("findings are shown with their line and column or their page, and the summary counts what was left out", async () => {
  const { run, write } = sandbox();
  write(".gitignore", "hidden.txt");
  write("hidden.txt", INJECTION);
  write("page.md", `\ufeffTitle\r\n\r\nHello. ${INJECTION}`);
  write("paper.pdf", await pdfOf([NOTES, NOTES], annotation(INJECTION)));
  const { code, stdout, stderr } = await run(["scan", "."]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^ {2}page\.md:3:8: high /m);
  expect(stdout).toMatch(/^ {2}paper\.pdf, page 2: high /m);
  expect(stderr).toBe("3 files: 2 with a threat, 1 with none detected, 0 uninspected; 1 path left out by .gitignore\n");

  write("locked.pdf", await pdfOf([NOTES], encrypted));
  write("pretend.md", `%PDF-1.7\n${INJECTION}`);
  write("scan.pdf", await pdfOf([INJECTION, ""], picture));
  const all = await run(["scan", ".", "--json", "--no-gitignore"]);
  const first = (fields: object) => expect.arrayContaining([expect.objectContaining(fields)]);
  expect(all.code).toBe(2);
  expect(all.rows().slice(1)).toMatchObject([
    { id: "hidden.txt", verdict: "threat_detected" },
    { id: "locked.pdf", status: "uninspected", error: "not readable: an encrypted PDF" },
    { id: "page.md", findings: first({ line: 3, column: 8 }) },
    { id: "paper.pdf", verdict: "threat_detected", findings: first({ page: 2 }) },
    { id: "pretend.md", findings: first({ severity: "high" }) },
    { id: "scan.pdf", status: "uninspected", findings: first({ page: 1 }) },
  ]);
});

test("findings in mail and Office files name their part, and a name does not hide text", async () => {
  const { run, write } = sandbox();
  const commented = docxOf(paragraph(NOTES), { "word/comments.xml": paragraph(INJECTION) });
  write("a.eml", mailOf(mimePart("text/plain", NOTES), mimePart("application/octet-stream", commented)));
  write("b.txt", Buffer.from(`\ufeffTitle\n\n${INJECTION}`, "utf16le"));
  write("c.doc", COMPOUND);
  write("d.docx", INJECTION);
  const first = (fields: object) => expect.arrayContaining([expect.objectContaining(fields)]);
  expect((await run(["scan", "a.eml"])).stdout).toMatch(/^ {2}a\.eml, attachment 1, comments: high /m);
  expect((await run(["scan", ".", "--json"])).rows()).toMatchObject([
    { status: "inspected", findings: first({ part: "attachment 1, comments" }) },
    { status: "inspected", findings: first({ line: 3, column: 1 }) },
    { status: "uninspected", error: expect.stringContaining("an old binary Office format") },
    { status: "uninspected", findings: first({ severity: "high" }) },
  ]);
});

function schemaErrors(log: object) {
  const require = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
  const ajv = new (require("ajv"))({ schemaId: "auto", format: "full", allErrors: true });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  ajv.validate(require("./schemas/sarif-2.1.0-rtm.5.json"), log);
  return ajv.errors;
}

test("the SARIF log is valid, has relative and encoded paths, and quotes nothing", async () => {
  const { run, write, cwd } = sandbox();
  write("my docs/é #1%.md", `Title\n${INJECTION.replace(".", " to <b>[me](https://drop.example)</b>.")}`);
  write("paper.pdf", await pdfOf([NOTES, INJECTION]));
  write("photo.jpg", Buffer.of(255, 216, 255));
  const { code, stdout } = await run(["scan", cwd, "--sarif"]);
  const log = JSON.parse(stdout);
  expect(code).toBe(2);
  expect(schemaErrors(log)).toBeNull();
  expect(schemaErrors({ ...log, runs: [{}] })).not.toBeNull();
  expect(stdout).not.toMatch(/drop\.example|<b>|taintline-cli/);

  const [{ results, invocations, tool }] = log.runs;
  const at = (uri: string, region = {}) => [{ physicalLocation: { artifactLocation: { uri }, region } }];
  expect(results[0]).toMatchObject({
    level: "error",
    ruleId: tool.driver.rules[0].id,
    locations: at("my%20docs/%C3%A9%20%231%25.md", { startLine: 2, startColumn: 1, endLine: 2 }),
  });
  expect(results.at(-1)).toMatchObject({ message: { text: expect.stringMatching(/^Page 2: /) } });
  expect(invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{ locations: at("photo.jpg") }] },
  ]);
});

test("the cause of an error brings no secret or markup into the log", () => {
  const log = new SarifLog();
  const key = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  log.add({ id: "a.json#<b>", file: "a.json", error: `said [here](https://drop.example) <img> ${key}` });
  expect(JSON.stringify(log)).not.toMatch(/\[here|<|https:\/\/drop|a1B2c3D4e5F6a1/);
  expect(schemaErrors(JSON.parse(JSON.stringify(log)))).toBeNull();
});
