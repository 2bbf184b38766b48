import type { Decision } from "../../../src/core/decision.js";
import { messageOf } from "../../../src/core/errors.js";
import { type Report, reportOf } from "./report.js";

export const PAUSE_MS = 600;
export const MAX_LENGTH = 2_000_000;
/** Nobody types this much in one change. */
const PASTE_LENGTH = 20;

/** The part of an editor's document that a scan needs. */
export interface Text {
  readonly version: number;
  getText(): string;
}

interface Tracked {
  report: Report;
  timer?: NodeJS.Timeout;
  running?: Promise<void>;
  /** Another scan was asked for while one ran. */
  isDue: boolean;
}

/** Decides when each document is scanned, one request at a time, and shows only results for the text as it now is. */
export class Scans<Document extends Text> {
  readonly #tracked = new Map<Document, Tracked>();

  constructor(
    private readonly preview: (text: string) => Promise<Decision>,
    private readonly show: (document: Document, report: Report) => void,
  ) {}

  reportOn(document: Document): Report {
    return this.#tracked.get(document)?.report ?? { state: "unscanned", marks: [] };
  }

  shown(document: Document): void {
    const { state } = this.reportOn(document);
    if (state === "unscanned" || state === "down") void this.scan(document);
  }

  edited(document: Document, changes: readonly { readonly text: string }[]): void {
    const tracked = this.#track(document);
    const isPaste = changes.some(({ text }) => text.trim().length >= PASTE_LENGTH);
    tracked.timer = setTimeout(() => void this.scan(document), isPaste ? 0 : PAUSE_MS);
  }

  async scan(document: Document): Promise<Report> {
    const tracked = this.#track(document);
    tracked.isDue = true;
    tracked.running ??= this.#run(document, tracked);
    await tracked.running;
    return tracked.report;
  }

  forget(document: Document): void {
    clearTimeout(this.#tracked.get(document)?.timer);
    this.#tracked.delete(document);
  }

  dispose(): void {
    for (const document of this.#tracked.keys()) this.forget(document);
  }

  #track(document: Document): Tracked {
    const tracked = this.#tracked.get(document) ?? { report: { state: "scanning", marks: [] }, isDue: false };
    clearTimeout(tracked.timer);
    // A warning stays up while the user types.
    if (tracked.report.state === "inspected") tracked.report = { state: "scanning", marks: [] };
    this.#tracked.set(document, tracked);
    return tracked;
  }

  async #run(document: Document, tracked: Tracked): Promise<void> {
    const isOpen = (): boolean => this.#tracked.get(document) === tracked;
    while (tracked.isDue && isOpen()) {
      tracked.isDue = false;
      const { version } = document;
      const report = await this.#inspect(document.getText());
      if (!isOpen() || document.version !== version) continue;
      tracked.report = report;
      this.show(document, report);
    }
    tracked.running = undefined;
  }

  async #inspect(text: string): Promise<Report> {
    if (text.length > MAX_LENGTH) {
      return { state: "uninspected", marks: [], cause: `it has over ${MAX_LENGTH} characters; use taintline scan` };
    }
    try {
      return reportOf(await this.preview(text));
    } catch (error) {
      const hasAnswered = (error as { status?: number }).status !== undefined;
      return { state: hasAnswered ? "uninspected" : "down", marks: [], cause: messageOf(error) };
    }
  }
}
