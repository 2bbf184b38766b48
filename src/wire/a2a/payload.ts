import { isUtf8 } from "node:buffer";
import type { Step } from "../../core/event.js";
import { isObject, type Json, type JsonObject, type Path } from "../../core/json.js";
import { readDocument } from "../../text/documents/index.js";
import { kindsOf } from "../../text/documents/kinds.js";
import { camel, listOf, objectOf, stringOf, without } from "../document.js";

/** A message or an artifact. */
export interface Item {
  readonly path: Path;
  readonly value: JsonObject;
  /** The task or event that holds it. */
  readonly owner: JsonObject;
  readonly context?: string;
}

/** Text outside any item, such as a task's metadata, an error or a field that the protocol does not have. */
export interface Loose {
  readonly path: Path;
  readonly value: Json;
}

export interface Payload {
  readonly items: Item[];
  readonly loose: Loose[];
  context?: string;
}

const CONTAINERS = new Set(
  "params result message request msg task tasks status update history artifact artifacts statusUpdate artifactUpdate configuration".split(
    " ",
  ),
);
const LABELS = new Set(
  "jsonrpc method id kind role state timestamp tenant messageId contextId taskId artifactId referenceTaskIds extensions mediaType mimeType acceptedOutputModes nextPageToken".split(
    " ",
  ),
);

/** By either of its two spellings. */
export function field(object: JsonObject, name: string): Json | undefined {
  return object[name] ?? object[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}

/** An id, a state or a switch: nothing that a model would read as words. */
export function isLabel(key: string, value: Json): boolean {
  if (Array.isArray(value))
    return value.length === 0 ? /^\w{1,32}$/.test(key) : value.every((each) => isLabel(key, each));
  if (typeof value === "string" && value !== "") return LABELS.has(camel(key)) && /^[!-~]{1,128}$/.test(value);
  return /^\w{1,32}$/.test(key) && (!isObject(value) || Object.keys(value).length === 0);
}

/** The REST form of 0.3 calls a message's parts `content`. */
export function partsKeyOf(item: JsonObject): "parts" | "content" | undefined {
  return Array.isArray(item.parts) ? "parts" : Array.isArray(item.content) ? "content" : undefined;
}

/** Sorts all of a request, an answer or an event into items, labels and the rest, so that no text is passed over. */
export function payloadOf(body: JsonObject): Payload {
  const payload: Payload = { items: [], loose: [] };
  const visit = (value: Json, path: Path, owner: JsonObject, outer?: string): void => {
    if (Array.isArray(value)) {
      for (const [index, child] of value.entries()) visit(child, [...path, index], owner, outer);
      return;
    }
    if (!isObject(value)) return void payload.loose.push({ path, value });
    const context = outer ?? stringOf(field(value, "contextId"));
    payload.context ??= context;
    if (partsKeyOf(value)) return void payload.items.push({ path, value, owner, context });
    for (const [key, child] of Object.entries(value)) {
      if (isLabel(key, child)) continue;
      if (CONTAINERS.has(camel(key))) visit(child, [...path, key], value, context);
      else payload.loose.push({ path: [...path, key], value: child });
    }
  };
  visit(body, [], {});
  return payload;
}

const BYTES_KEYS = ["raw", "bytes", "fileWithBytes"];
const BASE64 = /^[\w+/\r\n-]*={0,2}$/;
const LINK_KEYS = ["url", "uri", "fileWithUri"];

/** Gathers what one item says, from one piece or from the chunks of an artifact. */
class Reading {
  readonly texts: string[] = [];
  readonly files: Buffer[] = [];
  readonly fields = new Map<string, JsonObject>();
  unreadable?: string;

  addItem(item: JsonObject): void {
    const key = partsKeyOf(item) ?? "parts";
    for (const part of listOf(item[key])) this.addPart(isObject(part) ? part : { data: part });
    // The tag is Taintline's own, and is taken off whatever arrives with one.
    const metadata = isObject(item.metadata) ? without(item.metadata, "taintline") : (item.metadata ?? null);
    for (const [name, value] of Object.entries({ ...without(item, key), metadata })) this.addField(name, value);
  }

  private addPart(part: JsonObject): void {
    for (const [key, value] of Object.entries(part)) {
      if (key === "text" && typeof value === "string") this.texts.push(value);
      else if (key === "file" && isObject(value)) this.addPart(value);
      else if (BYTES_KEYS.includes(camel(key)) && typeof value === "string" && BASE64.test(value.trimEnd()))
        this.files.push(Buffer.from(value, "base64"));
      else this.addField(key, value);
      if (LINK_KEYS.includes(camel(key)) && value) this.unreadable = "a file given by its URL";
    }
  }

  private addField(key: string, value: Json): void {
    if (!isLabel(key, value)) this.fields.set(JSON.stringify([key, value]), { [key]: value });
  }
}

/** A reader may put pieces together with or without a gap, and text may be split to hide from either way. */
function joinings(pieces: readonly string[]): string[] {
  const isTight = (piece: string, index: number): boolean =>
    /^\S/.test(piece) && /\S/.test(pieces[index - 1]?.at(-1) ?? "");
  const filled = pieces.length > 0 ? [pieces.join("")] : [];
  return pieces.some(isTight) ? [...filled, pieces.join(" ")] : filled;
}

/** A header may stand a little way into a PDF, but text that mentions one is still text. */
const isDocument = (file: Buffer): boolean =>
  kindsOf(file).some((kind) => kind !== "pdf" || file.indexOf("%PDF-") === 0 || !isUtf8(file));

/** One file to a chunk, with a header in the first alone, is one document that came in pieces. */
function isChunked(files: readonly Buffer[], chunks: number): boolean {
  return files.length <= chunks && files.findLastIndex(isDocument) === 0;
}

/** What an item says: its text alone, or a list of its texts, files and other fields. */
export async function wordsOf(chunks: readonly JsonObject[]): Promise<Pick<Step, "content" | "unreadable">> {
  const reading = new Reading();
  for (const chunk of chunks) reading.addItem(chunk);
  const { texts, files, fields } = reading;
  const whole = Buffer.concat(files);
  const isText = isUtf8(whole);
  const fileTexts = (isText && files.length > 0 ? [whole] : files.filter((file) => isUtf8(file))).map(String);
  const others = [...fields].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
  const joined = isChunked(files, chunks.length) ? [whole] : files;
  const read = await Promise.all(joined.filter(isDocument).map((file) => readDocument(file, kindsOf(file))));
  const documents = read.map(({ text }) => text).filter(Boolean);
  const all: Json[] = [...joinings(texts.filter(Boolean)), ...fileTexts, ...documents, ...others];
  const unreadable =
    isText || joined.every((file) => isDocument(file) || isUtf8(file))
      ? (read.find((each) => each.unreadable)?.unreadable ?? reading.unreadable)
      : "a file that is not text";
  return { content: all.length > 1 ? all : (all[0] ?? ""), ...(unreadable && { unreadable }) };
}

export function hasTag(item: JsonObject): boolean {
  return "taintline" in objectOf(item.metadata);
}
