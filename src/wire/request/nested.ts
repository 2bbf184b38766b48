import type { Path } from "../../core/json.js";
import { type Document, parseDocument } from "../document.js";
import type { Translate, Translation } from "../format.js";
import { sourcesIn, splice } from "../splice.js";

/** The prompt and read gates alone, for a request that no model answers. */
export function inputOnly(translate: Translate): Translate {
  return (...given) => {
    const { request, steps, tidy, wrap } = translate(...given);
    return { request, steps, tidy, wrap };
  };
}

/** For a request that holds another at `path`, as an object or in base64. */
export function nested(outer: Document, path: Path, translate: (inner: Document) => Translation): Translation {
  const source = sourcesIn(outer.text)(path) ?? "{}";
  const isEncoded = source.startsWith('"');
  const inner = parseDocument(isEncoded ? Buffer.from(JSON.parse(source), "base64").toString() : source);
  const wrap = (text: string): string => {
    if (text === inner.text) return outer.text;
    return splice(outer.text, [
      isEncoded ? { path, value: Buffer.from(text).toString("base64") } : { path, source: text },
    ]);
  };
  return { ...translate(inner), wrap };
}
