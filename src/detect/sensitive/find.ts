import { decodedRuns } from "../../text/decodings.js";
import { resolveEscapes } from "../../text/escapes.js";
import { unmapped } from "../../text/mapped.js";
import { normaliseCharacters } from "../../text/normalise.js";
import { findIbans, findIdentifiers } from "./identifiers.js";
import type { Sensitive } from "./match.js";
import { findKeys, findLabelledSecrets } from "./secrets.js";

export type { Sensitive };

const MIN_LENGTH = 9;
const HOST_NAME = /(?<![\w.-])[\w-]{1,63}(?:\.[\w-]{1,63}){3,32}/g;

/** Only forms that chance does not produce are looked for backwards. */
function findReversed(text: string): Sensitive[] {
  const reversed = Buffer.from(text, "utf16le").reverse().swap16().toString("utf16le");
  return [...findKeys(reversed), ...findIbans(reversed)].map((found) => ({
    ...found,
    span: [text.length - found.span[1], text.length - found.span[0]],
  }));
}

/** A key cut into DNS labels. Where the domain starts is not known, so each likely place is tried. */
function findInLabels(text: string): Sensitive[] {
  return Array.from(text.matchAll(HOST_NAME)).flatMap(({ 0: host, index }) => {
    const labels = /[A-Z]/.test(host) ? host.split(".").slice(0, -2) : [];
    const tries = labels.length < 2 ? [] : [labels, labels.slice(0, -1), labels.slice(0, -2)];
    const [key] = tries.flatMap((kept) => findKeys(kept.join(""))).filter(({ value }) => !host.includes(value));
    return key ? [{ ...key, span: [index, index + host.length] as const }] : [];
  });
}

/** The most specific names come first, and a later match of the same place is dropped. */
function findPlain(text: string): Sensitive[] {
  if (text.length < MIN_LENGTH) return [];
  const all = [
    ...findKeys(text),
    ...findIdentifiers(text),
    ...findLabelledSecrets(text),
    ...findReversed(text),
    ...findInLabels(text),
  ];
  let reach = 0;
  let start = -1;
  return all
    .sort((a, b) => a.span[0] - b.span[0])
    .filter(({ span, kind }) => {
      if (span[0] === start || (kind === "identifier" && span[1] <= reach)) return false;
      start = span[0];
      if (kind === "identifier") reach = span[1];
      return true;
    });
}

/** Secrets and checksummed identifiers, plain or encoded, in the order of the text. */
export function findSensitive(text: string): Sensitive[] {
  if (text.length < MIN_LENGTH) return [];
  const normal = normaliseCharacters(resolveEscapes(unmapped(text)));
  const found = new Map<string, Sensitive>();
  const add = (match: Sensitive): void => void found.set(`${match.span[0]} ${match.value}`, match);
  for (const match of findPlain(normal.text)) add({ ...match, span: normal.toOriginal(match.span) });
  const plain = new Set([...found.values()].map(({ value }) => value));
  // Normalising drops text spelled in invisible characters, so that is decoded from the original.
  for (const source of text.includes("\udb40") ? [normal, unmapped(text)] : [normal]) {
    for (const run of decodedRuns(source.text)) {
      for (const match of findPlain(run.text)) {
        const isRepeat = plain.has(match.value) && source.text.slice(...run.span).includes(match.value);
        if (!isRepeat) add({ ...match, span: source.toOriginal(run.span) });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.span[0] - b.span[0]);
}
