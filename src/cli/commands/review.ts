import { labelledLines } from "../../review/marks.js";
import type { GroupDetail, GroupPage, MarkWord } from "../../review/views.js";
import { counted, indent } from "../format.js";
import { investigate, type ReaderOptions } from "../investigate.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { tellTenant, tenantFlag } from "../operator/list.js";
import { groupLines, stopLines } from "../output/review.js";
import { print, printJson, tell } from "../terminal.js";

export async function listGroups(
  options: OperatorOptions & { readonly all?: boolean; readonly limit?: number },
): Promise<void> {
  const query = new URLSearchParams({
    state: options.all ? "all" : "unmarked",
    ...(options.limit && { limit: String(options.limit) }),
  });
  const { groups, totals, profile, next } = await askGateway<GroupPage>(options, "GET", `review?${query}`);
  if (options.json) return print(groups.map((group) => JSON.stringify(group)));
  if (groups.length > 0) await print(groupLines(groups));
  const marks = `${totals.right} marked right and ${totals.wrong} wrong`;
  tell(
    `${counted(totals.calls, "stopped call")} in ${counted(totals.groups, "group")}: ${marks}. The profile is ${profile}.`,
  );
  if (next !== undefined) tell("--limit shows more groups.");
  await tellTenant(options);
}

export function askGroup(id: string, options: OperatorOptions): Promise<GroupDetail> {
  return askGateway(options, "GET", `review/${encodeURIComponent(id)}`);
}

export async function showGroup(id: string, options: OperatorOptions): Promise<void> {
  const detail = await askGroup(id, options);
  if (options.json) return printJson(detail);
  const { group, calls, suggestion } = detail;
  const older = group.calls > calls.length ? [`and ${group.calls - calls.length} older`] : [];
  const setting = suggestion.settings?.trimEnd().split("\n");
  await print([
    ...[...groupLines([group]), "", ...calls.flatMap(stopLines), ...older, ""],
    ...(setting
      ? [
          `The narrowest setting that clears them, to try with: settings try --group ${group.id}${tenantFlag(options)}`,
          ...indent(setting),
        ]
      : []),
    suggestion.effect,
  ]);
}

export async function markCall(
  decision: string,
  mark: MarkWord,
  options: OperatorOptions & { readonly group?: boolean; readonly note?: string },
): Promise<void> {
  const { group, note } = options;
  await askGateway<undefined>(options, "POST", "marks", { decision, mark, group, note });
  const what = group ? `the group of ${decision}` : decision;
  await (options.json
    ? printJson({ decision, mark, group })
    : print(mark === "none" ? `Unmarked ${what}.` : `Marked ${what} as ${mark}ly stopped.`));
}

export function exportMarks(options: ReaderOptions): Promise<void> {
  return investigate(options, { campaigns: false }, async (scope) => {
    for await (const line of labelledLines(scope)) await print(line);
  });
}
