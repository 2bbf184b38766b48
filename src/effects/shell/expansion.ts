import { isSecretName } from "../network.js";
import type { Part, Statement, Word } from "./syntax.js";
import { derivedFrom, joined, literal, type Value } from "./value.js";

export interface Scope {
  readonly variables: ReadonlyMap<string, Value>;
  /** What a statement prints, when run in a subshell. */
  outputOf(statement: Statement): Value;
  /** The same, when that becomes part of a word. */
  substitute(statement: Statement): Value;
  /** Keeps the body of `>(command)` until it is known what is written to it. */
  defer(statement: Statement): void;
  spend(steps: number): void;
}

const CHARACTERS_A_STEP = 256;
const MAX_ALTERNATIVES = 64;

function variable(part: Extract<Part, { kind: "variable" }>, scope: Scope): Value {
  const { name, modifier } = part;
  const inner = expandWhole(part.inner, scope);
  const value = scope.variables.get(name);
  if (name === "IFS" && !value) return literal(" ");
  const hasDefault = /^:?[-=]/.test(modifier);
  if (value && (modifier === "" || hasDefault || /^\[[@*]\]$/.test(modifier))) return value;
  const carries = !value && isSecretName(name) && name === name.toUpperCase() ? "secrets" : undefined;
  const unset: Value = {
    text: modifier === "" || name === "HOME" ? `\${${name}}` : `\${${name}…}`,
    isKnown: false,
    carries,
  };
  if (hasDefault && name !== "HOME" && inner.text !== "") return { ...joined([unset, inner]), text: inner.text };
  return { ...derivedFrom([value, unset, inner]), text: unset.text };
}

function expandPart(part: Part, scope: Scope): Value {
  if (part.kind === "text") return literal(part.text);
  if (part.kind === "stream") {
    if (part.isWritten) scope.defer(part.body);
    return { ...literal("/dev/fd/63"), content: part.isWritten ? undefined : scope.outputOf(part.body) };
  }
  const value = part.kind === "variable" ? variable(part, scope) : scope.substitute(part.body);
  scope.spend(value.text.length / CHARACTERS_A_STEP);
  return part.kind === "output" ? { ...value, text: value.text.trimEnd() } : value;
}

/** A word as one value, as in an assignment or a here-document. */
export function expandWhole(word: Word, scope: Scope): Value {
  return joined(word.map((part) => expandPart(part, scope)));
}

/** `a{b,c}` as `ab` and `ac`. */
function alternativesOf(text: string): string[] {
  const [pending, done] = [[text], [] as string[]];
  for (let next = pending.shift(); next !== undefined; next = pending.shift()) {
    const match =
      done.length + pending.length < MAX_ALTERNATIVES && /(?<!\$)\{([^{},]*,[^{}]*)\}/.exec(next.slice(0, 1024));
    if (!match) done.push(next);
    else {
      const [before, after] = [next.slice(0, match.index), next.slice(match.index + match[0].length)];
      pending.push(...(match[1] ?? "").split(",").map((choice) => before + choice + after));
    }
  }
  return done;
}

/** The arguments that a word becomes, after splitting on blanks and expanding braces. */
export function expand(word: Word, scope: Scope): Value[] {
  const fields: Value[][] = [[]];
  for (const part of word) {
    const value = expandPart(part, scope);
    const isList = part.kind === "variable" && (part.name === "@" || part.modifier === "[@]");
    const splits = isList || ((part.kind === "variable" || part.kind === "output") && !part.isQuoted);
    for (const [index, text] of (splits ? value.text.split(/\s+/) : [value.text]).entries()) {
      if (index > 0) fields.push([]);
      if (text !== "" || !splits) fields.at(-1)?.push({ ...value, text });
    }
  }
  const values = fields.filter((field) => field.length > 0).map((field) => joined(field));
  const hasBraces = word.some((part) => part.kind === "text" && !part.isQuoted && part.text.includes("{"));
  return hasBraces ? values.flatMap((value) => alternativesOf(value.text).map((text) => ({ ...value, text }))) : values;
}
