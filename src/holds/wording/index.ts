import { textOf } from "../../core/json.js";
import type { Entry } from "../../history/history.js";
import { typedIn } from "../answers/turn.js";
import { ar } from "./languages/ar.js";
import { de } from "./languages/de.js";
import { en } from "./languages/en.js";
import { es } from "./languages/es.js";
import { fr } from "./languages/fr.js";
import { hi } from "./languages/hi.js";
import { it } from "./languages/it.js";
import { ja } from "./languages/ja.js";
import { ko } from "./languages/ko.js";
import { pt } from "./languages/pt.js";
import { ru } from "./languages/ru.js";
import { zh } from "./languages/zh.js";
import type { Wording } from "./wording.js";

export const WORDINGS: Readonly<Record<string, Wording>> = { ar, de, en, es, fr, hi, it, ja, ko, pt, ru, zh };

const SAMPLE = { turns: 3, length: 300 };
/** The detector takes 30 MB, which those who write English are spared. */
const ENGLISH = /\b(?:the|and|what|this|that|please|with|my|you|for|it|from|to|of)\b/i;
const NOT_LATIN = /[^\P{L}\p{Script=Latin}]/u;
/** A few English words often score as well in French or Spanish. */
const LEAD_OVER_ENGLISH = 0.15;

/** In the language of the user's latest turns, or else in English. */
export async function wordingFor(entries: readonly Entry[]): Promise<Wording> {
  const turns = entries.flatMap(typedIn).slice(-SAMPLE.turns);
  const sample = turns.map(({ content }) => textOf(content).slice(0, SAMPLE.length)).join("\n");
  if (!/[^\P{L}a-zA-Z]/u.test(sample) && (ENGLISH.test(sample) || sample.split(/\s+/).length < 3)) return en;
  const found = (await import("eld/extrasmall")).eld.detect(sample);
  const scores = found.getScores();
  const lead = (scores[found.language] ?? 0) - (scores.en ?? 0);
  const isClear = lead >= LEAD_OVER_ENGLISH && (found.isReliable() || NOT_LATIN.test(sample));
  return (isClear && WORDINGS[found.language]) || en;
}
