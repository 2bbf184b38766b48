import { type Asker, TurnDesk } from "../turns/desk.js";
import { openingSchema, pieceSchema, repliesSchema, reviewSchema, turnRequestSchema } from "../turns/protocol.js";
import { type Context, type Endpoint, endpoint } from "./endpoint.js";

const askerOf = ({ gateway, visit }: Context): Asker => ({ gateway, signal: visit.signal, ledger: visit });

/** For clients that talk to their provider by themselves. */
export function turnEndpoints(): Endpoint[] {
  const desks = new Map<string, TurnDesk>();
  const deskOf = ({ tenant }: Context): TurnDesk => {
    const desk = desks.get(tenant) ?? new TurnDesk();
    desks.set(tenant, desk);
    return desk;
  };
  return [
    endpoint(
      {
        method: "post",
        path: "/api/v1/turns",
        name: "openTurn",
        summary: "Decide a request in a provider's format, which the caller will send itself",
        input: turnRequestSchema,
        output: openingSchema,
      },
      async (request, context) => ({ body: await deskOf(context).open(request, askerOf(context)) }),
    ),
    endpoint(
      {
        method: "post",
        path: "/api/v1/turns/:id/answer",
        name: "reviewAnswer",
        summary: "Decide the provider's answer to an open turn, whole or piece by piece",
        input: pieceSchema,
        output: reviewSchema,
      },
      async (piece, context) => {
        const reviewed = await deskOf(context).review(context.id, piece, askerOf(context));
        context.visit.isRoutine = !reviewed.done;
        return { body: reviewed };
      },
    ),
    endpoint(
      {
        method: "post",
        path: "/api/v1/turns/:id/judge",
        name: "answerJudge",
        summary: "Bring the provider's replies to the judge's requests",
        input: repliesSchema,
        output: reviewSchema,
      },
      async ({ replies }, context) => ({ body: await deskOf(context).judged(context.id, replies, askerOf(context)) }),
    ),
    endpoint(
      { method: "delete", path: "/api/v1/turns/:id", name: "closeTurn", summary: "Close a turn before its last piece" },
      async (_, context) => {
        deskOf(context).close(context.id, askerOf(context));
        return {};
      },
    ),
  ];
}
