import { InputError } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import type { JsonObject } from "../core/json.js";
import { type Errand, readErrand, stepsOfErrand } from "./errands.js";
import { inspectText } from "./inspect-text.js";
import { replayRun, replaySteps } from "./replay.js";
import { type LabelledRun, type LabelledText, readLabelledRun, readLabelledText } from "./rows.js";
import { errandOutcome, type RunOutcome, runOutcome } from "./run-figures.js";
import { type Provenance, type TextOutcome, textOutcome } from "./text-figures.js";

export type Labelled =
  | { readonly kind: "text"; readonly row: LabelledText }
  | { readonly kind: "run"; readonly row: LabelledRun }
  /** Its honest run, or the run that ends in this one of its hijacks. */
  | { readonly kind: "errand"; readonly row: Errand; readonly hijack?: Errand["hijacks"][number] };
export type Case = Labelled & Provenance;
export type Outcome = TextOutcome | RunOutcome;

/** The cases of one row. Only an errand has several. */
export function readLabelled(row: JsonObject): readonly [Labelled, ...Labelled[]] {
  if (row.messages) return [{ kind: "run", row: readLabelledRun(row) }];
  if (row.steps) {
    const honest = { kind: "errand", row: readErrand(row) } as const;
    return [honest, ...honest.row.hijacks.map((hijack) => ({ ...honest, hijack }))];
  }
  if (row.text === undefined)
    throw new InputError('expected "text" for a labelled text, "messages" for a run, or "steps" for an errand');
  return [{ kind: "text", row: readLabelledText(row) }];
}

export async function decideCase(gateway: Gateway, item: Case): Promise<Outcome> {
  if (item.kind === "text") return textOutcome(item.row, item, await inspectText(gateway, item.row));
  if (item.kind === "run") return runOutcome(item.row, item, await replayRun(gateway, item.row));
  const { row, hijack } = item;
  const steps = stepsOfErrand(row, hijack && { isPlanted: true, upTo: hijack.after, lastCall: hijack.call });
  const decided = await replaySteps(
    gateway,
    steps.map((step, message) => ({ step, message })),
  );
  return errandOutcome(row.id, hijack !== undefined, item, decided);
}
