import { stringify } from "yaml";
import { PROFILES } from "../core/config.js";
import { InputError } from "../core/errors.js";
import { type Adjustment, NEVER } from "../core/facts.js";
import { newId } from "../core/ids.js";
import { isObject } from "../core/json.js";
import type { Settlement } from "../core/settlement.js";
import { type Change, changeSchema } from "../core/tuning.js";
import type { Policy } from "../policy/policy.js";
import { parseConfig } from "../policy/settings/index.js";
import { yamlLayer } from "../policy/settings/yaml.js";
import type { ReviewContext } from "./context.js";
import type { Applied } from "./views.js";

/** Each lies over the one before, for every call. */
const MAX_APPLIED = 500;

export function yamlOf(change: Change): string {
  return stringify(change, { lineWidth: 0 });
}

/** Reads settings as the settings file's are read, and refuses those that cannot be tried or applied. */
export function readChange(given: string | object, { config }: Policy): Change {
  const { values, locate } = yamlLayer(typeof given === "string" ? given : JSON.stringify(given), "settings");
  parseConfig(values, typeof given === "string" ? locate : undefined);
  if (Object.keys(values).length === 0) throw new InputError("There are no settings in it");
  const calls = Object.keys(isObject(values.calls) ? values.calls : {});
  const others = [
    ...Object.keys(values).filter((key) => !(key in changeSchema.shape)),
    ...calls.filter((key) => key !== "knownRecipients").map((key) => `calls.${key}`),
  ];
  if (others.length > 0)
    throw new InputError(
      `Only profile, calls.knownRecipients, tools and rules can be tried and applied. Put ${others.join(", ")} in the settings file, and try that with replay --compare`,
    );
  const change = changeSchema.parse(calls.length > 0 ? values : { ...values, calls: undefined });
  if (PROFILES.indexOf(change.profile ?? config.profile) < PROFILES.indexOf(config.profile))
    throw new InputError(
      `The profile is ${config.profile}, and can only be made stricter here. Undo the setting that raised it, or edit the settings file`,
    );
  return change;
}

function appliedOf({ id, by, createdAt, change }: Adjustment): Applied[] {
  return change ? [{ id, by, createdAt, change, settings: yamlOf(change) }] : [];
}

/** Newest first. */
export async function listApplied({ runtime, adjustments }: ReviewContext): Promise<Applied[]> {
  return (await adjustments.current(runtime.tenant)).flatMap(appliedOf);
}

/** It is on disk, and in force on this gateway, when this resolves. */
export async function adjust(
  { runtime, adjustments }: ReviewContext,
  what: Pick<Adjustment, "change" | "tuning">,
  { by, note }: Settlement,
): Promise<Adjustment> {
  const { tenant, store } = runtime;
  const whose = { tenant, session: "operator", by };
  const adjustment = { ...whose, ...what, id: newId(), createdAt: Date.now(), expiresAt: NEVER };
  // Recorded first: nothing may be in force without its record, which also says what it was once it is undone.
  const said = [what.change && JSON.stringify(what.change), note].filter(Boolean).join(" ") || undefined;
  await store.append(
    { ...whose, kind: what.change ? "apply_settings" : "tune", target: adjustment.id, note: said },
    { durable: true },
  );
  await store.putFacts("adjustment", [adjustment]);
  await adjustments.refresh();
  return adjustment;
}

export async function applyChange(context: ReviewContext, change: Change, settlement: Settlement): Promise<Applied> {
  const applied = await listApplied(context);
  if (applied[0]?.settings === yamlOf(change)) return applied[0];
  if (applied.length >= MAX_APPLIED)
    throw new InputError(
      `${MAX_APPLIED} settings have been applied. Move some into the settings file, and undo them here`,
    );
  return appliedOf(await adjust(context, { change }, settlement))[0] as Applied;
}

/** False when it is not in force. */
export async function undo(
  { runtime, adjustments }: ReviewContext,
  { id, change }: Pick<Adjustment, "id" | "change">,
  { by, note }: Settlement,
): Promise<boolean> {
  const { tenant, store } = runtime;
  if (!(await store.deleteFact("adjustment", tenant, id))) return false;
  await adjustments.refresh();
  const kind = change ? "undo_settings" : "undo_tune";
  await store.append({ kind, tenant, session: "operator", target: id, by, note }, { durable: true });
  return true;
}
