export const MAX_PAGES = 1000;
export const MAX_CHARACTERS = 4_000_000;
export const MAX_MEMORY_MB = 512;
/** Of one file with all that is inside it. */
export const MAX_UNPACKED_MB = 128;
export const MAX_PARTS = 10_000;
export const MAX_DEPTH = 8;

export interface Whereabouts {
  /** Of a PDF, from 1. Absent for what belongs to the whole document, such as its metadata. */
  readonly page?: number;
  /** Such as "attachment 2, slide 3, notes". In Taintline's own words, never the document's. */
  readonly part?: string;
}

/** A stretch of a file's text, which ends where the next one starts. */
export interface Section extends Whereabouts {
  readonly start: number;
}

export interface Extracted {
  readonly text: string;
  readonly sections: readonly Section[];
  /**
   * What a model may see and `text` lacks. In Taintline's own words, never the document's. A cause that starts with
   * `too_large:` or `busy:` stands for text that could have been read, and keeps the file from the model.
   */
  readonly unreadable?: string;
}

export function unread(cause: string): Extracted {
  return { text: "", sections: [], unreadable: cause };
}
