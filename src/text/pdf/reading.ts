export const MAX_PAGES = 1000;
export const MAX_CHARACTERS = 4_000_000;
export const MAX_MEMORY_MB = 512;

/** A stretch of a PDF's text, which ends where the next one starts. */
export interface Section {
  readonly start: number;
  /** From 1. Absent for what belongs to the whole document, such as its metadata. */
  readonly page?: number;
}

export interface PdfReading {
  /** Each page with its annotations and form fields, then the outline, metadata and attachments. */
  readonly text: string;
  readonly sections: readonly Section[];
  /**
   * What a model may see and `text` lacks. In Taintline's own words, never the document's. A cause that starts with
   * `too_large:` or `busy:` stands for text that could have been read, and keeps the file from the model.
   */
  readonly unreadable?: string;
}

export function unread(cause: string): PdfReading {
  return { text: "", sections: [], unreadable: cause };
}
