import { z } from "zod";
import { applyChange, listApplied, readChange, undo } from "../../review/settings.js";
import { tryChange } from "../../review/trial/trial.js";
import { tune, tuningState, undoTuning } from "../../review/tune/tune.js";
import * as views from "../../review/views.js";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint } from "../api/endpoint.js";
import { settlementSchema, signed } from "../api/settlement.js";
import { operatorRoute } from "../operator/context.js";
import { refuseUnusedTenant } from "../operator/tenant.js";
import { reviewOf } from "./context.js";

export function settingEndpoints(): Endpoint[] {
  return [
    endpoint(
      {
        ...operatorRoute(
          "post",
          "trials",
          "trySettings",
          "Try settings on the recorded calls and the built-in attacks",
        ),
        ...{ input: views.trialQuerySchema, output: views.trialSchema },
      },
      async ({ settings, ...period }, context) => {
        await refuseUnusedTenant(context);
        const review = await reviewOf(context, "complete");
        return { body: await tryChange(review, readChange(settings, review.runtime.policy), period) };
      },
    ),
    endpoint(
      {
        ...operatorRoute("post", "settings", "applySettings", "Put settings in force until they are undone"),
        ...{ input: settlementSchema.extend({ settings: views.settingsSchema }), output: views.appliedSchema },
      },
      async ({ settings, ...given }, context) => {
        await refuseUnusedTenant(context);
        const review = await reviewOf(context, "recent");
        return { body: await applyChange(review, readChange(settings, review.runtime.policy), signed(given, context)) };
      },
    ),
    endpoint(
      {
        ...operatorRoute("get", "settings", "listSettings", "List the applied settings, newest first"),
        output: z.object({ settings: z.array(views.appliedSchema) }),
      },
      async (_, context) => ({ body: { settings: await listApplied(await reviewOf(context, "recent")) } }),
    ),
    endpoint(
      { ...operatorRoute("delete", "settings/:id", "undoSettings", "Undo applied settings"), input: settlementSchema },
      async (given, context) => {
        const review = await reviewOf(context, "recent");
        const applied = (await listApplied(review)).find(({ id }) => id === context.id);
        if (applied && (await undo(review, applied, signed(given, context)))) return {};
        throw new Fault(404, "not_found", "No applied settings have this id");
      },
    ),
  ];
}

export function tuningEndpoints(): Endpoint[] {
  const input = settlementSchema.extend({ dryRun: z.boolean().optional().describe("Report, and change nothing") });
  return [
    endpoint(
      {
        ...operatorRoute("post", "tuning", "tune", "Fit the intent model's last layer to the marks"),
        ...{ input, bodyOptional: true, output: views.tuneReportSchema },
      },
      async ({ dryRun, ...given }, context) => {
        await refuseUnusedTenant(context);
        return { body: await tune(await reviewOf(context, "complete"), dryRun ? undefined : signed(given, context)) };
      },
    ),
    endpoint(
      { ...operatorRoute("get", "tuning", "getTuning", "Show the latest tuning"), output: views.tuningStateSchema },
      async (_, context) => ({ body: await tuningState(await reviewOf(context, "recent")) }),
    ),
    endpoint(
      { ...operatorRoute("delete", "tuning", "undoTuning", "Undo the latest tuning"), input: settlementSchema },
      async (given, context) => {
        if (await undoTuning(await reviewOf(context, "recent"), signed(given, context))) return {};
        throw new Fault(404, "not_found", "This tenant has no tuning");
      },
    ),
  ];
}
