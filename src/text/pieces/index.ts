import { Context } from "./context.js";
import { readFence } from "./fences.js";
import { INVISIBLE, isOrdinary, TAGS } from "./invisible.js";
import { type Found, readBare, readDestination, readValue } from "./links.js";
import { Lookahead, type Waiting } from "./lookahead.js";

/** The address of a link with the marks around it. Its label is ordinary text, and leaves without waiting. */
export interface LinkPiece {
  readonly type: "link";
  readonly raw: string;
  /** As a browser would read it. Empty when the piece holds no remote address. */
  readonly url: string;
  /** Further addresses, as in `srcset`. */
  readonly others?: readonly string[];
  /** It loads without a click. */
  readonly isImage: boolean;
  /** Too long or too tangled to tell what it would load. */
  readonly isObscure?: boolean;
  readonly replacement: string;
}

export type Piece =
  | { readonly type: "text"; readonly raw: string }
  | LinkPiece
  | { readonly type: "invisible"; readonly raw: string; readonly replacement: string }
  | { readonly type: "fence"; readonly raw: string; readonly language: string; readonly code: string };

export interface Splitter {
  push(text: string): Piece[];
  end(): Piece[];
}

/** Copied text has a few stray zero-width characters. More than this could spell something. */
const MAX_STRAYS = 16;
const ATTRIBUTE =
  /[ /"':](?:(href|action|formaction)|src|poster|data|background|(srcset|imagesrcset|style|ping|content)|(srcdoc)) ?=$/;
/** The start of a fence, or of a destination, which may follow after white space and the marks of a quote. */
const UNFINISHED = /[`~]$|(?:\][:(]|[<>]) ?$/;
const NOWHERE = '"about:blank"';

const removed = (isImage: boolean): string => (isImage ? "(image removed)" : "(link removed)");

class StreamSplitter implements Splitter {
  readonly #input = new Lookahead();
  readonly #context = new Context();
  readonly #scan = this.#run();
  readonly #fences: boolean;
  /** A definition and the image that uses it may come in either order. Whichever is second is judged as the image. */
  readonly #definitions = new Map<string, Found>();
  readonly #imageLabels = new Set<string>();
  #pieces: Piece[] = [];
  #text: string[] = [];
  #strays = 0;

  constructor(fences: boolean) {
    this.#fences = fences;
  }

  push(text: string): Piece[] {
    return this.#feed(text, false);
  }

  end(): Piece[] {
    return this.#feed("", true);
  }

  #feed(text: string, isLast: boolean): Piece[] {
    this.#input.add(text, isLast);
    this.#scan.next();
    this.#flush();
    const pieces = this.#pieces;
    this.#pieces = [];
    return pieces;
  }

  *#run(): Waiting<void> {
    for (;;) {
      const character = this.#input.peek(0) ?? (yield* this.#input.at(0));
      if (character === "") return;
      const mayStart = /[\]:=("'t]/i.test(this.#context.previous) || /[^ a-gi-vx-z]/i.test(character);
      if (mayStart && ((yield* this.#markdown(character)) || (yield* this.#html()) || (yield* this.#other(character))))
        continue;
      this.#pass(character);
    }
  }

  *#markdown(character: string): Waiting<boolean> {
    const context = this.#context;
    if (character === "]" && context.inImage) return this.#closeImage();
    if (character === "(" && context.previous === "]") {
      const isImage = context.closedImage;
      return this.#link(yield* readDestination(this.#input, true), isImage, ` ${removed(isImage)}`);
    }
    if (context.previous !== ":" || !context.tail.endsWith("]:")) return false;
    const { label } = context;
    const found = yield* readDestination(this.#input, false);
    // Labels are compared loosely, so a second definition may be the one that an image would use.
    const isImage = this.#imageLabels.has(label) || this.#definitions.has(label);
    if (found && !isImage) this.#definitions.set(label, found);
    return this.#link(found, isImage, ` ${removed(isImage)}`);
  }

  #closeImage(): boolean {
    this.#context.note("]");
    this.#input.advance(1);
    const { label } = this.#context;
    this.#imageLabels.add(label);
    const url = this.#definitions.get(label)?.urls[0];
    // A label with brackets in it matches no definition.
    if (url) this.#emit({ type: "link", raw: "]", url, isImage: true, replacement: " [image removed]]" });
    else this.#text.push("]");
    return true;
  }

  *#html(): Waiting<boolean> {
    const { hasTag, hasMeta, hrefLoads, inStyle, previous, tail } = this.#context;
    if (!hasTag) return false;
    const attribute = previous === "=" && ATTRIBUTE.exec(tail);
    if (attribute && (hasMeta || attribute[2] !== "content")) {
      const [, clicked, list, document] = attribute;
      const found = yield* readValue(this.#input, document ? "document" : list ? "list" : "one");
      return this.#link(found, !clicked || hrefLoads, NOWHERE);
    }
    const isCss =
      previous === "(" ? inStyle || /[:"' ]url\($/.test(tail) : inStyle && /@import$/.test(tail) && previous > " ";
    return isCss && this.#link(yield* readValue(this.#input, "css"), true, NOWHERE);
  }

  *#other(character: string): Waiting<boolean> {
    const input = this.#input;
    const { previous, isLineBlank, inStyle } = this.#context;
    if (INVISIBLE.test(character)) return yield* this.#invisible();
    if (this.#fences && (character === "`" || character === "~") && previous !== character) {
      const fence = yield* readFence(input, isLineBlank);
      if (fence)
        this.#emit({ type: "fence", raw: this.#take(fence.length), language: fence.language, code: fence.code });
      return fence !== undefined;
    }
    if (!(yield* this.#startsAddress(character))) return false;
    // The space keeps the parenthesis from becoming the destination of brackets before it.
    return this.#link(yield* readBare(input, previous), inStyle, `${previous === "]" ? " " : ""}${removed(inStyle)}`);
  }

  *#startsAddress(character: string): Waiting<boolean> {
    const input = this.#input;
    const { previous, tail } = this.#context;
    if (/[a-z]/i.test(previous)) return false;
    if (character === "/") {
      const isFree = previous === ":" ? /(?:https?|ftp):$/.test(tail) : !/[\d/+]/.test(previous);
      return isFree && (yield* input.startsWith("//")) && /[\p{L}\d]/u.test(yield* input.at(2));
    }
    if (character === "w" || character === "W") return yield* input.startsWith("www.");
    if (!/h/i.test(character)) return false;
    // In angle brackets a scheme alone makes a link.
    const slashes = previous === "<" ? "" : "//";
    return (yield* input.startsWith(`https:${slashes}`)) || (yield* input.startsWith(`http:${slashes}`));
  }

  *#invisible(): Waiting<boolean> {
    const length = yield* this.#input.skip(0, INVISIBLE);
    const run = this.#input.slice(0, length);
    const isStray = (): boolean => {
      this.#strays += length;
      return length <= 3 && !TAGS.test(run) && this.#strays <= MAX_STRAYS;
    };
    if (isOrdinary(run, this.#context) || isStray()) {
      for (const character of run) this.#pass(character);
      return true;
    }
    // Closing the gap could join two halves of a link or a fence.
    const next = yield* this.#input.at(length);
    const isSafe = next === "" || (/\s/.test(next) && !this.#context.hasTag && !UNFINISHED.test(this.#context.tail));
    this.#emit({ type: "invisible", raw: this.#take(length), replacement: isSafe ? "" : "\ufffd" });
    return true;
  }

  #link(found: Found | undefined, isImage: boolean, replacement: string): boolean {
    if (!found) return false;
    const [url = "", ...others] = found.urls;
    this.#context.doubt();
    const extra = { ...(others.length > 0 && { others }), ...(found.isObscure && { isObscure: true }) };
    this.#emit({ type: "link", raw: this.#take(found.length), url, isImage, replacement, ...extra });
    return true;
  }

  #pass(character: string): void {
    this.#text.push(character);
    this.#context.note(character);
    this.#input.advance(1);
  }

  #take(length: number): string {
    const raw = this.#input.slice(0, length);
    for (const character of raw) this.#context.note(character);
    this.#input.advance(length);
    return raw;
  }

  #emit(piece: Piece): void {
    this.#flush();
    this.#pieces.push(piece);
  }

  #flush(): void {
    if (this.#text.length > 0) this.#pieces.push({ type: "text", raw: this.#text.join("") });
    this.#text = [];
  }
}

/** Splits a streamed answer into text, which may leave at once, and the pieces that need a decision. */
export function createSplitter(options: { readonly fences: boolean }): Splitter {
  return new StreamSplitter(options.fences);
}
