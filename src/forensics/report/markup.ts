import { escapeUTF8 } from "entities";
import { UNSEEN } from "../../text/visible.js";

/** HTML that this program wrote. Only `html` makes one, so any other string is escaped on its way in. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };
export type Content = Markup | string | number | false | undefined | readonly Content[];

const TAG_RUN = /([\u{e0020}-\u{e007e}]+)/u;
const TAG_OFFSET = 0xe0000;

function unseenMark(character: string): string {
  if (character === "\n" || character === "\t") return character;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return `<span class="unseen">U+${code}</span>`;
}

/** Text spelled in tag characters is shown as the model reads it. Every other invisible character gives its code. */
function shown(text: string): string {
  const parts = text.replaceAll("\r\n", "\n").split(TAG_RUN);
  const pieces = parts.map((part, at) => {
    if (at % 2 === 0) return escapeUTF8(part).replaceAll(UNSEEN, unseenMark);
    const spelled = Array.from(part, (tag) => String.fromCharCode((tag.codePointAt(0) ?? TAG_OFFSET) - TAG_OFFSET));
    return `<span class="unseen">invisible: ${escapeUTF8(spelled.join(""))}</span>`;
  });
  return pieces.join("");
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  return typeof content === "object" ? content.map(sourceOf).join("") : shown(String(content));
}

/** Stored text belongs between tags, never in an attribute. */
export function html(strings: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(strings.map((string, at) => string + sourceOf(contents[at])).join(""));
}
