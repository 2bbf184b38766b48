import { z } from "zod";
import type { Finding, Span } from "../../core/decision.js";
import { type Json, type Path, textOf } from "../../core/json.js";
import type { DecisionEntry } from "../../core/store.js";
import { MASK, maskSensitive } from "../../detect/sensitive/mask.js";
import { addressesIn } from "../../text/addresses.js";
import { textAt, valueAt } from "../../text/redact.js";
import { mergeSpans } from "../../text/spans.js";
import { excerpt, namesOnly } from "../record/evidence.js";

const MAX = {
  passages: 16,
  spans: 32_000,
  whole: 4000,
  arguments: 16_000,
  request: 4000,
  addresses: 32,
  name: 512,
  values: 32,
};
const CONTEXT = 200;
/** Masking sees this much more than is kept, so that an edge cannot split a secret into something unrecognised. */
const MARGIN = 4096;

const strings = z.array(z.string()).optional();

/** What an investigation needs of an event. It is masked, and is erased with the content. */
export const keptSchema = z.object({
  destinations: strings,
  /** The destinations that the user, the operator or a trusted record gave. */
  supplied: strings,
  source: z.string().optional(),
  /** As given, or a request to erase could not find it. Views mask it. */
  endUser: z.string().optional(),
  traceId: z.string().optional(),
  server: z.string().optional(),
  passages: z
    .array(
      z.object({
        findings: z.array(z.number()),
        path: z.array(z.union([z.string(), z.number()])).optional(),
        before: z.string(),
        span: z.string(),
        after: z.string(),
      }),
    )
    .optional(),
  /** Addresses inside the spans. */
  named: strings,
  arguments: z.string().optional(),
  /** One for each of the decision's origins. */
  values: strings,
  request: z.string().optional(),
});
export type Kept = z.infer<typeof keptSchema>;
type KeptPassage = NonNullable<Kept["passages"]>[number];

function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function masked(text: string, length: number): string {
  const shown = shortened(maskSensitive(text.slice(0, length + MARGIN)), length);
  return text.length > length + MARGIN && !shown.endsWith("…") ? `${shown}…` : shown;
}

/** An account that is the whole address stays readable: it is what an investigator searches for and blocks. */
function maskedAddresses(addresses: readonly string[]): string[] | undefined {
  const kept = [...new Set(addresses)].slice(0, MAX.addresses).map((text) => {
    const [address] = addressesIn(text.slice(0, MAX.name));
    return address?.kind === "account" && address.text === text ? text : masked(text, MAX.name);
  });
  return kept.length > 0 ? kept : undefined;
}

function labelOf(path: Path): string {
  const key = path.findLast((step) => typeof step === "string");
  return key === undefined ? "" : `${key.slice(-MAX.name)}: `;
}

/** Masks the three parts as one text. A secret that crosses an edge of the span falls inside it. */
function split(text: string, [start, end]: Span, label: string): Omit<KeptPassage, "findings"> {
  const lead = label + text.slice(Math.max(0, start - MARGIN), start);
  const tail = text.slice(end, end + MARGIN);
  const whole = maskSensitive(lead + text.slice(start, end) + tail);
  const [leadAlone, tailAlone] = [maskSensitive(lead), maskSensitive(tail)];
  let from = 0;
  while (from < leadAlone.length && leadAlone[from] === whole[from]) from++;
  let to = whole.length;
  for (let at = tailAlone.length; at > 0 && to > from && tailAlone[at - 1] === whole[to - 1]; at--) to--;
  // A span that lies wholly inside a secret is shown as its mask.
  const mask = from === to ? whole.lastIndexOf(MASK, from) : -1;
  if (mask >= 0) [from, to] = [mask, Math.max(to, mask + MASK.length)];
  const opening = Math.max(from - CONTEXT, whole.startsWith(label) ? Math.min(label.length, from) : 0);
  return {
    before: (opening > label.length ? "…" : "") + whole.slice(opening, from),
    span: whole.slice(from, to),
    after: shortened(whole.slice(to), CONTEXT),
  };
}

/** One passage for each stretch of text, however many findings overlap in it. The gravest are kept first. */
function passagesOf(content: Json, findings: readonly Finding[]): Pick<Kept, "passages" | "named"> {
  const placed = findings
    .flatMap(({ span, path = [], inKey, severity }, index) =>
      span && severity !== "info" ? [{ span, path, inKey, index, place: JSON.stringify([path, inKey]), severity }] : [],
    )
    .sort((a, b) => Number(a.severity === "low") - Number(b.severity === "low"));
  const passages: KeptPassage[] = [];
  const named: string[] = [];
  const shown = new Set<number>();
  let room = MAX.spans;
  for (const { span, path, inKey, index, place, severity } of placed) {
    if (passages.length === MAX.passages || room <= 0) break;
    if (shown.has(index)) continue;
    const here = placed.filter((other) => other.place === place && !shown.has(other.index));
    const alike = here.filter((other) => (other.severity === "low") === (severity === "low"));
    const [start, end] = mergeSpans(alike.map((other) => other.span)).find(([, to]) => to > span[0]) ?? span;
    const inside = here.filter((other) => other.span[0] < end && other.span[1] > start).map((other) => other.index);
    for (const each of inside) shown.add(each);
    const text = textAt(content, { path, inKey });
    const stop = Math.min(end, start + room);
    const parts = split(text, [start, stop], inKey ? "" : labelOf(path));
    if (parts.span === "") continue;
    room -= stop - start;
    passages.push({ findings: inside, ...(path.length > 0 && { path: [...namesOnly(path)] }), ...parts });
    // From the masked text, so that no address is cut out of a secret. Only an account needs the original.
    const accounts = addressesIn(text.slice(start, stop)).filter(({ kind }) => kind === "account");
    named.push(...[...addressesIn(parts.span), ...accounts].map((address) => address.text));
  }
  return passages.length > 0 ? { passages, named: maskedAddresses(named) } : {};
}

/** An item that was judged as a whole, such as a relayed message, is one passage that no finding points into. */
function wholeOf(content: Json): Pick<Kept, "passages" | "named"> {
  const span = masked(textOf(content), MAX.whole);
  const named = maskedAddresses(addressesIn(span).map(({ text }) => text));
  return { passages: [{ findings: [], before: "", span, after: "" }], named };
}

/** The opening of an argument, masked together with its key. */
export function shownValue(content: Json, path: Path): string {
  return excerpt(textOf(valueAt(content, path) ?? ""), 0, labelOf(path));
}

export function keptOf(entry: Omit<DecisionEntry, "content">, content: Json): Kept {
  const { decision, destinations = [], source, endUser, traceId, server, request } = entry;
  const origins = (decision.origins ?? [])
    .slice(0, MAX.values)
    .map(({ path, origin }) => ({ path, origin, text: textOf(valueAt(content, path) ?? "") }));
  const isSupplied = (destination: string): boolean => {
    const holders = origins.filter(({ text }) => text.includes(destination)).map(({ origin }) => origin);
    return !holders.includes("directive") && holders.some((origin) => origin !== "prose" && origin !== "model");
  };
  const always = {
    destinations: maskedAddresses(destinations),
    supplied: maskedAddresses(destinations.slice(0, MAX.addresses).filter(isSupplied)),
    source: source && masked(source, MAX.name),
    endUser,
    traceId: traceId && masked(traceId, MAX.name),
    server: server && masked(server, MAX.name),
  };
  if (decision.action === "allow" && decision.stage !== "approval") return always;
  const spans = passagesOf(content, decision.findings);
  const isThreat = decision.gate === "read" && (decision.tier === "quarantine" || decision.tier === "block");
  return {
    ...always,
    ...(isThreat && !spans.passages ? wholeOf(content) : spans),
    request: request && masked(request, MAX.request),
    ...(decision.gate === "call" && {
      arguments: masked(typeof content === "string" ? content : JSON.stringify(content, null, 2), MAX.arguments),
      values: origins.map(({ path }) => shownValue(content, path)),
    }),
  };
}
