import { InputError } from "../../core/errors.js";
import type { Gateway, Turn } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { chatSteps } from "../../wire/chat/request.js";
import { listOf, objectOf, parseDocument } from "../../wire/document.js";
import { noticeOf } from "../../wire/fault.js";
import { redactions } from "../../wire/redact.js";
import { readFiles } from "../../wire/request/files.js";
import { splice } from "../../wire/splice.js";
import { MAX_STEPS } from "../proxy/gating.js";
import { type Names, namesOf } from "../proxy/names.js";
import { blocked, type Check, PASSED, type Verdict } from "./protocol.js";

/** The oldest that is known to use rewritten messages. One that ignored them would send an injection on. */
const REWRITES_FROM = "1.108";
/** Stands for the value of a header that LiteLLM has not been told to pass on. */
const HIDDEN = "[present]";

export function namesIn({ request_headers, request_data, litellm_trace_id }: Check): Names {
  const shown = Object.entries(request_headers ?? {}).filter(([, value]) => value !== HIDDEN);
  const headers = Object.fromEntries(shown.map(([name, value]) => [name.toLowerCase(), value]));
  return namesOf(
    {
      "x-session-id": headers["x-litellm-session-id"],
      "x-taintline-trace-id": litellm_trace_id ?? undefined,
      ...headers,
    },
    { user: request_data?.user_api_key_end_user_id ?? request_data?.user_api_key_user_id ?? null },
  );
}

function rewritten(check: Check, { messages, tools }: JsonObject): Verdict {
  if ((check.litellm_version ?? REWRITES_FROM).localeCompare(REWRITES_FROM, "en", { numeric: true }) < 0)
    return blocked(`Taintline has to cut part of this request, which takes LiteLLM ${REWRITES_FROM} or later.`);
  // LiteLLM takes an empty list for no change.
  if (check.tools?.length && !tools) return blocked("Taintline withheld every tool of this request.");
  const action = "GUARDRAIL_INTERVENED";
  if (!check.structured_messages) return { action, texts: listOf(messages).map((each) => objectOf(each).content) };
  return { action, structured_messages: listOf(messages), ...(tools && { tools: listOf(tools) }) };
}

/** The prompt and read gates. Routes that have no messages, such as embeddings, bring bare texts. */
export async function checkRequest(check: Check, gateway: Gateway): Promise<{ turn: Turn; verdict: Verdict }> {
  const messages = check.structured_messages ?? check.texts?.map((content) => ({ role: "user", content }));
  const body = { messages: messages ?? [], ...(check.tools?.length && { tools: check.tools }) } as JsonObject;
  const located = chatSteps(body);
  if (located.length > MAX_STEPS) throw new InputError(`The request has more than ${MAX_STEPS} blocks and tools`);
  await readFiles(located);
  const steps = located.map(({ step }) => step);
  // A guardrail cannot answer in the model's place, so it hands out no released call.
  const turn = await gateway.openTurn({ ...namesIn(check), steps, readOnly: true, traced: true });
  if (turn.reply) return { turn, verdict: blocked(noticeOf(turn.reply.decision)) };
  const edits = redactions(body, located, turn.decisions);
  if (edits.length === 0) return { turn, verdict: PASSED };
  return { turn, verdict: rewritten(check, parseDocument(splice(JSON.stringify(body), edits)).value) };
}
