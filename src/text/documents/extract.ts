import { charsetOf, decodeAs, plainText, UNDECODABLE } from "./decode.js";
import { htmlText } from "./html.js";
import { type Kind, kindsOf, type Label } from "./kinds.js";
import { readMail } from "./mail.js";
import { Allowance, type Nesting, PastLimit } from "./nesting.js";
import { readOffice } from "./office/index.js";
import { readPdf } from "./pdf/extract.js";
import { type Extracted, MAX_DEPTH, unread } from "./reading.js";
import { Transcript } from "./transcript.js";

const ENCRYPTED_STREAM = Buffer.from("EncryptedPackage", "utf16le");

const READERS: Record<Kind, (bytes: Buffer, nesting: Nesting) => Promise<Extracted> | Extracted> = {
  pdf: (bytes) => readPdf(new Uint8Array(bytes)),
  office: readOffice,
  mail: readMail,
  compound: (bytes) =>
    unread(
      bytes.includes(ENCRYPTED_STREAM)
        ? "an encrypted Office file"
        : "an old binary Office format, such as .doc, .xls, .ppt or .msg, or a macro",
    ),
  rtf: (bytes) => ({ text: bytes.toString(), sections: [{ start: 0 }], unreadable: "the escapes of an RTF file" }),
};

function addText(transcript: Transcript, bytes: Buffer, { name = "", mediaType = "" }: Label): void {
  const named = plainText(bytes, charsetOf(mediaType));
  // Labels are often wrong, and a false one must not turn words that a model can read into others.
  const asSaved = plainText(bytes);
  const text = named ?? asSaved ?? (/^text\//.test(mediaType) ? bytes.toString().replaceAll("\0", "") : "");
  const isHtml = /^text\/html/.test(mediaType) || /\.x?html?$/i.test(name);
  for (const each of new Set([text, asSaved ?? text])) transcript.add(isHtml ? htmlText(each) : each);
  const isLabelKnown = decodeAs(Buffer.of(), charsetOf(mediaType) ?? "utf-8") !== undefined;
  if (!isLabelKnown) transcript.gaps.add("text in an unsupported charset");
  else if ((named ?? asSaved) === undefined)
    transcript.gaps.add(charsetOf(mediaType) ? "text that is not valid in the charset that it names" : UNDECODABLE);
}

async function readAs(kinds: readonly Kind[], bytes: Buffer, allowance: Allowance, depth: number): Promise<Extracted> {
  if (depth > MAX_DEPTH) throw new PastLimit(`too_large: files inside files, over ${MAX_DEPTH} deep`);
  const read: Nesting["read"] = async (inner, label) => {
    const transcript = new Transcript("a file");
    const innerKinds = kindsOf(inner, label);
    if (innerKinds.length > 0) transcript.include(await readAs(innerKinds, inner, allowance, depth + 1));
    // Text that only poses as another format is still text.
    const poses = innerKinds.some((kind) => kind !== "mail" && kind !== "rtf") && plainText(inner) !== undefined;
    if (innerKinds.length === 0 || poses) addText(transcript, inner, label);
    return transcript.reading();
  };
  const readings: Extracted[] = [];
  for (const kind of kinds) readings.push(await READERS[kind](bytes, { allowance, read }));
  if (readings.length === 1) return readings[0] as Extracted;
  const transcript = new Transcript("a file");
  for (const reading of readings) transcript.include(reading);
  return transcript.reading();
}

/** Not safe for a hostile file outside a process of its own. Never rejects. */
export async function extract(bytes: Buffer, kinds: readonly Kind[]): Promise<Extracted> {
  try {
    return await readAs(kinds, bytes, new Allowance(), 0);
  } catch (error) {
    return unread(error instanceof PastLimit ? error.message : "a broken file");
  }
}
