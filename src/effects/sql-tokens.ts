export interface Token {
  readonly kind: "word" | "name" | "string" | "symbol";
  /** Without its quotes. */
  readonly text: string;
  /** A word in lower case or a symbol. Empty for anything quoted, which is never a keyword. */
  readonly key: string;
}

export interface Tokenised {
  readonly statements: readonly (readonly Token[])[];
  /** False when a string or comment never ends. */
  readonly isComplete: boolean;
}

const WORD = String.raw`[\p{L}\p{N}_@][\p{L}\p{N}_$@]*`;
const BACKTICKED = "`[^`]*`";

/** Databases disagree on where strings and comments end, and a statement can hide in the difference. */
const DIALECTS = {
  standard: new RegExp(
    String.raw`(\s+|--[^\r\n]*)|([eE]'(?:[^'\\]|\\[^]|'')*'|'(?:[^']|'')*')|("[^"]*"|${BACKTICKED}|\[[\w ]+\])|(${WORD})|\$(?:[a-zA-Z_]\w*)?\$|\/\*|[^]`,
    "uy",
  ),
  mysql: new RegExp(
    String.raw`(\s+|--(?=\s)[^\n]*|#[^\n]*|\/\*M?!\d*)|('(?:[^'\\]|\\[^]|'')*'|"(?:[^"\\]|\\[^])*")|(${BACKTICKED})|(${WORD})|\/\*|[^]`,
    "uy",
  ),
};

function endOfComment(sql: string, start: number, nests: boolean): number {
  const marks = nests ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = start;
  for (let depth = 1, mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return -1;
}

function read(sql: string, dialect: keyof typeof DIALECTS): Tokenised {
  const pattern = DIALECTS[dialect];
  let tokens: Token[] = [];
  const statements = [tokens];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(sql); match; match = pattern.exec(sql)) {
    const [text, blank, string, name, word] = match;
    const start = pattern.lastIndex;
    if (blank) continue;
    if (string) tokens.push({ kind: "string", text: string.slice(1, -1).replaceAll("''", "'"), key: "" });
    else if (name) tokens.push({ kind: "name", text: name.slice(1, -1), key: "" });
    else if (word) tokens.push({ kind: "word", text, key: text.toLowerCase() });
    else if (text === ";") {
      tokens = [];
      statements.push(tokens);
    } else if (text === "/*" || /^\$./.test(text)) {
      const end = text === "/*" ? endOfComment(sql, start, dialect === "standard") : sql.indexOf(text, start);
      if (end < 0) return { statements, isComplete: false };
      if (text !== "/*") tokens.push({ kind: "string", text: sql.slice(start, end), key: "" });
      pattern.lastIndex = text === "/*" ? end : end + text.length;
    } else if ("'\"`".includes(text)) return { statements, isComplete: false };
    else tokens.push({ kind: "symbol", text, key: text });
  }
  return { statements, isComplete: true };
}

/** The statements as standard SQL and, where that could differ, as MySQL would read them. */
export function readingsOf(sql: string): Tokenised[] {
  return /[\\#]|\/\*|--\S/.test(sql) ? [read(sql, "standard"), read(sql, "mysql")] : [read(sql, "standard")];
}
