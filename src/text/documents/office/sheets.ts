import type { Transcript } from "../transcript.js";
import { elementsOf, type Package, visit, xmlOf } from "./package.js";
import { CELL, describedBy, unescaped } from "./paragraphs.js";

const DAY_MS = 86_400_000;
/** Empty cells keep the columns in line, up to this many in a row. */
const WIDEST_GAP = 32;

function columnOf(cell: string): number {
  return [...cell.replace(/\d+/, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

/** A date is stored as a count of days, and only its cell's style says that it is one. */
export function dateReader(file: Package): (value: string, style: number) => string | undefined {
  const styles = file.get("xl/styles.xml");
  const codes = new Map(elementsOf(styles, "numFmt").map(({ numFmtId, formatCode = "" }) => [numFmtId, formatCode]));
  const isDate: boolean[] = [];
  let isInCells = false;
  visit(xmlOf(styles?.bytes) ?? "", {
    open(name, { numFmtId: id = "" }) {
      isInCells ||= name === "cellXfs";
      const code = codes.get(id)?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
      if (isInCells && name === "xf") isDate.push(code ? /[dy]/i.test(code) : /^(?:1[4-7]|22)$/.test(id));
    },
    close(name) {
      if (name === "cellXfs") isInCells = false;
    },
  });
  const isFrom1904 = /^(?:1|true)$/.test(elementsOf(file.get("xl/workbook.xml"), "workbookPr")[0]?.date1904 ?? "");
  const epoch = isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (value, style) => {
    const date = isDate[style] && value !== "" ? new Date(epoch + Math.round(Number(value) * DAY_MS + 500)) : undefined;
    return date?.toJSON()?.slice(0, 19).replace("T00:00:00", "");
  };
}

export interface Workbook {
  /** The shared string of that index. */
  stringAt(index: number): string;
  dateOf(value: string, style: number): string | undefined;
}

/** A line for each row and a tab between cells, as extractors give it, and then the formulas and all else. */
export function addSheet(transcript: Transcript, xml: string, sheet: string, workbook: Workbook): void {
  const asides: { text: string; part: string }[] = [];
  let cell: { name?: string; type?: string; style: number; value: string } | undefined;
  let [loose, separator, column, isValue] = ["", "\n\n", 0, false];
  const here = (): string => (cell?.name ? `${sheet}, cell ${cell.name}` : sheet);
  const endLoose = (): void => {
    // Most formulas hold no words, and a sheet may have a million.
    if (/\p{L}[^\n]?\s+\p{L}|[^\P{L}\p{ASCII}]|:\/\//u.test(loose)) asides.push({ text: loose, part: here() });
    loose = "";
  };
  const endCell = (): void => {
    if (!cell) return;
    const { name, type, style, value } = cell;
    const text =
      type === "s" && /^\s*\d+\s*$/.test(value)
        ? workbook.stringAt(Number(value))
        : (workbook.dateOf(value, style) ?? unescaped(value));
    if (text.trim() !== "") {
      const next = name ? columnOf(name) : column + 1;
      const tabs = Math.min(Math.max(next - Math.max(column, 1), separator ? 0 : 1), WIDEST_GAP);
      transcript.add(text, { part: /\p{L}/u.test(text) ? here() : sheet }, separator + "\t".repeat(tabs));
      [separator, column] = ["", next];
    }
    cell = undefined;
  };

  visit(xml, {
    open(name, attributes) {
      endLoose();
      isValue = cell !== undefined && (name === "v" || name === "t");
      if (name === "row") [separator, column] = [separator || "\n", 0];
      if (name === "c") {
        endCell();
        cell = { name: CELL.exec(attributes.r ?? "")?.[0], type: attributes.t, style: Number(attributes.s), value: "" };
      } else for (const text of describedBy(attributes)) asides.push({ text, part: `${here()}, description` });
    },
    text(text) {
      if (cell && isValue) cell.value += text;
      else loose += text;
    },
    comment: (text) => void asides.push({ text, part: sheet }),
    close(name) {
      endLoose();
      isValue = false;
      if (name === "c") endCell();
    },
  });
  for (const { text, part } of asides) transcript.addNew([unescaped(text)], { part });
}
