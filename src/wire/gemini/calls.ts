import type { Call } from "../../core/gateway.js";
import { type Json, type JsonObject, MAX_DEPTH, type Path } from "../../core/json.js";
import { objectsIn, parseArguments, stringOf } from "../document.js";
import type { Frame } from "../frame.js";
import { fieldOf } from "./fields.js";

/** One segment of a JSON path: `.name`, `[0]`, `['name']` or `["name"]`. */
const SEGMENT = /\.([^.[\]]+)|\[(\d{1,9})\]|\['([^'\\]*)'\]|\["([^"\\]*)"\]/gy;

type Tree = Record<string | number, unknown>;

function pathOf(jsonPath: string): Path | undefined {
  const rest = jsonPath.startsWith("$") ? jsonPath.slice(1) : `.${jsonPath}`;
  const segments = [...rest.matchAll(SEGMENT)];
  if (segments.map(([text]) => text).join("") !== rest || segments.length > MAX_DEPTH / 2) return undefined;
  return segments.map(([, name, index, single, double]) => (index ? Number(index) : (name ?? single ?? double ?? "")));
}

/** False when the piece does not fit, or would replace a value that a client may have taken already. */
function place(root: Tree, path: Path, value: Json): boolean {
  let holder = root;
  for (const [depth, key] of path.entries()) {
    const fits = Array.isArray(holder) ? typeof key === "number" && key <= holder.length : typeof key === "string";
    if (!fits) return false;
    const [known, next] = [holder[key], path[depth + 1]];
    if (next === undefined) {
      const isJoined = typeof known === "string" && typeof value === "string";
      holder[key] = isJoined ? known + value : value;
      return isJoined || known === undefined;
    }
    holder[key] ??= typeof next === "number" ? [] : Object.create(null);
    if (typeof holder[key] !== "object") return false;
    holder = holder[key] as Tree;
  }
  return false;
}

/** Where one part of a call lies. */
export interface Place {
  readonly frame: Frame;
  readonly path: Path;
}

/** One call. It is a single part, unless its arguments are streamed as `partialArgs`. */
export class Assembly {
  readonly places: Place[] = [];
  signature?: string;
  isOpen = true;
  private text?: string;
  private pieces?: Tree;
  private isBroken = false;

  constructor(
    readonly name: string,
    private readonly id: string | undefined,
  ) {}

  /** `argsText` is the part's `args` as written. */
  add(at: Place, part: JsonObject, fields: JsonObject, argsText: string | undefined): void {
    this.places.push(at);
    this.signature ??= stringOf(fieldOf(part, "thoughtSignature"));
    this.isOpen = Boolean(fieldOf(fields, "willContinue"));
    if (argsText !== undefined && !/^(\{\s*\}|null)$/.test(argsText)) {
      this.isBroken ||= this.text !== undefined;
      this.text = argsText;
    }
    for (const [, piece] of objectsIn(fieldOf(fields, "partialArgs"))) {
      const value = fieldOf(piece, "stringValue") ?? fieldOf(piece, "numberValue") ?? fieldOf(piece, "boolValue");
      // A piece without a value only says that the one before it was the last.
      if (value === undefined && !("nullValue" in piece || "null_value" in piece)) continue;
      const path = pathOf(stringOf(fieldOf(piece, "jsonPath")) ?? "");
      this.pieces ??= Object.create(null) as Tree;
      this.isBroken ||= !path || !place(this.pieces, path, value ?? null);
    }
  }

  /** `signature` is that of its answer's first call, which it needs if it is released alone. */
  toCall(signature: string | undefined): Call {
    const joined = this.pieces && JSON.stringify(this.pieces);
    const text = this.text ?? joined ?? "{}";
    const isBroken = this.isBroken || this.isOpen || (joined !== undefined && this.text !== undefined);
    const parsed = isBroken
      ? { arguments: `${this.text ?? ""}${joined ?? ""}`, malformed: true }
      : parseArguments(text);
    const wire = { text, hasId: this.id !== undefined, signature: this.signature ?? signature ?? null };
    return { tool: this.name, ...parsed, callId: this.id, wire };
  }
}
