import { converseJudge } from "../converse/judge.js";
import { translateConverse } from "../converse/translate.js";
import { type Document, objectOf } from "../document.js";
import { badAnswer } from "../fault.js";
import type { Asked, Translation } from "../format.js";
import { dialectWith, reworded } from "./events.js";

const EVENT = /^(message(Start|Stop)|contentBlock(Start|Delta|Stop)|metadata)$/;

/** Converse's events, each under a field of its name. */
export const NOVA_DIALECT = dialectWith({
  read(frame) {
    const [name, ...others] = Object.keys(frame.value).filter((key) => !key.startsWith("amazon-bedrock-"));
    if (name === undefined) return frame;
    if (others.length > 0 || !EVENT.test(name)) throw badAnswer("an event is not one of Nova's");
    return reworded(frame, name, objectOf(frame.value[name]));
  },
  write: ({ event, editedData }) => `{${JSON.stringify(event)}:${editedData}}`,
});

/** Amazon's Nova takes Converse's body and gives its answer. */
export function translateNova(request: Document, asked: Asked): Translation {
  const url = asked.url.replace(/\/invoke(-with-response-stream)?(?=\?|$)/i, "/converse");
  return { ...translateConverse(request, asked), dialect: NOVA_DIALECT, judge: converseJudge({ ...asked, url }) };
}
