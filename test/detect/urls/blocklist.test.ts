import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { InputError } from "../../../src/core/errors.js";
import { importBlocklist, loadBlocklist } from "../../../src/detect/urls/blocklist.js";

const folder = mkdtempSync(join(tmpdir(), "blocklist-"));
afterAll(() => rmSync(folder, { recursive: true }));
let count = 0;
function saved(text) {
  const path = join(folder, `${count++}.txt`);
  writeFileSync(path, text);
  return path;
}

const BAD = "https://files.example/Get%20It.exe?a=1,2";
const row = (url) =>
  `"9","2026-01-02 03:04:05","${url}","online","","malware_download","exe,zip","https://urlhaus.example/url/9/","r"`;
const CSV = `# id,dateadded,url,url_status\n${row(BAD)}\n`;

test.each([
  ["CSV", CSV],
  ["columns in another order", `"r","https://urlhaus.example/url/9/","${BAD}"`],
  ["a plain list", `${BAD}\n`],
  ["a byte order mark, CRLF and blank rows", `\ufeff${CSV.replaceAll("\n", "\r\n\r\n")},,,\r\n`],
  ["semicolons and a header", `id;dateadded;URL\n9;2026-01-02;${BAD}`],
  ["a URL in the first column", `url,threat\n${BAD.replace(/.*/, '"$&"')},malware`],
  ["no scheme, and a comment", "files.example/Get%20It.exe?a=1,2  # seen twice"],
])("reads %s", async (_, text) => {
  const list = await loadBlocklist(saved(text));
  expect(list.has(BAD)).toBe(true);
  expect(list.has("https://urlhaus.example/url/9/")).toBe(false);
});

test("matches every spelling of a URL, and nothing else on its host", async () => {
  const list = await loadBlocklist(saved(CSV));
  expect(list.has("HTTP://me@FILES.example.:80/x/..//%47et It.exe?a=1%2C2#top")).toBe(true);
  for (const url of ["https://files.example/", "https://files.example/Get%20It.exe", "", "http://["])
    expect(list.has(url)).toBe(false);
});

test.each(["<html>", row("not a URL"), '"9","2026', "http://"])("names the line of %s", async (line) => {
  const loading = loadBlocklist(saved(`${CSV}${line}`));
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow(/line 3/);
});

test("imports from a URL, and keeps the old list when the next import fails", async () => {
  const pages = { "/list": CSV, "/empty": "# nothing\n", "/page": "<html>" };
  const server = createServer(({ url }, response) => response.writeHead(pages[url] ? 200 : 404).end(pages[url]));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const base = `http://127.0.0.1:${server.address().port}`;
  const destination = join(folder, "data", "blocklist.txt");

  expect(await importBlocklist(`${base}/list`, destination)).toBe(1);
  await expect(importBlocklist(`${base}/empty`, destination)).rejects.toThrow(/no URLs/);
  await expect(importBlocklist(`${base}/page`, destination)).rejects.toThrow(/line 1/);
  await expect(importBlocklist(`${base}/x?key=hush`, destination)).rejects.toThrow(`${base}: the server answered 404`);
  await expect(importBlocklist(join(folder, "missing"), destination)).rejects.toThrow(InputError);
  expect((await loadBlocklist(destination)).has(BAD)).toBe(true);
  expect(readdirSync(join(folder, "data"))).toEqual(["blocklist.txt"]);
});
