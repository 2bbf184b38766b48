import { z } from "zod";
import type { Approvals } from "../../core/gateway.js";
import { HOLD_STATES, type Hold } from "../../core/store.js";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint, type Outcome } from "./endpoint.js";
import { allowanceSchema, holdSchema, name } from "./schemas.js";

const settlement = z.strictObject({ by: name.default("operator"), note: z.string().max(2000).optional() });
const release = settlement.extend({
  always: z.boolean().optional().describe("From now on, allow this tool with these destinations"),
});
const filter = z.strictObject({
  state: z.enum(HOLD_STATES).optional(),
  session: name.optional(),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});

export function operatorEndpoints(approvals: Approvals): Endpoint[] {
  const find = async (id: string): Promise<Hold> => {
    const hold = await approvals.get(id);
    if (!hold) throw new Fault(404, "not_found", "No held call has this id");
    return hold;
  };
  const settled = async (id: string, succeeded: boolean): Promise<Outcome> => {
    const hold = await find(id);
    if (succeeded) return { body: holdSchema.parse(hold) };
    throw new Fault(
      409,
      "already_settled",
      hold.state === "pending" ? "This hold has expired" : `This call was already ${hold.state}`,
    );
  };
  const settling = { method: "post", operator: true, bodyOptional: true, output: holdSchema } as const;
  const reading = { method: "get", operator: true } as const;
  const holds = z.object({ holds: z.array(holdSchema) });
  const allowances = z.object({ allowances: z.array(allowanceSchema) });
  return [
    endpoint(
      {
        ...reading,
        path: "/api/v1/holds",
        name: "listHolds",
        summary: "List held calls, newest first",
        input: filter,
        output: holds,
      },
      async (query) => ({ body: holds.parse({ holds: await approvals.list(query) }) }),
    ),
    endpoint(
      { ...reading, path: "/api/v1/holds/:id", name: "getHold", summary: "Show a held call", output: holdSchema },
      async (_, { id }) => ({ body: holdSchema.parse(await find(id)) }),
    ),
    endpoint(
      {
        ...settling,
        path: "/api/v1/holds/:id/release",
        name: "releaseHold",
        summary: "Let the agent have a held call, once",
        input: release,
      },
      async (given, { id }) => settled(id, await approvals.release(id, given)),
    ),
    endpoint(
      {
        ...settling,
        path: "/api/v1/holds/:id/reject",
        name: "rejectHold",
        summary: "Refuse a held call",
        input: settlement,
      },
      async (given, { id }) => settled(id, await approvals.reject(id, given)),
    ),
    endpoint(
      {
        ...reading,
        path: "/api/v1/allowances",
        name: "listAllowances",
        summary: "List what is always allowed",
        output: allowances,
      },
      async () => ({ body: allowances.parse({ allowances: await approvals.allowances() }) }),
    ),
    endpoint(
      {
        method: "delete",
        operator: true,
        path: "/api/v1/allowances/:id",
        name: "revokeAllowance",
        summary: "Revoke an allowance",
        input: settlement,
      },
      async (given, { id }) => {
        if (await approvals.revoke(id, given)) return {};
        throw new Fault(404, "not_found", "No allowance has this id");
      },
    ),
  ];
}
