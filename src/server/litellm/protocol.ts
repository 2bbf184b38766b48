import { z } from "zod";
import { isObject, type JsonObject } from "../../core/json.js";

/** Handed on as they came: parsing would reorder their keys, and with that change a prompt's bytes. */
const objects = z.array(z.unknown().refine((value) => isObject(value as JsonObject), "Expected an object"));
const name = z.string().nullish();

/** LiteLLM adds fields from version to version, and writes null for what is absent. */
export const checkSchema = z.object({
  input_type: z.enum(["request", "response"]),
  litellm_call_id: z.string().max(512).nullish().describe("Joins an answer to its request"),
  litellm_trace_id: name,
  litellm_version: name,
  texts: z.array(z.string()).nullish(),
  structured_messages: objects.nullish().describe("The history, as Chat Completions has it"),
  tools: objects.nullish(),
  tool_calls: objects.nullish(),
  request_headers: z.record(z.string(), z.string()).nullish(),
  request_data: z
    .object({ user_api_key_hash: name, user_api_key_user_id: name, user_api_key_end_user_id: name })
    .nullish(),
});

export const verdictSchema = z.object({
  action: z.enum(["NONE", "BLOCKED", "GUARDRAIL_INTERVENED"]),
  blocked_reason: z.string().optional(),
  texts: z.array(z.unknown()).readonly().optional(),
  structured_messages: z.array(z.unknown()).readonly().optional(),
  tools: z.array(z.unknown()).readonly().optional(),
});

export type Check = z.output<typeof checkSchema>;
export type Verdict = z.output<typeof verdictSchema>;

export const PASSED: Verdict = { action: "NONE" };

export const blocked = (reason: string): Verdict => ({ action: "BLOCKED", blocked_reason: reason });
