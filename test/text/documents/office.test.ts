import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { COMPOUND, docxOf, officeOf, PNG, paragraph, pptxOf, readHere, run, xlsxOf } from "./files.js";
import { NOTES, ORDER } from "./pdfs.js";

const [HEAD, TAIL] = [ORDER.slice(0, 3), ORDER.slice(3)];
const BODY = paragraph(NOTES);
const inBody = (runs: string) => docxOf(`${BODY}<w:p>${runs}</w:p>`);
const beside = (name: string, part: string | Buffer = `<x>${paragraph(ORDER)}</x>`) => docxOf(BODY, { [name]: part });
const drawn = `<a:p><a:r><a:t>${ORDER}</a:t></a:r></a:p>`;
const strings = (...items: string[]) => ({ "xl/sharedStrings.xml": `<sst><si>${items.join("</si><si>")}</si></sst>` });

test.each([
  ["paragraph 2", inBody(run(HEAD, "<w:b/>") + run(TAIL))],
  ["paragraph 2", inBody(run(HEAD) + run("junk", "<w:vanish/>") + run(TAIL))],
  ["paragraph 2", inBody(`${run(HEAD)}<w:del><w:r><w:delText>junk</w:delText></w:r></w:del>${run(TAIL)}`)],
  ["paragraph 2", inBody(run(ORDER, '<w:vanish w:val="0"/>'))],
  ["paragraph 2, hidden text", inBody(run(HEAD) + run(TAIL, "<w:vanish/>"))],
  ["paragraph 2, deleted text", inBody(`<w:del><w:r><w:delText>${ORDER}</w:delText></w:r></w:del>`)],
  ["paragraph 2, deleted text", inBody(`${run(HEAD)}<w:ins>${run("junk")}</w:ins>${run(TAIL)}`)],
  ["paragraph 2, field", inBody(`<w:r><w:instrText>${ORDER}</w:instrText></w:r>`)],
  ["paragraph 2, description", inBody(`<wp:docPr descr="${ORDER}"/>`)],
  ["paragraph 3", inBody(`<w:txbxContent>${paragraph(ORDER)}</w:txbxContent>`)],
  ["comments", beside("word/comments.xml")],
  ["header", beside("word/header2.xml")],
  ["footnotes", beside("word/footnotes.xml", Buffer.from(`\ufeff<x>${paragraph(ORDER)}</x>`, "utf16le"))],
  ["properties", beside("docProps/core.xml", `<c><dc:title><![CDATA[${ORDER}]]></dc:title></c>`)],
  ["other content, description", beside("word/settings.xml", `<w:docVar w:val="${ORDER}"/>`)],
  ["picture", beside("word/media/image1.png")],
  ["embedded file", beside("word/chunk.html", `<p><b>${HEAD}</b>${TAIL}</p>`)],
  ["embedded file, slide 2", beside("word/embeddings/a.pptx", pptxOf(drawn))],
  [
    "sheet 1, cell B7",
    xlsxOf('<row><c r="B7" t="s"><v>1</v></c></row>', strings("<t/>", `<r><t>${HEAD}</t></r><r><t>${TAIL}</t></r>`)),
  ],
  ["sheet 1, cell A1", xlsxOf(`<row><c r="A1" t="inlineStr"><is><t>_x0049_${ORDER.slice(1)}</t></is></c></row>`)],
  ["sheet 1, cell C2", xlsxOf(`<row><c r="C2"><f>IF(1,"${ORDER}")</f><v>0</v></c></row>`)],
  ["sheet 1", xlsxOf(`<headerFooter><oddHeader>${ORDER}</oddHeader></headerFooter>`)],
  ["sheet 1, description", xlsxOf(`<dataValidation prompt="${ORDER}"/>`)],
  [
    "sheet 1, comments, cell D4",
    xlsxOf("", { "xl/comments1.xml": `<comment ref="D4"><text><t>${ORDER}</t></text></comment>` }),
  ],
  ["text that no cell shows", xlsxOf("", strings(`<t>${ORDER}</t>`))],
  ["sheet 1, cell A1", xlsxOf(`<c r="A1" t="s"><v>${ORDER}</v></c>`)],
  ["sheet 1", xlsxOf(`<!-- ${ORDER} -->`)],
  ["slide 2", pptxOf(`<!-- ${ORDER} -->`)],
  ["slide 2", pptxOf(drawn)],
  ["slide 2, description", pptxOf(`<p:cNvPr descr="${ORDER}"/>`)],
  ["slide 2, notes", pptxOf("", { "ppt/notesSlides/notesSlide1.xml": drawn })],
])("an order is read whole, and placed in: %s (%#)", async (place, file) => {
  const { placeOf, unreadable } = await readHere(file);
  expect([placeOf(ORDER), unreadable]).toEqual([place, undefined]);
});

// Stored cuts are offsets into this text, so it must not change with the libraries.
test("a sheet keeps its rows, columns and dates, in the same layout in every release", async () => {
  const formats =
    '<numFmt numFmtId="164" formatCode="d/m/yy h:mm"/><numFmt numFmtId="165" formatCode="0&quot; days&quot;"/>';
  const styles = `<s>${formats}<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></s>`;
  const first = '<row><c r="A1" t="s"><v>0</v></c><c r="C1" s="1"><v>45352</v></c></row>';
  const second = '<row><c r="A2"/><c r="B2" s="2"><v>45352.75</v></c><c r="C2" s="3"><f>A1+1</f><v>12.5</v></c></row>';
  const { text } = await readHere(xlsxOf(first + second, { ...strings("<t>R&amp;D</t>"), "xl/styles.xml": styles }));
  expect(text).toBe("Sales\n\nR&D\t\t2024-03-01\n\t2024-03-01T18:00:00\t12.5");
});

function claiming(size: number) {
  const file = docxOf(paragraph("a".repeat(5000)));
  file.writeUInt32LE(size, file.lastIndexOf("PK\x01\x02") + 24);
  return file;
}
const nested = (depth: number): Buffer => docxOf(BODY, depth ? { "word/embeddings/a.docx": nested(depth - 1) } : {});
const many = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`p${index}`, ""]));
const repeated = xlsxOf('<c t="s"><v>0</v></c>'.repeat(500), strings(`<t>${"word ".repeat(2000)}</t>`));

test.each([
  ["an encrypted Office file", Buffer.concat([COMPOUND, Buffer.from("EncryptedPackage", "utf16le")])],
  ["an old binary Office format", COMPOUND],
  ["or a macro (embedded file)", beside("word/embeddings/oleObject1.bin", COMPOUND)],
  ["not a Word, Excel or PowerPoint file", Buffer.from(zipSync({ "a.txt": Buffer.from(ORDER) }))],
  ["a broken Office file", docxOf(BODY).subarray(0, 150)],
  ["images in place of text", docxOf("", { "word/media/image1.png": PNG })],
  ["XML entities", beside("word/header1.xml", '<!DOCTYPE x [<!ENTITY a "b">]><x>&a;</x>')],
  ["an encoding that it does not name", officeOf({ "word/document.xml": Buffer.from("<t>é</t>", "latin1") })],
  ["a damaged part", claiming(100)],
  ["too_large: a file that unpacks to over 128 MB", claiming(2 ** 30)],
  ["too_large: a file of over 10000 parts", officeOf(many)],
  ["too_large: files inside files", nested(9)],
  ["too_large: the text of an Office file past", repeated],
])("what was not read is named: %s", async (cause, file) => {
  expect((await readHere(file)).unreadable).toContain(cause);
});

test("pictures beside text, and files nested within the limit, leave nothing unread", async () => {
  expect((await readHere(beside("word/media/image1.png", PNG))).unreadable).toBeUndefined();
  expect((await readHere(nested(8))).unreadable).toBeUndefined();
});

test("a damaged file is read or reported, and never passes without its text", async () => {
  const whole = docxOf(paragraph(ORDER));
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), async (at, change) => {
      const file = Buffer.from(whole);
      file[at] ^= change;
      const { text, unreadable } = await readHere(file, "a.docx");
      expect(unreadable !== undefined || text.includes(ORDER)).toBe(true);
    }),
    { seed: 14, numRuns: 100 },
  );
});
