import type { Step } from "../../core/event.js";
import type { Reply } from "../../core/gateway.js";
import type { Json, JsonObject } from "../../core/json.js";
import { type Document, listOf, nameOf, objectsIn, stringOf } from "../document.js";
import type { Translation } from "../format.js";
import type { Frame } from "../frame.js";
import { fixed, type Located } from "../request/located.js";
import { type Keep, OutputGate } from "./answer.js";
import { asksForSchema } from "./frames.js";
import { ItemReader } from "./items.js";
import { NEW_THREAD, type Recall, type Thread } from "./memory.js";
import { ownResponse, responseStream } from "./reply.js";
import { readRequest, recallThread } from "./request.js";
import { ResponsesStream } from "./stream.js";

const stepsOf = (located: readonly Located[]): Step[] => located.map(({ step }) => step);

function keepItems(recall: Recall, items: Json | undefined): void {
  for (const [, item] of objectsIn(items)) {
    if (typeof item.id === "string" && item.type !== "reasoning") recall.keepItem(item.id, item);
  }
}

/** Remembers a response as the client got it, after the steps `before`, whose files have been read by then. */
function keeper(
  recall: Recall,
  before: readonly Located[],
  setup: readonly Step[],
  conversation: string | undefined,
): Keep {
  return async (response, result) => {
    const history = stepsOf(before);
    const upstreamId = stringOf(response.id);
    if (!result) {
      if (upstreamId)
        recall.keepThread(upstreamId, {
          ...NEW_THREAD,
          steps: history,
          upstreamId,
          unfinished: { setup, conversation },
        });
      return;
    }
    const items: Json = JSON.parse(result.output);
    const reader = new ItemReader(history);
    const steps = [...history, ...objectsIn(items).flatMap(([, item]) => stepsOf(reader.read(item, [])))];
    const thread: Thread = { ...NEW_THREAD, ...result, steps, upstreamId };
    for (const id of [upstreamId, conversation]) if (id) recall.keepThread(id, thread);
    keepItems(recall, items);
    await recall.saved();
  };
}

function gates(keep: Keep, isStructured = false): Pick<Translation, "gateWhole" | "gateStream"> {
  return {
    gateWhole: async ({ value }, review) =>
      (await new OutputGate(review, keep, isStructured).response(value, [])).edits,
    gateStream: (review, outbox) => new ResponsesStream(new OutputGate(review, keep, isStructured), outbox),
  };
}

export function translateResponses(given: Document, recall: Recall): Translation {
  const { request, thread, conversation, setup, input, items } = readRequest(given, recall);
  const isStored = given.value.store !== false || conversation !== undefined;
  const history = [...thread.steps.map(fixed), ...input];
  const keep = isStored ? keeper(recall, history, stepsOf(setup), conversation) : async () => {};
  const reply = (answer: Reply, streamed: boolean): string | Frame[] => {
    const response = ownResponse(given.value, answer);
    if (isStored) {
      const next = { ...thread, unfinished: undefined, unsent: [...items, ...listOf(response.output)] };
      recall.keepThread(String(response.id), { ...next, ownResponse: JSON.stringify(response) });
      if (conversation) recall.keepThread(conversation, next);
      keepItems(recall, response.output);
    }
    return streamed ? responseStream(response) : JSON.stringify(response);
  };
  return { request, steps: [...setup, ...history], ...gates(keep, asksForSchema(given.value)), reply };
}

/** Fetching or cancelling a stored response. The first finished copy is gated, and later ones repeat the result. */
export function translateRetrieval(request: Document, recall: Recall, id: string): Translation {
  const { steps, output, unfinished } = recallThread(recall, id);
  const setup = unfinished?.setup ?? [];
  if (output === undefined) {
    const { gateWhole } = gates(keeper(recall, steps.map(fixed), setup, unfinished?.conversation));
    return { request, steps: [...setup, ...steps].map(fixed), gateWhole };
  }
  const gateWhole: Translation["gateWhole"] = async ({ value }) =>
    JSON.stringify(value.output) === output
      ? []
      : [
          { path: ["output"], source: output },
          { path: ["output_text"], value: undefined },
        ];
  return { request, steps: [], gateWhole };
}

/** Creating a conversation, or adding items to the one with this id. */
export function translateConversation(given: Document, recall: Recall, id?: string): Translation {
  const { request, thread, input } = readRequest(given, recall, "items", id);
  const steps = [...thread.steps.map(fixed), ...input];
  const gateWhole = async ({ value }: { readonly value: JsonObject }): Promise<[]> => {
    recall.keepThread(id ?? nameOf(value.id), { ...NEW_THREAD, steps: stepsOf(steps) });
    return [];
  };
  return { request, steps, gateWhole };
}
