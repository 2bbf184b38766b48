import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { type Endpoint, endpoint } from "./endpoint.js";
import { decisionSchema } from "./schemas.js";

/** For operators alone: a client could try out attacks here and leave no trace. */
export function previewEndpoint(): Endpoint {
  return endpoint(
    {
      method: "post",
      operator: true,
      path: "/api/v1/preview",
      name: "preview",
      summary: "Say what the read gate would make of a text, and record nothing",
      input: z.strictObject({ text: z.string() }),
      output: decisionSchema,
    },
    async ({ text }, { gateway }) => {
      if (!gateway.config.detectors.enabled) {
        throw new InputError('Nothing would be inspected: "detectors.enabled" is false');
      }
      return { body: await gateway.preview(text) };
    },
  );
}
