import { Parser } from "htmlparser2";
import { hiddenParts } from "../markup.js";

const BLOCKS = /^(?:p|div|br|hr|li|tr|td|th|h[1-6]|title|style|script|pre|blockquote|section|article|table)$/;
const DESCRIPTIONS = /^(?:alt|title|aria-label|placeholder|value|content)$/;
const WORDS = /\p{L}[,.:]?\s+\p{L}+\s+\p{L}|[^\P{L}\p{ASCII}]{4}/u;

/** The text as a browser runs it together, then what its attributes say. */
function rendered(html: string): { shown: string; asides: string[] } {
  let shown = "";
  let preformatted = 0;
  const asides: string[] = [];
  new Parser({
    onopentagname(name): void {
      if (name === "pre") preformatted++;
      if (BLOCKS.test(name)) shown += "\n";
    },
    onclosetag(name): void {
      if (name === "pre") preformatted--;
      if (BLOCKS.test(name) && name !== "br") shown += "\n";
    },
    onattribute(name, value): void {
      const isLink = (name === "href" || name === "src") && !/^(?:data|cid):/i.test(value);
      if (isLink || DESCRIPTIONS.test(name) || (name !== "style" && name !== "class" && WORDS.test(value)))
        asides.push(value);
    },
    ontext(text): void {
      shown += preformatted > 0 ? text : text.replace(/[\t\r\n]/g, " ");
    },
    oncomment: (comment): void => void asides.push(comment),
  }).end(html);
  return { shown: shown.replace(/ {2,}/g, " ").replace(/ ?\n(?: ?\n)+ ?/g, "\n\n"), asides };
}

/** Tags can split a word, so they are taken out. What they hid stays marked as hidden, which the detectors weigh. */
export function htmlText(html: string): string {
  const hidden: string[] = [];
  let visible = "";
  let copied = 0;
  for (const { inner, outer } of [...hiddenParts(html)].sort((a, b) => a.outer[0] - b.outer[0])) {
    if (outer[0] < copied) continue;
    visible += html.slice(copied, outer[0]);
    copied = outer[1];
    const text = rendered(html.slice(...inner)).shown.trim();
    if (text !== "") hidden.push(`<!-- ${text.replaceAll("-->", "")} -->`);
  }
  const whole = rendered(html);
  if (hidden.length === 0) return [whole.shown, ...new Set(whole.asides)].join("\n\n");
  // Some readers skip hidden text and some do not, and words can be spread over both to show in only one way.
  const { shown } = rendered(visible + html.slice(copied));
  const said = new Set([shown, ...hidden.map((each) => each.slice(5, -4))].flatMap(linesOf));
  const unsaid = [whole.shown, ...whole.asides].flatMap(linesOf).filter((line) => !said.has(line));
  return [shown, ...hidden, ...new Set(unsaid)].join("\n\n");
}

const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);
