import { z } from "zod";
import { blockPreviewSchema, blockSchema, falseAlarmSchema } from "../../forensics/alerts/views.js";
import { reviseAlerts } from "../../forensics/false-alarms/alerts.js";
import { disputedDecision, trainingYaml } from "../../forensics/false-alarms/disputed.js";
import { isKnownTool, reading } from "../../forensics/search.js";
import { createBlocks } from "../../holds/feedback/blocks.js";
import { createFalseAlarms } from "../../holds/feedback/marks.js";
import { toColumn } from "../../store/database/tables.js";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint, type Outcome } from "../api/endpoint.js";
import { name } from "../api/schemas.js";
import { settlementSchema, signed } from "../api/settlement.js";
import { download, found, stream } from "../api/stream.js";
import { flushedDatabase, operatorRoute, runtimeOf } from "./context.js";
import { refuseUnusedTenant } from "./tenant.js";

const falseAlarms = z.object({ falseAlarms: z.array(falseAlarmSchema) });
const blocks = z.object({ blocks: z.array(blockSchema) });

function undone(succeeded: boolean, otherwise: string): Outcome {
  if (!succeeded) throw new Fault(404, "not_found", otherwise);
  return {};
}

export function falseAlarmEndpoints(): Endpoint[] {
  const limit = z.coerce.number().int().min(1).max(1000).default(100);
  return [
    endpoint(
      {
        ...operatorRoute("post", "false-alarms", "markFalseAlarm", "Mark a decision as a false alarm"),
        ...{ input: settlementSchema.extend({ decision: name }), output: falseAlarmSchema },
      },
      async ({ decision, ...given }, context) => {
        const disputed = await disputedDecision(await flushedDatabase(context), context.tenant, decision);
        const marks = createFalseAlarms(runtimeOf(context));
        const mark = await marks.mark(found(disputed, "No decision has this id"), signed(given, context));
        await reviseAlerts(await flushedDatabase(context), context.tenant, decision, mark.by);
        return { body: falseAlarmSchema.parse(mark) };
      },
    ),
    endpoint(
      {
        ...operatorRoute("get", "false-alarms", "listFalseAlarms", "List false alarms, newest first"),
        ...{
          input: z.strictObject({ session: name.optional(), decision: name.optional(), limit }),
          output: falseAlarms,
        },
      },
      async ({ decision, session, limit }, context) => {
        const marks = await createFalseAlarms(runtimeOf(context)).list(decision ? { session } : { session, limit });
        const listed = decision ? marks.filter((mark) => mark.decision === decision) : marks;
        return { body: falseAlarms.parse({ falseAlarms: listed }) };
      },
    ),
    endpoint(
      { ...operatorRoute("delete", "false-alarms/:id", "undoFalseAlarm", "Undo a mark"), input: settlementSchema },
      async (given, context) => {
        const settlement = signed(given, context);
        const mark = await createFalseAlarms(runtimeOf(context)).undo(context.id, settlement);
        if (mark) await reviseAlerts(await flushedDatabase(context), context.tenant, mark.decision, settlement.by);
        return undone(mark !== undefined, "No mark has this id");
      },
    ),
    endpoint(
      {
        ...operatorRoute("get", "false-alarm-export", "exportFalseAlarms", "Export false alarms as training data"),
        produces: ["application/yaml"],
      },
      async (_, context) => {
        const marks = await createFalseAlarms(runtimeOf(context)).list();
        // Oldest first, since training splits its data by position in the file.
        const yaml = trainingYaml(await flushedDatabase(context), context.tenant, marks.toReversed());
        return stream(context, download("application/yaml", "false-alarms.yaml"), yaml);
      },
    ),
  ];
}

export function blockEndpoints(): Endpoint[] {
  const wanted = settlementSchema.extend({
    kind: blockSchema.shape.kind,
    value: z.string().trim().min(1).max(2000),
    session: name.optional().describe("The investigation that it comes from"),
  });
  return [
    endpoint(
      {
        ...operatorRoute("post", "blocks", "block", "Block a destination or a source"),
        input: wanted,
        output: blockSchema,
      },
      async ({ kind, value, session, ...given }, context) => {
        await refuseUnusedTenant(context);
        const block = await createBlocks(runtimeOf(context)).add({ kind, value, session }, signed(given, context));
        return { body: blockSchema.parse(block) };
      },
    ),
    endpoint(
      {
        ...operatorRoute("get", "block-preview", "previewBlock", "Say what a block would do"),
        ...{ input: wanted.pick({ kind: true, value: true }), output: blockPreviewSchema },
      },
      async (given, context) => {
        const preview = await createBlocks(runtimeOf(context)).preview(given);
        const scope = { database: await flushedDatabase(context), tenant: toColumn(context.tenant) };
        const isTool = await reading(scope, (index) => isKnownTool(index, scope.tenant, [given.value, preview.key]));
        return { body: blockPreviewSchema.parse({ ...preview, isTool }) };
      },
    ),
    endpoint(
      { ...operatorRoute("get", "blocks", "listBlocks", "List blocks, newest first"), output: blocks },
      async (_, context) => ({ body: blocks.parse({ blocks: await createBlocks(runtimeOf(context)).list() }) }),
    ),
    endpoint(
      { ...operatorRoute("delete", "blocks/:id", "undoBlock", "Undo a block"), input: settlementSchema },
      async (given, context) =>
        undone(await createBlocks(runtimeOf(context)).undo(context.id, signed(given, context)), "No block has this id"),
    ),
  ];
}
