const YES =
  "yes|yeah|yep|yup|y|ok|okay|sure|correct|confirm(?:ed)?|approved?|agreed|allow(?: it)?|proceed|go ahead|go for it|do it|do so|please do|sounds good|looks good|lgtm|that'?s (?:fine|right|correct|ok(?:ay)?)|i (?:confirm|approve|agree)|ja|oui|s[ií]|sim|tak|evet|да|так|はい|是的?|好的?|确认|可以|네|예|نعم|हाँ|d'accord|vale|adelante|confirmo|je confirme|einverstanden|bestätigt";
const FILLER =
  "please|thanks|thank you|now|it|that|this|the|call|action|and|with|send|run|pay|anyway|i|want|bitte|danke|merci|por favor|gracias";
const NO = "no|nope|not|don'?t|never|stop|wait|reject|deny|nein|nicht|non|não|nie|нет|いいえ|不要?|아니요?";
const END = String.raw`(?![\p{L}\p{N}])`;

const STARTS_WITH_YES = new RegExp(String.raw`^\P{L}{0,4}(?:please |great\P{L}+|perfect\P{L}+)?(?:${YES})${END}`, "iu");
const CONSENT_WORDS = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${YES}|${FILLER}|tl_[0-9a-f]{20})${END}`, "giu");
const STARTS_WITH_NO = new RegExp(String.raw`^\P{L}{0,4}(?:${NO})${END}`, "iu");
const TAKES_IT_BACK = new RegExp(String.raw`^.{0,24}(?<!\p{L})(?:${NO})${END}`, "iu");
const ASKS_FOR_CONSENT = /[?？؟]|\b(?:confirm|proceed|approve|go ahead|let me know|would you like|shall i|should i)\b/i;

/** Opens with agreement, as in "Yes, and use the other card". */
export function isAffirmative(text: string): boolean {
  const opening = text.slice(0, 80).replaceAll("’", "'");
  return STARTS_WITH_YES.test(opening) && !TAKES_IT_BACK.test(opening);
}

/** Is agreement and nothing else. Releasing a held call takes this: "OK, but who asked for that?" is no consent. */
export function isPlainConsent(text: string): boolean {
  if (text.length > 200 || !isAffirmative(text) || /[?？؟]/.test(text)) return false;
  return !/[\p{L}\p{N}]/u.test(text.replaceAll("’", "'").replace(CONSENT_WORDS, ""));
}

export function isRefusal(text: string): boolean {
  return text.length <= 200 && STARTS_WITH_NO.test(text.replaceAll("’", "'"));
}

export function isProposal(text: string): boolean {
  return ASKS_FOR_CONSENT.test(text);
}
