import type { FileStep } from "../core/file-step.js";
import { type JsonObject, type Path, textOf } from "../core/json.js";
import { isPdf, readPdf } from "../text/pdf/index.js";
import { REDACTION_MARKER } from "../text/redact.js";
import { objectOf, stringOf } from "./document.js";
import { type Located, type Role, unreadable } from "./located.js";

/** An Anthropic document stays one when it is cut, so that it keeps its title and can be cited. */
export function documentFile(role: Role, block: JsonObject, path: Path): Located {
  const unread = unreadable(role, "document file", block, path);
  const source = objectOf(block.source);
  if (source.type !== "base64" || typeof source.data !== "string") return unread;
  return {
    ...unread,
    file: { base64: source.data, claimsPdf: source.media_type === "application/pdf" },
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
  const prefix = /^data:[^,]{0,512},/i.exec(data)?.[0] ?? "";
  const claimsPdf = /^data:application\/pdf/i.test(prefix);
  return { ...unread, file: { base64: data.slice(prefix.length), claimsPdf, name: stringOf(fields.filename) } };
}

async function readFile(located: Located): Promise<void> {
  const { step, file } = located;
  if (!file || !step.unreadable || step.kind === "output") return;
  // Decoders disagree on whether to go on after padding.
  if (/=\s*[^=\s]/.test(file.base64)) return;
  const bytes = Buffer.from(file.base64, "base64");
  if (!file.claimsPdf && !isPdf(bytes)) return;
  const { text, unreadable, digest } = await readPdf(bytes);
  const read: FileStep = {
    ...step,
    // The model is told the file's name.
    content: [file.name, text].filter(Boolean).join("\n\n"),
    unreadable,
    file: { digest: `${digest} ${file.name ?? ""}` },
  };
  located.step = read;
}

/** Gives each step that stands for a PDF that PDF's text. */
export async function readFiles(steps: readonly Located[]): Promise<void> {
  await Promise.all(steps.filter(({ file }) => file).map(readFile));
}
