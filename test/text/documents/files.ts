import { zipSync } from "fflate";
import { extract } from "../../../src/text/documents/extract.js";
import { kindsOf } from "../../../src/text/documents/kinds.js";

export const PNG = Buffer.from("89504e470d0a1a0a0000", "hex");
export const COMPOUND = Buffer.from("d0cf11e0a1b11ae10000", "hex");

type Parts = Record<string, string | Buffer>;

export function officeOf(parts: Parts) {
  const entries = Object.entries({ "[Content_Types].xml": "<Types/>", ...parts });
  return Buffer.from(zipSync(Object.fromEntries(entries.map(([name, part]) => [name, Buffer.from(part)]))));
}

export const run = (text: string, style = "") => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (text: string) => `<w:p>${run(text)}</w:p>`;
export const links = (...targets: string[]) =>
  `<Relationships>${targets.map((target, index) => `<Relationship Id="r${index}" Target="${target}"/>`).join("")}</Relationships>`;

export const docxOf = (body: string, parts: Parts = {}) =>
  officeOf({ "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`, ...parts });

export const xlsxOf = (sheet: string, parts: Parts = {}) =>
  officeOf({
    "xl/workbook.xml": '<workbook><sheets><sheet name="Sales" state="veryHidden" r:id="r0"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": links("/xl/worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet>${sheet}</worksheet>`,
    "xl/worksheets/_rels/sheet1.xml.rels": links("../comments1.xml"),
    ...parts,
  });

/** The slide named first is shown second. */
export const pptxOf = (slide: string, parts: Parts = {}) =>
  officeOf({
    "ppt/presentation.xml": '<p:sldIdLst><p:sldId id="9" r:id="r1"/><p:sldId id="8" r:id="r0"/></p:sldIdLst>',
    "ppt/_rels/presentation.xml.rels": links("slides/slide1.xml", "slides/slide2.xml"),
    "ppt/slides/slide1.xml": `<p:sld show="0">${slide}</p:sld>`,
    "ppt/slides/slide2.xml": "<p:sld><a:p><a:r><a:t>Agenda</a:t></a:r></a:p></p:sld>",
    "ppt/slides/_rels/slide1.xml.rels": links("../notesSlides/notesSlide1.xml"),
    ...parts,
  });

const HEADERS = "From: ann@acme.example\r\nSubject: Notes\r\n";

export const mimePart = (type: string, body: string | Buffer, more = "") =>
  `Content-Type: ${type}\r\n${more}Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(body).toString("base64").replace(/.{76}/g, "$&\r\n")}\r\n`;

export function mailOf(...parts: string[]) {
  if (parts.length === 1) return Buffer.from(HEADERS + parts[0], "latin1");
  const body = parts.map((part) => `--cut\r\n${part}\r\n`).join("");
  return Buffer.from(`${HEADERS}Content-Type: multipart/mixed; boundary=cut\r\n\r\n${body}--cut--\r\n`, "latin1");
}

/** In this process, which is quicker than the one that the product starts. */
export async function readHere(bytes: Buffer, name?: string) {
  const reading = await extract(bytes, kindsOf(bytes, { name }));
  const placeOf = (words: string) => {
    const at = reading.text.indexOf(words);
    return at < 0 ? "nowhere" : reading.sections.findLast(({ start }) => start <= at)?.part;
  };
  return { ...reading, placeOf };
}
