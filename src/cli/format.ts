import { visible } from "./terminal.js";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** One line of at most `length` characters. */
export function excerpt(text: string, length = 100): string {
  const line = text
    .trimStart()
    .slice(0, length * 4)
    .replaceAll(/[ \t\r\n]+/g, " ")
    .trimEnd();
  return line.length > length || text.trim().length > length * 4 ? `${line.slice(0, length - 1)}…` : line;
}

/** Lines with the cells of each column aligned. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(visible));
  const widths: number[] = [];
  for (const row of cells)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

export function indent(lines: readonly string[], depth = 2): string[] {
  return lines.map((line) => " ".repeat(depth) + line);
}
