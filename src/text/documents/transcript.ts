import { type Extracted, MAX_CHARACTERS, type Section, type Whereabouts } from "./reading.js";

const MAX_GAPS = 4;

export const joinParts = (...parts: (string | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(", ") || undefined;

/** Stored cuts are offsets into this text: a change to it withholds the files that running conversations had redacted. */
export class Transcript {
  readonly gaps = new Set<string>();
  #text = "";
  readonly #sections: Section[] = [];
  readonly #said = new Set<string>();

  /** `noun` is what the file is called in a cause. */
  constructor(private readonly noun: string) {}

  get isEmpty(): boolean {
    return this.#text === "";
  }

  add(piece: string, where: Whereabouts = {}, separator = "\n\n"): void {
    const trimmed = piece.trim();
    if (trimmed === "") return;
    const room = MAX_CHARACTERS - this.#text.length;
    if (trimmed.length > room) this.gaps.add(`too_large: the text of ${this.noun} past ${MAX_CHARACTERS} characters`);
    if (room <= 0) return;
    if (this.#text !== "") this.#text += separator;
    const last = this.#sections.at(-1);
    if (!where.part || where.part !== last?.part || where.page !== last.page)
      this.#sections.push({ start: this.#text.length, ...where });
    this.#text += trimmed.slice(0, room);
  }

  /** A field's value is also its appearance, and a title is in two kinds of metadata. */
  addNew(pieces: readonly string[], where?: Whereabouts): void {
    for (const piece of pieces.map((each) => each.trim())) {
      if (!this.#said.has(piece)) this.add(piece, where);
      this.#said.add(piece);
    }
  }

  /** Adds the reading of a file that lies in `outer`. */
  include({ text, sections, unreadable }: Extracted, outer?: string): void {
    for (const [index, { start, page, part }] of sections.entries()) {
      const separator = /\s*$/.exec(text.slice(Math.max(0, start - 64), start))?.[0] || undefined;
      this.add(text.slice(start, sections[index + 1]?.start), { page, part: joinParts(outer, part) }, separator);
    }
    for (const gap of unreadable?.split("; ") ?? []) this.gaps.add(outer ? `${gap} (${outer})` : gap);
  }

  reading(): Extracted {
    // A limit keeps the file from the model, so it must not be among those left out.
    const isLimit = (gap: string): number => Number(gap.startsWith("too_large:"));
    const gaps = [...this.gaps].sort((a, b) => isLimit(b) - isLimit(a)).slice(0, MAX_GAPS);
    return { text: this.#text, sections: this.#sections, ...(gaps.length > 0 && { unreadable: gaps.join("; ") }) };
  }
}
