import { isDeepStrictEqual } from "node:util";
import type { Config } from "../../core/config.js";
import { stops } from "../../core/decision.js";
import type { Call } from "../../core/gateway.js";
import { textOf } from "../../core/json.js";
import { plainName } from "../../history/concern.js";
import type { Entry, History } from "../../history/history.js";
import { noticesIn } from "../../holds/notice.js";

const NUDGE = /^\W*(?:please\W+)?(?:continue|go on|keep going|carry on|retry|try again)\W*$/i;

/** Everything since a person last said something new. A harness's "continue", or the same words again, is not new. */
function unattendedRun({ entries }: History): readonly Entry[] {
  const said = new Set<string>();
  let start = 0;
  for (const [index, { parts }] of entries.entries()) {
    for (const { source } of parts.filter(({ voice }) => voice === "user")) {
      if (!said.has(source.text) && !NUDGE.test(source.text.slice(0, 80))) start = index;
      said.add(source.text);
    }
  }
  return entries.slice(start);
}

function noticesOf({ parts, step }: Entry): ReturnType<typeof noticesIn> {
  return parts[0]?.voice === "notice" ? noticesIn(textOf(step.content)) : [];
}

export function wasStopped(history: History): boolean {
  return (
    history.hasNotice &&
    unattendedRun(history).some((entry) => noticesOf(entry).some(({ outcome }) => outcome === "stopped"))
  );
}

/** Whether this tool has been refused too often in a row. Calls refused together are one round. */
export function hasRetriedEnough(history: History, call: Call, { calls }: Config): boolean {
  // Only a new request lifts a stop, so it would last for ever where none is seen.
  if (!history.hasNotice || history.isRequestUnseen) return false;
  let rounds = 0;
  let repeats = 0;
  let isInRound = false;
  for (const entry of unattendedRun(history)) {
    const { step, decision, parts } = entry;
    const notices = noticesOf(entry);
    const isAboutTool = notices.length === 0 || notices.some(({ subject }) => subject === plainName(call.tool));
    if (parts[0]?.voice === "notice" && isAboutTool) {
      if (!isInRound) rounds++;
      isInRound = true;
    } else if (step.kind !== "tool_call" && step.kind !== "output") {
      isInRound = false;
    }
    // A person who approves a call has not left the agent unattended.
    if (step.tool === call.tool && decision?.stage === "approval") [rounds, repeats, isInRound] = [0, 0, false];
    const isSameCall = step.tool === call.tool && decision && stops(decision.action);
    if (isSameCall && isDeepStrictEqual(step.content, call.arguments)) repeats++;
  }
  return Math.max(rounds, repeats) >= calls.maxRetries;
}
