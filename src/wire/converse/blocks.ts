import { isObject, type Json, type JsonObject, type Path, textOf } from "../../core/json.js";
import { objectOf, objectsIn, stringOf } from "../document.js";
import { encodedText } from "../request/files.js";
import { attachedBy, DOCUMENT, type Located, plain, type Role, unknownText } from "../request/located.js";
import { CallPairs } from "../request/pairs.js";

const MEDIA_TYPES = new Map<Json | undefined, string>([
  ["txt", "text/plain"],
  ["md", "text/markdown"],
  ["csv", "text/csv"],
  ["html", "text/html"],
  ["pdf", "application/pdf"],
  ["docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"],
  ["xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],
]);

const others = (role: Role, holder: JsonObject, path: Path, ...read: string[]): Located[] =>
  unknownText(role, holder, path, (key) => read.includes(key));

function media(role: Role, what: string, path: Path): Located {
  const rewrite: Located["rewrite"] = (content) => (content === "" ? [] : [{ path, value: { text: textOf(content) } }]);
  return { step: { ...role, content: "", unreadable: what }, path, rewrite };
}

/** A document stays one when it is cut, so that it keeps its name and can be cited. */
function documentFile(role: Role, { format, source }: JsonObject, path: Path): Located {
  const base64 = stringOf(objectOf(source).bytes);
  const text =
    base64 && MEDIA_TYPES.get(format)?.startsWith("text/")
      ? encodedText(role, base64, [...path, "source", "bytes"])
      : undefined;
  const asText = (content: Json): { path: Path; value: Json }[] => [
    { path: [...path, "format"], value: "txt" },
    { path: [...path, "source"], value: { bytes: Buffer.from(textOf(content)).toString("base64") } },
  ];
  return (
    text ?? {
      step: { ...role, content: "", unreadable: "document file" },
      path,
      file: base64 ? { base64, mediaType: MEDIA_TYPES.get(format) } : undefined,
      rewrite: (content) => (content === "" ? [] : asText(content)),
    }
  );
}

/** Reads content blocks in order. A block has no type: its one key says what it is. */
export class BlockReader {
  private readonly pairs = new CallPairs();

  blocks(role: Role, blocks: Json | undefined, path: Path): Located[] {
    if (!Array.isArray(blocks)) return plain(role, blocks, path);
    return objectsIn(blocks).flatMap(([index, block]) => this.block(role, block, [...path, index]));
  }

  block(role: Role, block: JsonObject, path: Path): Located[] {
    return Object.keys(block).flatMap(
      (key) =>
        this.field(role, key, block[key], path) ??
        unknownText(role.kind === "output" ? DOCUMENT : attachedBy(role), block, path, (name) => name !== key),
    );
  }

  private field(role: Role, key: string, value: Json | undefined, path: Path): Located[] | undefined {
    const [at, attached] = [[...path, key], attachedBy(role)];
    if (key === "text" || key === "json") return plain(role, value, at);
    if (!isObject(value)) return undefined;
    switch (key) {
      case "toolUse":
        return role.kind === "output"
          ? [this.pairs.call(stringOf(value.name) ?? "unknown", stringOf(value.toolUseId), value.input ?? {}, path)]
          : undefined;
      case "toolResult": {
        const result = this.pairs.result(undefined, stringOf(value.toolUseId));
        const steps = this.blocks(result, value.content, [...at, "content"]);
        return [
          ...(steps.length > 0 ? steps : plain(result, "", at)),
          ...others(result, value, at, "toolUseId", "content"),
        ];
      }
      case "image":
      case "video":
      case "audio":
        return [media(attached, key, path), ...others(attached, value, at, "source")];
      case "document":
        return [...others(attached, value, at, "source"), ...this.document(attached, value, at)];
      case "searchResult":
      case "citationsContent": {
        const writer = key === "searchResult" ? attached : role;
        return [
          ...others(writer, value, at, "content", ...(role.kind === "output" ? ["citations"] : [])),
          ...this.blocks(writer, value.content, [...at, "content"]),
        ];
      }
      case "guardContent":
        return value.image
          ? [media(attached, "image", path)]
          : plain(role, objectOf(value.text).text, [...at, "text", "text"]);
      case "reasoningContent":
        return role.kind === "output" ? [] : undefined;
      default:
        return undefined;
    }
  }

  private document(role: Role, fields: JsonObject, path: Path): Located[] {
    const { text, content, bytes, s3Location } = objectOf(fields.source);
    return [
      ...plain(role, text, [...path, "source", "text"]),
      ...this.blocks(role, content, [...path, "source", "content"]),
      ...(bytes || s3Location || !(text || content) ? [documentFile(role, fields, path)] : []),
    ];
  }
}
