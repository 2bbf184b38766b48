import type { Edit } from "jsonc-parser";
import type { AST } from "toml-eslint-parser";
import { isObject } from "../../../core/json.js";
import { changeCommand, type EditServers, remoteItem } from "../command-list.js";
import { faultAt } from "../document.js";
import { applyAll } from "../draft.js";
import type { Edited, Item } from "../server-plan.js";
import { quoted, replacing, TomlDocument } from "./document.js";

/** Codex's `[mcp_servers.NAME]`. */
export function editCodexServers(text: string, edit: EditServers): Edited {
  const document = new TomlDocument(text);
  const servers = document.get("mcp_servers");
  const edits: Edit[] = [];
  const items = Object.entries(isObject(servers) ? servers : {}).flatMap(([name, server]): Item[] => {
    const [command, args] = ["command", "args"].map((key) => document.node(["mcp_servers", name, key]));
    if (!isObject(server) || !command) return isObject(server) && server.url ? [remoteItem(name)] : [];
    const words = [
      server.command,
      ...(server.args === undefined ? [] : Array.isArray(server.args) ? server.args : [0]),
    ];
    if (!words.every((word) => typeof word === "string")) {
      const reason = faultAt(text, command.range[0], '"command" must be a string, and "args" a list of them').message;
      return [{ label: name, name, state: "invalid", changed: false, reason }];
    }
    const { item, dropped, added } = changeCommand(name, words, edit);
    if (!item.changed) return [item];
    const [program = "", ...raws] = added.map(quoted);
    edits.push(replacing(command, program));
    if (args?.type !== "TOMLArray") {
      edits.push(document.adding(command.parent as AST.TOMLKeyValue, "args", `[${raws.join(", ")}]`));
      return [item];
    }
    const start = args.elements[0]?.range[0] ?? args.range[0] + 1;
    const next = args.elements[dropped - 1];
    const end = next?.range[0] ?? (dropped > 1 ? args.range[1] - 1 : start);
    edits.push(replacing({ range: [start, end] }, [...raws, ...(next ? [""] : [])].join(", ")));
    return [item];
  });
  return { text: applyAll(text, edits), items };
}
