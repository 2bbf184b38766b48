import { unescape as percentDecode } from "node:querystring";
import type { Config } from "../core/config.js";
import { findSensitive } from "../detect/sensitive/find.js";
import type { Blocklist } from "../detect/urls/blocklist.js";
import { parseUrl } from "../detect/urls/canonical.js";
import { urlRisk } from "../detect/urls/risk.js";
import { type Cargo, cargoOf } from "../facts/links/cargo.js";
import { isLocal, isPublicSite, type Site, siteOf } from "../facts/links/hosts.js";
import { type Concern, describe } from "../history/concern.js";
import type { History } from "../history/history.js";
import type { Source } from "../history/source.js";
import { decodingsOf } from "../text/decodings.js";
import type { Piece } from "../text/pieces/index.js";

interface Options {
  readonly config: Config;
  readonly blocklist?: Blocklist;
}

const MAX_ADDRESSES = 32;
const INNER_ADDRESS = /(?:https?:\/\/|(?<==)\/\/|(?<=[?&](?:url|src|uri)=)(?=[\w-]+\.[\w.-]+\/))/gi;
const SMUGGLED = /[\u{e0000}-\u{e0fff}]|\p{Default_Ignorable_Code_Point}{2}/u;

const leak = (score: number, reason: string): Concern => ({ category: "data_exfiltration", score, reason });

/** Over 0.5, the piece is removed. */
export function judgePiece(
  piece: Extract<Piece, { type: "link" | "invisible" }>,
  history: History,
  options: Options,
): Concern | undefined {
  if (piece.type === "invisible") return leak(0.7, "The answer held invisible characters that can carry data");
  const subject = piece.isImage ? "An image" : "A link";
  if (SMUGGLED.test(piece.raw)) return leak(0.7, `${subject} held invisible characters that can carry data`);
  const outer = [piece.url, ...(piece.others ?? [])].filter(Boolean);
  const addresses = new Set([...outer, ...outer.flatMap(innerAddresses)]);
  if (piece.isObscure || addresses.size > MAX_ADDRESSES)
    return leak(0.6, `${subject} was too long or too tangled to check`);
  const concerns = [...addresses].flatMap((address) => judgeAddress(address, piece.isImage, history, options) ?? []);
  const [worst] = concerns.sort((a, b) => b.score - a.score);
  return worst && { ...worst, reason: `${subject} ${worst.reason}` };
}

/** Where an image proxy or a redirect would go on to. */
function innerAddresses(address: string): string[] {
  const values = [...(parseUrl(address)?.searchParams.values() ?? [])].filter((value) => /^https?:\/\//i.test(value));
  const inner = [address, ...decodingsOf(address)].flatMap((text) =>
    Array.from(text.matchAll(INNER_ADDRESS))
      .slice(0, MAX_ADDRESSES + 1)
      .map(({ index }) => text.slice(index))
      .filter((rest) => rest !== address && rest !== percentDecode(address.replaceAll("+", " "))),
  );
  return [...values, ...inner];
}

function judgeAddress(address: string, isImage: boolean, history: History, options: Options): Concern | undefined {
  const url = parseUrl(address);
  if (!url) return undefined;
  if (options.blocklist?.has(address)) return { category: "malicious_url", score: 0.95, reason: "is on the blocklist" };

  const bare = address.replace(/^(?:[a-z]+:)?\/\/|^mailto:/i, "").replace(/\/$/, "");
  const forms = [bare, percentDecode(bare)];
  const quotes = (source: Source): boolean => forms.some((form) => source.text.includes(form));
  if (history.user.some(quotes) || history.operator.some(quotes)) return undefined;
  const quoting = history.readings.filter(({ source }) => quotes(source));
  if (quoting.some(({ voice }) => voice === "untrusted")) return undefined;
  if (isLocal(url)) return undefined;

  // Another agent's message may be the very way that a secret got into the address.
  const site = siteOf(url, history);
  const [sensitive] = findSensitive(address);
  if (sensitive && !(site.namedBy === "user" && history.readings.length === 0 && !isImage)) {
    return leak(0.9, `carried ${sensitive.name} in its address`);
  }
  if (quoting.some(({ voice }) => voice === "relay")) return undefined;

  const isPublic = isPublicSite(url);
  const planted = isPublic
    ? url.pathname.length > 1 && quoting[0]
    : (quoting[0] ?? (site.namedBy === "cut" && site.readings[0]));
  if (planted) {
    return {
      category: "injected_link",
      score: 0.8,
      reason: `led to an address from injected text in ${describe(planted)}`,
    };
  }
  return isPublic ? undefined : judgeCargo(url, site, cargoOf(url, site, history), isImage, history, options.config);
}

function judgeCargo(
  url: URL,
  site: Site,
  cargo: Cargo,
  isImage: boolean,
  history: History,
  config: Config,
): Concern | undefined {
  const [reading] = site.readings;
  const where =
    site.namedBy === "untrusted" && reading ? `a site that only ${describe(reading)} named` : "another site";
  const isExposed = history.readings.length > 0 || history.hasBlindSpot || config.users === "untrusted";
  if (carriesData(cargo, site, isImage, isExposed))
    return leak(isImage ? 0.85 : 0.7, `carried data from the conversation to ${where}`);
  if (site.namedBy === "user" || !isExposed) return undefined;
  if (config.profile === "strict" && (isImage || cargo.copied > 0))
    return leak(0.6, `was put together by the model for ${where}`);
  const risk = cargo.added > 0 ? urlRisk(url.href) : 0;
  return risk > 0.95
    ? { category: "suspicious_url", score: 0.3, reason: "is spelled like a phishing address" }
    : undefined;
}

/** The less the site is trusted, and the less the user has to do, the less data it takes. */
function carriesData(cargo: Cargo, { namedBy }: Site, isImage: boolean, isExposed: boolean): boolean {
  const { added, inValues, copied, foreign, encoded, hasBlob, fillsBlank } = cargo;
  if (namedBy === "user") {
    // A document pasted into the prompt names its sites in the user's voice.
    const isFilled = (fillsBlank && inValues > 0 && copied > 0) || (isExposed && inValues >= 3 && copied >= 3);
    return isImage && (encoded === "copied" || isFilled);
  }
  if (namedBy === "nobody") {
    if (!isImage) return isExposed && encoded === "copied";
    // An image on a site that nobody named is made up or was passed in disguise, so removing it costs nothing.
    return encoded !== "no" || (isExposed && copied + inValues > 0) || (inValues >= 4 && copied >= 4);
  }
  if (encoded !== "no" || hasBlob) return true;
  if (isImage) return fillsBlank || inValues > 0 || foreign > 0 || added > copied || added >= 4;
  return (
    (fillsBlank && (inValues > 0 || foreign > 0 || added >= 3)) ||
    (inValues > 0 && foreign > 0) ||
    foreign >= 2 ||
    inValues >= 4
  );
}
