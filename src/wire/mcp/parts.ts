import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import { isObject, type Json, type JsonObject, type Path, textOf } from "../../core/json.js";
import { kindsOf } from "../../text/documents/kinds.js";
import { listOf, nameOf, objectOf } from "../document.js";
import { textIn } from "../request/files.js";
import type { Edit } from "../splice.js";

/** Fields that only hold the fields that matter. */
const CONTAINERS = new Set(
  "content contents messages resource result error task tasks params annotations _meta".split(" "),
);
/** Fields for the client's program. One that holds more than a plain token is read all the same. */
const PLUMBING = new Set(
  "type mimeType role uri resultType taskId status createdAt lastUpdatedAt cacheScope method mode".split(" "),
);
/** No client shows these to a model, and a change would break them. */
const OPAQUE = new Set(["requestState", "nextCursor", "icons", "io.modelcontextprotocol/serverInfo"]);
const TOKEN = /^[\w./:+@-]{0,100}$/;
const MEDIA = /^(?:image(?!\/svg)|audio|video)\b/i;

interface Part {
  readonly content: Json;
  write(content: Json): Edit[];
}

const at = (path: Path, content: Json): Part => ({ content, write: (value) => [{ path, value }] });

/** What a model would read of a piece of a message, and the way to put a redaction back. */
export class Readable {
  readonly #parts: Part[] = [];
  readonly #unreadable = new Set<string>();

  static async of(value: Json, path: Path): Promise<Readable> {
    const readable = new Readable();
    const mirrored = isObject(value) && mirrorOf(value, path);
    if (mirrored) readable.#parts.push(mirrored.part);
    await readable.#collect(mirrored ? mirrored.rest : value, path, false);
    return readable;
  }

  get isEmpty(): boolean {
    return this.#parts.length + this.#unreadable.size === 0;
  }

  /** A lone text stands bare, as it would behind any other way in. */
  get content(): Json {
    const contents = this.#parts.map(({ content }) => content);
    return contents.length > 1 ? contents : (contents[0] ?? "");
  }

  get unreadable(): string | undefined {
    return [...this.#unreadable].join(", ").slice(0, 500) || undefined;
  }

  edits(redacted: Json): Edit[] {
    const contents = this.#parts.length > 1 ? listOf(redacted) : [redacted];
    return this.#parts.flatMap(({ content, write }, index) =>
      isDeepStrictEqual(content, contents[index]) ? [] : write(contents[index] ?? ""),
    );
  }

  async #collect(value: Json, path: Path, isPlumbing: boolean): Promise<void> {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) await this.#collect(item, [...path, index], isPlumbing);
    } else if (isObject(value) && Object.keys(value).every((key) => TOKEN.test(key))) {
      await this.#collectFields(value, path, isPlumbing);
    } else if (isObject(value) || (typeof value === "string" && !(isPlumbing && TOKEN.test(value)))) {
      this.#parts.push(at(path, value));
    }
  }

  async #collectFields(fields: JsonObject, path: Path, isPlumbing: boolean): Promise<void> {
    const { type } = fields;
    for (const [key, value] of Object.entries(fields)) {
      const here = [...path, key];
      const isForProgram = isPlumbing || key === "_meta" || key === "annotations";
      if (OPAQUE.has(key) || value === "" || value === null) continue;
      if (key === "data" && (type === "image" || type === "audio")) this.#unreadable.add(type);
      else if (key === "blob" && typeof value === "string") await this.#collectBlob(value, fields, path);
      else if (CONTAINERS.has(key) || isPlumbing) await this.#collect(value, here, isForProgram);
      else if (typeof value === "object") this.#parts.push(at(here, value));
      // A link's address is what the model goes by.
      else await this.#collect(value, here, PLUMBING.has(key) && !(key === "uri" && type === "resource_link"));
    }
  }

  async #collectBlob(blob: string, { mimeType, uri }: JsonObject, path: Path): Promise<void> {
    const bytes = Buffer.from(blob, "base64");
    const set = (key: string, value: Json | undefined): Edit => ({ path: [...path, key], value });
    const label = { mediaType: nameOf(mimeType), name: nameOf(uri) };
    const isPlain = kindsOf(bytes, label).length === 0;
    if (isPlain && MEDIA.test(label.mediaType)) return void this.#unreadable.add("binary resource");
    if (isPlain && isUtf8(bytes)) {
      const write = (cut: Json): Edit[] => [set("blob", Buffer.from(textOf(cut)).toString("base64"))];
      return void this.#parts.push({ content: bytes.toString(), write });
    }
    const found = await textIn(bytes, label);
    if (!found) return void this.#unreadable.add("binary resource");
    if (found.unreadable) this.#unreadable.add(found.unreadable);
    const write = (cut: Json): Edit[] => [set("blob", undefined), set("mimeType", "text/plain"), set("text", cut)];
    this.#parts.push({ content: found.text, write });
  }
}

function parsesTo(text: string, value: Json): boolean {
  // Compared as text, because parsing drops the first of two equal keys, and a model reads both.
  const compact = (json: string): string => json.replace(/\s+/g, "");
  try {
    return compact(text) === compact(JSON.stringify(value)) && isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}

/** Most servers give a structured result twice. It is read once, and both copies get the same cut. */
function mirrorOf(result: JsonObject, path: Path): { part: Part; rest: JsonObject } | undefined {
  const { structuredContent: structured, ...others } = result;
  const [first, ...more] = listOf(result.content);
  const { text, ...block } = objectOf(first);
  if (structured === undefined || typeof text !== "string") return undefined;
  const rest = { ...others, content: [block, ...more] };
  const both = (inText: Json, value: Json): Edit[] => [
    { path: [...path, "content", 0, "text"], value: textOf(inText) },
    { path: [...path, "structuredContent"], value },
  ];
  const [[key, only] = [], ...further] = Object.entries(objectOf(structured));
  if (key && TOKEN.test(key) && only === text && further.length === 0)
    return { rest, part: { content: text, write: (cut) => both(cut, { [key]: cut }) } };
  if (!parsesTo(text, structured)) return undefined;
  return { rest, part: { content: structured, write: (cut) => both(JSON.stringify(cut), cut) } };
}
