import { createScanner, type Edit, type Node, parseTree } from "jsonc-parser";
import type { Path } from "../../core/json.js";
import { endOf, memberOf, parseable, rawOf } from "./document.js";

const SPACE_OR_COMMENTS = /(?:\s|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)*/y;
const REST_OF_LINE = /[ \t]*(?:,[ \t]*)?(?:\/\/[^\r\n]*|\/\*(?:[^*\r\n]|\*(?!\/))*\*\/[ \t]*)?(?=[\r\n])/y;
const BLANK_REST = /[ \t]*(?=[\r\n])/y;
const SPACES = /[ \t]*/y;

export const property = (name: string, raw: string): string => `${JSON.stringify(name)}: ${raw}`;

/**
 * JSON text under edit, in which every character that an edit does not name stays where it is. jsonc-parser's own
 * `modify` formats the neighbouring lines again and drops their comments. Each edit parses anew: keep drafts small.
 */
export class Draft {
  constructor(public text: string) {}

  node(path: Path): Node | undefined {
    let node = parseTree(parseable(this.text), [], { allowTrailingComma: true });
    for (const step of path) node = typeof step === "string" ? memberOf(node, step) : node?.children?.[step];
    return node;
  }

  raw(path: Path): string {
    return rawOf(this.text, this.existing(path));
  }

  replace(path: Path, raw: string): void {
    const node = this.existing(path);
    this.splice(node.offset, endOf(node), raw);
  }

  rename(path: Path, name: string): void {
    const key = this.item(path).children?.[0] as Node;
    this.splice(key.offset, endOf(key), JSON.stringify(name));
  }

  insertBefore(path: Path, raws: readonly string[]): void {
    const { offset } = this.item(path);
    const gap = this.lineStart(offset) || " ";
    this.splice(offset, offset, raws.map((raw) => `${raw},${gap}`).join(""));
  }

  /** `write` is given the line break and indent of the new item, or "" when it shares its line. */
  insertAfter(path: Path, write: (lineStart: string) => string): void {
    const item = this.item(path);
    const end = endOf(item);
    const lineStart = this.lineStart(item.offset);
    const rest = lineStart ? this.matchAt(REST_OF_LINE, end) : undefined;
    // A comment at the end of the line stays with what it is about.
    if (rest?.trimStart().startsWith(",")) {
      this.splice(end, end + rest.length, `${rest}${lineStart}${write(lineStart)},`);
    } else if (rest !== undefined && this.commaAfter(end) === undefined) {
      this.splice(end, end + rest.length, `,${rest}${lineStart}${write(lineStart)}`);
    } else this.splice(end, end, `,${lineStart || " "}${write(lineStart)}`);
  }

  /** Adds a last member to an object, or with no name a last element to a list, in the file's own style. */
  append(path: Path, name: string | undefined, value: unknown): void {
    const container = this.existing(path);
    const step = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
    const write = (lineStart: string): string => {
      const raw = JSON.stringify(value, undefined, lineStart && step).replaceAll("\n", lineStart);
      return name === undefined ? raw : property(name, raw);
    };
    const last = (container.children?.length ?? 0) - 1;
    if (last >= 0) {
      this.insertAfter([...path, last], write);
      return;
    }
    const lineEnd = /\r\n|\r|\n/.exec(this.text)?.[0] ?? "\n";
    const outer = path.length === 0 ? lineEnd : this.lineStart(this.item(path).offset);
    const inner = outer && outer + step;
    const start = container.offset + 1;
    this.splice(start, start, inner + write(inner) + (/[\r\n]/.test(rawOf(this.text, container)) ? "" : outer));
  }

  /** Comments inside what is removed take its place. */
  remove(path: Path): void {
    const item = this.item(path);
    const siblings = item.parent?.children ?? [];
    const previous = siblings[siblings.indexOf(item) - 1];
    const comma = this.commaAfter(endOf(item));
    const earlierComma = comma === undefined && previous ? this.commaAfter(endOf(previous)) : undefined;
    if (comma !== undefined) this.splice(comma, comma + 1, "");

    const lineStart = this.lineStart(item.offset);
    const comments = this.commentsIn(item, lineStart || "\n");
    const blankRest = lineStart && !comments ? this.matchAt(BLANK_REST, endOf(item)) : undefined;
    if (blankRest !== undefined) this.splice(item.offset - lineStart.length, endOf(item) + blankRest.length, "");
    else if (this.text.endsWith(", ", item.offset)) {
      this.splice(item.offset - 1, endOf(item), comments);
    } else {
      const spaces = comma === undefined ? "" : (this.matchAt(SPACES, endOf(item)) ?? "");
      this.splice(item.offset, endOf(item) + spaces.length, comments);
    }
    if (earlierComma !== undefined) this.splice(earlierComma, earlierComma + 1, "");

    const left = this.raw(path.slice(0, -1));
    if (left.slice(1, -1).trim() === "") this.replace(path.slice(0, -1), `${left[0]}${left.at(-1)}`);
  }

  private existing(path: Path): Node {
    const node = this.node(path);
    if (!node) throw new Error(`Nothing to edit at ${path.join(".")}`);
    return node;
  }

  /** An element, or a member with its name. */
  private item(path: Path): Node {
    const node = this.existing(path);
    return node.parent?.type === "property" ? node.parent : node;
  }

  /** The line break and indent before `offset`, or "" when other text comes first on its line. */
  private lineStart(offset: number): string {
    let start = offset;
    while (this.text[start - 1] === " " || this.text[start - 1] === "\t") start--;
    const lineEnd = /(?:\r\n|\r|\n)$/.exec(this.text.slice(Math.max(0, start - 2), start))?.[0];
    return lineEnd ? lineEnd + this.text.slice(start, offset) : "";
  }

  private commaAfter(offset: number): number | undefined {
    const next = offset + (this.matchAt(SPACE_OR_COMMENTS, offset)?.length ?? 0);
    return this.text[next] === "," ? next : undefined;
  }

  private commentsIn(node: Node, lineStart: string): string {
    const raw = rawOf(this.text, node);
    const scanner = createScanner(raw);
    let comments = "";
    while (scanner.getPosition() < raw.length) {
      scanner.scan();
      const token = raw.slice(scanner.getTokenOffset(), scanner.getPosition());
      if (token.startsWith("/")) comments += token + lineStart;
    }
    return comments;
  }

  private matchAt(sticky: RegExp, offset: number): string | undefined {
    sticky.lastIndex = offset;
    return sticky.exec(this.text)?.[0];
  }

  private splice(start: number, end: number, text: string): void {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
  }
}

/** For edits that do not overlap. jsonc-parser's `applyEdits` copies the whole text for each. */
export function applyAll(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const { offset, length, content } of edits.toSorted((a, b) => a.offset - b.offset)) {
    result += text.slice(copied, offset) + content;
    copied = offset + length;
  }
  return result + text.slice(copied);
}
