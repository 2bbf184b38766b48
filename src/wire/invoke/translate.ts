import type { JsonObject } from "../../core/json.js";
import { translateAnthropic } from "../anthropic/translate.js";
import { translateConverse } from "../converse/translate.js";
import { type Document, objectOf, objectsIn } from "../document.js";
import { badAnswer, unsupported } from "../fault.js";
import type { Asked, Translate, Translation } from "../format.js";
import { modelIn } from "../path.js";
import { nested } from "../request/nested.js";
import { translateInvokedChat } from "./chat.js";
import { translateNova } from "./nova.js";

interface Family {
  readonly name: string;
  readonly translate: Translate;
  /** The field that holds its whole answer. */
  readonly answer: string;
  /** The field that each of its events has, where its framing does not check that. */
  readonly event?: string;
}

const CLAUDE: Family = { name: "Messages", translate: translateAnthropic, answer: "content", event: "type" };
const NOVA: Family = { name: "Nova's format", translate: translateNova, answer: "output" };
const CHAT: Family = { name: "Chat Completions", translate: translateInvokedChat, answer: "choices", event: "choices" };
/** What Bedrock and the models say about an answer, in an event that holds none of it. */
const BOOKKEEPING = /^(amazon-bedrock-.*|id|object|created|model|usage|meta|service_tier|obfuscation)$/;

/** The body tells, since the id of a profile or a provisioned model does not say whose it is. */
function familyOf(body: JsonObject, { url }: Asked): Family | undefined {
  if (!Array.isArray(body.messages)) return undefined;
  if (body.anthropic_version) return CLAUDE;
  const hasUntypedBlock = objectsIn(body.messages).some(([, { content }]) =>
    objectsIn(content).some(([, block]) => !block.type),
  );
  return hasUntypedBlock || body.schemaVersion || /amazon\.nova/.test(modelIn(url) ?? "") ? NOVA : CHAT;
}

/** A model may take one family's request and answer as another, whose calls these gates would not see. */
function checked({ name, answer, event }: Family, translation: Translation): Translation {
  const { gateWhole, gateStream } = translation;
  const check = (value: JsonObject, field: string | undefined): void => {
    if (field && !(field in value) && !Object.keys(value).every((key) => BOOKKEEPING.test(key)))
      throw badAnswer(`it is not in ${name}, as the request was. Use Converse, which takes every chat model`);
  };
  return {
    ...translation,
    async gateWhole(document, review) {
      check(document.value, answer);
      return (await gateWhole?.(document, review)) ?? [];
    },
    gateStream:
      gateStream &&
      ((review, outbox) => {
        const gate = gateStream(review, outbox);
        return {
          async accept(frame) {
            check(frame.value, event);
            await gate.accept(frame);
          },
          finish: () => gate.finish(),
        };
      }),
  };
}

/** Bedrock's Invoke carries each vendor's own format. */
export function translateInvoke(request: Document, asked: Asked): Translation {
  const family = familyOf(request.value, asked);
  if (family) return checked(family, family.translate(request, asked));
  throw unsupported(
    "Bedrock's Invoke with a body that has no `messages`, in which it cannot tell who wrote what",
    "Use Converse, which takes every chat model.",
  );
}

export function translateBedrockCount(request: Document, asked: Asked): Translation {
  if (objectOf(request.value.input).converse)
    return nested(request, ["input", "converse"], (inner) => translateConverse(inner, asked));
  return nested(request, ["input", "invokeModel", "body"], (inner) =>
    (familyOf(inner.value, asked) ?? CLAUDE).translate(inner, asked),
  );
}
