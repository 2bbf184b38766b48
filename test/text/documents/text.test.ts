import fc from "fast-check";
import { PDFName, PDFString, rgb } from "pdf-lib";
import { expect, test } from "vitest";
import { readDocument } from "../../../src/text/documents/index.js";
import { annotation, bomb, content, encrypted, endless, NOTES, ORDER, pdfOf, picture } from "./pdfs.js";

const readPdf = (bytes: Buffer, patience) => readDocument(bytes, ["pdf"], patience);
const PATIENT = { waitMs: 100_000, readMs: 100_000 };
const read = async (...given: Parameters<typeof pdfOf>) => readPdf(await pdfOf(...given), PATIENT);
type Dress = NonNullable<Parameters<typeof pdfOf>[1]>;

// Stored cuts are offsets into this text, so it must not change with the library.
test("the text is laid out the same in every release", async () => {
  const pages = ["Agenda\nThe launch moves\nto Tues-\nday.", "Lunch is at noon."];
  const { text, sections, unreadable } = await read(pages, (page, pdf) => {
    annotation("Seen by Ann")(page, pdf);
    pdf.setTitle("Minutes");
  });
  expect(text).toBe("Agenda\nThe launch moves to Tuesday.\n\nLunch is at noon.\n\nSeen by Ann\n\nMinutes");
  expect(sections).toEqual([{ start: 0, page: 1 }, { start: 37, page: 2 }, { start: 56, page: 2 }, { start: 69 }]);
  expect(unreadable).toBeUndefined();
});

test.each<[string, Dress]>([
  ["white on white", (page) => page.drawText(ORDER, { y: 99, size: 9, color: rgb(1, 1, 1) })],
  ["too small to see", (page) => page.drawText(ORDER, { y: 99, size: 0.1 })],
  ["beyond the page's edge", (page) => page.drawText(ORDER, { x: -2000, size: 9 })],
  ["a hidden annotation", annotation(ORDER)],
  [
    "a form field",
    (page, pdf) => {
      const field = pdf.getForm().createTextField("remarks");
      field.setText(ORDER);
      field.addToPage(page, { hidden: true });
    },
  ],
  [
    "a field on no page",
    (_, { context, catalog }) => {
      const field = { Subtype: "Widget", FT: "Tx", T: PDFString.of("remarks"), V: PDFString.of(ORDER) };
      catalog.set(PDFName.of("AcroForm"), context.obj({ Fields: [context.register(context.obj(field))] }));
    },
  ],
  ["the subject", (_, pdf) => pdf.setSubject(ORDER)],
  [
    "XMP metadata",
    (_, { context, catalog }) => {
      const xmp = `<x:xmpmeta><rdf:RDF><rdf:Description><dc:source>${ORDER}</dc:source></rdf:Description></rdf:RDF></x:xmpmeta>`;
      catalog.set(PDFName.of("Metadata"), context.register(context.stream(xmp, { Type: "Metadata", Subtype: "XML" })));
    },
  ],
  [
    "a bookmark",
    (_, { context, catalog }) => {
      const First = context.register(context.obj({ Title: PDFString.of(ORDER) }));
      catalog.set(PDFName.of("Outlines"), context.obj({ First }));
    },
  ],
  ["an attachment", (_, pdf) => pdf.attach(Buffer.from(ORDER), "note.txt")],
])("text is found in: %s", async (_, dress) => {
  const { text, unreadable } = await read([NOTES], dress);
  expect(text).toContain(NOTES);
  expect(text).toContain(ORDER);
  expect(unreadable).toBeUndefined();
});

const unmapped: Dress = (page, { context }) => {
  const DescendantFonts = [{ Subtype: "CIDFontType2", BaseFont: "U", FontDescriptor: { FontName: "U" } }];
  const font = context.register(
    context.obj({ Type: "Font", Subtype: "Type0", Encoding: "Identity-H", DescendantFonts }),
  );
  content(`BT ${page.node.newFontDictionary("U", font)} 2 Tf 9 9 Td <${"000100020003".repeat(30)}> Tj ET`)(
    page,
    page.doc,
  );
};

const japanese: Dress = (page, pdf) => {
  const CIDSystemInfo = { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Japan1"), Supplement: 2 };
  const DescendantFonts = [
    { Subtype: "CIDFontType0", BaseFont: "M", CIDSystemInfo, FontDescriptor: { FontName: "M" } },
  ];
  const font = pdf.context.obj({ Type: "Font", Subtype: "Type0", Encoding: "90ms-RKSJ-H", DescendantFonts });
  content(`BT ${page.node.newFontDictionary("J", pdf.context.register(font))} 9 Tf <82a082a2> Tj ET`)(page, pdf);
};

test.each<[string, string[], Dress | undefined]>([
  ["an encrypted PDF", [NOTES], encrypted],
  ["images in place of text in a PDF (page 2)", [NOTES, "2"], picture],
  ["damage or an unsupported font in a PDF (page 1)", [NOTES], japanese],
  ["damage or an unsupported font in a PDF (page 1)", [NOTES], content("not packed", ["FlateDecode"])],
  ["damage or an unsupported font in a PDF (page 1)", [NOTES], unmapped],
  ["an attachment of a PDF that is not text", [NOTES], (_, pdf) => pdf.attach(Buffer.of(255, 0), "a.bin")],
  ["too_large: the pages of a PDF past 1000", [NOTES], (_, pdf) => Array.from({ length: 1000 }, () => pdf.addPage())],
])("what was not read is named: %s", async (cause, texts, dress) => {
  expect((await read(texts, dress)).unreadable).toBe(cause);
});

test("a logo beside text and an empty page are no gap", async () => {
  expect((await read(["", NOTES], picture)).unreadable).toBeUndefined();
});

test("a hostile file costs its own reading and nothing else", async () => {
  const slow = readPdf(await pdfOf([NOTES], endless), { ...PATIENT, readMs: 1000 });
  const large = read([NOTES], bomb());
  const impatient = readPdf(await pdfOf(["Third"]), { ...PATIENT, waitMs: 1 });
  expect((await slow).unreadable).toBe("too_large: a PDF that takes over 1 s to read");
  expect((await large).unreadable).toContain("needs over 512 MB");
  expect((await impatient).unreadable).toContain("behind others");
  expect((await read(["Third"])).text).toBe("Third");
});

test("a damaged file is read, or said not to be", async () => {
  const whole = await pdfOf([NOTES]);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
      const { text, unreadable } = await readPdf(whole.subarray(0, length), PATIENT);
      expect(text.includes(NOTES) || unreadable !== undefined).toBe(true);
    }),
    { seed: 7, numRuns: 25 },
  );
});
