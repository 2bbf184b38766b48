import { z } from "zod";
import { groupOf, listGroups } from "../../review/groups.js";
import { labelledLines, putMark } from "../../review/marks.js";
import { groupDetailSchema, groupPageSchema, groupQuerySchema, MARKS } from "../../review/views.js";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint } from "../api/endpoint.js";
import { name } from "../api/schemas.js";
import { settlementSchema, signed } from "../api/settlement.js";
import { download, found, stream } from "../api/stream.js";
import { operatorRoute } from "../operator/context.js";
import { withLineEnds } from "../operator/forensics.js";
import { reviewOf } from "./context.js";

const NO_STOP = "No call with this id was stopped, or its content has been erased";

const markingSchema = settlementSchema.extend({
  decision: name,
  mark: z.enum(MARKS).describe("Whether it was right to stop the call. `none` takes a mark back"),
  group: z.boolean().optional().describe("Also the earlier calls of its group that have no mark of their own"),
});

export function groupEndpoints(): Endpoint[] {
  return [
    endpoint(
      {
        ...operatorRoute("get", "review", "listGroups", "Group the calls that were or would have been stopped"),
        ...{ input: groupQuerySchema, output: groupPageSchema },
      },
      async (query, context) => ({ body: await listGroups(await reviewOf(context, "recent"), query) }),
    ),
    endpoint(
      {
        ...operatorRoute(
          "get",
          "review/:id",
          "getGroup",
          "Show a stopped call's group, and a setting that would clear it",
        ),
        ...{ input: z.strictObject({ before: z.coerce.number().int().min(0).optional() }), output: groupDetailSchema },
      },
      async ({ before }, context) => ({
        body: found(await groupOf(await reviewOf(context, "recent"), context.id, before), NO_STOP),
      }),
    ),
    endpoint(
      {
        ...operatorRoute("post", "marks", "mark", "Mark a stopped call, or its group, right or wrong"),
        input: markingSchema,
      },
      async (given, context) => {
        if (await putMark(await reviewOf(context, "complete"), { ...given, ...signed(given, context) })) return {};
        throw new Fault(404, "not_found", NO_STOP);
      },
    ),
    endpoint(
      {
        ...operatorRoute("get", "marks", "exportMarks", "Export marks, approvals and rejections as labelled calls"),
        produces: ["application/x-ndjson"],
      },
      async (_, context) => {
        const lines = labelledLines((await reviewOf(context, "complete")).scope);
        return stream(context, download("application/x-ndjson", "labelled-calls.jsonl"), withLineEnds(lines));
      },
    ),
  ];
}
