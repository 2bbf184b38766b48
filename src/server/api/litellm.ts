import { GuardrailDesk } from "../litellm/desk.js";
import { checkSchema, PASSED, verdictSchema } from "../litellm/protocol.js";
import { isObserving } from "../proxy/gating.js";
import { type Endpoint, endpoint } from "./endpoint.js";

export function litellmEndpoint(): Endpoint {
  const desks = new Map<string, GuardrailDesk>();
  return endpoint(
    {
      method: "post",
      path: "/beta/litellm_basic_guardrail_api",
      name: "litellmGuardrail",
      summary: "Decide a request or an answer for LiteLLM, as its generic guardrail",
      input: checkSchema,
      output: verdictSchema,
    },
    async (check, { tenant, gateway, visit }) => {
      const desk = desks.get(tenant) ?? new GuardrailDesk();
      desks.set(tenant, desk);
      try {
        return { body: await desk.check(check, gateway, visit) };
      } catch (error) {
        // LiteLLM fails the request on any error.
        if (!isObserving(gateway)) throw error;
        visit.fail(error);
        return { body: PASSED };
      }
    },
  );
}
