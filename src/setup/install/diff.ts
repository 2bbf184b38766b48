import { structuredPatch } from "diff";
import { type Edit, format, type JSONVisitor, visit } from "jsonc-parser";
import type { Path } from "../../core/json.js";
import { MASK, maskSensitive } from "../../detect/sensitive/mask.js";
import { parseable } from "./document.js";
import { applyAll } from "./draft.js";
import { replacing, TomlDocument } from "./toml/document.js";

const CONTEXT_LINES = 2;
/** A file with a longer line is laid out afresh for display. */
const LONGEST_LINE = 2000;
const SECRET_NAME = /key|token|secret|pass|auth|credential|cookie|header$|^-H$/i;
const SECRET_HOLDER = /^(?:env|environment|(?:http_)?headers|query_params|set)$/;
const ONLY_VARIABLE = /^(?:\w+ )?\$\{[\w:.-]+\}$/;

function maskWord(word: string): string {
  const [, name, sign] = /^([\w.-]+)(=|: ?(?!\/))./.exec(word) ?? [];
  if (name && SECRET_NAME.test(name) && !word.includes("=MCP_HEADER_")) return `${name}${sign}${MASK}`;
  if (!/^[\w+]+:\/\//.test(word)) return word;
  return word.replaceAll(/(?<=[?&#][\w.-]{1,64}=)[^&]+|(?<=:\/\/)[^/@]+(?=@)|(?<=\/)[\w=-]{20,}/g, MASK);
}

/** A comment is often a setting that was switched off, so only the names in it are shown. */
function maskComment(comment: string): string {
  return comment.replaceAll(/"[^"\r\n]*"(\s{0,8}:)?/g, (quoted, colon?: string) => (colon ? quoted : `"${MASK}"`));
}

/** A secret need not look like one, so it is masked by where it stands as well. `previous` is the value before it. */
function masked(value: unknown, path: Path, previous: string): string | undefined {
  const [holder, name] = [path.at(-2), path.at(-1)];
  const word = String(value);
  const isNamedSecret = typeof name === "string" && typeof value === "string" && SECRET_NAME.test(name);
  const followsFlag = typeof name === "number" && /^--?[\w-]+$/.test(previous) && SECRET_NAME.test(previous);
  const isSecret = SECRET_HOLDER.test(String(holder)) || isNamedSecret || followsFlag;
  const shown = isSecret && !ONLY_VARIABLE.test(word) ? MASK : maskWord(word);
  return shown === word ? undefined : JSON.stringify(shown);
}

function maskJson(text: string): string {
  const edits: Edit[] = [];
  let previous = "";
  const onLiteralValue: JSONVisitor["onLiteralValue"] = (value: unknown, offset, length, _line, _column, path) => {
    const content = masked(value, path(), previous);
    if (content) edits.push({ offset, length, content });
    previous = String(value);
  };
  const onComment = (offset: number, length: number): void =>
    void edits.push({ offset, length, content: maskComment(text.slice(offset, offset + length)) });
  visit(text, { onLiteralValue, onComment }, { allowTrailingComma: true, allowEmptyContent: true });
  return applyAll(text, edits);
}

function maskToml(text: string): string {
  const { values, program } = new TomlDocument(text);
  const edits = program.comments.map((each) => replacing(each, `#${each.value.replace(/(?<==).*/, ` "${MASK}"`)}`));
  let previous = "";
  for (const [path, node] of values) {
    if (node.type !== "TOMLValue") continue;
    const content = masked(node.value, path, previous);
    if (content) edits.push(replacing(node, content));
    previous = String(node.value);
  }
  return applyAll(text, edits);
}

const MASKS = { json: maskJson, toml: maskToml, script: String };

/** The change as the lines of a unified diff, with secrets masked. It is for reading, not for `patch`. */
export function maskedDiff(before: string, after: string, kind: keyof typeof MASKS = "json"): string[] {
  const texts = [before, after].map((text) =>
    MASKS[kind](
      parseable(text)
        .replace(/^ (?=\S)/, "")
        .replaceAll(/\r\n?/g, "\n"),
    ),
  );
  const isDense = kind === "json" && texts.some((text) => text.split("\n").some((line) => line.length > LONGEST_LINE));
  const laidOut = (text: string): string => applyAll(text, format(text, undefined, { insertSpaces: true, tabSize: 2 }));
  const [from = "", to = ""] = isDense ? texts.map(laidOut) : texts;
  return structuredPatch("", "", from, to, "", "", { context: CONTEXT_LINES }).hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines
      .filter((line) => !line.startsWith("\\"))
      .map((line) => maskSensitive(line.slice(0, LONGEST_LINE)).replaceAll("\t", "    ")),
  ]);
}
