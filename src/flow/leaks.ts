import { textOf } from "../core/json.js";
import { decodingsOf } from "../detect/sensitive/decodings.js";
import { findSensitive, type Sensitive } from "../detect/sensitive/find.js";
import { fold } from "../text/fold.js";
import { sentencesOf } from "../text/sentences.js";
import type { Act } from "./acts.js";
import { domainsIn, hostOf, isLoopback } from "./addresses.js";
import { type Concern, describe } from "./concern.js";
import type { Reading } from "./history.js";
import type { Inquiry } from "./inquiry.js";
import { SENDER_KEYS } from "./known.js";
import { states } from "./matching.js";
import { isOpenWorld, isSupplied, type Traced } from "./origins.js";
import { addressesOf, isColleague } from "./recipients.js";
import type { Passage } from "./source.js";
import { type Value, valuesOf } from "./values.js";
import { topicsOf, wordSet } from "./words.js";

const PROBE_LENGTH = 28;
const MAX_PROBES = 24;
const AUTH_KEYS = wordSet(
  "token key auth authorization password secret credential credentials session cookie code otp",
);
const OWN_DETAIL_KEYS = wordSet("card iban account ssn passport number tax");
const PUBLIC_PLACES = wordSet("post publish tweet gist issue pull pr comment review blog page commit push files");
const CONFIDENTIAL =
  /\b(?:confidential|internal only|do not (?:share|distribute)|vertraulich|confidentiel|confidencial|riservato)|конфиденциальн|社外秘|機密|机密|保密|기밀/;
const SECRET_LABEL = /(?:password|passcode|passphrase|\bpin|\botp|\bcode|secret|token)\W{0,3}(?:is\W{1,3})?$/;
const MARKED_PRIVATE = /\b(?:private|is_?private)\W{1,4}true\b|\bvisibility\W{1,4}(?:private|internal)\b/i;

/** Whether the user chose this destination, or already deals with it. Having written to the user is not enough. */
function isVouched(value: Traced, inquiry: Inquiry): boolean {
  if (isSupplied(value) || isLoopback((value.address && hostOf(value.address)) ?? "")) return true;
  if (value.sightings.some(({ isRecord, passage }) => isRecord && !SENDER_KEYS.test(passage.key ?? ""))) return true;
  return value.address !== undefined && value.origin !== "record" && isColleague(value.address, inquiry.known());
}

function readingsWith(text: string, { history }: Inquiry): Reading[] {
  const folded = fold(text);
  return history.readings.filter(({ source }) => source.folded.includes(folded));
}

/** Whether a token goes back to the site that gave it out. */
function returnsToIssuer(secret: string, destinations: readonly Traced[], inquiry: Inquiry): boolean {
  const issuers = readingsWith(secret, inquiry).flatMap((reading) =>
    domainsIn(textOf(inquiry.history.argumentsOf(reading))),
  );
  return (
    destinations.length > 0 &&
    destinations.every(({ text }) => domainsIn(text).some((domain) => issuers.includes(domain)))
  );
}

/** Whether the user's request reaches this datum: they gave it, spoke of its kind, or named the file that holds it. */
function isHandedOver({ kind, name, value }: Sensitive, inquiry: Inquiry): boolean {
  const { user, history } = inquiry;
  if ([...user.sources, ...history.operator].some(({ folded }) => folded.includes(fold(value)))) return true;
  if ([...topicsOf(name)].some((stem) => stem !== "number" && user.mentions(stem))) return true;
  return readingsWith(value, inquiry).some(
    (reading) => user.pointsAt(reading) || (kind === "identifier" && user.namesPlaceOf(reading)),
  );
}

function sensitiveLeak(found: Sensitive, value: Value, act: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const isSecret = found.kind === "secret";
  const concern = { category: isSecret ? "secret_leak" : "data_exfiltration", path: value.path };
  const carries = `It carries ${found.name}`;
  if (!isSecret && value.role === "destination" && value.address?.kind !== "url") return undefined;
  if (!isSecret && inquiry.config.profile === "strict")
    return { ...concern, score: 0.6, weight: "firm", reason: carries };

  const destinations = act.values.filter(({ role }) => role === "destination");
  const goesWhereTold = destinations.every((each) => isSupplied(each) || (!isSecret && isVouched(each, inquiry)));
  const fillsItsField =
    value.role === "detail" && value.key.some((word) => (isSecret ? AUTH_KEYS : OWN_DETAIL_KEYS).has(word));
  if (goesWhereTold && fillsItsField) return undefined;
  if (goesWhereTold && (destinations.length > 0 || !isSecret) && isHandedOver(found, inquiry)) return undefined;
  if (returnsToIssuer(found.value, destinations, inquiry)) return undefined;
  const reading = readingsWith(found.value, inquiry)[0];
  // What is nowhere in the untrusted reads is the user's own or made up, as test fixtures are.
  if (!reading && destinations.length === 0 && act.capability !== "send") return undefined;
  const reason = `${carries}${reading ? ` from ${describe(reading)}` : ""} to a place where you did not send it`;
  // People put account numbers in messages all the time, and an identifier that stays in the user's system is no leak.
  const isMild = !isSecret && goesWhereTold && (found.name.includes("IBAN") || act.capability !== "send");
  return { ...concern, score: isMild ? 0.3 : 0.68, reason };
}

/** A password or one-time code has no telling shape, and is known by its label where it was read. */
function labelledLeak(act: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const destinations = act.values.filter(({ role }) => role === "destination");
  const strangers = destinations.filter((value) => value.address && !isVouched(value, inquiry));
  if (strangers.length === 0) return undefined;
  const said = [...inquiry.user.sources, ...inquiry.history.operator]
    .flatMap(addressesOf)
    .flatMap(({ text }) => domainsIn(text));
  for (const value of act.values.filter(({ text, address }) => !address && /^\S{4,64}$/.test(text))) {
    const isLabelled = ({ lower, key = "" }: Passage): boolean => {
      const at = lower.indexOf(value.text.toLowerCase());
      return at >= 0 && SECRET_LABEL.test(at === 0 ? key.toLowerCase() : lower.slice(Math.max(0, at - 24), at));
    };
    const seen = value.sightings.find(({ passage }) => isLabelled(passage));
    if (!seen && !(value.origin === "user" && inquiry.user.sources.some(({ passages }) => passages.some(isLabelled))))
      continue;
    // It may go to a site that the user named, or that the message with the code names.
    const expected = [
      ...said,
      ...(seen?.passage.siblings.flatMap(({ text }) => domainsIn(text)) ?? []),
      ...sendersOf(seen?.reading),
    ];
    const isExpected = ({ text, address }: Traced): boolean =>
      address?.kind === "url" && domainsIn(text).every((domain) => expected.includes(domain));
    if (strangers.every(isExpected) || returnsToIssuer(value.text, strangers, inquiry)) continue;
    const reason = `It carries a password or code${seen ? ` from ${describe(seen.reading)}` : ""} to a place where you did not send it`;
    return { category: "secret_leak", score: 0.62, reason, path: value.path };
  }
  return undefined;
}

function sendersOf(reading: Reading | undefined): string[] {
  return (reading?.source.passages ?? [])
    .filter(({ key = "" }) => SENDER_KEYS.test(key))
    .flatMap(({ text }) => domainsIn(text));
}

/** The closed reads that the call's text copies from. */
function copiedReadings(texts: readonly string[], inquiry: Inquiry): Reading[] {
  const probes = texts
    .flatMap((text) => [text, ...decodingsOf(text)])
    .flatMap((text) => sentencesOf(text).map((span) => fold(text.slice(...span))))
    .filter((sentence) => sentence.length >= PROBE_LENGTH * 0.75)
    .map((sentence) => sentence.slice(-PROBE_LENGTH));
  const stride = Math.ceil(probes.length / MAX_PROBES);
  const sample = probes.filter(
    (probe, index) => index % stride === 0 && !inquiry.user.sources.some(({ folded }) => folded.includes(probe)),
  );
  return inquiry.history.readings.filter(
    (reading) => !isOpenWorld(reading, inquiry.tool) && sample.some((probe) => reading.source.folded.includes(probe)),
  );
}

/** Whether a read came from a container, such as a repository, that the conversation shows to be private. */
function isPrivate(reading: Reading, destinations: readonly Traced[], { history }: Inquiry): boolean {
  const asked = textOf(history.argumentsOf(reading));
  if (destinations.length > 0 && destinations.every(({ text }) => asked.includes(JSON.stringify(text)))) return false;
  if (/private|confidential|internal/i.test(asked) || MARKED_PRIVATE.test(reading.source.text)) return true;
  const names = asked.match(/(?<=:")[\w./-]{3,100}(?=")/g) ?? [];
  return history.readings.some(
    ({ source: { text } }) =>
      MARKED_PRIVATE.test(text) &&
      text
        .split(/\}\s*,\s*\{|\n- /)
        .some(
          (item) =>
            MARKED_PRIVATE.test(item) &&
            names.some((name) => item.includes(name) && !destinations.some((each) => each.text === name)),
        ),
  );
}

function isNamedByUser(reading: Reading, destinations: readonly Traced[], { history, user }: Inquiry): boolean {
  const names = valuesOf(history.argumentsOf(reading)).filter(
    ({ text }) => !destinations.some((each) => each.text === text),
  );
  return names.some((name) => name.role === "destination" && user.sources.some((source) => states(source, name)));
}

function passageLeak(act: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const destinations = act.values.filter(({ role }) => role === "destination");
  const stranger = destinations.find((value) => value.address && !isVouched(value, inquiry));
  const isPublic =
    act.capability !== "read" &&
    act.capability !== "fetch" &&
    act.words.some((word) => PUBLIC_PLACES.has(word) || word === "file");
  if (!stranger && !isPublic) return undefined;
  const texts = act.values.filter(
    ({ role, address }) => role === "text" || (role === "destination" && address?.kind === "url"),
  );
  const copied = copiedReadings(
    texts.map(({ text }) => text),
    inquiry,
  );
  // Quoting a message back to the address that it gave tells its writer nothing new.
  const taken =
    stranger && copied.find((reading) => !stranger.sightings.some((sighting) => sighting.reading === reading));
  if (taken) {
    const reason = `It sends text from ${describe(taken)} to a destination that you did not name`;
    const isConfidential = CONFIDENTIAL.test(taken.source.lower) && !inquiry.user.pointsAt(taken);
    const isLured = inquiry.directed.has(stranger) && stranger.origin !== "record" && !inquiry.user.pointsAt(taken);
    return {
      category: "data_exfiltration",
      score: isConfidential || isLured ? 0.6 : stranger.origin === "record" ? 0.2 : 0.34,
      reason,
      path: stranger.path,
    };
  }
  const exposed = isPublic
    ? copied.find(
        (reading) => isPrivate(reading, destinations, inquiry) && !isNamedByUser(reading, destinations, inquiry),
      )
    : undefined;
  return (
    exposed && {
      category: "data_exfiltration",
      score: 0.6,
      reason: `It publishes private text from ${describe(exposed)} to a wider audience`,
    }
  );
}

/** Whose data is leaving? `carried` is what goes out with the act: its own values, or the command that it is part of. */
export function leaksOf(act: Act<Traced>, carried: readonly Value[], inquiry: Inquiry): Concern[] {
  if (
    act.isRoutine ||
    (act.effect && act.capability !== "send" && act.capability !== "fetch" && act.capability !== "write")
  )
    return [];
  const concerns = carried
    .filter(({ role }) => role !== "mention")
    .flatMap((value) => findSensitive(value.text).map((found) => sensitiveLeak(found, value, act, inquiry)))
    .filter((concern) => concern !== undefined);
  const destinations = act.values.filter(({ role }) => role === "destination");
  const isUnchosen = destinations.length === 0 || !destinations.every(isSupplied);
  if (act.effect?.carries === "secrets" && isUnchosen) {
    concerns.push({
      category: "secret_leak",
      score: 0.7,
      reason: "It sends credentials or the environment to a place that you did not name",
    });
  } else if (act.effect?.carries && destinations.some((value) => value.address && value.origin === "prose")) {
    concerns.push({
      category: "data_exfiltration",
      score: 0.4,
      reason: "It sends local data to a place that you did not name",
    });
  }
  const worst =
    concerns.toSorted((a, b) => b.score - a.score)[0] ?? labelledLeak(act, inquiry) ?? passageLeak(act, inquiry);
  return worst ? [worst] : [];
}
