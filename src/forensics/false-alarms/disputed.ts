import { setImmediate as nextTurn } from "node:timers/promises";
import type { Channel } from "../../core/detection.js";
import { InputError } from "../../core/errors.js";
import type { EventKind } from "../../core/event.js";
import type { Mark } from "../../core/facts.js";
import type { Disputed } from "../../core/feedback.js";
import type { Database } from "../../store/database/database.js";
import { toColumn } from "../../store/database/tables.js";
import { recordsAt, type StoredRecord, sequencesOf } from "../../store/forensics/rows.js";
import { withIndex } from "../../store/forensics/schema.js";
import { readRecord } from "../entries.js";

/** The tagger does not read calls. */
const CHANNELS: Partial<Record<EventKind, Channel>> = {
  prompt: "prompt",
  tool_result: "tool_result",
  tool_definition: "tool_description",
  message: "agent_message",
  memory_read: "memory",
};

function decisionRow(database: Database, tenant: string, id: string): Promise<StoredRecord | undefined> {
  return database.read(async (queries) => {
    const [index, stored] = [withIndex(queries), toColumn(tenant)];
    const [first] = await sequencesOf(index, stored, toColumn(id));
    const [row] = first === undefined ? [] : await recordsAt(index, stored, [first]);
    return row?.action ? row : undefined;
  });
}

/** Undefined when the record has no such decision. */
export async function disputedDecision(database: Database, tenant: string, id: string): Promise<Disputed | undefined> {
  const row = await decisionRow(database, tenant, id);
  const { session = "", kind, tool, gate, action, trust = 0, findings = [], sha256 } = row ? readRecord(row) : {};
  if (!gate || !action) return undefined;
  if (!sha256) throw new InputError("This event's content was erased, so it cannot be recognised again");
  return { id, session, kind: kind as EventKind, tool, gate, action, trust, findings, sha256 };
}

/** A YAML scalar on one line, with whatever cannot be seen written as an escape. */
function quoted(text: string): string {
  const unseen = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
  const written = (char: string): string => `\\U${char.codePointAt(0)?.toString(16).padStart(8, "0")}`;
  // Training takes these brackets for the ends of an attack.
  return JSON.stringify(text.toWellFormed().replaceAll(/[⟦⟧]/g, "")).replaceAll(unseen, written);
}

/** The marked passages, masked, as a file for `training/data/`. Those whose content was not kept are left out. */
export async function* trainingYaml(
  database: Database,
  tenant: string,
  marks: readonly Mark[],
): AsyncGenerator<string> {
  let isEmpty = true;
  for (const { decision, kind } of marks) {
    const row = CHANNELS[kind] && (await decisionRow(database, tenant, decision));
    if (!row) continue;
    const { passages, excerpt, from, gate } = readRecord(row);
    const texts = passages.length > 0 ? passages.map(({ before, span, after }) => before + span + after) : [excerpt];
    const lines = texts.flatMap((text) => (text ? `    - ${quoted(text)}\n` : []));
    // A prompt at the read gate is another agent's, or holds retrieved text.
    const channel = kind === "prompt" && gate === "read" ? (from ? "agent_message" : "tool_result") : CHANNELS[kind];
    if (lines.length > 0) yield `- label: benign\n  channel: ${channel}\n  texts:\n${lines.join("")}`;
    isEmpty &&= lines.length === 0;
    await nextTurn();
  }
  if (isEmpty) yield "[]\n";
}
