import { isUtf8 } from "node:buffer";
import { InputError } from "../core/errors.js";
import { isPdf, type PdfReading, readPdf } from "../text/pdf/index.js";
import { decode, readBytes } from "./input.js";

/** Nobody is waiting on a request, and a result should not depend on how busy the machine is. */
const PATIENCE = { waitMs: 60 * 60 * 1000, readMs: 120_000 };

/** A file as a model would be given it. Only a PDF has `sections`. */
export async function readDocument(file: string): Promise<Partial<PdfReading> & { text: string }> {
  const bytes = await readBytes(file);
  if (!isPdf(bytes)) return { text: decode(bytes) };
  const [isText, isNamedPdf] = [isUtf8(bytes), /\.pdf(\.gz)?$/i.test(file)];
  if (isText && !isNamedPdf && bytes.indexOf("%PDF-") > 0) return { text: decode(bytes) };
  const pdf = await readPdf(bytes, PATIENCE);
  // An agent may well open this one as text, and a header must not hide the rest from the scan.
  if (isText && (!isNamedPdf || pdf.text === "")) {
    const sections = [...pdf.sections, { start: pdf.text.length }];
    return { ...pdf, text: `${pdf.text}\n\n${decode(bytes)}`, sections };
  }
  if (pdf.text === "" && pdf.unreadable) throw new InputError(`not readable: ${pdf.unreadable}`);
  return pdf;
}
