import type { z } from "zod";
import { InputError } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import type { Visit } from "../visit.js";

interface Description<Input> {
  readonly method: "get" | "post" | "delete";
  /** `:id` marks the one path parameter. */
  readonly path: string;
  readonly name: string;
  readonly summary: string;
  /** Needs an operator's token. Any other route needs a client key, where there are keys, unless it is `public`. */
  readonly operator?: boolean;
  readonly public?: boolean;
  /** The body of a POST, or else the query. */
  readonly input?: z.ZodType<Input>;
  readonly bodyOptional?: boolean;
  /** The handler reads `visit.request` itself. */
  readonly readsBody?: boolean;
  /** Absent when the answer has no body. */
  readonly output?: z.ZodType;
  /** The media types of an answer that the handler writes to `visit.response` itself. */
  readonly produces?: readonly string[];
}

export interface Outcome {
  readonly status?: 200 | 503;
  readonly body?: object;
}

export interface Context {
  /** The path's parameter. */
  readonly id: string;
  readonly visit: Visit;
  readonly tenant: string;
  /** As this tenant sees it. */
  readonly gateway: Gateway;
  /** On an operator's route, their name and the tenants that they may choose from. Otherwise empty. */
  readonly operator: string;
  readonly tenants: readonly string[];
  /** Aborted when the caller leaves or the server begins to shut down. */
  readonly signal: AbortSignal;
}

/** One route of the API. The server and the OpenAPI document are both made from these. */
export interface Endpoint extends Description<unknown> {
  run(given: JsonObject, context: Context): Promise<Outcome>;
}

export function endpoint<Input>(
  description: Description<Input>,
  run: (input: Input, context: Context) => Promise<Outcome>,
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
