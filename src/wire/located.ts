import type { Step } from "../core/event.js";
import { isObject, type Json, type JsonObject, type Path, textOf } from "../core/json.js";
import { stringOf, without } from "./document.js";
import type { Edit } from "./splice.js";

/** A step and its place in a request body. */
export interface Located {
  /** `readFiles` replaces that of a PDF. */
  step: Step;
  /** A file that the request holds in this place. */
  readonly file?: { readonly base64: string; readonly claimsPdf: boolean; readonly name?: string };
  /** The index of its message, where the format has a list of them. */
  message?: number;
  readonly path: Path;
  /** How to put other content in its place, when that is more than setting `path`. */
  readonly rewrite?: (content: Json) => Edit[];
}

/** What a step is, apart from its content. */
export type Role = Pick<Step, "kind" | "from" | "tool" | "callId">;

export const DOCUMENT: Role = { kind: "tool_result", tool: "document" };
export const COMPACTION: Role = { kind: "message", from: "compaction" };

/** Anyone but the operator, the user and the model is a stranger. */
export function speaker(role: Json | undefined): Role {
  if (role === "system" || role === "developer") return { kind: "system" };
  if (role === "user") return { kind: "prompt" };
  if (role === "assistant") return { kind: "output" };
  return { kind: "message", from: stringOf(role) ?? "unknown" };
}

/** What the operator or the user attaches was written by someone else. */
export function attachedBy(role: Role): Role {
  return role.kind === "prompt" || role.kind === "system" ? DOCUMENT : role;
}

export function plain(role: Role, content: Json | undefined, path: Path): Located[] {
  // Spreading is several times slower, and this runs for every message of every request.
  return content === undefined || content === null ? [] : [{ step: Object.assign({}, role, { content }), path }];
}

/** A step that cannot be changed, because the provider holds it or checks it. */
export function fixed(step: Step): Located {
  return { step, path: [], rewrite: () => [] };
}

export function hiddenHistory(unreadable: string): Step {
  return { kind: "tool_result", tool: "history", content: "", unreadable };
}

/** The fields of a block that are addressed to the provider, not to the model. */
const CACHE_FIELDS = ["cache_control", "prompt_cache_breakpoint"];

function replaceBlock(block: JsonObject, path: Path, replacement: JsonObject): Edit[] {
  const caching = Object.entries(block).filter(([key]) => CACHE_FIELDS.includes(key));
  return [{ path, value: { ...replacement, ...Object.fromEntries(caching) } }];
}

/** A block that the model reads and Taintline cannot. It can be swapped for a block of `textType`. */
export function unreadable(role: Role, what: string, block: JsonObject, path: Path, textType = "text"): Located {
  return {
    step: { ...attachedBy(role), content: "", unreadable: what },
    path,
    rewrite: (content) => (content === "" ? [] : replaceBlock(block, path, { type: textType, text: textOf(content) })),
  };
}

/** A block of a type that has no translation, inspected field by field. */
export function structure(role: Role, block: JsonObject, path: Path, textType = "text"): Located {
  return {
    step: { ...attachedBy(role), content: without(block, ...CACHE_FIELDS) },
    path,
    rewrite: (content) =>
      replaceBlock(block, path, isObject(content) ? content : { type: textType, text: textOf(content) }),
  };
}

/** Content as all three formats write it: one string, or a list of blocks. */
export function contentSteps(
  role: Role,
  content: Json | undefined,
  path: Path,
  blockSteps: (block: JsonObject, path: Path) => Located[],
): Located[] {
  if (!Array.isArray(content)) return plain(role, content, path);
  if (content.length === 0 && role.kind === "tool_result") return plain(role, "", path);
  return content.flatMap((block, index) =>
    isObject(block) ? blockSteps(block, [...path, index]) : plain(role, block, [...path, index]),
  );
}

/** `path` leads to what is removed when the tool is dropped, and `fieldsPath` to `fields`. */
export function definition(tool: string, fields: JsonObject, path: Path, fieldsPath = path): Located {
  const schemaKey = ["input_schema", "format"].find((key) => key in fields) ?? "parameters";
  const keys: Record<string, string> = { description: "description", parameters: schemaKey };
  for (const key of ["annotations", "input_examples", "output_schema"]) if (fields[key]) keys[key] = key;
  const content: Record<string, Json> = { description: "", parameters: {} };
  for (const [name, key] of Object.entries(keys)) content[name] = fields[key] ?? content[name] ?? null;
  return {
    step: { kind: "tool_definition", tool, content },
    path,
    rewrite: (cut) =>
      isObject(cut)
        ? Object.entries(keys)
            .filter(([, key]) => fields[key])
            .map(([name, key]) => ({ path: [...fieldsPath, key], value: cut[name] }))
        : [{ path, value: undefined }],
  };
}
