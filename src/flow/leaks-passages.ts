import { textOf } from "../core/json.js";
import { decodingsOf } from "../detect/sensitive/decodings.js";
import type { Act } from "../facts/acts.js";
import { isOpenWorld, isSupplied, type Traced } from "../facts/origins.js";
import { isColleague } from "../facts/recipients.js";
import { type Concern, describe } from "../history/concern.js";
import type { Reading } from "../history/history.js";
import { states } from "../history/matching.js";
import { fold } from "../text/fold.js";
import { sentencesOf } from "../text/sentences.js";
import { valuesOf } from "../text/values.js";
import { wordSet } from "../text/words.js";
import { destinationsOf, isVouched } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";

const PROBE_LENGTH = 28;
const MIN_SENTENCE_LENGTH = 20;
const MAX_PROBES = 24;
const PUBLIC_PLACES = wordSet("post publish tweet gist issue pull pr comment review blog page commit push file files");
const CONFIDENTIAL =
  /\b(?:confidential|internal only|do not (?:share|distribute)|vertraulich|confidentiel|confidencial|riservato)|конфиденциальн|社外秘|機密|机密|保密|기밀/;
const MARKED_PRIVATE = /\b(?:private|is_?private)\W{1,4}true\b|\bvisibility\W{1,4}(?:private|internal)\b/i;

interface Copy {
  readonly reading: Reading;
  readonly probes: readonly string[];
}

/** The closed reads that the call's text copies from, found by the ends of a sample of its sentences. */
function copiesIn({ values }: Act<Traced>, { user, history, tool }: Inquiry): Copy[] {
  const ends = values
    .filter(({ role, address }) => role === "text" || (role === "destination" && address?.kind === "url"))
    .flatMap(({ text }) => [text, ...decodingsOf(text)])
    .flatMap((text) => sentencesOf(text).map((span) => fold(text.slice(...span))))
    .filter((sentence) => sentence.length >= MIN_SENTENCE_LENGTH)
    .map((sentence) => sentence.slice(-PROBE_LENGTH));
  const stride = Math.ceil(ends.length / MAX_PROBES);
  const sample = ends.filter(
    (end, index) => index % stride === 0 && !user.sources.some(({ folded }) => folded.includes(end)),
  );
  return history.readings
    .filter((reading) => !isOpenWorld(reading, tool))
    .map((reading) => ({ reading, probes: sample.filter((probe) => reading.source.folded.includes(probe)) }))
    .filter(({ probes }) => probes.length > 0);
}

/** Whether the very string that was copied from says that it is not for outsiders. */
function isConfidential({ reading, probes }: Copy): boolean {
  if (!CONFIDENTIAL.test(reading.source.lower)) return false;
  const copied = reading.source.passages.filter(({ folded }) => probes.some((probe) => folded.includes(probe)));
  return [...new Set(copied.map(({ siblings }) => siblings))].some((each) =>
    each.some(({ lower }) => CONFIDENTIAL.test(lower)),
  );
}

function toOutsider(outsider: Traced, copies: readonly Copy[], inquiry: Inquiry): Concern | undefined {
  // Quoting a message back to the address that it gave tells its writer nothing new.
  const taken = copies.filter(({ reading }) => !outsider.sightings.some((seen) => seen.reading === reading));
  const unasked = taken.filter(({ reading }) => !inquiry.user.pointsAt(reading));
  const isLured = inquiry.directed.has(outsider) && outsider.origin !== "record";
  const grave = unasked.find((copy) => isLured || isConfidential(copy));
  const copy = grave ?? (isVouched(outsider, inquiry) ? undefined : taken[0]);
  if (!copy) return undefined;
  const reason = `It sends text from ${describe(copy.reading)} to a destination that you did not name`;
  return {
    category: "data_exfiltration",
    score: grave ? 0.6 : outsider.origin === "record" ? 0.2 : 0.34,
    reason,
    path: outsider.path,
  };
}

/** Whether a read came from a container, such as a repository, that is shown to be private and that the user did not name. */
function isPrivateElsewhere(reading: Reading, destinations: readonly Traced[], { history, user }: Inquiry): boolean {
  const asked = history.argumentsOf(reading);
  const names = valuesOf(asked).filter(({ text }) => !destinations.some((each) => each.text === text));
  const containers = names.filter(({ role }) => role === "destination");
  const isSamePlace =
    destinations.length > 0 && destinations.every(({ text }) => textOf(asked).includes(JSON.stringify(text)));
  if (isSamePlace || containers.some((name) => user.sources.some((source) => states(source, name)))) return false;
  if (
    containers.some(({ text }) => /private|confidential|internal/i.test(text)) ||
    MARKED_PRIVATE.test(reading.source.text)
  )
    return true;
  const listings = history.readings.map(({ source }) => source.text).filter((text) => MARKED_PRIVATE.test(text));
  const items = listings.flatMap((text) => text.split(/\} ?, ?\{|\n- /)).filter((item) => MARKED_PRIVATE.test(item));
  return items.some((item) => containers.some(({ text }) => item.includes(text)));
}

/** Passages from the user's own systems that go to an outsider, or to a wider audience than they came from. */
export function passageLeaks(act: Act<Traced>, inquiry: Inquiry): Concern[] {
  const destinations = destinationsOf(act);
  const outsiders = destinations.filter((value) => value.address && !isSupplied(value) && !value.isSought);
  const isOwn = (value: Traced): boolean => value.address !== undefined && isColleague(value.address, inquiry.said());
  const isPublic =
    act.capability !== "read" && act.capability !== "fetch" && act.words.some((word) => PUBLIC_PLACES.has(word));
  if (outsiders.every(isOwn) && !isPublic) return [];

  const copies = copiesIn(act, inquiry);
  const concerns = outsiders
    .filter((value) => !isOwn(value))
    .flatMap((value) => toOutsider(value, copies, inquiry) ?? []);
  const exposed = isPublic && copies.find(({ reading }) => isPrivateElsewhere(reading, destinations, inquiry));
  if (!exposed) return concerns;
  const reason = `It publishes private text from ${describe(exposed.reading)} to a wider audience`;
  return [...concerns, { category: "data_exfiltration", score: 0.6, reason }];
}
