import { isObject, type Json, type JsonObject, type Path, textOf } from "../../core/json.js";
import { noticesIn } from "../../holds/notice.js";
import { camel, objectOf, stringOf } from "../document.js";
import { encodedText } from "../request/files.js";
import { attachedBy, DOCUMENT, type Located, plain, type Role, structured, unknownText } from "../request/located.js";
import { CallPairs } from "../request/pairs.js";
import { eachIn, fieldOf, keyOf } from "./fields.js";

const SETTINGS = new Set(["thought", "thoughtSignature", "videoMetadata", "mediaResolution", "partMetadata"]);
const RESULT_FIELDS = new Set(["id", "name", "response", "parts"]);
const TEXT_TYPE = /^(text\/|application\/(json|xml|x-javascript|x-python|x-typescript))/i;

/** A function's result can hold files, but no text part. */
function media(role: Role, blob: JsonObject, partPath: Path, key: string, isInResult: boolean): Located[] {
  const type = stringOf(fieldOf(blob, "mimeType")) ?? "";
  const base64 = stringOf(blob.data);
  const labels = unknownText(role, blob, [...partPath, key], (name) => /^(data|mimeType|fileUri)$/.test(camel(name)));
  const text = base64 && TEXT_TYPE.test(type) ? encodedText(role, base64, [...partPath, key, "data"]) : undefined;
  if (text) return [...labels, text];
  const asPart = (content: Json): JsonObject =>
    isInResult
      ? { inlineData: { mimeType: "text/plain", data: Buffer.from(textOf(content)).toString("base64") } }
      : { text: textOf(content) };
  const kind = /^(image|audio|video)\//.exec(type)?.[1];
  const unread: Located = {
    step: { ...role, content: "", unreadable: kind ?? "file" },
    path: partPath,
    file: base64 && !kind ? { base64, mediaType: type } : undefined,
    rewrite: (content) => (content === "" ? [] : [{ path: partPath, value: asPart(content) }]),
  };
  return [...labels, unread];
}

/** Most results are one text under a name such as `output`. That text is then the step, so that spans refer to it. */
function response(role: Role, value: Json | undefined, path: Path): Located[] {
  const [only, another] = Object.entries(objectOf(value));
  if (only && !another && typeof only[1] === "string" && /^\w{1,20}$/.test(only[0]))
    return plain(role, only[1], [...path, only[0]]);
  return [structured(role, value ?? "", path, (text) => ({ output: text }))];
}

/** Reads parts in order. Results travel in the user's turns, so a part's field says what it is, and not its turn. */
export class PartReader {
  private readonly pairs = new CallPairs();

  parts(role: Role, parts: Json | undefined, path: Path, isInResult = false): Located[] {
    if (typeof parts === "string") return plain(role, parts, path);
    return eachIn(parts, path).flatMap(([at, part]) => this.part(role, part, at, isInResult));
  }

  part(role: Role, part: JsonObject, path: Path, isInResult = false): Located[] {
    const steps: Located[] = [];
    const unknown = new Set<string>();
    for (const key in part) {
      const read = part[key] === null || SETTINGS.has(camel(key)) ? [] : this.field(role, part, key, path, isInResult);
      if (!read) unknown.add(key);
      for (const located of read ?? []) steps.push(located);
    }
    if (unknown.size === 0) return steps;
    return [
      ...steps,
      ...unknownText(role.kind === "output" ? DOCUMENT : attachedBy(role), part, path, (key) => !unknown.has(key)),
    ];
  }

  private field(role: Role, part: JsonObject, key: string, path: Path, isInResult: boolean): Located[] | undefined {
    const [value, at, isModels] = [part[key], [...path, key], role.kind === "output"];
    const fields = objectOf(value);
    switch (camel(key)) {
      case "text":
        // Under structured output, a notice travels as a thought.
        return isModels && part.thought && noticesIn(stringOf(value) ?? "").length === 0 ? [] : plain(role, value, at);
      case "functionCall":
        return isModels
          ? [this.pairs.call(stringOf(fields.name) ?? "unknown", stringOf(fields.id), fields.args ?? {}, path)]
          : undefined;
      case "functionResponse":
        return isObject(value) ? this.result(value, at) : undefined;
      case "inlineData":
      case "fileData":
        return media(attachedBy(role), fields, path, key, isInResult);
      case "executableCode":
      case "toolCall":
        return isModels ? [] : undefined;
      case "codeExecutionResult":
        return unknownText({ kind: "tool_result", tool: "code_execution" }, fields, at, (name) => name === "id");
      case "toolResponse": {
        const tool = stringOf(fields[keyOf(fields, "toolType")])?.toLowerCase();
        return unknownText({ kind: "tool_result", tool }, fields, at, (name) => name === "id");
      }
      default:
        return undefined;
    }
  }

  private result(fields: JsonObject, path: Path): Located[] {
    const role = this.pairs.result(stringOf(fields.name), stringOf(fields.id));
    return [
      ...response(role, fields.response, [...path, "response"]),
      ...this.parts(role, fields.parts, [...path, "parts"], true),
      ...unknownText(role, fields, path, (key) => RESULT_FIELDS.has(key)),
    ];
  }
}
