import { InputError, messageOf } from "../../core/errors.js";
import { checkDepth, isObject, type JsonObject, MAX_BYTES } from "../../core/json.js";
import type { RowId } from "../../evaluate/rows.js";
import { EXIT, raiseExitCode } from "../exit.js";
import { complain } from "../terminal.js";
import { causeOf, decode, nameOf, TOO_LARGE } from "./read.js";

export interface BadLine {
  readonly line: number;
  readonly id: RowId | null;
  readonly error: string;
}

export type Line<T> = { readonly line: number; readonly value: T } | BadLine;

/** The bytes of each line, or null for one that is too long. Bytes, so that one undecodable line spoils no other. */
async function* splitLines(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer | null> {
  let pending: string | null = "";
  let afterReturn = false;
  for await (const chunk of bytes) {
    // Latin-1 maps bytes to characters one to one.
    const text = chunk.toString("latin1");
    const pieces = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (pending !== null) yield Buffer.from(pending, "latin1");
        pending = "";
      }
      if (pending === null) continue;
      pending += piece;
      if (pending.length <= MAX_BYTES) continue;
      pending = null;
      yield null;
    }
  }
  if (pending) yield Buffer.from(pending, "latin1");
}

function parseLine(bytes: Buffer | null, line: number): Line<JsonObject> | undefined {
  try {
    if (!bytes) throw new InputError(`the line is ${TOO_LARGE}`);
    const text = decode(bytes).trim();
    if (text === "") return undefined;
    const row: unknown = JSON.parse(text);
    if (!isObject(row)) throw new InputError("expected one JSON object a line");
    checkDepth(row);
    return { line, value: { ...row, id: row.id ?? line } };
  } catch (error) {
    const cause = error instanceof SyntaxError ? `expected one JSON object a line: ${error.message}` : messageOf(error);
    return { line, id: null, error: cause };
  }
}

/** Skips blank lines. A row without an id gets its line number. When reading fails, the last line says why. */
export async function* jsonLines(bytes: AsyncIterable<Buffer>): AsyncGenerator<Line<JsonObject>> {
  let line = 0;
  try {
    for await (const content of splitLines(bytes)) {
      const parsed = parseLine(content, ++line);
      if (parsed) yield parsed;
    }
  } catch (error) {
    yield { line: line + 1, id: null, error: `${causeOf(error)}; nothing from here on was read` };
  }
}

/** Whatever goes wrong with one row makes it a bad line, and leaves the others alone. */
export async function processLine<T>(
  input: Line<JsonObject>,
  work: (row: JsonObject) => T | Promise<T>,
): Promise<Line<T>> {
  if ("error" in input) return input;
  const { line, value: row } = input;
  try {
    return { line, value: await work(row) };
  } catch (error) {
    return {
      line,
      id: typeof row.id === "string" || typeof row.id === "number" ? row.id : null,
      error: messageOf(error),
    };
  }
}

export function reportBadLine(file: string, { line, error }: BadLine): void {
  complain(`${nameOf(file)}: line ${line}: ${error}`);
  raiseExitCode(EXIT.failed);
}
