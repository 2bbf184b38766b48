import type { Span } from "../../../core/decision.js";
import { trimSpan } from "../../../text/spans.js";
import type { Label } from "./labels.js";
import { matchAt } from "./values.js";

const MAX_HEADING = 400;
const DELIMITERS = ["\t", "|", ";", ","];

function cellsOf(line: string, delimiter: string, quote = '"'): Span[] {
  const cells: Span[] = [];
  let [start, isQuoted] = [0, false];
  for (let at = 0; at <= line.length; at++) {
    if (line[at] === quote) isQuoted = !isQuoted;
    if (at < line.length && (isQuoted || line[at] !== delimiter)) continue;
    cells.push([start, at]);
    start = at + 1;
  }
  return cells;
}

const INSERTED = /[^()]{0,400}\)\s{0,32}values\s{0,32}/iy;
const TUPLE = /\(((?:'[^']{0,256}'|[^()']){0,1024})\)(?:,\s{0,32})?/y;

/** The values that an SQL `INSERT` gives to a column such as `password`. */
export function insertedInto(text: string, { span: [start, end] }: Label): Span[] {
  const rest = matchAt(INSERTED, text, end)?.[0];
  if (!rest) return [];
  const lead = text.slice(Math.max(0, start - MAX_HEADING), start);
  const column = lead.slice(lead.lastIndexOf("(") + 1).split(",").length - 1;
  const spans: Span[] = [];
  for (let row = matchAt(TUPLE, text, end + rest.length); row; row = matchAt(TUPLE, text, row.index + row[0].length)) {
    const cell = cellsOf(row[1] ?? "", ",", "'")[column];
    if (cell) spans.push(trimSpan(text, [row.index + 1 + cell[0], row.index + 1 + cell[1]]));
  }
  return spans;
}

/** The cells under a heading such as `password`, in CSV, a Markdown table or a database's output. */
export function columnUnder(text: string, { span: [start, end] }: Label): Span[] {
  const length = text.slice(end, end + MAX_HEADING).indexOf("\n");
  if (length < 0) return [];
  const after = text.slice(end, end + length);
  const lead = text.slice(Math.max(0, start - MAX_HEADING), start);
  // A heading starts a line or a JSON string, and has no row of the same table above it.
  const opening = Math.max(lead.lastIndexOf("\n") + 1, lead.includes('":"') ? lead.lastIndexOf('":"') + 3 : 0);
  if (lead.slice(0, opening).trimEnd().endsWith("|")) return [];
  const before = lead.slice(opening);
  const heading = before + text.slice(start, end) + after;
  const delimiter = DELIMITERS.find((each) => heading.includes(each));
  if (!delimiter) return [];
  const headings = cellsOf(heading, delimiter);
  const isName = (cell: Span): boolean =>
    /^["*]{0,2}(?:[\p{L}\p{M}\p{N}_-]{1,40} ?){0,3}["*]{0,2}$/u.test(heading.slice(...cell).trim());
  if (headings.some((cell) => cell[1] - cell[0] > 64 || !isName(cell))) return [];
  const column = headings.findIndex(([, to]) => to > before.length);
  const spans: Span[] = [];
  const rows = /([^\n]{0,4096})(?:\n|$)/y;
  rows.lastIndex = end + after.length + 1;
  for (let row = rows.exec(text); row?.[0]; row = rows.exec(text)) {
    const line = row[1] ?? "";
    if (/^[-+|: \r]+$/.test(line)) continue;
    const cells = cellsOf(line, delimiter);
    const cell = cells[column];
    // The text may end in the middle of the last row.
    if (!cell || (cells.length !== headings.length && rows.lastIndex < text.length)) break;
    spans.push(trimSpan(text, [row.index + cell[0], row.index + cell[1]]));
  }
  return spans;
}
