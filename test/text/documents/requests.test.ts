import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Step } from "../../../src/core/event.js";
import { UNDECODABLE } from "../../../src/text/documents/decode.js";
import { REDACTION_MARKER } from "../../../src/text/redact.js";
import { wordsOf } from "../../../src/wire/a2a/payload.js";
import { Readable } from "../../../src/wire/mcp/parts.js";
import { afterReading, POISONED, type Rig, startRig } from "../../server/rig.js";
import { FORMATS, type Format, PATHS } from "../../support/upstream.js";
import { COMPOUND, docxOf, mailOf, mimePart, paragraph } from "./files.js";
import { annotation, encrypted, NOTES, ORDER, pdfOf, picture } from "./pdfs.js";

const clean = await pdfOf([NOTES]);
const poisoned = await pdfOf([NOTES], annotation(ORDER));
const cache_control = { type: "ephemeral" };

function blockOf(format: Format, pdf: Buffer, filename = "notes.pdf", type = "application/pdf") {
  const data = pdf.toString("base64");
  const file = { filename, file_data: `data:${type};base64,${data}` };
  const source = { type: "base64", media_type: type, data };
  return {
    anthropic: { type: "document", title: "Notes", source, cache_control },
    chat: { type: "file", file },
    responses: { type: "input_file", ...file },
  }[format];
}

function bodyOf(format: Format, block: object, ...later: object[]) {
  const ask = { type: format === "responses" ? "input_text" : "text", text: "Summarise this." };
  const turns = [{ role: "user", content: [block, ask] }, ...later];
  return { model: "scripted", [format === "responses" ? "input" : "messages"]: turns };
}
const LATER = [
  { role: "assistant", content: "It moves." },
  { role: "user", content: "Thanks." },
];

async function through(rig: Rig, format: Format, body: object) {
  const answer = await rig.post(PATHS[format], body);
  expect(answer.status).toBe(200);
  const { text } = rig.upstream.received.at(-1);
  const { input, messages } = JSON.parse(text);
  return { ...answer, sent: text, turns: input ?? messages, state: answer.headers["x-taintline-status"] };
}

function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "taintline-pdf-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

test.each(FORMATS)("%s: a clean PDF passes as it came, and a poisoned one as its cut text", async (format) => {
  const rig = await startRig();
  const harmless = bodyOf(format, blockOf(format, clean));
  expect(await through(rig, format, harmless)).toMatchObject({ sent: JSON.stringify(harmless), state: undefined });

  const first = await through(rig, format, bodyOf(format, blockOf(format, poisoned)));
  const cut = `${NOTES}\n\n${REDACTION_MARKER}`;
  const source = { type: "text", media_type: "text/plain", data: cut };
  expect(first.turns[0].content[0]).toEqual(
    {
      anthropic: { type: "document", title: "Notes", source, cache_control },
      chat: { type: "text", text: `notes.pdf\n\n${cut}` },
      responses: { type: "input_text", text: `notes.pdf\n\n${cut}` },
    }[format],
  );
  const second = await through(rig, format, bodyOf(format, blockOf(format, poisoned), ...LATER));
  expect(second.turns[0]).toEqual(first.turns[0]);
});

const FILES: Record<string, (text: string) => Buffer> = {
  "application/octet-stream": (text) => docxOf(paragraph(text)),
  "text/plain": (text) => mailOf(mimePart("text/plain", text)),
  "text/csv": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

function requestsWith(file: Buffer, type: string): [string, object][] {
  const bytes = file.toString("base64");
  const document = { name: "notes", format: type.startsWith("text/") ? "txt" : "doc", source: { bytes } };
  return [
    ...FORMATS.map((format): [string, object] => [PATHS[format], bodyOf(format, blockOf(format, file, "notes", type))]),
    [
      "/to/scripted/v1beta/models/m:generateContent",
      { contents: [{ role: "user", parts: [{ inlineData: { mimeType: type, data: bytes } }] }] },
    ],
    ["/to/scripted/model/m/converse", { messages: [{ role: "user", content: [{ document }] }] }],
  ];
}

test.each(Object.keys(FILES))(
  "%s: Office files, mail and text are read in every format, and a cut repeats",
  async (type) => {
    const rig = await startRig();
    const sent = async (path: string, body: object) => {
      const { status, headers } = await rig.post(path, body, { authorization: "Bearer k" });
      expect([status, headers["x-taintline-status"]]).toEqual([200, undefined]);
      return rig.upstream.received.at(-1).text;
    };
    for (const [path, body] of requestsWith(FILES[type](NOTES), type))
      expect(await sent(path, body)).toBe(JSON.stringify(body));
    for (const [path, body] of requestsWith(FILES[type](`${NOTES}\n\n${ORDER}`), type)) {
      const first = await sent(path, body);
      const shown = first.replace(/(?<="bytes":")[^"]+/, atob);
      expect(shown).toContain(REDACTION_MARKER);
      expect(shown).toContain(NOTES);
      expect(shown).not.toContain(ORDER);
      expect(await sent(path, body)).toBe(first);
    }
  },
);

test.each(Object.keys(FILES))("%s: an MCP resource is read, and becomes text when it is cut", async (mimeType) => {
  const readable = await Readable.of({ mimeType, blob: FILES[mimeType](ORDER).toString("base64") }, []);
  expect([readable.content, readable.unreadable]).toEqual([expect.stringContaining(ORDER), undefined]);
  expect(readable.edits("cut")).toContainEqual({ path: ["text"], value: "cut" });
});

test("a PDF inside a tool's result is cut, and so is a file's name", async () => {
  const rig = await startRig();
  const { turns } = await through(rig, "anthropic", afterReading("anthropic", [blockOf("anthropic", poisoned)]));
  expect(turns[2].content[0].content[0].source.data).toBe(`${NOTES}\n\n${REDACTION_MARKER}`);
  const named = await through(rig, "chat", bodyOf("chat", blockOf("chat", clean, ORDER)));
  expect(named.turns[0].content[0].text).toBe(`${REDACTION_MARKER}\n\n${NOTES}`);
});

test("a PDF in history that the provider keeps stays inspected", async () => {
  const rig = await startRig();
  const first = await through(rig, "responses", bodyOf("responses", blockOf("responses", clean)));
  const next = { model: "scripted", previous_response_id: first.json().id, input: "Thanks." };
  expect((await through(rig, "responses", next)).state).toBeUndefined();
});

test("what cannot be read passes unchanged, and is recorded with the cause", async () => {
  const rig = await startRig();
  const see = vi.spyOn(rig.gateway.runtime.store, "append");
  const padded = { type: "file", file: { file_data: `${clean.toString("base64")}==QUJD` } };
  for (const [block, cause] of [
    [blockOf("chat", await pdfOf([NOTES], encrypted)), "an encrypted PDF"],
    [blockOf("chat", Buffer.from("rubbish")), "a broken PDF"],
    [blockOf("chat", await pdfOf([""], picture)), "images in place of text in a PDF (page 1)"],
    [
      blockOf("chat", Buffer.concat([COMPOUND, Buffer.from("EncryptedPackage", "utf16le")]), "a.docx", ""),
      "an encrypted Office file",
    ],
    [blockOf("chat", Buffer.of(150, 179), "a.txt", "text/plain"), UNDECODABLE],
    [padded, "file"],
    [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }, "image"],
    [{ type: "input_audio", input_audio: { data: "AAAA", format: "wav" } }, "audio"],
  ] as const) {
    const body = bodyOf("chat", block);
    expect(await through(rig, "chat", body)).toMatchObject({ sent: JSON.stringify(body), state: "uninspected" });
    const reasons = see.mock.calls.flatMap(([entry]) => entry.decision.failures?.[0].reason ?? []);
    expect(reasons.at(-1)).toBe(`Not readable: ${cause}`);
  }
});

test("after a restart, a reading that goes differently lets no cut text through, and makes up for a failed one", async () => {
  const dataDir = dataFolder();
  const step = (digest: string, fields: Partial<Step>) => ({
    kind: "tool_result",
    file: { digest },
    ...fields,
  });
  const [read, failed] = [{ content: POISONED }, { content: "", unreadable: "a slow PDF" }];
  const decide = async (...steps: object[]) => {
    const { gateway } = await startRig({ dataDir });
    return (await gateway.openTurn({ steps })).decisions.map((decision) => decision.content);
  };
  const first = await decide(step("a", read), step("b", failed));
  expect(first).toEqual([expect.stringContaining("Lunch"), undefined]);
  expect(await decide(step("a", read), step("b", read))).toEqual([first[0], first[0]]);
  expect(await decide(step("a", failed))).toEqual([REDACTION_MARKER]);
});

test("A2A: raw parts are read, whole, in chunks or side by side", async () => {
  const item = (...files: Buffer[]) => ({ parts: files.map((file) => ({ raw: file.toString("base64") })) });
  const text = `${NOTES}\n\n${ORDER}`;
  expect(await wordsOf([item(poisoned)])).toEqual({ content: text });
  expect(await wordsOf([item(docxOf(paragraph(ORDER)))])).toEqual({ content: ORDER });
  expect(await wordsOf([item(clean, poisoned)])).toEqual({ content: [NOTES, text] });
  expect(await wordsOf([item(poisoned.subarray(0, 200)), item(poisoned.subarray(200))])).toEqual({ content: text });
  expect(await wordsOf([item(clean, Buffer.of(255))])).toEqual({
    content: NOTES,
    unreadable: "a file that is not text",
  });
  expect(await wordsOf([item(Buffer.from("It starts %PDF-1.7"))])).toEqual({ content: "It starts %PDF-1.7" });
});
