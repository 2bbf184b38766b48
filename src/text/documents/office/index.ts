import { plainText } from "../decode.js";
import { kindsOf } from "../kinds.js";
import { type Nesting, PastLimit } from "../nesting.js";
import { type Extracted, unread } from "../reading.js";
import { joinParts, Transcript } from "../transcript.js";
import { Package, type Part, xmlOf } from "./package.js";
import { piecesOf } from "./paragraphs.js";
import { addSheet, dateReader } from "./sheets.js";

const BODY = /^word\/document\d*\.xml$/;
const SHARED_STRINGS = "xl/sharedstrings.xml";
/** What a person calls a part, by its name. */
const TITLES: readonly (readonly [RegExp, string])[] = [
  [/\.rels$/, "links"],
  [/\/media\//, "picture"],
  [/comment/, "comments"],
  [/\/header\d*\.xml$/, "header"],
  [/\/footer\d*\.xml$/, "footer"],
  [/\/footnotes\.xml$/, "footnotes"],
  [/\/endnotes\.xml$/, "endnotes"],
  [/\/notesslides\//, "notes"],
  [/\/charts\//, "chart"],
  [/\/(?:drawings|diagrams)\//, "drawing"],
  [/\/embeddings\/|chunk|\.(?:x?html?|mht|rtf|txt)$/, "embedded file"],
  [/^docprops\//, "properties"],
  [/sharedstrings\.xml$/, "text that no cell shows"],
];
/** These belong to every slide, or are another one. */
const SHARED = /^ppt\/(?:slides|slidelayouts|slidemasters|notesmasters|theme)\/[^/]+$/;
const PICTURE = /\/media\/|thumbnail/;
/** Binary parts of which no extractor makes text. */
const WORDLESS = /printersettings|\/fonts\/|\.sigs$/;

class OfficeReader {
  readonly transcript = new Transcript("an Office file");
  readonly #done = new Set<Part>();
  readonly #shown = new Set<string>();
  #hasPicture = false;
  #hasText = false;

  constructor(
    private readonly file: Package,
    private readonly nesting: Nesting,
  ) {}

  async read(): Promise<Extracted> {
    const { file, transcript } = this;
    for (const part of file.parts.filter(({ name }) => BODY.test(name))) await this.#addPart(part, undefined, true);
    await this.#addSheets();
    for (const [index, { part }] of file.listed("ppt/presentation.xml", "sldId").entries()) {
      if (!part || this.#done.has(part)) continue;
      await this.#addPart(part, `slide ${index + 1}`, true);
      await this.#addRelated(part, `slide ${index + 1}`);
    }
    // Whatever an extractor may find, even if nothing refers to it.
    for (const part of file.parts.toSorted((a, b) => (a.name < b.name ? -1 : 1))) await this.#addPart(part);
    if (file.parts.some(({ isWhole }) => !isWhole)) transcript.gaps.add("a damaged part of an Office file");
    if (this.#hasPicture && !this.#hasText) transcript.gaps.add("images in place of text in an Office file");
    return transcript.reading();
  }

  async #addSheets(): Promise<void> {
    const sheets = this.file.listed("xl/workbook.xml", "sheet");
    if (sheets.length === 0) return;
    const pieces = piecesOf(xmlOf(this.file.get(SHARED_STRINGS)?.bytes) ?? "").filter(({ aside }) => !aside);
    const strings = new Map(pieces.map(({ paragraph, text }) => [paragraph, text]));
    const stringAt = (index: number): string => {
      const text = strings.get(index + 1) ?? "";
      this.#shown.add(text);
      return text;
    };
    const workbook = { stringAt, dateOf: dateReader(this.file) };
    for (const [index, { part, attributes }] of sheets.entries()) {
      const [xml, sheet] = [part && !this.#done.has(part) && this.#xmlOf(part), `sheet ${index + 1}`];
      this.transcript.add(attributes.name ?? "", { part: `${sheet}, name` });
      if (!part || !xml) continue;
      this.#done.add(part);
      this.#hasText ||= /<(?:\w+:)?(?:v|is)>/.test(xml);
      addSheet(this.transcript, xml, sheet, workbook);
      await this.#addRelated(part, sheet);
    }
  }

  async #addRelated(owner: Part, outer: string): Promise<void> {
    const links = this.file.relationshipsOf(owner);
    if (links) await this.#addPart(links, outer);
    for (const part of this.file.related(owner).values()) {
      if (this.#done.has(part) || SHARED.test(part.name)) continue;
      await this.#addPart(part, outer);
      await this.#addRelated(part, outer);
    }
  }

  #xmlOf({ bytes }: Part): string | undefined {
    const xml = xmlOf(bytes);
    // Office refuses these, and other readers would put text in their place.
    if (xml?.includes("<!ENTITY")) this.transcript.gaps.add("XML entities in an Office file");
    return xml;
  }

  async #addPart(part: Part, outer?: string, isMain = false): Promise<void> {
    if (this.#done.has(part)) return;
    this.#done.add(part);
    const { name, bytes } = part;
    const title = isMain ? undefined : (TITLES.find(([pattern]) => pattern.test(name))?.[1] ?? "other content");
    const place = joinParts(outer, title);
    const xml = /\.x?html?$/.test(name) ? undefined : this.#xmlOf(part);
    if (bytes && xml === undefined) await this.#addFile(bytes, name, place);
    for (const { text, paragraph, cell, aside } of piecesOf(xml ?? "")) {
      const inner = cell ? `cell ${cell}` : paragraph && BODY.test(name) ? `paragraph ${paragraph}` : undefined;
      const where = { part: joinParts(place, inner, aside === "other text" ? undefined : aside) };
      if (isMain && !aside) this.transcript.add(text, where);
      else if (!this.#shown.has(text)) this.transcript.addNew([text], where);
      this.#hasText ||= isMain && !aside && text.trim() !== "";
    }
  }

  async #addFile(bytes: Buffer, name: string, place: string | undefined): Promise<void> {
    const isOpaque = kindsOf(bytes, { name }).length === 0 && plainText(bytes) === undefined;
    if (isOpaque && PICTURE.test(name)) this.#hasPicture ||= !name.includes("thumbnail");
    else if (!(isOpaque && WORDLESS.test(name)))
      this.transcript.include(await this.nesting.read(bytes, { name }), place);
  }
}

/** A Word, Excel or PowerPoint file: its body, sheets or slides in order, then every other part. */
export async function readOffice(bytes: Buffer, nesting: Nesting): Promise<Extracted> {
  let file: Package | undefined;
  try {
    file = await Package.open(bytes, nesting.allowance);
  } catch (error) {
    if (error instanceof PastLimit) throw error;
    return unread("a broken Office file or zip archive");
  }
  if (!file) return unread("a zip archive that is not a Word, Excel or PowerPoint file");
  return file.isEncrypted ? unread("an encrypted Office file") : new OfficeReader(file, nesting).read();
}
