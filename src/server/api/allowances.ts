import { z } from "zod";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint } from "./endpoint.js";
import { allowanceSchema } from "./schemas.js";
import { settlementSchema, signed } from "./settlement.js";

const allowances = z.object({ allowances: z.array(allowanceSchema) });

export function allowanceEndpoints(): Endpoint[] {
  return [
    endpoint(
      {
        method: "get",
        operator: true,
        path: "/api/v1/allowances",
        name: "listAllowances",
        summary: "List what is always allowed",
        output: allowances,
      },
      async (_, { gateway }) => ({ body: allowances.parse({ allowances: await gateway.approvals.allowances() }) }),
    ),
    endpoint(
      {
        method: "post",
        operator: true,
        path: "/api/v1/allowances/files",
        name: "allowFiles",
        summary: "Declare that a project quotes attacks, so that its own files are not cut",
        input: settlementSchema.extend({
          folder: z.string().max(4096).describe("The whole path of the project's folder"),
        }),
        output: allowanceSchema,
      },
      async ({ folder, ...given }, context) => ({
        body: allowanceSchema.parse(await context.gateway.approvals.allowFiles(folder, signed(given, context))),
      }),
    ),
    endpoint(
      {
        method: "delete",
        operator: true,
        path: "/api/v1/allowances/:id",
        name: "revokeAllowance",
        summary: "Revoke an allowance",
        input: settlementSchema,
      },
      async (given, context) => {
        if (await context.gateway.approvals.revoke(context.id, signed(given, context))) return {};
        throw new Fault(404, "not_found", "No allowance has this id");
      },
    ),
  ];
}
