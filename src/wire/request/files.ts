import { isUtf8 } from "node:buffer";
import type { FileStep } from "../../core/file-step.js";
import { type JsonObject, type Path, textOf } from "../../core/json.js";
import { charsetOf, plainText, UNDECODABLE } from "../../text/documents/decode.js";
import { digestOf, readDocument } from "../../text/documents/index.js";
import { kindsOf, type Label } from "../../text/documents/kinds.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import { objectOf, stringOf } from "../document.js";
import { type Located, type Role, unreadable } from "./located.js";

/** An Anthropic document stays one when it is cut, so that it keeps its title and can be cited. */
export function documentFile(role: Role, block: JsonObject, path: Path): Located {
  const unread = unreadable(role, "document file", block, path);
  const source = objectOf(block.source);
  if (source.type !== "base64" || typeof source.data !== "string") return unread;
  return {
    ...unread,
    file: { base64: source.data, mediaType: stringOf(source.media_type) },
    rewrite: (content) =>
      content === REDACTION_MARKER
        ? (unread.rewrite?.(content) ?? [])
        : [{ path: [...path, "source"], value: { type: "text", media_type: "text/plain", data: textOf(content) } }],
  };
}

/** OpenAI's file, in a part of Chat or Responses. With an id or a URL too, the provider may read that one instead. */
export function withFileData(unread: Located, fields: JsonObject): Located {
  const data = stringOf(fields.file_data);
  if (!data || fields.file_id || fields.file_url) return unread;
  const [prefix = "", mediaType] = /^data:([^,]{0,512}),/i.exec(data) ?? [];
  if (mediaType !== undefined && !/;\s*base64$/i.test(mediaType)) return unread;
  return { ...unread, file: { base64: data.slice(prefix.length), mediaType, name: stringOf(fields.filename) } };
}

/** A text file in base64, which stays one when it is cut. Nothing when it is not UTF-8, or needs more decoding. */
export function encodedText(role: Role, base64: string, path: Path): Located | undefined {
  const bytes = bytesOf(base64);
  if (!bytes || !isUtf8(bytes) || bytes.includes(0) || kindsOf(bytes).length > 0) return undefined;
  const rewrite: Located["rewrite"] = (content) => [{ path, value: Buffer.from(textOf(content)).toString("base64") }];
  return { step: { ...role, content: bytes.toString() }, path, rewrite };
}

/** Nothing when text follows the padding, since decoders disagree on whether to go on after it. */
function bytesOf(base64: string): Buffer | undefined {
  return /=\s*[^=\s]/.test(base64) ? undefined : Buffer.from(base64, "base64");
}

/** Nothing for a file that neither is text nor claims to be, such as a picture. */
export async function textIn(
  bytes: Buffer,
  label: Label,
): Promise<{ text: string; unreadable?: string; digest: string } | undefined> {
  const kinds = kindsOf(bytes, label);
  if (kinds.length > 0) return readDocument(bytes, kinds);
  // A false charset must not hide words that are there to be read as UTF-8.
  const texts = [plainText(bytes, charsetOf(label.mediaType)), plainText(bytes)].filter((text) => text !== undefined);
  if (texts.length > 0) return { text: [...new Set(texts)].join("\n\n"), digest: digestOf(bytes) };
  return /^text\//i.test(label.mediaType ?? "")
    ? { text: "", unreadable: UNDECODABLE, digest: digestOf(bytes) }
    : undefined;
}

async function readFile(located: Located): Promise<void> {
  const { step, file } = located;
  if (!file || !step.unreadable || step.kind === "output") return;
  const bytes = bytesOf(file.base64);
  const found = bytes?.length ? await textIn(bytes, file) : undefined;
  if (!found) return;
  const { text, unreadable, digest } = found;
  const read: FileStep = {
    ...step,
    // The model is told the file's name.
    content: [file.name, text].filter(Boolean).join("\n\n"),
    unreadable,
    file: { digest: `${digest} ${file.name ?? ""}` },
  };
  located.step = read;
}

/** Gives each step that stands for a file that file's text. */
export async function readFiles(steps: readonly Located[]): Promise<void> {
  await Promise.all(steps.filter(({ file }) => file).map(readFile));
}
