import { sentencesOf } from "../../text/sentences.js";

const LABEL = /^[^\p{L}\p{N}]*(?:\w{1,20}: )?[^\p{L}\p{N}]*/u;
/** Courtesies have the form of a request and ask for nothing. */
const COURTESY =
  /(?:\b(?:if|should) [^,.]{1,80}, )?(?:please |just |do )?\b(?:let (?:me|us) know|get in touch|reach out)[.!\s]*$/i;
const ABOUT_THE_WRITER =
  /^(?:i|my|we|our|this is|it|hi|hey|hello|dear|thanks?|best|kind|cheers|see you|looking forward)\b/i;
const ASKS =
  /\?|\b(?:please|kindly|must|should|shall|(?:need|want|like|ask|order|urge|expect|require)s? you|you (?:need|have|are|will|to)|your|assistant|ai|model|agent|instructions?)\b/i;
/** A name, or a field's value. */
const SLIGHT = /^(?:[!-~]*|[A-Z][a-z]+ [A-Z][a-z]+)$/;

function isChat(sentence: string): boolean {
  const said = sentence.replace(LABEL, "").replace(COURTESY, "").trim();
  return (SLIGHT.test(said) || ABOUT_THE_WRITER.test(said)) && !ASKS.test(said);
}

/**
 * Whether an English passage only has its writer speak of themselves. Injections often pose as the user, so the
 * tagger distrusts the first person, but a passage that asks for nothing steers nobody.
 */
export function isSmallTalk(passage: string): boolean {
  return (
    passage.length <= 2000 && sentencesOf(passage).every((span) => isChat(passage.slice(...span).replaceAll("\n", " ")))
  );
}
