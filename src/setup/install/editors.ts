import { formatOf, type Place } from "../clients.js";
import { type EditServers, editOpencodeServers } from "./command-list.js";
import { parseDocument } from "./document.js";
import { addHooks, removeHooks } from "./hooks/json.js";
import { addPlugin, removePlugin } from "./hooks/plugin.js";
import { type Edited, unwrapServers, type Wish, wrapServers } from "./server-plan.js";
import { TomlDocument } from "./toml/document.js";
import { addCodexHooks, removeCodexHooks } from "./toml/hooks.js";
import { editCodexServers } from "./toml/servers.js";

function editServers(text: string, { agent }: Place, wish?: Wish): Edited {
  const edit: EditServers = wish ? (usual) => wrapServers(usual, wish) : unwrapServers;
  if (agent === "codex") return editCodexServers(text, edit);
  return agent === "opencode" ? editOpencodeServers(text, edit) : edit(text);
}

function editHooks(text: string, { agent, file }: Place, wish?: Wish): Edited {
  if (agent === "opencode") return wish ? addPlugin(text, wish.launch) : removePlugin(text);
  if (agent === "codex") return wish ? addCodexHooks(text, wish.launch, file) : removeCodexHooks(text, file);
  return wish ? addHooks(text, wish.launch, agent) : removeHooks(text);
}

/** Puts Taintline into a file's text. Without a wish, it is taken out. Throws rather than give a broken text. */
export function edit(before: string, place: Place, wish?: Wish): Edited {
  const servers = place.holds === "hooks" ? { text: before, items: [] } : editServers(before, place, wish);
  const { text, items } = place.holds === "servers" ? { ...servers, items: [] } : editHooks(servers.text, place, wish);
  if (text !== before && formatOf(place.file) === "toml") new TomlDocument(text);
  if (text !== before && formatOf(place.file) === "json") parseDocument(text);
  return { text, items: [...servers.items, ...items] };
}
