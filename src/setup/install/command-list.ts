import type { Edit } from "jsonc-parser";
import { endOf, faultAt, memberOf, membersOf, parseDocument } from "./document.js";
import { applyAll } from "./draft.js";
import type { Edited, Item } from "./server-plan.js";

/** Wraps or unwraps the servers in a file of the usual shape. */
export type EditServers = (text: string) => Edited;

interface Change {
  readonly item: Item;
  /** How many words go from the start, of which the program is always one, and those that take their place. */
  readonly dropped: number;
  readonly added: readonly string[];
}

export function remoteItem(name: string): Item {
  const reason = "only local servers can be wrapped in this file";
  return { label: name, name, state: "unwrappable", changed: false, reason };
}

/** For a client with a shape of its own: what becomes of a server's words when it is put in the usual one. */
export function changeCommand(name: string, before: readonly string[], edit: EditServers): Change {
  const { text, items } = edit(
    JSON.stringify({ mcpServers: { [name]: { command: before[0], args: before.slice(1) } } }),
  );
  const { command, args = [] } = JSON.parse(text).mcpServers[name];
  const item = items[0] as Item;
  if (command === undefined) return { item: { ...item, changed: false }, dropped: 0, added: [] };
  const after: string[] = [command, ...args];
  let kept = 0;
  while (kept < Math.min(before.length, after.length) - 1 && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { item, dropped: before.length - kept, added: after.slice(0, after.length - kept) };
}

/** opencode's `mcp.NAME`, whose `command` is one list. */
export function editOpencodeServers(text: string, edit: EditServers): Edited {
  const edits: Edit[] = [];
  const items = [...membersOf(memberOf(parseDocument(text), "mcp"))].flatMap(([name, server]): Item[] => {
    const command = memberOf(server, "command");
    if (!command) return memberOf(server, "url") ? [remoteItem(name)] : [];
    const words = (command.type === "array" && command.children) || [];
    if (!words[0] || words.some(({ type }) => type !== "string")) {
      const reason = faultAt(text, command.offset, '"command" must be a list of strings').message;
      return [{ label: name, name, state: "invalid", changed: false, reason }];
    }
    const { item, dropped, added } = changeCommand(
      name,
      words.map(({ value }) => value),
      edit,
    );
    const [{ offset }, last] = [words[0], words[dropped - 1]];
    if (item.changed && last)
      edits.push({
        offset,
        length: endOf(last) - offset,
        content: added.map((word) => JSON.stringify(word)).join(", "),
      });
    return [item];
  });
  return { text: applyAll(text, edits), items };
}
