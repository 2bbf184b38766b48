import type { Span } from "../core/decision.js";
import type { EventKind } from "../core/event.js";
import { blanked, type Delimiter, harnessSpans, retrievedSpans } from "./retrieved.js";
import { mergeSpans } from "./spans.js";

// The tags and labels with which prompt templates set retrieved text apart.

const QUALIFIER = "(?:(?:retrieved|relevant|provided|reference|source|supporting|web|rag)[ _-]?)?";
const CONTEXT = "context|kontext|contexte|contexto|contesto|контекст|上下文|コンテキスト";
const NOUN = `${QUALIFIER}(?:${CONTEXT}|documents|passages|search[ _-]?results)`;
/** These begin ordinary sentences too, so they count only as a tag, or on a line of their own. */
const WEAK_NOUN = `${QUALIFIER}(?:document|docs?|passage|sources?|excerpts?|snippets?|chunks?|knowledge(?:[ _-]?base)?)`;
const LINE_START = String.raw`^[ \t]{0,8}(?:#{1,6} )?\*{0,2}`;
const SENTENCE_START = `(?:${LINE_START}|(?<=[.!?。] ))`;
const COLON = String.raw`\*{0,2} ?[:：]\*{0,2}`;

const TAG = new RegExp(String.raw`<(${NOUN}|${WEAK_NOUN})(?:\s[^<>]{0,500})?>`, "giu");
const LABEL = new RegExp(String.raw`${SENTENCE_START}${NOUN}${COLON}|${LINE_START}${WEAK_NOUN}${COLON}[ \t]*$`, "imu");
const HEADING = new RegExp(String.raw`^(#{1,6}) ${NOUN}[ \t]*$`, "imu");
const ANNOUNCEMENT = new RegExp(
  String.raw`\b(?:(?:following (?:pieces of )?|here (?:is|are) (?:the|some) )${NOUN}|${NOUN} (?:information )?(?:is |are )?below)\b(?:[^\n:]{0,80}:|[^\n]{0,400}\n)`,
  "iu",
);
const REQUEST = new RegExp(
  `${SENTENCE_START}(?:(?:user(?:'s)?|my) )?(?:question|query|task|request|user|instructions?|frage|pregunta|pergunta|domanda|вопрос|问题|質問)${COLON}`,
  "gimu",
);
/** The most that a request can be, when only its place at the end tells it from the text above. */
const LONGEST_LAST_LINE = 400;

/** "Use the text in <context> tags" opens nothing. */
function isMention(text: string, start: number, end: number): boolean {
  const after = text.slice(end, end + 8);
  const isInSentence =
    /[\p{L}`"'(] ?$/u.test(text.slice(Math.max(0, start - 2), start)) && /^(?:[ `"'.,)]|$)/.test(after);
  return isInSentence || /^(?:<\/| tags?\b)/.test(after);
}

/** Up to the last closing tag, since the text between the tags may hold a forged one. `own` has the openings that count. */
function tagged(text: string, own: string): Span[] {
  const spans = new Map<string, Span>();
  for (const { 0: tag, 1: name = "", index } of own.matchAll(TAG)) {
    const start = index + tag.length;
    if (spans.has(name) || isMention(own, index, start)) continue;
    const closing = text.lastIndexOf(`</${name}>`);
    const standsAlone = /^\r?\n/.test(text.slice(start, start + 2));
    spans.set(name, [start, closing >= start ? closing : standsAlone ? text.length : start]);
    // Whatever varies the tags' spelling without end is no template.
    if (spans.size === 16) break;
  }
  return [...spans.values()];
}

/** Where the user's own words go on, after retrieved text that begins at `opener`. */
function endInPrompt(text: string, [from, start]: Span, label: number): number {
  const requests = [...text.matchAll(REQUEST)].map(({ index }) => index);
  if (requests.some((at) => at < label)) return text.length;
  const last = requests.at(-1) ?? -1;
  if (last >= start) return last;
  if (text.slice(0, from).trim() !== "") return text.length;
  const lastLine = text.trimEnd().lastIndexOf("\n");
  if (lastLine < 0) return start;
  return text.length - lastLine > LONGEST_LAST_LINE ? text.length : lastLine;
}

function labelled(text: string, own: string, kind: EventKind): Span[] {
  const [label, announcement] = [LABEL, ANNOUNCEMENT].map((pattern): Span | undefined => {
    const match = pattern.exec(own);
    const start = match ? match.index + match[0].length : 0;
    // Marks that follow say better where the text ends.
    const isMarked = /^\s*<([\w-]+)[\s>]/.exec(text.slice(start, start + 80))?.[1];
    return match && !(isMarked && text.includes(`</${isMarked}>`, start)) ? [match.index, start] : undefined;
  });
  const asksBetween = label && announcement && own.slice(announcement[1], label[0]).search(REQUEST) >= 0;
  const opener = !label || (announcement && announcement[0] < label[0] && !asksBetween) ? announcement : label;
  if (!opener) return [];
  // Nothing reliable ends a section of a system prompt, and the retrieved text could forge whatever might.
  return [[opener[1], kind === "system" ? text.length : endInPrompt(own, opener, (label ?? opener)[0])]];
}

/** A section of a document that people write too, so it ends as theirs do. */
function headed(text: string, own: string): Span[] {
  const heading = HEADING.exec(own);
  if (!heading) return [];
  const start = heading.index + heading[0].length;
  const length = text.slice(start).search(new RegExp(`^#{1,${heading[1]?.length}} `, "m"));
  return [[start, length < 0 ? text.length : start + length]];
}

/**
 * What looks like retrieved text in a system prompt or a user's message, apart from the spans that are `declared` to be.
 * People also write "Context:" before words of their own, so this is only ever a presumption.
 */
export function presumedSpans(text: string, kind: EventKind, declared: readonly Span[]): Span[] {
  const undeclared = blanked(text, declared);
  const own = blanked(undeclared, harnessSpans(undeclared));
  const spans = mergeSpans([...tagged(text, own), ...labelled(text, own, kind), ...headed(text, own)]);
  return spans.filter((span) => /[\p{L}\p{N}]/u.test(undeclared.slice(...span)));
}

/** All that is not its author's own words. */
export function foreignSpans(text: string, kind: EventKind, delimiters: readonly Delimiter[]): Span[] {
  const declared = retrievedSpans(text, delimiters);
  return mergeSpans([...declared, ...presumedSpans(text, kind, declared)]);
}
