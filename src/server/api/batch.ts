import { z } from "zod";
import type { Decision } from "../../core/decision.js";
import { type Event, eventSchema } from "../../core/event.js";
import { type Endpoint, endpoint } from "./endpoint.js";
import { decisionSchema } from "./schemas.js";

const MAX_EVENTS = 1000;

/** With ids on its events, a client can show a whole history before each step, so that a restart loses nothing. */
export function batchEndpoint(): Endpoint {
  return endpoint(
    {
      method: "post",
      path: "/api/v1/inspect/batch",
      name: "inspectBatch",
      summary: "Decide several events, in order",
      input: z.strictObject({ events: z.array(eventSchema).max(MAX_EVENTS) }),
      output: z.object({ decisions: z.array(decisionSchema) }),
    },
    async ({ events }, { visit, gateway }) => {
      const decisions: Decision[] = [];
      visit.track(decisions);
      for (const event of events) {
        // A caller that has gone would take a released call and never run it.
        visit.signal.throwIfAborted();
        decisions.push(await gateway.inspect(event as Event));
      }
      return { body: { decisions } };
    },
  );
}
