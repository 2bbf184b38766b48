import { extname } from "node:path";
import { decodeText } from "./decode.js";

/** A format whose text is not its bytes. `compound` is the container of the old and of the encrypted Office files. */
export type Kind = "pdf" | "office" | "compound" | "mail" | "rtf";

/** What a file is said to be, which is how its receiver may open it. */
export interface Label {
  readonly name?: string;
  readonly mediaType?: string;
}

/** Readers accept a header this far into the file. */
const PDF_WINDOW = 1024;
const MAIL_WINDOW = 2 ** 16;
const ZIP = Buffer.from("PK\x03\x04");
const COMPOUND = Buffer.from("d0cf11e0a1b11ae1", "hex");
const RTF = Buffer.from("{\\rtf");

const HEADER_BLOCK = /^(?:From .*\n)?[\w-]+:.*(?:\n(?:[ \t].*|[\w.-]+:.*))*/;
const MAIL_FIELD = /^(?:from|to|subject|received|mime-version):/im;
const MIME_FIELD = /^content-(?:type|transfer-encoding):|=\?[\w-]+\?[bq]\?/im;

export const nounOf = (kinds: readonly Kind[]): string => (kinds.includes("pdf") ? "a PDF" : "a file");

function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, PDF_WINDOW).includes("%PDF-");
}

const startsWith = (bytes: Buffer, magic: Buffer): boolean => bytes.subarray(0, magic.length).equals(magic);

/** Without MIME's fields there is nothing to decode, and a mail is plain text. */
function isMail(bytes: Buffer): boolean {
  const head = bytes.subarray(0, MAIL_WINDOW);
  const text = (decodeText(head) ?? head.toString()).trimStart().replace(/\r\n?/g, "\n");
  const fields = HEADER_BLOCK.exec(text)?.[0] ?? "";
  return MAIL_FIELD.test(fields) && MIME_FIELD.test(fields);
}

/** Every way in which a file may be opened, by its bytes and by its label: one file can be valid in two formats. */
export function kindsOf(bytes: Buffer, { name = "", mediaType = "" }: Label = {}): Kind[] {
  if (startsWith(bytes, COMPOUND)) return isPdf(bytes) ? ["pdf", "compound"] : ["compound"];
  const extension = extname(name).toLowerCase();
  const isNamedOffice = /^\.(?:do[ct]|xl[st]|p(?:pt|ps|ot))[xm]$/.test(extension) || /openxmlformats/i.test(mediaType);
  const found: Record<Exclude<Kind, "compound">, boolean> = {
    pdf: isPdf(bytes) || /^application\/pdf/i.test(mediaType),
    office: startsWith(bytes, ZIP) || isNamedOffice,
    mail: /^\.(?:eml|mbox|mht(?:ml)?)$/.test(extension) || /^message\/rfc822/i.test(mediaType) || isMail(bytes),
    rtf: startsWith(bytes, RTF),
  };
  return (Object.keys(found) as (keyof typeof found)[]).filter((kind) => found[kind]);
}
