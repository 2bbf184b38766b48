import type { Edit } from "jsonc-parser";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { InputError } from "../../../core/errors.js";
import { isObject, type Json, MAX_DEPTH, type Path } from "../../../core/json.js";
import { faultAt, parseable } from "../document.js";

/** The parser keeps every token, and a configuration is a few kilobytes. */
const MAX_LENGTH = 2 ** 20;

const keysOf = ({ keys }: AST.TOMLKey): string[] => keys.map((key) => ("name" in key ? key.name : key.value));

/** JSON's escapes are TOML's too. */
export const quoted = (text: string): string => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

export function replacing({ range: [start, end] }: { range: readonly [number, number] }, content: string): Edit {
  return { offset: start, length: end - start, content };
}

function parse(text: string): AST.TOMLProgram {
  if (text.length > MAX_LENGTH) throw new InputError("over the limit of 1 MB for TOML");
  try {
    return parseTOML(parseable(text), { tomlVersion: "1.1" });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw faultAt(text, error.index, `not valid TOML: ${error.message}`);
  }
}

/** A TOML file with the place of each value, so that an edit leaves every other character where it is. */
export class TomlDocument {
  readonly program: AST.TOMLProgram;
  readonly lineEnd: string;
  /** Every value that is written out, with the lists and inline tables. */
  readonly values: (readonly [Path, AST.TOMLContentNode])[] = [];
  readonly tables: AST.TOMLTable[] = [];
  readonly #byPath = new Map<string, AST.TOMLContentNode>();
  readonly #content: Json;

  constructor(readonly text: string) {
    this.program = parse(text);
    this.lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
    for (const node of this.program.body[0].body) {
      if (node.type === "TOMLKeyValue") this.#addPairs([], [node]);
      else {
        this.tables.push(node);
        this.#addPairs(node.resolvedKey, node.body);
      }
    }
    this.#content = getStaticTOMLValue(this.program) as Json;
  }

  node(path: Path): AST.TOMLContentNode | undefined {
    return this.#byPath.get(JSON.stringify(path));
  }

  get(...path: Path): Json | undefined {
    return path.reduce<Json | undefined>((value, step) => {
      if (Array.isArray(value)) return value[Number(step)];
      return isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
    }, this.#content);
  }

  /** The end of the line on which a node ends, after any comment. */
  lineEndAfter({ range: [, end] }: AST.TOMLNode): number {
    return end + this.text.slice(end).search(/\r?\n|$/);
  }

  /** Puts a sibling after a pair, under the same dotted prefix. */
  adding(pair: AST.TOMLKeyValue, name: string, raw: string): Edit {
    const prefix = this.text.slice(pair.range[0], pair.key.keys.at(-1)?.range[0]);
    const written = `${prefix}${name} = ${raw}`;
    if (pair.parent.type === "TOMLInlineTable") return { offset: pair.range[1], length: 0, content: `, ${written}` };
    const indent = /[ \t]*$/.exec(this.text.slice(pair.range[0] - pair.loc.start.column, pair.range[0]))?.[0];
    return { offset: this.lineEndAfter(pair), length: 0, content: this.lineEnd + indent + written };
  }

  #addPairs(path: Path, pairs: readonly AST.TOMLKeyValue[]): void {
    for (const { key, value } of pairs) this.#add([...path, ...keysOf(key)], value);
  }

  #add(path: Path, node: AST.TOMLContentNode): void {
    if (path.length > MAX_DEPTH) throw faultAt(this.text, node.range[0], `nested deeper than ${MAX_DEPTH} levels`);
    this.values.push([path, node]);
    this.#byPath.set(JSON.stringify(path), node);
    if (node.type === "TOMLInlineTable") this.#addPairs(path, node.body);
    if (node.type === "TOMLArray")
      for (const [at, element] of node.elements.entries()) this.#add([...path, at], element);
  }
}
