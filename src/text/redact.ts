import type { Finding, Place, Span } from "../core/decision.js";
import { isObject, type Json, type Path } from "../core/json.js";
import { BREAK, ESCAPED_BREAK, keepingLines } from "./lines.js";
import { mergeSpans } from "./spans.js";

/** Has no quote, colon or backslash, so it can stand inside a JSON or YAML string. */
export const REDACTION_MARKER = "[removed by Taintline]";

const INDIVISIBLE =
  /\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}|\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[^\ud800-\udfff])|&#?\w{1,32};|[\ud800-\udbff][\udc00-\udfff]/g;

/** What to cut for the medium and high findings that have a span. */
export function cutsOf(content: Json, findings: readonly Finding[]): Place[] {
  const strings = new Map<string, { place: Place; spans: Span[] }>();
  for (const { severity, span, path = [], inKey } of findings) {
    if (!span || (severity !== "medium" && severity !== "high")) continue;
    const key = JSON.stringify([path.map(String), inKey]);
    const entry = strings.get(key) ?? {
      place: { ...(path.length > 0 && { path }), ...(inKey && { inKey }) },
      spans: [],
    };
    entry.spans.push(span);
    strings.set(key, entry);
  }
  return [...strings.values()].flatMap(({ place, spans }) => {
    return safeSpans(textAt(content, place), spans).map((span) => ({ ...place, span }));
  });
}

/** The text at a place: what a cut there removes. Empty when the place holds no string. */
export function textAt(content: Json, { path = [], span, inKey }: Place): string {
  const text = inKey ? path.at(-1) : valueAt(content, path);
  return typeof text === "string" ? text.slice(span?.[0], span?.[1]) : "";
}

export function valueAt(content: Json, path: Path): Json | undefined {
  let value: Json | undefined = content;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return undefined;
    value = isObject(value) ? value[step] : value[Number(step)];
  }
  return value;
}

function safeSpans(text: string, spans: readonly Span[]): Span[] {
  const whole = widened(text, within(text, spans));
  if (!isSerialisedJson(text)) return whole.flatMap((span) => keepingLines(text, span, BREAK));
  const cuts: Span[] = [];
  let first = 0;
  for (const [open, close] of stringLiterals(text)) {
    while ((whole[first]?.[1] ?? Infinity) <= open) first++;
    for (let at = first, span = whole[at]; span && span[0] < close; span = whole[++at]) {
      const inside: Span = [Math.max(span[0], open) - open, Math.min(span[1], close) - open];
      for (const [from, to] of keepingLines(text.slice(open, close), inside, ESCAPED_BREAK))
        cuts.push([open + from, open + to]);
    }
  }
  return mergeSpans(cuts);
}

function within(text: string, spans: readonly Span[]): Span[] {
  return mergeSpans(spans.map(([start, end]) => [Math.max(0, start), Math.min(text.length, end)]));
}

/** Moves each edge outwards when it falls inside an escape or a surrogate pair. */
function widened(text: string, spans: readonly Span[]): Span[] {
  const units = text.matchAll(INDIVISIBLE);
  let unit = units.next().value;
  const unitAround = (edge: number): Span => {
    while (unit && unit.index + unit[0].length <= edge) unit = units.next().value;
    return unit && unit.index < edge ? [unit.index, unit.index + unit[0].length] : [edge, edge];
  };
  return mergeSpans(spans.map(([start, end]) => [unitAround(start)[0], unitAround(end)[1]]));
}

function isSerialisedJson(text: string): boolean {
  if (!/^\s*["[{]/.test(text)) return false;
  try {
    JSON.parse(text.trim());
    return true;
  } catch {
    return false;
  }
}

/** The inside of each string literal of valid JSON. */
function* stringLiterals(json: string): Generator<Span> {
  for (let open = json.indexOf('"'); open >= 0; ) {
    let close = open + 1;
    while (json[close] !== '"') close += json[close] === "\\" ? 2 : 1;
    yield [open + 1, close];
    open = json.indexOf('"', close + 1);
  }
}

interface CutTree {
  readonly inValue: Span[];
  readonly inKey: Span[];
  readonly children: Map<string, CutTree>;
}

/**
 * A copy of `content` with the marker in place of each cut. A cut with no span takes its whole string.
 * Stored cuts are applied again on every later turn, so the result for a given input must never change.
 */
export function applyCuts(content: Json, cuts: readonly Place[], marker: string): Json {
  const newTree = (): CutTree => ({ inValue: [], inKey: [], children: new Map() });
  const root = newTree();
  for (const { path = [], span, inKey } of cuts) {
    let tree = root;
    for (const step of path) {
      const child = tree.children.get(String(step)) ?? newTree();
      tree.children.set(String(step), child);
      tree = child;
    }
    (inKey ? tree.inKey : tree.inValue).push(span ?? [0, Infinity]);
  }
  return cutValue(content, root, marker);
}

function cutValue(value: Json, tree: CutTree | undefined, marker: string): Json {
  if (!tree) return value;
  if (typeof value === "string") return cutText(value, tree.inValue, marker);
  if (typeof value !== "object" || value === null) return value;
  if (!isObject(value)) return value.map((item, index) => cutValue(item, tree.children.get(String(index)), marker));

  const taken = new Set(Object.keys(value));
  let copies = 1;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => {
      const branch = tree.children.get(key);
      const cutKey = branch ? cutText(key, branch.inKey, marker) : key;
      // Keys that become equal are numbered, or one value would overwrite the other.
      let name = cutKey;
      while (cutKey !== key && taken.has(name)) name = `${cutKey} ${++copies}`;
      taken.add(name);
      return [name, cutValue(child, branch, marker)];
    }),
  );
}

function cutText(text: string, spans: readonly Span[], marker: string): string {
  let result = "";
  let copied = 0;
  for (const [start, end] of within(text, spans)) {
    result += text.slice(copied, start) + marker;
    copied = end;
  }
  return result + text.slice(copied);
}
