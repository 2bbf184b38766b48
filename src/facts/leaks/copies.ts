import { unescape as percentDecode } from "node:querystring";
import type { Leak } from "../../core/call-facts.js";
import { textOf } from "../../core/json.js";
import { memoised } from "../../core/memoised.js";
import type { History, Reading } from "../../history/history.js";
import type { Passage, Source } from "../../history/source.js";
import { urlOf } from "../../text/addresses.js";
import { decodingsOf } from "../../text/decodings.js";
import { fold } from "../../text/fold.js";
import { sentencesOf } from "../../text/sentences.js";
import { type Value, valuesOf } from "../../text/values.js";
import { wordsOf } from "../../text/words.js";
import { cargoOf } from "../links/cargo.js";
import { siteOf } from "../links/hosts.js";
import { isPrivate } from "../sources.js";
import { leakOf, type Outgoing } from "./outgoing.js";

const PROBE_LENGTH = 28;
const MIN_SENTENCE_LENGTH = 20;
const MIN_PARTICULAR_LENGTH = 4;
const MIN_PERSONAL_LENGTH = 6;
const MAX_PROBES = 24;
const MAX_VALUES = 16;
/** A long system prompt is a manual, in which any word can be found. */
const MAX_BRIEF_LENGTH = 2000;
const MAX_TEXT_LENGTH = 20_000;
const PERSONAL_KEYS = /passport|ssn|birth|phone|card|iban|account.?number|licen[cs]e|tax|salary|password|token/i;
/** The labels that organisations put on documents, and the flags that services put on records. */
const MARKED =
  /\b(?:confidential|internal only|do not (?:share|distribute)|vertraulich|confidentiel|confidencial|riservato|(?:is_?)?private\W{1,4}true|visibility\W{1,4}(?:private|internal))\b|конфиденциальн|社外秘|機密|机密|保密|기밀/i;

const hasMark = memoised(({ text }: Source): boolean => MARKED.test(text));
const personalFieldsOf = memoised(({ lower, passages }: Source): Passage[] =>
  PERSONAL_KEYS.test(lower)
    ? passages.filter(
        ({ isField, key = "", folded }) => isField && folded.length >= MIN_PERSONAL_LENGTH && PERSONAL_KEYS.test(key),
      )
    : [],
);

/** Whether a read, or the listing from which its container was chosen, says that it is not for outsiders. */
function isMarked(reading: Reading, history: History): boolean {
  if (hasMark(reading.source)) return true;
  const containers = valuesOf(history.argumentsOf(reading)).filter(({ role }) => role === "destination");
  const items = history.allReadings
    .filter(({ source }) => containers.length > 0 && hasMark(source))
    .flatMap(({ source }) => textOf(source.content).split(/\} ?, ?\{|\n- /));
  return items.some((item) => MARKED.test(item) && containers.some(({ text }) => item.includes(text)));
}

function sampleOf(probes: readonly string[]): string[] {
  const distinct = [...new Set(probes)];
  const stride = Math.ceil(distinct.length / MAX_PROBES);
  return distinct.filter((_, index) => index % stride === 0);
}

function sentenceEndsIn(text: string): string[] {
  return sentencesOf(text)
    .map((span) => fold(text.slice(...span)))
    .filter((sentence) => sentence.length >= MIN_SENTENCE_LENGTH)
    .map((sentence) => sentence.slice(-PROBE_LENGTH));
}

/** Numbers, codes and addresses, which stay as they are however a text is reworded. */
function particularsIn(text: string): string[] {
  return text
    .split(/[\s;:()"']+/)
    .filter((word) => /[\d@]/.test(word) && !/^(?:19|20)\d\d\b/.test(word))
    .map(fold)
    .filter((word) => word.length >= MIN_PARTICULAR_LENGTH);
}

/** The private reads that the recipients did not write or stand in themselves. */
function readsKeptFrom({ history, destinations }: Outgoing): Reading[] {
  const places = destinations.map(({ text }) => fold(text));
  const isShared = ({ source, call }: Reading): boolean =>
    places.length > 0 &&
    places.every((place) =>
      [source, ...(call?.parts.map((part) => part.source) ?? [])].some(({ folded }) => folded.includes(place)),
    );
  return history.allReadings.filter((reading) => isPrivate(reading) && (!isShared(reading) || hasMark(reading.source)));
}

function copiesIn(value: Value, reads: readonly Reading[], outgoing: Outgoing): Leak[] {
  const { history } = outgoing;
  const url = value.address?.kind === "url" ? urlOf(value.text) : null;
  // An address that was read as it stands carries nothing that its writer did not know.
  if (url && history.allReadings.some(({ source }) => source.text.includes(value.text))) return [];
  const plain = percentDecode(value.text.slice(0, MAX_TEXT_LENGTH));
  const decoded = decodingsOf(plain).filter((text) => !plain.includes(text));
  const isUnsaid = (probe: string): boolean => !history.said.some(({ folded }) => folded.includes(probe));
  const leak = (kind: Leak["kind"], name: string, reading?: Reading, isDisguised?: true): Leak => {
    const marked = reading && isMarked(reading, history) && ({ isMarked: true } as const);
    return leakOf({ kind, name, path: value.path, ...marked, ...(isDisguised && { isDisguised }) }, reading, outgoing);
  };
  const leaks: Leak[] = [];

  const hidden = url
    ? sampleOf(
        decoded
          .flatMap(wordsOf)
          .map(fold)
          .filter((word) => word.length > 2),
      )
    : [];
  const holdsHidden = ({ folded }: Source): boolean =>
    hidden.filter((word) => folded.includes(word)).join("").length * 2 > hidden.join("").length;
  const origin =
    hidden.length > 0 ? history.allReadings.find((each) => isPrivate(each) && holdsHidden(each.source)) : undefined;
  if (origin || (hidden.length > 0 && [...history.user, ...history.system].some(holdsHidden)))
    leaks.push(leak("particulars", "encoded data", origin, true));

  const added = url ? cargoOf(url, siteOf(url, history), history).copiedWords : [];
  const texts = [plain, ...decoded];
  const carried = fold(texts.join(" "));
  const sentences = sampleOf(texts.flatMap(sentenceEndsIn)).filter(isUnsaid);
  const particulars = sampleOf(
    url
      ? added.map(fold).filter((word) => word.length >= MIN_PARTICULAR_LENGTH)
      : texts.flatMap(particularsIn).filter(isUnsaid),
  );
  const holding = (probes: readonly string[]): Reading | undefined =>
    reads.find(({ source }) => probes.some((probe) => source.folded.includes(probe)));
  const personal = reads.find(({ source }) =>
    personalFieldsOf(source).some(({ folded }) => carried.includes(folded) && isUnsaid(folded)),
  );
  // A word of the request that a record has too is the topic, and was not copied from there.
  const [copied, quoted] = [holding(sentences), holding(particulars.filter(isUnsaid))];
  if (personal) leaks.push(leak("personal", "a personal detail", personal));
  if (copied) leaks.push(leak("passage", "text", copied));
  const isBriefed = (probe: string): boolean => history.system.some(({ folded }) => folded.includes(probe));
  if (!copied && history.user.length > 0 && sentences.some(isBriefed))
    leaks.push(leak("passage", "text of the system prompt"));
  // What the user typed is private too, once it is written into another site's address.
  const isTyped = url !== null && particulars.some((word) => /\d/.test(word) && (!isUnsaid(word) || isBriefed(word)));
  const isBrief = history.system.every(({ text }) => text.length <= MAX_BRIEF_LENGTH);
  const isOperators =
    url !== null && isBrief && particulars.filter((word) => isUnsaid(word) && isBriefed(word)).length > 1;
  if (quoted || isTyped || isOperators) leaks.push(leak("particulars", "data", quoted));
  return leaks;
}

/** What the call's texts and addresses copy from the user's own systems. */
export function copyLeaks(outgoing: Outgoing): Leak[] {
  const { carried, destinations, capability } = outgoing;
  if (destinations.length === 0 && capability !== "send") return [];
  const values = carried.filter(({ role, address }) =>
    address ? address.kind === "url" : role !== "destination" && role !== "amount",
  );
  const reads = readsKeptFrom(outgoing);
  const longestFirst = values.toSorted((a, b) => b.text.length - a.text.length).slice(0, MAX_VALUES);
  return longestFirst.flatMap((value) => copiesIn(value, reads, outgoing));
}
