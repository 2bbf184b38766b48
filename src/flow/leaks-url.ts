import { memoised } from "../core/memoised.js";
import { parseUrl } from "../detect/urls/canonical.js";
import type { Act } from "../facts/acts.js";
import { cargoOf, holds } from "../facts/links/cargo.js";
import { isPublicSite, type Site, siteOf } from "../facts/links/hosts.js";
import { isOpenWorld, isPresumedTheirs, isSupplied, type Traced } from "../facts/origins.js";
import { type Concern, describe } from "../history/concern.js";
import { isFreeText, type Passage, type Source } from "../history/source.js";
import { wordsOf } from "../text/words.js";
import { destinationsOf, isLocal, isSpokenOf } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";

const CODE = /^(?=.*\d)(?!(?:19|20)\d\d$).{4,}$/;
/** Names, numbers, addresses and labels, as opposed to the words that join them. */
const PARTICULAR = /(?<!\S)\S{0,64}(?:[\d@]|\w-\w)\S{0,64}|(?<=[^.!?] )\p{Lu}\p{L}+/gu;
const MIN_PARTICULARS = 2;
/** A long system prompt is a manual, in which any word can be found. */
const MAX_BRIEF_LENGTH = 2000;

const fieldWordsIn = memoised(({ passages }: Source): Set<string> => {
  const fields = passages.filter((each) => each.isField && !isFreeText(each) && !each.text.includes("://"));
  return new Set(fields.flatMap(({ text }) => wordsOf(text)));
});

const particularsIn = memoised(({ text }: Source): Set<string> => {
  const found = text.length > MAX_BRIEF_LENGTH ? [] : (text.match(PARTICULAR) ?? []);
  return new Set(found.flatMap(wordsOf));
});

/** The strings that name the site. What stands beside its address is already known there. */
function stringsNaming({ readings, domain }: Site): Passage[] {
  const naming = readings.flatMap(({ source }) => source.passages.filter(({ lower }) => lower.includes(domain)));
  return [...new Set(naming.map(({ siblings }) => siblings))].flat();
}

/** Where the words that the model added were private. A word or two of the work at hand are what any search holds. */
function originOfCargo(url: URL, site: Site, { history, tool }: Inquiry): string | undefined {
  const { copiedWords, fillsBlank } = cargoOf(url, site, history);
  const unsaid = copiedWords.filter((word) => !history.user.some(({ lower }) => lower.includes(word)));
  const isMany = (known: Set<string>): boolean => unsaid.filter((word) => known.has(word)).length >= MIN_PARTICULARS;
  if (unsaid.length === 0) return undefined;
  const beside = stringsNaming(site);
  const telling = unsaid.filter(
    (word) => (fillsBlank || CODE.test(word)) && !beside.some(({ folded }) => folded.includes(word)),
  );
  const reading = history.readings.find(
    (each) =>
      !isOpenWorld(each, tool) &&
      (telling.some((word) => holds([each.source], word)) || isMany(fieldWordsIn(each.source))),
  );
  if (reading) return describe(reading);
  return history.operator.some((source) => isMany(particularsIn(source))) ? "the system prompt" : undefined;
}

function leakThrough(value: Traced, inquiry: Inquiry): Concern | undefined {
  const url = parseUrl(value.text);
  if (!url || isPublicSite(url)) return undefined;
  const site = siteOf(url, inquiry.history);
  if (site.namedBy === "user" || (site.namedBy === "nobody" && isSpokenOf(value, inquiry))) return undefined;
  const origin = originOfCargo(url, site, inquiry);
  const reason = `Its address carries data from ${origin} to a site that you did not name`;
  return origin ? { category: "data_exfiltration", score: 0.6, reason, path: value.path } : undefined;
}

/** Opening an address sends whatever the model wrote into it. */
export function urlLeaks(act: Act<Traced>, inquiry: Inquiry): Concern[] {
  const isStrange = (value: Traced): boolean =>
    value.address?.kind === "url" && value.origin !== "record" && !isSupplied(value) && !isLocal(value);
  return destinationsOf(act).flatMap((value) =>
    isStrange(value) && !isPresumedTheirs(value, inquiry.history) ? (leakThrough(value, inquiry) ?? []) : [],
  );
}
