import type { Step } from "../../core/event.js";
import { isObject, type Json, type JsonObject, type Path, textOf } from "../../core/json.js";
import type { Label } from "../../text/documents/kinds.js";
import { stringOf, without } from "../document.js";
import type { Edit } from "../splice.js";
import { holdsText, NOT_TEXT } from "./unknown.js";

/** A step and its place in a request body. */
export interface Located {
  /** `readFiles` replaces that of a file. */
  step: Step;
  /** A file that the request holds in this place. */
  readonly file?: { readonly base64: string } & Label;
  /** The index of its message, where the format has a list of them. */
  message?: number;
  readonly path: Path;
  /** The fields that it stands for, when they are several: the last of `path`, and others beside it. */
  readonly keys?: readonly string[];
  /** How to put other content in its place, when that is more than setting `path`. */
  readonly rewrite?: (content: Json) => Edit[];
}

/** What a step is, apart from its content. */
export type Role = Pick<Step, "kind" | "from" | "tool" | "callId" | "perRequest">;

export const DOCUMENT: Role = { kind: "tool_result", tool: "document" };
/** What a request holds, or has the provider fetch, beside its messages. */
export const BESIDE_HISTORY: Role = { ...DOCUMENT, perRequest: true };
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

export const RETRIEVED = fixed({ ...BESIDE_HISTORY, content: "", unreadable: "text that the provider retrieves" });
export const STORED_PROMPT = fixed({ kind: "system", content: "", unreadable: "a prompt kept by the provider" });

/** A value that must stay an object. `asObject` makes one of the notice when it is withheld. */
export function structured(role: Role, content: Json, path: Path, asObject: (text: string) => JsonObject): Located {
  return {
    step: { ...role, content },
    path,
    rewrite: (cut) => [{ path, value: isObject(cut) ? cut : asObject(textOf(cut)) }],
  };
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

/** A block of a type that has no translation, inspected field by field. In the model's turn, a provider's tool may have put it there. */
export function structure(role: Role, block: JsonObject, path: Path, textType = "text"): Located {
  return {
    step: { ...(role.kind === "output" ? DOCUMENT : attachedBy(role)), content: without(block, ...CACHE_FIELDS) },
    path,
    rewrite: (content) =>
      replaceBlock(block, path, isObject(content) ? content : { type: textType, text: textOf(content) }),
  };
}

/** Where the formats keep a picture, a recording or a file. */
const MEDIA_FIELD = /^(source|data|file|file_data|input_audio|\w+_url)$/;

/** The `steps` of a block or message, then one for the text in the fields that none of them covers. */
export function withUnknown(role: Role, holder: JsonObject, path: Path, steps: Located[]): Located[] {
  if (role.kind === "output") return steps;
  const depth = path.length;
  const isUnreadable = steps.some((located) => located.step.unreadable && located.path.length <= depth);
  if (!isUnreadable && steps.some((located) => located.path.length === depth)) return steps;
  const covered = new Set<string | number | undefined>("role" in holder || "tool_use_id" in holder ? ["content"] : []);
  for (const located of steps) {
    if (located.keys && located.path.length === depth + 1) for (const key of located.keys) covered.add(key);
    else covered.add(located.path[depth]);
  }
  const isKnown = (key: string): boolean =>
    covered.has(key) || NOT_TEXT.has(key) || (isUnreadable && MEDIA_FIELD.test(key));
  const others = unknownText(attachedBy(role), holder, path, isKnown);
  return others.length === 0 ? steps : [...steps, ...others];
}

/** The text in the fields of a request that its format does not have. */
export function unknownSettings(body: JsonObject, known: ReadonlySet<string>, path: Path = []): Located[] {
  return unknownText(BESIDE_HISTORY, body, path, (key) => known.has(key));
}

/** Content as most formats write it: one string, or a list of blocks. */
export function contentSteps(
  role: Role,
  content: Json | undefined,
  path: Path,
  blockSteps: (block: JsonObject, path: Path) => Located[],
): Located[] {
  if (!Array.isArray(content)) return plain(role, content, path);
  if (content.length === 0 && role.kind === "tool_result") return plain(role, "", path);
  return content.flatMap((block, index) => {
    const at = [...path, index];
    return isObject(block) ? withUnknown(role, block, at, blockSteps(block, at)) : plain(role, block, at);
  });
}

/** One step for all the text in `holder` outside the `known` fields. Some provider may show it to the model. */
export function unknownText(role: Role, holder: JsonObject, path: Path, known: (key: string) => boolean): Located[] {
  const keys = Object.keys(holder).filter((key) => !known(key) && (holdsText(holder[key]) || holdsText(key)));
  if (keys[0] === undefined) return [];
  const content = Object.fromEntries(keys.map((key) => [key, holder[key] ?? null]));
  const rewrite = (cut: Json): { path: Path; value: Json | undefined }[] => {
    // Withheld whole, a field that is not a string has no place for the notice.
    const kept = isObject(cut)
      ? cut
      : Object.fromEntries(keys.filter((key) => typeof holder[key] === "string").map((key) => [key, cut]));
    return [...new Set([...keys, ...Object.keys(kept)])].map((key) => ({
      path: [...path, key],
      value: Object.hasOwn(kept, key) ? kept[key] : undefined,
    }));
  };
  return [{ step: { ...role, content }, path: [...path, keys[0]], keys, rewrite }];
}
