import { buffer } from "node:stream/consumers";
import { Splitter, type SplitterChunk } from "@zone-eu/mailsplit";
import libmime from "libmime";
import { decodeText, plainText } from "./decode.js";
import { kindsOf } from "./kinds.js";
import { type Nesting, PastLimit } from "./nesting.js";
import { type Extracted, MAX_PARTS } from "./reading.js";
import { joinParts, Transcript } from "./transcript.js";

type Node = Extract<SplitterChunk, { type: "node" }>;

const ENCODINGS = /^(?:|[78]-?bit|binary|base64|quoted-printable)$/;
const NOT_BASE64 = /[^\w+/=\s]|\w[ \t]+\w/;
const ENCRYPTED = /^(?:multipart\/encrypted|application\/(?:x-)?pkcs7-mime)/;
const PGP_MESSAGE = /^-----BEGIN PGP MESSAGE-----/m;
/** Long runs of base64 that say nothing, and that the scanner would take for secrets or decode. */
const SIGNATURE = /^[^:]*(?:signature|seal):(?=.*;\s*b=)/i;
/** Holds no more than a media type, a charset, a boundary or an encoding. */
const PLUMBING =
  /^(?:mime-version|content-(?:type|transfer-encoding)):\s*[\w./+-]{1,80}(?:;\s*(?:charset|boundary|format|delsp)="?[\w=.+/-]{1,70}"?)*;?$/i;

/** Each part with its body as it was sent, and the text between the parts. */
async function split(mail: Buffer): Promise<{ bodies: Map<Node, Buffer[]>; between: string }> {
  const bodies = new Map<Node, Buffer[]>();
  const between: Buffer[] = [];
  try {
    const splitter = new Splitter({ ignoreEmbedded: true, maxChildNodes: MAX_PARTS });
    splitter.end(mail);
    for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
      if (chunk.type === "node") bodies.set(chunk, []);
      else ((chunk.type === "body" && bodies.get(chunk.node)) || between).push(chunk.value);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EMAXLEN") throw error;
    throw new PastLimit(`too_large: a mail with over ${MAX_PARTS} parts or 1 MB of headers`);
  }
  const boundaries = new Set([...bodies.keys()].flatMap(({ _boundary: mark }) => [`--${mark}`, `--${mark}--`]));
  const lines = String(Buffer.concat(between)).split(/\r?\n/);
  return { bodies, between: lines.filter((line) => !boundaries.has(line.trimEnd())).join("\n") };
}

function addHeaders(transcript: Transcript, node: Node, part: string | undefined): void {
  const raw = node.getHeaders();
  const text = decodeText(raw) ?? decodeText(raw, node.charset || undefined);
  if (text === undefined) transcript.gaps.add("a mail's header in an encoding that it does not name");
  const fields = (text ?? String(raw)).split(/\r?\n(?![ \t])/).map((field) => field.replace(/\r?\n/g, ""));
  const lines = fields
    .filter((field) => !PLUMBING.test(field))
    .map((field) => (SIGNATURE.test(field) ? field.replace(/(?<=;\s*bh?=)(?:\s*[\w+/=]{40,})+/g, "") : field));
  transcript.add(libmime.decodeWords(lines.join("\n")), { part: joinParts(part, "headers") });
  // Its own encoding of long or foreign names is not that of other headers.
  if (node.filename && !text?.includes(node.filename)) transcript.add(node.filename, { part: joinParts(part, "name") });
}

async function addBody(
  transcript: Transcript,
  node: Node,
  sent: Buffer,
  part: string,
  nesting: Nesting,
): Promise<void> {
  const [type, encoding] = [node.contentType || "text/plain", node.encoding || ""];
  const decoder = node.getDecoder();
  decoder.end(sent);
  let bytes = await buffer(decoder);
  nesting.allowance.spendOnPart(bytes.length);
  if (!ENCODINGS.test(encoding)) transcript.gaps.add(`an unsupported transfer encoding in a mail (${part})`);
  // A list's footer after the base64, or words that only pose as it.
  if (encoding === "base64" && NOT_BASE64.test(String(sent))) {
    transcript.add(String(sent), { part });
    transcript.gaps.add(`damaged base64 in a mail (${part})`);
  }
  const label = { name: node.filename || "", mediaType: node.charset ? `${type}; charset=${node.charset}` : type };
  const isDecoration = /^application\/(?:x-)?pkcs7-signature/.test(type) || (/^image\//.test(type) && isInline(node));
  if (isDecoration && kindsOf(bytes, label).length === 0 && plainText(bytes) === undefined) return;
  if (node.flowed) bytes = Buffer.from(libmime.decodeFlowed(bytes.toString("latin1"), node.delSp), "latin1");
  const reading = await nesting.read(bytes, label);
  if (PGP_MESSAGE.test(reading.text)) transcript.gaps.add("an encrypted mail");
  transcript.include(reading, part);
}

/** A logo or a picture that the HTML shows, which goes unread like a picture on a page of text. */
function isInline({ disposition, headers }: Node): boolean {
  return disposition !== "attachment" && headers !== false && headers.hasHeader("content-id");
}

async function readMessage(mail: Buffer, nesting: Nesting): Promise<Extracted> {
  const transcript = new Transcript("a mail");
  const { bodies, between } = await split(mail);
  let attachments = 0;
  for (const [node, chunks] of bodies) {
    const type = node.contentType || "text/plain";
    const isBody = /^text\/(?:plain|html)$/.test(type) && node.disposition !== "attachment" && !node.filename;
    const body = type === "text/html" ? "HTML body" : "body";
    const part = isBody || node.multipart ? body : `attachment ${++attachments}`;
    addHeaders(transcript, node, node.root || node.multipart ? undefined : part);
    if (ENCRYPTED.test(type)) transcript.gaps.add("an encrypted mail");
    if (!node.multipart) await addBody(transcript, node, Buffer.concat(chunks), part, nesting);
  }
  transcript.add(between, { part: "between the parts" });
  // Nothing began at the boundary that was announced, so another reader may split it otherwise.
  const parents = new Set([...bodies.keys()].map(({ parentNode }) => parentNode));
  if ([...bodies.keys()].some((node) => node.multipart && !parents.has(node))) transcript.gaps.add("a broken mail");
  const reading = transcript.reading();
  const hasBody = reading.sections.some(({ part }) => !part?.endsWith("headers"));
  if (!hasBody && attachments > 0 && !reading.unreadable) transcript.gaps.add("images in place of text in a mail");
  return transcript.reading();
}

/** One message, or a mailbox of them. */
export async function readMail(bytes: Buffer, nesting: Nesting): Promise<Extracted> {
  // An editor may have saved it anew, with a byte-order mark or other line ends.
  const saved = Buffer.from(decodeText(bytes) ?? bytes).toString("latin1");
  const mail = (saved.includes("\n") ? saved : saved.replaceAll("\r", "\n")).trimStart();
  const messages = mail.startsWith("From ") ? mail.split(/(?<=\n\r?\n)(?=From .*\r?\n[\w-]+:)/) : [mail];
  const transcript = new Transcript("a mail");
  for (const [index, message] of messages.entries()) {
    const reading = await readMessage(Buffer.from(message, "latin1"), nesting);
    transcript.include(reading, messages.length > 1 ? `message ${index + 1}` : undefined);
  }
  return transcript.reading();
}
