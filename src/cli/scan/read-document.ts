import { InputError } from "../../core/errors.js";
import { decodeText, UNDECODABLE } from "../../text/documents/decode.js";
import { readDocument } from "../../text/documents/index.js";
import { kindsOf } from "../../text/documents/kinds.js";
import type { Extracted } from "../../text/documents/reading.js";
import { readBytes } from "../input/read.js";

/** Nobody is waiting on a request, and a result should not depend on how busy the machine is. */
const PATIENCE = { waitMs: 60 * 60 * 1000, readMs: 120_000 };

/** A file as a model would be given it. Plain text has no `sections`. */
export async function readFile(file: string): Promise<Partial<Extracted> & { text: string }> {
  const bytes = await readBytes(file);
  const name = file.replace(/\.gz$/i, "");
  const [text, isNamedPdf] = [decodeText(bytes), /\.pdf$/i.test(name)];
  const mentionsPdf = text !== undefined && !isNamedPdf && bytes.indexOf("%PDF-") > 0;
  const kinds = kindsOf(bytes, { name }).filter((kind) => kind !== "pdf" || !mentionsPdf);
  if (kinds.length === 0) {
    if (text === undefined) throw new InputError(`not readable: ${UNDECODABLE}; if it is text, save it as UTF-8`);
    return { text };
  }
  const reading = await readDocument(bytes, kinds, PATIENCE);
  // An agent may well open this one as text, and a header or a name must not hide the rest from the scan.
  if (text && (reading.text === "" || (kinds.includes("pdf") && !isNamedPdf))) {
    const sections = [...reading.sections, { start: reading.text.length }];
    return { ...reading, text: `${reading.text}\n\n${text}`, sections };
  }
  if (reading.text === "" && reading.unreadable) throw new InputError(`not readable: ${reading.unreadable}`);
  return reading;
}
