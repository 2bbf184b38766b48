import type { Json, JsonObject, Path } from "../core/json.js";
import { stringOf } from "./document.js";
import { badAnswer } from "./fault.js";
import { type Edit, splice } from "./splice.js";

/** One server-sent event. It leaves exactly as it came unless it is edited. */
export class Frame {
  readonly edits: Edit[] = [];
  /** Frames of Taintline's own that go out next to this one, even if it is dropped. */
  readonly before: Frame[] = [];
  readonly after: Frame[] = [];
  /** How many decisions it waits for. */
  waits = 0;
  dropped = false;
  sent = false;
  /** The stream ended before its blank line. */
  isUnended = false;

  constructor(
    readonly raw: string,
    readonly event: string | undefined,
    readonly data: string,
    /** Empty for a comment or for `[DONE]`. */
    readonly value: JsonObject,
  ) {}

  /** With an `event:` line that repeats its type. */
  static named(value: JsonObject): Frame {
    const data = JSON.stringify(value);
    return new Frame(frameText(String(value.type), data), String(value.type), data, value);
  }

  static unnamed(value: JsonObject): Frame {
    const data = JSON.stringify(value);
    return new Frame(frameText(undefined, data), undefined, data, value);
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

  toString(): string {
    return this.edits.length === 0 ? this.raw : frameText(this.event, splice(this.data, this.edits));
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
