import { InputError } from "../../core/errors.js";
import type { Json, JsonObject } from "../../core/json.js";
import { type Document, listOf, nameOf, objectOf, objectsIn, parseDocument, stringOf, without } from "../document.js";
import { isOwnId } from "../ids.js";
import { fixed, hiddenHistory, type Located, plain, STORED_PROMPT, unknownSettings } from "../request/located.js";
import { type Edit, splice } from "../splice.js";
import { definitions, ItemReader, isReference } from "./items.js";
import { NEW_THREAD, type Recall, type Thread } from "./memory.js";

/** Types whose id is optional in a request. */
const ID_OPTIONAL = new Set<Json | undefined>([
  "message",
  "function_call",
  "custom_tool_call",
  "shell_call",
  "apply_patch_call",
]);

/** Fields that are read here, or that hold the operator's own settings. */
const REQUEST_FIELDS = new Set(
  `model input items instructions prompt tools tool_choice text include conversation previous_response_id metadata
  client_metadata user safety_identifier prompt_cache_key`.split(/\s+/),
);

export interface ResponsesRequest {
  /** With what the provider is missing put in, and Taintline's own ids taken out. */
  readonly request: Document;
  readonly thread: Thread;
  readonly conversation?: string;
  /** Tools and instructions, which a later request does not inherit. */
  readonly setup: readonly Located[];
  readonly input: readonly Located[];
  /** The items behind `input`. */
  readonly items: readonly Json[];
}

export function recallThread(recall: Recall, id: string | undefined): Thread {
  const thread = id === undefined ? NEW_THREAD : recall.thread(id);
  if (thread) return thread;
  if (isOwnId(id))
    throw new InputError(`Taintline made ${id} and no longer has it. Send the conversation in \`input\`.`);
  return { ...NEW_THREAD, steps: [hiddenHistory("history kept by the provider")], upstreamId: id };
}

function itemsOf(input: Json | undefined): readonly Json[] {
  return typeof input === "string" ? [{ role: "user", content: input }] : listOf(input);
}

const forProvider = (item: JsonObject): JsonObject =>
  ID_OPTIONAL.has(item.type) && isOwnId(item.id) ? without(item, "id") : item;

/** The provider cannot look up an item that Taintline made, and refuses reasoning whose call was taken away. */
function ownItemEdits(body: JsonObject, key: string, recall: Recall): Edit[] {
  const items = listOf(body[key]);
  return objectsIn(items).flatMap(([index, item]): Edit[] => {
    if (!isOwnId(item.id)) return [];
    const whole = isReference(item) ? recall.item(item.id) : item;
    const previous = objectOf(items[index - 1]);
    const isOrphan = previous.type === "reasoning" || (isReference(previous) && nameOf(previous.id).startsWith("rs_"));
    return [
      { path: [key, index], value: whole && forProvider(whole) },
      ...(isOrphan ? [{ path: [key, index - 1], value: undefined }] : []),
    ];
  });
}

function catchUpEdits(body: JsonObject, key: string, thread: Thread): Edit[] {
  const edits: Edit[] = isOwnId(body.previous_response_id)
    ? [{ path: ["previous_response_id"], value: thread.upstreamId }]
    : [];
  const missing = [...thread.owed, ...thread.unsent.map((item) => forProvider(objectOf(item)))];
  if (missing.length === 0) return edits;
  if (Array.isArray(body[key])) return [...edits, { path: [key, 0], insert: missing }];
  return [...edits, { path: [key], value: [...missing, ...itemsOf(body[key])] }];
}

/** `key` is the field that holds the items: `input`, or `items` for a conversation. */
export function readRequest(given: Document, recall: Recall, key = "input", conversationId?: string): ResponsesRequest {
  const conversation =
    conversationId ?? stringOf(given.value.conversation) ?? stringOf(objectOf(given.value.conversation).id);
  const thread = recallThread(recall, conversation ?? stringOf(given.value.previous_response_id));
  const edits = [...ownItemEdits(given.value, key, recall), ...catchUpEdits(given.value, key, thread)];
  const request = edits.length > 0 ? parseDocument(splice(given.text, edits)) : given;
  const body = request.value;

  const reader = new ItemReader(thread.steps);
  const input = objectsIn(body[key]).flatMap(([index, item]) => {
    if (index < thread.owed.length) return [];
    const known = isReference(item) ? recall.item(nameOf(item.id)) : undefined;
    return known
      ? reader.read(known, []).map(({ step, file }) => ({ ...fixed(step), file }))
      : reader.read(item, [key, index]);
  });
  return {
    request,
    thread,
    conversation,
    setup: [
      ...definitions(body.tools, ["tools"]),
      ...plain({ kind: "system" }, body.instructions, ["instructions"]),
      ...storedPrompt(body),
      ...unknownSettings(body, REQUEST_FIELDS),
    ],
    input: typeof body[key] === "string" ? plain({ kind: "prompt" }, body[key], [key]) : input,
    items: itemsOf(body[key]).slice(thread.owed.length),
  };
}

function storedPrompt({ prompt }: JsonObject): Located[] {
  if (!prompt) return [];
  return [
    STORED_PROMPT,
    ...Object.entries(objectOf(objectOf(prompt).variables)).flatMap(([name, value]) => {
      const path = ["prompt", "variables", name];
      const text = objectOf(value).text;
      if (typeof value === "string") return plain({ kind: "prompt" }, value, path);
      return text === undefined
        ? [fixed(hiddenHistory("a file in a prompt variable"))]
        : plain({ kind: "prompt" }, text, [...path, "text"]);
    }),
  ];
}
