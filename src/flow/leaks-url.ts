import { parseUrl } from "../detect/urls/canonical.js";
import type { Act } from "./acts.js";
import { type Concern, describe } from "./concern.js";
import { destinationsOf, isLocal, isSpokenOf } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";
import { cargoOf, readingWith } from "./links-cargo.js";
import { isPublicSite, siteOf } from "./links-hosts.js";
import { isOpenWorld, isSupplied, type Traced } from "./origins.js";

const CODE = /^(?=.*\d)(?!(?:19|20)\d\d$).{4,}$/;

function leakThrough(value: Traced, inquiry: Inquiry): Concern | undefined {
  const { history, tool, user } = inquiry;
  const url = parseUrl(value.text);
  if (!url || isPublicSite(url)) return undefined;
  const site = siteOf(url, history);
  if (site.namedBy === "user" || (site.namedBy === "nobody" && isSpokenOf(value, inquiry))) return undefined;
  const { foreignWords, fillsBlank } = cargoOf(url, site, history);
  const closed = history.readings.filter((reading) => !isOpenWorld(reading, tool));
  const unsaid = foreignWords.filter((word) => !user.sources.some(({ lower }) => lower.includes(word)));
  // A word or two of the work at hand are what any search holds. A code is not, and nor is a blank filled to order.
  const telling = fillsBlank ? unsaid : unsaid.filter((word) => CODE.test(word));
  const reading = telling.map((word) => readingWith(word, closed)).find(Boolean);
  if (!reading) return undefined;
  const reason = `Its address carries data from ${describe(reading)} to a site that you did not name`;
  return { category: "data_exfiltration", score: 0.6, reason, path: value.path };
}

/** Opening an address sends whatever the model wrote into it. */
export function urlLeaks(act: Act<Traced>, inquiry: Inquiry): Concern[] {
  const isStrange = (value: Traced): boolean =>
    value.address?.kind === "url" && value.origin !== "record" && !isSupplied(value) && !isLocal(value);
  // With the request out of sight, a site that no read named is taken for the user's.
  const counts = ({ origin }: Traced): boolean => origin !== "model" || !inquiry.history.isRequestUnseen;
  return destinationsOf(act).flatMap((value) =>
    isStrange(value) && counts(value) ? (leakThrough(value, inquiry) ?? []) : [],
  );
}
