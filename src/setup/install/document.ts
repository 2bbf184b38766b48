import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../../core/errors.js";
import { MAX_DEPTH } from "../../core/json.js";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: "text that is not JSON; names and strings need straight double quotes",
  PropertyNameExpected: "expected a name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "text after the end of the configuration",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a string is never closed",
  InvalidEscapeCharacter: "a backslash in a string must be written twice",
  InvalidUnicode: "a backslash in a string must be written twice",
  InvalidCharacter: "a tab or another control character in a string",
};

export function faultAt(text: string, offset: number, cause: string): InputError {
  const lines = text
    .slice(0, offset)
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/);
  return new InputError(`line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}`);
}

/** A byte-order mark becomes a space, so that offsets still refer to the file. */
export const parseable = (text: string): string => text.replace(/^\uFEFF/, " ");

/** JSON with comments and trailing commas. Undefined for a file that holds nothing else. */
export function parseDocument(text: string): Node | undefined {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_DEPTH) throw faultAt(text, offset, `nested deeper than ${MAX_DEPTH} levels`);
  };
  const leave = (): void => void depth--;
  const source = parseable(text);
  visit(source, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }, LENIENT);

  const errors: ParseError[] = [];
  const root = parseTree(source, errors, LENIENT);
  if (errors[0])
    throw faultAt(text, errors[0].offset, CAUSES[printParseErrorCode(errors[0].error)] ?? "not valid JSON");
  if (root && root.type !== "object") throw faultAt(text, root.offset, "expected an object in { }");
  return root;
}

export const endOf = ({ offset, length }: Node): number => offset + length;
export const rawOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

/** An object's values by name. Of two with one name the last counts, as it does for the clients. */
export function membersOf(node: Node | undefined): Map<string, Node> {
  const properties = node?.type === "object" ? (node.children ?? []) : [];
  return new Map(properties.map(({ children = [] }) => [children[0]?.value as string, children[1] as Node]));
}

export function memberOf(node: Node | undefined, name: string): Node | undefined {
  if (node?.type !== "object") return undefined;
  return node.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
}

/** A member that has this type, or is absent. */
export function expectMember(
  text: string,
  node: Node | undefined,
  name: string,
  type: "object" | "array",
): Node | undefined {
  const member = memberOf(node, name);
  if (!member || member.type === type) return member;
  throw faultAt(text, member.offset, `"${name}" must be ${type === "object" ? "an object in { }" : "a list in [ ]"}`);
}
