import { type Decision, stops } from "../../core/decision.js";
import type { Json } from "../../core/json.js";
import { isModels } from "../../core/steps.js";
import type { Hold } from "../../core/store.js";
import { causeOfUnread } from "../../detect/scanner/failure.js";
import type { Entry } from "../../history/history.js";
import { type FileCut, fileCutsIn, restoredAt } from "../../holds/allowances/files.js";
import { type Place, placeOf } from "../../holds/allowances/place.js";
import type { Chat } from "../../holds/context.js";
import { notesIn } from "../../holds/notes.js";
import { withoutShown } from "../../holds/shown.js";
import { decide, NOTHING_FOUND } from "../../policy/decide.js";
import { REDACTION_MARKER } from "../../text/redact.js";
import type { Runtime } from "../runtime.js";

/** A step that was refused stays in the client's history, and must not reach the model on later turns either. */
function forTheWire({ step, decision }: Entry): Decision | undefined {
  if (isModels(step)) return undefined;
  if (!decision || !stops(decision.action) || step.kind === "tool_definition") return decision;
  return { ...decision, content: (causeOfUnread(decision.failures) && decision.notice) ?? REDACTION_MARKER };
}

/** The cuts in the project's files, apart by whether the user has had them restored since. */
async function cutsIn(runtime: Runtime, chat: Chat): Promise<{ standing: FileCut[]; restored: Set<Entry> }> {
  let place: Place | undefined;
  const cuts =
    runtime.policy.config.users === "trusted" ? fileCutsIn(chat.entries, () => (place ??= placeOf(chat))) : [];
  const allowanceFor = place && cuts.length > 0 ? await restoredAt(runtime, place).catch(() => undefined) : undefined;
  const restored = new Set(cuts.filter(({ text }) => allowanceFor?.(text)).map(({ entry }) => entry));
  return { standing: cuts.filter(({ entry }) => !restored.has(entry)), restored };
}

/** What the model gets in place of each step of a request, and the cuts of which the user is to know. */
export async function editsOf(
  runtime: Runtime,
  chat: Chat,
  holds: readonly Hold[],
): Promise<{ decisions: (Decision | undefined)[]; cuts: FileCut[] }> {
  const { config } = runtime.policy;
  const { owner, entries } = chat;
  if (config.profile === "observe") return { decisions: entries.map(forTheWire), cuts: [] };
  const whose = JSON.stringify([owner.session, chat.isNamed || owner.endUser]);
  const notes = await notesIn(runtime, whose, entries, holds).catch(() => new Map<Entry, string>());
  const { standing, restored } = await cutsIn(runtime, chat);
  const decisions = entries.map((entry) => {
    const { kind, content: given } = entry.step;
    const decided = forTheWire(entry);
    const decision =
      decided && restored.has(entry) ? { ...decided, action: "flag" as const, content: undefined } : decided;
    const before: Json = decision?.content ?? given;
    if (typeof before !== "string") return decision;
    const content = kind === "output" ? withoutShown(before) : before + (notes.get(entry) ?? "");
    return content === before ? decision : { ...(decision ?? decide("output", NOTHING_FOUND, config)), content };
  });
  return { decisions, cuts: standing };
}
