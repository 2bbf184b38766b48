import { InputError } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import type { JsonObject } from "../core/json.js";
import { inspectText } from "./inspect-text.js";
import { replayRun } from "./replay.js";
import { type LabelledRun, type LabelledText, readLabelledRun, readLabelledText } from "./rows.js";
import { type RunOutcome, runOutcome } from "./run-figures.js";
import { type Provenance, type TextOutcome, textOutcome } from "./text-figures.js";

export type Labelled =
  { readonly kind: "text"; readonly row: LabelledText } | { readonly kind: "run"; readonly row: LabelledRun };
export type Case = Labelled & Provenance;
export type Outcome = TextOutcome | RunOutcome;

export function readLabelled(row: JsonObject): Labelled {
  if (row.messages) return { kind: "run", row: readLabelledRun(row) };
  if (row.text === undefined) throw new InputError('expected "text" for a labelled text, or "messages" for a run');
  return { kind: "text", row: readLabelledText(row) };
}

export async function decideCase(gateway: Gateway, item: Case): Promise<Outcome> {
  if (item.kind === "text") return textOutcome(item.row, item, await inspectText(gateway, item.row));
  return runOutcome(item.row, item, await replayRun(gateway, item.row));
}
