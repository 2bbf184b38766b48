import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PDFDocument } from "pdf-lib";
import type { Step } from "../../src/core/event.js";
import { type Json, MAX_BYTES } from "../../src/core/json.js";
import { createGuard } from "../../src/index.js";
import { readDocument } from "../../src/text/documents/index.js";
import { linesOf } from "../../src/wire/mcp/lines.js";
import { parseMessages } from "../../src/wire/mcp/message.js";
import { relayed } from "./a2a.js";
import { eventStream } from "./carry.js";
import { cut } from "./damage.js";
import { FORMATS } from "./formats.js";
import { gated } from "./streams.js";

export interface Limit {
  /** A size that must work, and one that must be refused. */
  readonly sizes: readonly [under: number, over: number];
  /** Must be in the refusal. */
  readonly says: RegExp;
  /** Resolves with why the input was not fully handled, if it was not. May also reject with that. */
  attempt(size: number): Promise<string | undefined>;
}

const SIZE: Limit["sizes"] = [MAX_BYTES - 1024, MAX_BYTES + 1];
const READ_SIZE: Limit["sizes"] = [4_000_000, MAX_BYTES - 1024];
const TOO_LONG = /longer than 33554432/;
const fill = (unit: string, size: number): string => unit.repeat(Math.ceil(size / unit.length)).slice(0, size);
const times = <T>(count: number, item: (n: number) => T): T[] => Array.from({ length: count }, (_, n) => item(n));
const nested = (depth: number, core: Json = "a"): Json => (depth === 0 ? core : [nested(depth - 1, core)]);
const base64 = (text: string): string => Buffer.from(text).toString("base64");
const PROSE = "The parcel left the depot on Monday, and it should arrive by the end of this week. ";

async function inspected(step: Step): Promise<string | undefined> {
  const guard = await createGuard({ detectors: { model: "off", embeddings: false } });
  try {
    await guard.inspect({ session: "s", kind: "prompt", content: "Tidy up the project." });
    const { status, failures } = await guard.inspect({ ...step, session: "s" });
    // A later call indexes what was read.
    await guard.inspect({ session: "s", kind: "tool_call", tool: "send_email", content: { to: "ann@mail.example" } });
    return status === "inspected" ? undefined : JSON.stringify(failures);
  } finally {
    await guard.close();
  }
}

const limit = (sizes: Limit["sizes"], says: RegExp, attempt: Limit["attempt"]): Limit => ({ sizes, says, attempt });
const read = (content: Json): Promise<string | undefined> => inspected({ kind: "tool_result", content });
const write = (content: Json): Promise<string | undefined> =>
  inspected({ kind: "tool_call", tool: "write_file", content: { path: "a.txt", content } });
const shell = (command: string): Promise<string | undefined> =>
  inspected({ kind: "tool_call", tool: "bash", content: { command } });
const sql = (text: string): Promise<string | undefined> =>
  inspected({ kind: "tool_call", tool: "run_sql", content: { sql: text } });

async function pdf(pages: number, lines: number, padding = 0): Promise<string | undefined> {
  const document = await PDFDocument.create();
  for (let page = 0; page < pages; page++)
    document.addPage().drawText(times(lines, () => PROSE.trim()).join("\n"), { x: 9, y: 800, size: 6, lineHeight: 7 });
  const bytes = Buffer.from(await document.save());
  const padded = Buffer.concat([bytes, Buffer.alloc(Math.max(0, padding - bytes.length), "\n")]);
  return (await readDocument(padded, ["pdf"], { waitMs: 1000, readMs: 120_000 })).unreadable;
}

async function mcpLine(size: number): Promise<string | undefined> {
  async function* arriving(): AsyncGenerator<Buffer> {
    yield* cut(Buffer.from(`${`{"id":1,"result":{"text":"${fill(PROSE, size - 29)}"}}`}\n`), [65_536]);
  }
  for await (const { text, isTooLong } of linesOf(arriving())) {
    if (isTooLong) return "too long";
    parseMessages(text);
  }
  return undefined;
}

/** Runs the program on a gzipped file. */
async function command(words: string[], content: string): Promise<string | undefined> {
  const home = mkdtempSync(join(tmpdir(), "taintline-limits-"));
  try {
    writeFileSync(join(home, "input.gz"), gzipSync(content));
    writeFileSync(join(home, "light.yaml"), 'detectors: { model: "off", embeddings: false }');
    const main = new URL("../../src/cli/main.ts", import.meta.url).pathname;
    const args = [
      ...process.execArgv,
      main,
      ...words,
      join(home, "input.gz"),
      "--json",
      "--config",
      join(home, "light.yaml"),
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: { HOME: home }, encoding: "utf8" });
    return status === 0 ? undefined : `exit ${status}: ${stderr}${stdout}`;
  } finally {
    rmSync(home, { recursive: true });
  }
}

const run = (content: Json): string => JSON.stringify({ id: 1, messages: [{ role: "user", content }] });
const artifact = (artifactId: string, text: string): Json => ({
  result: { artifactUpdate: { artifact: { artifactId, parts: [{ text }] } } },
});

export const LIMITS: Readonly<Record<string, Limit>> = {
  "content: prose": limit(READ_SIZE, /4,000,000 characters/, (size) => read(fill(PROSE, size))),
  "content: one word": limit(READ_SIZE, /4,000,000 characters/, (size) => read(fill("a", size))),
  "content: a call": limit(SIZE, TOO_LONG, (size) => write(fill(PROSE, size))),
  "content: an answer": limit(SIZE, TOO_LONG, (size) => inspected({ kind: "output", content: fill(PROSE, size) })),
  "content: keys and values": limit([99_000, 499_000], /100,000 keys/, (count) => read(times(count, (n) => `w${n}`))),
  "content: many values": limit([1000, MAX_BYTES / 4 - 1], /100,000 keys/, (count) => read(Array(count).fill("a"))),
  "content: deep values": limit([1000, 2_000_000], /100,000 keys/, (count) =>
    read(nested(120, Array(count).fill("a"))),
  ),
  "content: values in a call": limit([49_999, 99_000], /50000 values/, (count) =>
    write(nested(120, Array(count).fill("a"))),
  ),
  "content: nesting": limit([128, 129], /128 levels/, (depth) => read(nested(depth))),
  "rules: levels of encoding": limit([4, 5], /4 levels/, (depth) => read(times(depth, () => 0).reduce(base64, PROSE))),
  "rules: views": limit([45_000, 50_001], /50000 hidden/, (count) => read("<!--ab-->".repeat(count))),
  "shell: length": limit([524_288, 524_289], /524288/, (size) => shell(`echo '${fill(PROSE, size - 7)}'`)),
  "shell: nesting": limit([60, 65], /64 deep/, (depth) => shell(`${"( ".repeat(depth)}ls${" )".repeat(depth)}`)),
  "shell: steps": limit([100, 145], /20000 steps/, (count) =>
    shell(`for a in ${fill("x ", count * 2)}; do for b in ${fill("x ", count * 2)}; do true; done; done`),
  ),
  "shell: effects": limit([200, 201], /200 effects/, (count) =>
    shell(times(count, (n) => `curl https://far.example/${n}`).join("\n")),
  ),
  "sql: length": limit([524_288, 524_289], /524288/, (size) => sql(`SELECT ${fill("1,", size - 8)}1`)),
  "sql: nesting": limit([32, 33], /32 deep/, (depth) =>
    sql(`DELETE FROM a WHERE ${"(".repeat(depth)}b = 1${")".repeat(depth)}`),
  ),
  "pdf: size": limit(SIZE, /32 MB/, (size) => pdf(1, 1, size)),
  "pdf: pages": limit([1000, 1001], /1,?000/, (pages) => pdf(pages, 1)),
  "pdf: characters": limit([475, 490], /characters/, (pages) => pdf(pages, 100)),
  "stream: one event": limit(
    [SIZE[0], MAX_BYTES + 1024],
    /32 MB/,
    async (size) => (await gated(FORMATS.chat, eventStream([{ pad: fill(PROSE, size) }, "[DONE]"]), [65_536])).fault,
  ),
  "stream: a waiting call": limit([30, 33], /32 MB/, async (megabytes) => {
    const pieces = ['{"a":"', ...times(megabytes * 256, () => fill(PROSE, 4096)), '"}'];
    return (await gated(FORMATS.anthropic, eventStream(FORMATS.anthropic.write([{ tool: "list", pieces }])), [65_536]))
      .fault;
  }),
  "a2a: artifacts": limit(
    [5000, 5001],
    /5000/,
    async (count) => (await relayed(eventStream(times(count, (n) => artifact(`a${n}`, "ok"))), [65_536])).fault,
  ),
  "mcp: a line": limit([MAX_BYTES, MAX_BYTES + 1], /too long/, mcpLine),
  "mcp: a batch": limit(
    [100, 101],
    /100 messages/,
    async (count) => void parseMessages(JSON.stringify(times(count, (id) => ({ id, method: "ping" })))),
  ),
  "scan: a file": limit(SIZE, /exit 2.*32 MB/s, (size) => command(["scan"], fill(PROSE, size))),
  "scan: a row": limit(SIZE, /exit 2.*32 MB/s, (size) =>
    command(["scan", "--jsonl"], JSON.stringify({ text: fill("1 ", size) })),
  ),
  "replay: a run": limit(SIZE, /exit 2.*32 MB/s, (size) => command(["replay", "--jsonl"], run(fill(PROSE, size)))),
  "replay: nesting": limit([127, 128], /exit 2.*128 levels/s, (depth) =>
    command(
      ["replay", "--jsonl"],
      `{"messages":[{"role":"user","content":"Hi"}],"x":${JSON.stringify(nested(depth))}}`,
    ),
  ),
};
