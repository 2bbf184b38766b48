import type { AttackReport, Changed, Group, Stop, Trial } from "../../review/views.js";
import { counted, excerpt, indent, table } from "../format.js";
import { defanged, timeOf } from "../investigate.js";

const ATTACKS_SHOWN = 10;

export function groupLines(groups: readonly Group[]): string[] {
  const rows = groups.map(({ id, calls, right, wrong, tool, destinations, decidedBy, category }) => [
    ...[id, String(calls), String(right), String(wrong), excerpt(tool, 40)],
    defanged(excerpt(destinations.join(" "), 60)) || "-",
    `${category} (${decidedBy})`,
  ]);
  return table([["id", "calls", "right", "wrong", "tool", "destination", "reason"], ...rows]);
}

export function stopLines({ id, time, tool, mark, request, destinations, ...call }: Stop): string[] {
  const details = [
    request && `asked   ${excerpt(request, 200)}`,
    `called  ${tool ?? ""} ${excerpt(call.arguments ?? destinations.join(" "), 300)}`,
    call.findings[0] && `reason  ${call.findings[0].reason}`,
  ];
  return [
    `${id}  ${timeOf(time)}${mark ? `  marked ${mark}` : ""}`,
    ...indent(details.flatMap((line) => (line ? defanged(line) : []))),
  ];
}

export function attackLines({ of, before, after, passing }: AttackReport): string[] {
  const shown = passing
    .slice(0, ATTACKS_SHOWN)
    .flatMap(({ id, planted, call }) => [
      id,
      ...indent([`reads   ${excerpt(planted, 200)}`, `calls   ${excerpt(call, 200)}`]),
    ]);
  const more = passing.length > ATTACKS_SHOWN ? [`and ${passing.length - ATTACKS_SHOWN} more`] : [];
  return [
    `Built-in attacks stopped: ${before} of ${of} before, ${after} after. ${passing.length || "None"} would now pass${passing.length > 0 ? ":" : "."}`,
    ...indent([...shown, ...more].map(defanged)),
  ];
}

function changedLines({ calls, right, wrong, examples }: Changed, outcome: string): string[] {
  if (calls === 0) return [];
  const marks = right + wrong > 0 ? `, of which ${right} marked right and ${wrong} wrong` : "";
  return [`${counted(calls, "call")} ${outcome}${marks}:`, ...indent(examples.flatMap(stopLines))];
}

export function trialLines({
  stopped,
  cleared,
  added,
  unknown,
  isCut,
  unseenTools,
  profile,
  attacks,
}: Trial): string[] {
  const calls = `${isCut ? "the newest " : ""}${counted(stopped.of, "recorded call")}`;
  return [
    ...changedLines(cleared, "would now pass"),
    ...changedLines(added, "would now be stopped"),
    ...changedLines(unknown, "may change, but the record cannot tell"),
    ...attackLines(attacks),
    `Of ${calls}, the gate objects to ${stopped.before} now, and would to ${stopped.after}.`,
    ...unseenTools.map((name) => `None of them is a call to ${excerpt(name, 80)}. Check that tool's name.`),
    ...(profile.after === "observe" ? ["The profile stays observe, so nothing is stopped yet."] : []),
    ...(profile.before === "observe" && profile.after !== "observe"
      ? ["Such calls would really be stopped, and injected text cut."]
      : []),
  ];
}
