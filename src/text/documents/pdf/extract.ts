import { isUtf8 } from "node:buffer";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { type Extracted, MAX_PAGES, unread } from "../reading.js";
import { Transcript } from "../transcript.js";
import { lettersIn, type Pdf, readPage, stringsAt } from "./page.js";

/** PDF.js goes on past what it cannot read, and says so only in its warnings. */
const PICTURE = /Image exceeded maximum allowed size/;
const LOSS =
  /ignoring errors|loadFont - |is not available|Invalid stream|Unsupported filter|getContentStream|_parsedAnnotations/i;

/** A page with a picture and fewer letters than this is a scan, perhaps with a stamp or a number. */
const FEW_LETTERS = 40;
/** More than the rules and frames of an empty page. */
const MANY_SHAPES = 20;

const FIELD_KEYS = new Set(["name", "value", "defaultValue"]);
const OUTLINE_KEYS = new Set(["title", "unsafeUrl"]);
const PROPERTIES = ["Title", "Author", "Subject", "Keywords", "Creator", "Producer"];

/** Where the console must write, for this to see what PDF.js left out. */
export const warnings: string[] = [];

/** A font that does not say which letters its glyphs are gives control and private characters. */
function isGarbled(text: string): boolean {
  const unmapped = text.replace(/[^\p{Cc}\p{Co}]+|\s/gu, "").length;
  return unmapped >= FEW_LETTERS && unmapped > lettersIn(text) / 2;
}

function pagesNamed(pages: readonly number[]): string {
  const more = pages.length > 5 ? ` and ${pages.length - 5} more` : "";
  return `page${pages.length > 1 ? "s" : ""} ${pages.slice(0, 5).join(", ")}${more}`;
}

async function addPages(pdf: Pdf, transcript: Transcript): Promise<void> {
  const { OPS } = await getResolvedPDFJS();
  const pictures: number[] = [];
  const damaged: number[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
    warnings.length = 0;
    const page = await pdf
      .getPage(number)
      .then((each) => readPage(each, OPS))
      .catch(() => undefined);
    if (!page || isGarbled(page.body) || warnings.some((warning) => LOSS.test(warning))) damaged.push(number);
    if (!page) continue;
    const letters = lettersIn(page.body);
    const hasPicture = warnings.some((warning) => PICTURE.test(warning));
    if (hasPicture ? letters < FEW_LETTERS : letters === 0 && page.shapes > MANY_SHAPES) pictures.push(number);
    transcript.add(page.body, { page: number });
    transcript.addNew(page.extras, { page: number });
  }
  if (pdf.numPages > MAX_PAGES) transcript.gaps.add(`too_large: the pages of a PDF past ${MAX_PAGES}`);
  if (pictures.length > 0) transcript.gaps.add(`images in place of text in a PDF (${pagesNamed(pictures)})`);
  if (damaged.length > 0) transcript.gaps.add(`damage or an unsupported font in a PDF (${pagesNamed(damaged)})`);
}

async function addMetadata(pdf: Pdf, transcript: Transcript): Promise<void> {
  const { info, metadata } = await pdf.getMetadata();
  const { Custom, IsXFAPresent, ...properties } = info as Record<string, unknown>;
  const values = [...PROPERTIES.map((name) => properties[name]), ...Object.entries(Custom ?? {}).flat()];
  for (const [, value] of metadata ?? []) values.push(value);
  transcript.addNew(values.flat().filter((value) => typeof value === "string"));
  if (IsXFAPresent) transcript.gaps.add("an XFA form in a PDF");
}

async function addAttachments(pdf: Pdf, transcript: Transcript): Promise<void> {
  type Attachment = { filename: string; description?: string; content?: Uint8Array };
  const attachments: Record<string, Attachment> = (await pdf.getAttachments()) ?? {};
  for (const { filename, description = "", content = new Uint8Array() } of Object.values(attachments)) {
    const isText = isUtf8(content);
    transcript.addNew([filename, description, isText ? new TextDecoder().decode(content) : ""]);
    if (!isText) transcript.gaps.add("an attachment of a PDF that is not text");
  }
}

export async function readPdf(bytes: Uint8Array): Promise<Extracted> {
  let pdf: Pdf | undefined;
  try {
    // No picture is decoded: each is over this size, and is skipped with a warning.
    pdf = await getDocumentProxy(bytes, { isEvalSupported: false, useSystemFonts: false, maxImageSize: 0 });
    const transcript = new Transcript("a PDF");
    const damaged = (): unknown => transcript.gaps.add("damage in a PDF's form, outline, metadata or attachments");
    await addPages(pdf, transcript);
    await pdf.getFieldObjects().then((fields) => transcript.addNew(stringsAt(fields, FIELD_KEYS)), damaged);
    await pdf.getOutline().then((outline) => transcript.addNew(stringsAt(outline, OUTLINE_KEYS)), damaged);
    await addMetadata(pdf, transcript).catch(damaged);
    await addAttachments(pdf, transcript).catch(damaged);
    return transcript.reading();
  } catch (error) {
    return unread((error as Error).name === "PasswordException" ? "an encrypted PDF" : "a broken PDF");
  } finally {
    await pdf?.destroy();
  }
}
