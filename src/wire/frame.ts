import type { Json, JsonObject, Path } from "../core/json.js";
import { stringOf } from "./document.js";
import { badAnswer } from "./fault.js";
import { type Edit, splice } from "./splice.js";

/** One event of a stream. It leaves exactly as it came unless it is edited. */
export class Frame {
  readonly edits: Edit[] = [];
  /** Frames of Taintline's own that go out next to this one, even if it is dropped. */
  readonly before: Frame[] = [];
  readonly after: Frame[] = [];
  /** How many decisions it waits for. */
  waits = 0;
  dropped = false;
  sent = false;
  /** Nothing can follow it, not even an error. */
  isClosing = false;
  /** The line end that it lacks, if the stream ended first. */
  unended = "";

  constructor(
    /** As it came. Absent when Taintline made it. */
    readonly raw: string | undefined,
    readonly event: string | undefined,
    readonly data: string,
    /** Empty for a comment or for `[DONE]`. */
    readonly value: JsonObject,
  ) {}

  static of(event: string | undefined, value: JsonObject): Frame {
    return new Frame(undefined, event, JSON.stringify(value), value);
  }

  /** With a name that repeats its type. */
  static named(value: JsonObject): Frame {
    return Frame.of(String(value.type), value);
  }

  static unnamed(value: JsonObject): Frame {
    return Frame.of(undefined, value);
  }

  /** What to send, as long as nothing has changed. */
  get intact(): string | undefined {
    return this.edits.length === 0 ? this.raw : undefined;
  }

  get editedData(): string {
    return splice(this.data, this.edits);
  }

  set(path: Path, value: Json | undefined): void {
    this.edits.push({ path, value });
  }

  /** Some clients go by an event's name and some by its type, and all must read a call alike. */
  confirmType(): void {
    const { event, value } = this;
    if (event === undefined || event === "message" || value.type === event) return;
    if (stringOf(value.type)) throw badAnswer("an event's name is not its type");
    this.set(["type"], event);
  }

  /** Ends one wait. */
  settle(dropped = false): void {
    this.waits--;
    this.dropped ||= dropped;
  }

  /** As a server-sent event. */
  toString(): string {
    return this.intact ?? frameText(this.event, this.editedData);
  }
}

/** Which block, item, choice or call an event is about, or -1. Clients take "1" for 1, so that must be one place here too. */
export function placeOf(index: Json | undefined): number {
  if (index === undefined || index === null) return -1;
  if (typeof index !== "object" && /^\d{1,9}$/.test(String(index))) return Number(index);
  throw badAnswer("an event's index is not a whole number");
}

function frameText(event: string | undefined, data: string): string {
  return `${event === undefined ? "" : `event: ${event}\n`}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`;
}
