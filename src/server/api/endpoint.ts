import type { z } from "zod";
import { InputError } from "../../core/errors.js";
import type { JsonObject } from "../../core/json.js";
import type { Visit } from "../visit.js";

interface Description<Input> {
  readonly method: "get" | "post" | "delete";
  /** `:id` marks the one path parameter. */
  readonly path: string;
  readonly name: string;
  readonly summary: string;
  readonly operator?: boolean;
  /** The body of a POST, or else the query. */
  readonly input?: z.ZodType<Input>;
  readonly bodyOptional?: boolean;
  /** Absent when the answer has no body. */
  readonly output?: z.ZodType;
}

export interface Outcome {
  readonly status?: 200 | 503;
  readonly body?: object;
}

/** One route of the API. The server and the OpenAPI document are both made from these. */
export interface Endpoint extends Description<unknown> {
  run(given: JsonObject, context: { readonly id: string; readonly visit: Visit }): Promise<Outcome>;
}

export function endpoint<Input>(
  description: Description<Input>,
  run: (input: Input, context: Parameters<Endpoint["run"]>[1]) => Promise<Outcome>,
): Endpoint {
  return {
    ...description,
    run: (given, context) => {
      const parsed = description.input?.safeParse(given);
      if (parsed?.error) {
        const issues = parsed.error.issues.map(({ path, message }) =>
          path.length > 0 ? `${path.join(".")}: ${message}` : message,
        );
        throw new InputError(issues.join("; "));
      }
      return run(parsed?.data as Input, context);
    },
  };
}
