import { z } from "zod";
import { type Event, eventSchema } from "../../core/event.js";
import { CallDesk, type Deciding } from "../turns/calls.js";
import { offerSchema, orderSchema, repliesSchema } from "../turns/protocol.js";
import { type Context, type Endpoint, endpoint, type Outcome } from "./endpoint.js";
import { decisionSchema } from "./schemas.js";

const output = z.object({
  id: z.string(),
  decision: decisionSchema.optional().describe("Absent while it waits for the judge"),
  judge: z.array(orderSchema).optional().describe("Put these, worded as Chat Completions, to the model"),
});

function answered({ visit }: Context, deciding: Deciding): Outcome {
  visit.track([deciding.decision]);
  return { body: deciding };
}

/** For adapters that post events and have the agent's model at hand. */
export function callEndpoints(): Endpoint[] {
  const desks = new Map<string, CallDesk>();
  const deskOf = ({ tenant }: Context): CallDesk => {
    const desk = desks.get(tenant) ?? new CallDesk();
    desks.set(tenant, desk);
    return desk;
  };
  return [
    endpoint(
      {
        method: "post",
        path: "/api/v1/calls",
        name: "inspectCall",
        summary: "Decide a call of a session, with the caller's own model as judge",
        input: z.strictObject({ event: eventSchema, judge: offerSchema }),
        output,
      },
      async ({ event, judge }, context) =>
        answered(context, await deskOf(context).open(event as Event, judge, context.gateway)),
    ),
    endpoint(
      {
        method: "post",
        path: "/api/v1/calls/:id/judge",
        name: "answerCallJudge",
        summary: "Bring the model's replies to the judge's requests about a call",
        input: repliesSchema,
        output,
      },
      async ({ replies }, context) =>
        answered(context, await deskOf(context).judged(context.id, replies, context.gateway)),
    ),
  ];
}
