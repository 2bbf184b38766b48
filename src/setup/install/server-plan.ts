import type { Edit } from "jsonc-parser";
import { parseDocument, rawOf } from "./document.js";
import { applyAll } from "./draft.js";
import { invocationOf, type Launch, valuesOf } from "./launch.js";
import { obstacleTo } from "./obstacles.js";
import { labelOf, type Server, serversIn } from "./servers.js";
import { repair, unwrap, wrap } from "./wrap.js";

/** How a server, or a file's hooks, stood before the change. `moved` means that it starts another installation. */
export type State = "covered" | "uncovered" | "moved" | "unwrappable" | "invalid" | "own";

export interface Item {
  readonly label: string;
  readonly name?: string;
  readonly state: State;
  readonly changed: boolean;
  readonly reason?: string;
  /** The name to give `--public`, if the server turns out to need no sign-in. */
  readonly ifPublic?: string;
  readonly isHooks?: boolean;
  /** The data folder and the settings file that it names, when it starts Taintline. */
  readonly dataDir?: string;
  readonly config?: string;
}

export interface Edited {
  readonly text: string;
  readonly items: readonly Item[];
}

export interface Wish {
  readonly launch: Launch;
  /** Remote servers that the user knows to need no sign-in. */
  readonly public?: readonly string[];
  /** Whether `mcp-login` has stored a sign-in for a remote server. */
  readonly isSignedIn?: (url: URL) => boolean;
}

type Step = Omit<Item, "label" | "changed"> & { readonly raw?: string };

function editServers(text: string, stepFor: (server: Server, raw: string) => Step): Edited {
  const edits: Edit[] = [];
  const items = serversIn(text, parseDocument(text)).map((server): Item => {
    const before = rawOf(text, server.node);
    const { raw = before, ...item } = stepFor(server, before);
    edits.push({ offset: server.node.offset, length: before.length, content: raw });
    return { ...item, name: server.name, label: labelOf(server), changed: raw !== before };
  });
  return { text: applyAll(text, edits), items };
}

export function wrapServers(text: string, { launch, public: publicNames = [], isSignedIn }: Wish): Edited {
  return editServers(text, (server, raw) => {
    if ("fault" in server) return { state: "invalid", reason: server.fault };
    const { name, entry } = server;
    const invocation = invocationOf(entry);
    if (invocation) {
      const state = invocation.subcommand === "mcp" ? "covered" : "own";
      const dataDir = valuesOf(entry.args?.slice(0, invocation.flagsEnd) ?? [], "--data-dir").at(-1);
      if (!invocation.byPath) return { state, dataDir };
      const isMoved = repair(raw, entry, invocation, { program: launch.program }) !== raw;
      return { state: isMoved ? "moved" : state, dataDir, raw: repair(raw, entry, invocation, launch) };
    }
    const { reason, unlessPublic } = obstacleTo(entry) ?? {};
    const url = URL.parse(entry.url ?? "");
    if (reason && !(unlessPublic && (publicNames.includes(name) || (url && isSignedIn?.(url))))) {
      return { state: "unwrappable", reason, ifPublic: unlessPublic && name };
    }
    return { state: "uncovered", raw: wrap(raw, name, entry, launch) };
  });
}

export function unwrapServers(text: string): Edited {
  return editServers(text, (server, raw) => {
    if ("fault" in server) return { state: "invalid", reason: server.fault };
    const invocation = invocationOf(server.entry);
    if (invocation?.subcommand !== "mcp") return { state: invocation ? "own" : "uncovered" };
    return { state: "covered", raw: unwrap(raw, server.entry, invocation) };
  });
}
