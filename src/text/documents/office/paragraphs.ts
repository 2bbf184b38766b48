import { type Attributes, localName, visit } from "./package.js";

export interface Piece {
  readonly text: string;
  /** The paragraph that it is or lies in, from 1. */
  readonly paragraph?: number;
  /** The cell that a comment is about. */
  readonly cell?: string;
  /** Absent for what a person sees as the paragraph. */
  readonly aside?: "hidden text" | "deleted text" | "field" | "description" | "other text";
}

interface Run {
  readonly text: string;
  readonly marks: ReadonlySet<string>;
}

const PARAGRAPHS = new Set(["p", "si", "is", "text"]);
const TEXTS = new Set(["t", "delText"]);
const FIELDS = new Set(["instrText", "delInstrText"]);
const CHANGES: Attributes = { del: "deleted", moveFrom: "deleted", ins: "inserted", moveTo: "inserted" };
const SPACES = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
const DESCRIPTIONS = /^(?:descr|title|alt|tooltip|prompt|promptTitle|error|errorTitle|string|instr)$/;
/** Any other attribute is read when it holds more words than the name of a style or a font does. */
const WORDS = /(?:\p{L}{2}\S{0,40}\s+(?:\S{1,40}\s+){0,3}?){4}\S|[^\P{L}\p{ASCII}]{12}/u;
export const CELL = /^[A-Z]{1,3}\d{1,7}$/;

/** Office's own escape, which it allows for any character. */
export const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

export function describedBy(attributes: Attributes): string[] {
  return Object.entries(attributes).flatMap(([name, value]) => {
    const isLink = name === "Target" && attributes.TargetMode === "External";
    return isLink || DESCRIPTIONS.test(localName(name)) || (name !== "style" && WORDS.test(value)) ? [value] : [];
  });
}

/** Readers differ on hidden and changed text, and an order may show in only one of their versions. */
function versionsOf(runs: readonly Run[]): Pick<Piece, "text" | "aside">[] {
  const without = (...marks: string[]): string =>
    runs.map((run) => (marks.some((mark) => run.marks.has(mark)) ? "" : run.text)).join("");
  const versions: Pick<Piece, "text" | "aside">[] = [
    { text: without("deleted", "hidden", "field") },
    { text: without("deleted", "field"), aside: "hidden text" },
    // An insertion alone leaves the earlier version as it is read by those who skip insertions.
    { text: without("inserted", "field"), aside: "deleted text" },
    { text: without("field"), aside: "deleted text" },
    { text: runs.map((run) => (run.marks.has("field") ? run.text : "")).join(""), aside: "field" },
  ];
  return versions.filter(({ text }, index) => versions.findIndex((other) => other.text === text) === index);
}

/** All the text of a part of any kind. Word, Excel, PowerPoint and their drawings share the names that matter. */
export function piecesOf(xml: string): Piece[] {
  const pieces: Piece[] = [];
  const elements: string[] = [];
  /** A text box puts paragraphs inside a paragraph. */
  const open: { number: number; runs: Run[]; marks: Set<string> }[] = [];
  let [count, loose] = [0, ""];
  let cell: string | undefined;
  const push = (piece: Piece): void => void pieces.push({ ...piece, text: unescaped(piece.text), cell });
  const addRun = (text: string, ...more: string[]): void =>
    void open.at(-1)?.runs.push({ text, marks: new Set([...(open.at(-1)?.marks ?? []), ...more]) });
  const endLoose = (): void => {
    if (/\p{L}/u.test(loose)) push({ text: loose, paragraph: open.at(-1)?.number, aside: "other text" });
    loose = "";
  };

  visit(xml, {
    open(name, attributes) {
      endLoose();
      const [parent, paragraph] = [elements.at(-1), open.at(-1)];
      elements.push(name);
      if (/^(?:threadedC|c)omment$/.test(name)) cell = CELL.exec(attributes.ref ?? "")?.[0];
      if (PARAGRAPHS.has(name)) open.push({ number: ++count, runs: [], marks: new Set() });
      else if (Object.hasOwn(CHANGES, name)) paragraph?.marks.add(CHANGES[name] as string);
      else if (name === "r") paragraph?.marks.delete("hidden");
      else if (name === "vanish" && !Object.values(attributes).some((value) => /^(?:0|false|off)$/.test(value)))
        paragraph?.marks.add("hidden");
      else if (parent !== "tabs" && parent !== "tabLst" && SPACES.has(name)) addRun(SPACES.get(name) as string);
      for (const text of describedBy(attributes)) push({ text, paragraph: paragraph?.number, aside: "description" });
    },
    text(text) {
      const name = elements.at(-1) ?? "";
      // The reading of a Japanese word stands beside it, and is no part of the sentence.
      const isInSentence = open.length > 0 && elements.at(-2) !== "rPh";
      if (isInSentence && (TEXTS.has(name) || name === "text")) addRun(text);
      else if (isInSentence && FIELDS.has(name)) addRun(text, "field");
      else loose += text;
    },
    comment: (text) => push({ text, aside: "other text" }),
    close(name) {
      endLoose();
      elements.pop();
      if (Object.hasOwn(CHANGES, name)) open.at(-1)?.marks.delete(CHANGES[name] as string);
      const paragraph = PARAGRAPHS.has(name) ? open.pop() : undefined;
      for (const version of versionsOf(paragraph?.runs ?? [])) {
        if (paragraph && version.text !== "") push({ ...version, paragraph: paragraph.number });
      }
    },
  });
  endLoose();
  return pieces;
}
