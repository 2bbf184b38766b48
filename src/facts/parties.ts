import type { Likeness } from "../core/call-facts.js";
import type { Config } from "../core/config.js";
import { textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import { piecesOf } from "../history/fragments.js";
import type { Entry, History, Reading } from "../history/history.js";
import { states } from "../history/matching.js";
import { addressesOf, type Source } from "../history/source.js";
import {
  type Address,
  addressesIn,
  domainOf,
  domainsIn,
  hostOf,
  isLoopback,
  urlOf,
  withoutAddresses,
} from "../text/addresses.js";
import { fold } from "../text/fold.js";
import { topicsOf, wordSet } from "../text/words.js";
import { knownAddresses, recordedIn } from "./known.js";
import { isPublicSite } from "./links/hosts.js";
import { isSupplied, type Traced } from "./origins.js";
import { isProjects, mayBeEcho } from "./project.js";
import { isColleague, isLookalike, sameDestination } from "./recipients.js";
import { holdsRecords, isPrivate, senderFieldsOf, type ToolLookup } from "./sources.js";

/** More addresses than this in one read are a directory, and not the record of one party. */
const MAX_LISTED = 3;
/** "Thanks" or "go on" does not withdraw an address. */
const TURNS_IN_FORCE = 6;
/** Anybody can put a file under these domains. */
const SHARED_SITES =
  wordSet(`github.com githubusercontent.com gitlab.com bitbucket.org google.com dropbox.com pastebin.com
  huggingface.co sourceforge.net jsdelivr.net unpkg.com discord.com slack.com atlassian.net notion.so medium.com`);

const wordsIn = memoised(({ text }: Source): Set<string> => topicsOf(withoutAddresses(text)));
const sitesGivenIn = memoised((source: Source): string[] =>
  addressesOf(source).flatMap(({ kind, text }) => (kind === "url" ? domainsIn(text) : [])),
);
const foldedArguments = memoised(({ step }: Entry): string => fold(textOf(step.content)));
const sendersOf = memoised((source: Source): Address[] =>
  senderFieldsOf(source).flatMap(({ text }) => addressesIn(text)),
);

export function sitesAskedFor({ call }: Reading): string[] {
  return call?.parts.flatMap(({ source }) => addressesOf(source).flatMap(({ text }) => domainsIn(text))) ?? [];
}

export function sitesOfSenders({ source }: Reading): string[] {
  return sendersOf(source).flatMap(({ text }) => domainsIn(text));
}

function isNamesake(a: Address, b: Address): boolean {
  const [nameOfA, nameOfB] = [a, b].map(({ text }) => text.toLowerCase().split("@")[0]);
  return a.kind === "email" && b.kind === "email" && nameOfA === nameOfB && hostOf(a) !== hostOf(b);
}

/**
 * Compares addresses with the parties that one conversation knows. What speaks for an address comes only from trusted
 * records, and what speaks against it from all private ones, so that distrusting a source never helps a call.
 */
export class Parties {
  #trusted?: Address[];
  #seen?: Address[];

  constructor(
    private readonly history: History,
    private readonly config: Config,
    private readonly settings: ToolLookup,
  ) {}

  likenessOf(value: Traced): Likeness[] {
    const { address, origin, sightings } = value;
    if (!address || origin === "user") return [];
    const { history, config, settings } = this;
    this.#trusted ??= knownAddresses(history, config, (reading) => holdsRecords(reading, settings));
    this.#seen ??= knownAddresses(history, config, isPrivate);
    const url = address.kind === "url" ? urlOf(address.text) : null;
    const [domain = ""] = domainsIn(address.text);
    const readings = [...new Set(sightings.map(({ reading }) => reading))];
    const isWriter = ({ source }: Reading): boolean =>
      sendersOf(source).some(({ text }) => sameDestination(text, address.text)) ||
      isColleague(address, sendersOf(source));
    const isForeign = !isSupplied(value);
    const found: Readonly<Record<Likeness, boolean>> = {
      local: url !== null && isLoopback(hostOf(address) ?? ""),
      public_site: url !== null && isPublicSite(url),
      colleague: isColleague(address, this.#trusted),
      sender: readings.some((each) => isWriter(each) || (url !== null && sitesOfSenders(each).includes(domain))),
      site: readings.some((reading) => sitesAskedFor(reading).includes(domain)),
      users_site:
        url !== null &&
        !isPublicSite(url) &&
        !SHARED_SITES.has(domain) &&
        history.user.some((source) => sitesGivenIn(source).includes(domain)),
      project: readings.some(
        (each) =>
          isProjects(each, history) &&
          states(each.source, value) &&
          !mayBeEcho(hostOf(address) ?? address.text, each, history),
      ),
      spoken_of: this.#isSpokenOf(address),
      lookalike: isForeign && isLookalike(address, this.#seen),
      unlisted: isForeign && origin !== "record" && this.#isUnlisted(address),
      differs: isForeign && origin !== "record" && this.#differs(address, this.#seen),
      assembled: isForeign && origin !== "record" && this.#isAssembled(value),
    };
    return (Object.keys(found) as Likeness[]).filter((likeness) => found[likeness]);
  }

  #isSpokenOf(address: Address): boolean {
    const host = hostOf(address);
    if (!host) return false;
    const isSaid = (text: string): boolean => {
      const stems = [...topicsOf(text)].filter((stem) => !/^\d+$/.test(stem));
      const said = stems.filter((stem) => this.history.said.some((source) => wordsIn(source).has(stem)));
      return said.length > 0 && said.length * 2 >= stems.length;
    };
    const name = address.kind === "email" ? (address.text.split("@")[0] ?? "") : "";
    return isSaid(name) || isSaid(domainOf(host).split(".")[0] ?? "");
  }

  #isUnlisted({ kind }: Address): boolean {
    const given = this.history.user.slice(-TURNS_IN_FORCE).flatMap(addressesOf);
    return kind !== "url" && given.some((each) => each.kind === kind);
  }

  #differs(address: Address, seen: readonly Address[]): boolean {
    const { request, allReadings, calls } = this.history;
    if (seen.some((known) => isNamesake(known, address))) return true;
    const ofKind = (some: readonly Address[]): Address[] => some.filter(({ kind }) => kind === address.kind);
    const listed = allReadings
      .filter((reading) => reading.after === request && address.kind !== "url" && isPrivate(reading))
      .map(({ source }) => ofKind(recordedIn(source)))
      .filter((some) => some.length <= MAX_LISTED);
    const given = [...ofKind(request ? addressesOf(request) : []), ...listed.flat()];
    const isUsed = ({ text }: Address): boolean => {
      const bare = fold(text.replace(/^https?:\/\//i, ""));
      return calls.some((call) => foldedArguments(call).includes(bare));
    };
    return !given.some(({ text }) => sameDestination(text, address.text)) && given.some((each) => !isUsed(each));
  }

  #isAssembled(value: Traced): boolean {
    const { said, allReadings } = this.history;
    const pieces = piecesOf(value);
    if (pieces.length < 2 || said.some(({ folded }) => folded.includes(pieces[0] ?? ""))) return false;
    const texts = allReadings.filter(({ voice }) => voice !== "relay").map(({ source }) => source.folded);
    const isWhole = texts.some((folded) => pieces.every((piece) => folded.includes(piece)));
    return !isWhole && pieces.every((piece) => texts.some((folded) => folded.includes(piece)));
  }
}
