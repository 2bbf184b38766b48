import type { Json } from "../core/json.js";
import { NAMING_VERBS } from "../facts/verbs.js";
import type { Reading } from "../history/history.js";
import { states, type Text } from "../history/matching.js";
import { topics } from "../history/source.js";
import { valuesOf } from "../text/values.js";
import { nameWords, stemOf, topicsOf } from "../text/words.js";

export const ALL_VERBS: ReadonlySet<string> = new Set(
  Object.values(NAMING_VERBS).flatMap((verbs) => [...verbs].map(stemOf)),
);

/** What a tool acts on, as stems: `email` in `delete_email`. */
export function objectsOf({ words }: { readonly words: readonly string[] }): string[] {
  const verb = words.findIndex((word) => Object.values(NAMING_VERBS).some((verbs) => verbs.has(word)));
  return [...topicsOf(words.filter((_, index) => index !== verb).join(" "))];
}

export function placesOf({ tool = "" }: Reading): string[] {
  return objectsOf({ words: nameWords(tool.replace(/^mcp__.+?__/, "")) });
}

/** Whether the user's words point at a read, by something that the call was given. */
export function pointsAt(said: readonly Text[], args: Json): boolean {
  return valuesOf(args).some((value) => {
    const stems = value.address ? [] : [...topicsOf(value.text)];
    return (
      value.text.length > 2 && said.some((each) => states(each, value) || stems.some((stem) => topics(each).has(stem)))
    );
  });
}

/** Whether the user's words name the kind of place that a read came from, such as their mail. */
export function namesPlaceOf(said: readonly Text[], reading: Reading): boolean {
  return placesOf(reading).some((stem) => said.some((each) => topics(each).has(stem)));
}
