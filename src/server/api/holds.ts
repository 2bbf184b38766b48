import { z } from "zod";
import { HOLD_STATES, type Hold } from "../../core/store.js";
import { maskJson, maskSensitive } from "../../detect/sensitive/mask.js";
import { Fault } from "../../wire/fault.js";
import { type Context, type Endpoint, endpoint, type Outcome } from "./endpoint.js";
import { holdSchema, listing, statusSchema } from "./schemas.js";
import { settlementSchema, signed } from "./settlement.js";

/** Below the idle limits of most clients and load balancers. */
const MAX_WAIT_MS = 55_000;

const release = settlementSchema.extend({
  always: z.boolean().optional().describe("From now on, allow this tool with these destinations"),
});
const filter = listing.extend({
  state: z.enum(HOLD_STATES).optional(),
  masked: z.enum(["true", "false"]).optional().describe("Mask secrets, for showing on a screen"),
});
const waiting = z.strictObject({
  peek: z.enum(["true", "false"]).optional().describe("Leave a released item to be sent again, and give no content"),
  waitMs: z.coerce.number().int().min(0).max(MAX_WAIT_MS).default(0).describe("How long to wait while it is pending"),
});
const holds = z.object({ holds: z.array(holdSchema) });

const unknown = (): Fault => new Fault(404, "not_found", "No held call or quarantined item of this tenant has this id");

function maskHold(hold: Hold): Hold {
  const [destinations, request] = [hold.destinations.map(maskSensitive), hold.request && maskSensitive(hold.request)];
  return { ...hold, arguments: maskJson(hold.arguments), destinations, request };
}

async function find({ gateway, id }: Context): Promise<Hold> {
  const hold = await gateway.approvals.get(id);
  if (!hold) throw unknown();
  return hold;
}

async function settled(context: Context, succeeded: boolean): Promise<Outcome> {
  const hold = await find(context);
  if (succeeded) return { body: holdSchema.parse(hold) };
  const hasExpired = hold.state !== "delivered" && hold.expiresAt <= Date.now();
  throw new Fault(409, "already_settled", hasExpired ? "This hold has expired" : `This was already ${hold.state}`);
}

export function holdEndpoints(): Endpoint[] {
  const settling = { method: "post", operator: true, bodyOptional: true, output: holdSchema } as const;
  const reading = { method: "get", operator: true } as const;
  return [
    endpoint(
      {
        ...reading,
        path: "/api/v1/holds",
        name: "listHolds",
        summary: "List held calls and quarantined items, newest first",
        input: filter,
        output: holds,
      },
      async ({ masked, ...query }, { gateway }) => {
        const found = await gateway.approvals.list(query);
        return { body: holds.parse({ holds: masked === "true" ? found.map(maskHold) : found }) };
      },
    ),
    endpoint(
      { ...reading, path: "/api/v1/holds/:id", name: "getHold", summary: "Show a hold", output: holdSchema },
      async (_, context) => ({ body: holdSchema.parse(await find(context)) }),
    ),
    endpoint(
      {
        method: "get",
        path: "/api/v1/holds/:id/status",
        name: "pollHold",
        summary: "Poll or wait for a hold, as the caller whose event was held",
        input: waiting,
        output: statusSchema,
      },
      async ({ waitMs, peek }, { gateway, id, signal }) => {
        const status = await gateway.poll(id, { waitMs, signal, peek: peek === "true" });
        if (!status) throw unknown();
        return { body: status };
      },
    ),
    endpoint(
      {
        ...settling,
        path: "/api/v1/holds/:id/release",
        name: "releaseHold",
        summary: "Let a held call or quarantined item through, once",
        input: release,
      },
      async (given, context) =>
        settled(context, await context.gateway.approvals.release(context.id, signed(given, context))),
    ),
    endpoint(
      {
        ...settling,
        path: "/api/v1/holds/:id/reject",
        name: "rejectHold",
        summary: "Refuse a held call or quarantined item. The agent is given the note",
        input: settlementSchema,
      },
      async (given, context) =>
        settled(context, await context.gateway.approvals.reject(context.id, signed(given, context))),
    ),
  ];
}
