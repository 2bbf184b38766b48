import type { Part, Statement, Word } from "./syntax.js";

function closingBracket(text: string, start: number): number {
  for (let at = start, depth = 1; at < text.length; at++) {
    if (text[at] === "(") depth++;
    if (text[at] === ")" && --depth === 0) return at;
  }
  return text.length;
}

/** An unquoted here-document. The grammar overlooks backticks in one, and any `$` that starts an indented line. */
export function documentParts(document: string, parse: (script: string) => Statement): Word {
  const marks = /\\([$`\\])|\$(\w+)|\$\{(\w+)\}|`([^`]*)`|\$\(/g;
  const parts: Part[] = [];
  let start = 0;
  for (let mark = marks.exec(document); mark; mark = marks.exec(document)) {
    const [, escaped = "", bare, braced, backticked] = mark;
    const name = bare ?? braced;
    parts.push({ kind: "text", text: document.slice(start, mark.index) + escaped, isQuoted: true });
    if (name) parts.push({ kind: "variable", name, modifier: "", inner: [], isQuoted: true });
    else if (!escaped) {
      const script = backticked ?? document.slice(marks.lastIndex, closingBracket(document, marks.lastIndex));
      if (backticked === undefined) marks.lastIndex += script.length + 1;
      parts.push({ kind: "output", body: parse(script), isQuoted: true });
    }
    start = marks.lastIndex;
  }
  return [...parts, { kind: "text", text: document.slice(start), isQuoted: true }];
}
