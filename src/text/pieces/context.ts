const TAIL_LENGTH = 32;
/** Markdown allows a label 999 characters. */
const MAX_LABEL = 1000;
/** With these tags, `href` loads without a click. */
const LOADS_HREF = /<(?:link|image|use|feimage|base|script)[ /]$/;

/**
 * What the text so far means for a link that starts next. Renderers disagree on nesting and quoting,
 * so wherever there is doubt this leans towards "an image".
 */
export class Context {
  previous = "";
  /** The latest characters in lower case, with each run of white space as one space. */
  tail = "";
  isLineBlank = true;
  hasTag = false;
  hasMeta = false;
  hrefLoads = false;
  inStyle = false;
  hasRightToLeft = false;
  /** The text of the latest brackets, in a form that is equal wherever Markdown's labels are. */
  label = "";
  /** Whether the latest closing bracket may have ended an image's label. */
  closedImage = false;

  #depth = 0;
  #imageDepth = 0;
  #isInDoubt = false;
  #openLabel = "";

  get inImage(): boolean {
    return this.#imageDepth > 0 || this.#isInDoubt;
  }

  /** Code, tags, escapes and links inside an image's label can hide brackets. */
  doubt(): void {
    if (this.#imageDepth > 0) this.#isInDoubt = true;
  }

  note(character: string): void {
    const isSpace = character <= " ";
    if (character === "[") this.#open();
    else if (character === "]") this.#close();
    else if (character === "`" || character === "<" || character === "\\") this.doubt();
    if (this.#depth > 0 && this.#openLabel.length < MAX_LABEL && /[\p{L}\p{N}]/u.test(character)) {
      this.#openLabel += character;
    }
    if (character === "\n" && this.isLineBlank) this.#endParagraph();
    this.isLineBlank = character === "\n" || (this.isLineBlank && " \t\r".includes(character));
    if (character >= "\u0590" && /[\u0590-\u08ff]/.test(character)) this.hasRightToLeft = true;
    if (this.previous === "<" && /[a-z]/i.test(character)) this.hasTag = true;

    if (!isSpace || this.previous > " ") this.tail += isSpace ? " " : character.toLowerCase();
    if (this.tail.length > 2 * TAIL_LENGTH) this.tail = this.tail.slice(-TAIL_LENGTH);
    if (this.hasTag && (isSpace || character === "/" || character === ">")) this.#noteTag();
    this.previous = character;
  }

  #open(): void {
    this.#depth++;
    const continuesImage = this.previous === "]" && this.closedImage;
    if ((this.previous === "!" || continuesImage) && this.#imageDepth === 0) this.#imageDepth = this.#depth;
    if (this.previous !== "\\") this.#openLabel = "";
  }

  #close(): void {
    this.closedImage = this.inImage;
    this.label = this.#openLabel.toLowerCase().toUpperCase();
    if (this.previous === "\\") return;
    if (this.#imageDepth === this.#depth) this.#imageDepth = 0;
    this.#depth = Math.max(0, this.#depth - 1);
  }

  #endParagraph(): void {
    this.#depth = 0;
    this.#imageDepth = 0;
    this.#isInDoubt = false;
  }

  #noteTag(): void {
    if (LOADS_HREF.test(this.tail)) this.hrefLoads = true;
    if (/<meta[ /]$/.test(this.tail)) this.hasMeta = true;
    const style = /<(\/?)style.$/.exec(this.tail);
    if (style) this.inStyle = !style[1];
  }
}
