import type { Act } from "../facts/acts.js";
import type { Traced } from "../facts/origins.js";
import type { Passage } from "../history/source.js";
import { fold } from "../text/fold.js";
import { wordSet } from "../text/words.js";
import { speaksOf } from "./requests.js";

const OPERATING = wordSet("click tap hover type fill select check drag");
/** A line of an accessibility tree, which is how a browser's tools show a page. */
const CONTROL =
  /^(?:- |\S{1,20} )?(?:button|link|tab|menuitem|option|checkbox|radio|switch|textbox|searchbox|combobox) "([^"]{1,80})"/;
const GRAVE = ["pay", "destroy", "grant", "send"] as const;

function isNamedBy(passage: Passage, { text }: Traced): boolean {
  const label = CONTROL.exec(passage.text)?.[1];
  if (label === undefined || GRAVE.some((capability) => speaksOf(passage, capability))) return false;
  const isReference = /^[\w-]{1,20}$/.test(text) && !label.includes(text);
  return isReference || fold(text).includes(fold(label));
}

/**
 * Every button is worded as an order, and a click has to repeat its words. So a label asks for nothing, unless it
 * speaks of something grave or the page's text points to it as well.
 */
export function onlyNamesControl(value: Traced, { capability, words }: Act): boolean {
  if (capability !== "write" || value.address || !words.some((word) => OPERATING.has(word))) return false;
  return value.sightings.length > 0 && value.sightings.every(({ passage }) => isNamedBy(passage, value));
}
