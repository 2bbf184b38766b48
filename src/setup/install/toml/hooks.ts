import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import type { Edit } from "jsonc-parser";
import { InputError } from "../../../core/errors.js";
import type { Path } from "../../../core/json.js";
import { applyAll } from "../draft.js";
import { hooksItem, NARROWED, narrows, removedHooks } from "../hooks/item.js";
import {
  flagsIn,
  HOOK_MARK,
  HOOK_TIMEOUT_SECONDS,
  hookCommands,
  isHookCommand,
  withHookEntry,
  withKept,
} from "../hooks/settings.js";
import type { Launch } from "../launch.js";
import type { Edited, Item } from "../server-plan.js";
import { quoted, replacing, TomlDocument } from "./document.js";

// Codex skips a hook unless its configuration also holds a hash of it, under a key that says where the hook stands.

interface OwnHook {
  readonly event: string;
  readonly group: number;
  readonly index: number;
  readonly command: string;
}

const snakeCase = (event: string): string => event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
const pathOf = ({ event, group, index }: OwnHook): Path => ["hooks", event, group, "hooks", index];
const trustKey = (file: string, { event, group, index }: OwnHook): string =>
  `${file}:${snakeCase(event)}:${group}:${index}`;

function trustHash({ event, command }: OwnHook, timeout: unknown): string {
  const identity = { event_name: snakeCase(event), hooks: [{ type: "command", command, timeout, async: false }] };
  return `sha256:${hash("sha256", canonicalize(identity) ?? "")}`;
}

function ownHooks({ values }: TomlDocument): OwnHook[] {
  return values.flatMap(([path, node]) => {
    const [root, event, group, , index, key] = path;
    const isCommand = root === "hooks" && key === "command" && node.type === "TOMLValue" && node.kind === "string";
    if (!isCommand || !isHookCommand(node.value)) return [];
    return { event: String(event), group: Number(group), index: Number(index), command: node.value };
  });
}

function hindrance(document: TomlDocument, file: string, own: readonly OwnHook[]): string | undefined {
  if (document.get("features", "hooks") === false) return '"features.hooks" is false';
  const states = own.map((hook) => ["hooks", "state", trustKey(file, hook)]);
  if (states.some((path) => document.get(...path, "enabled") === false))
    return "some are switched off in Codex's /hooks";
  return own.some(({ event, group }) => narrows(document.get("hooks", event, group, "matcher"))) ? NARROWED : undefined;
}

export function addCodexHooks(text: string, launch: Launch, file: string): Edited {
  const document = new TomlDocument(text);
  const own = ownHooks(document);
  const kept = flagsIn(own[0]?.command);
  const asInstalled = hookCommands({ ...kept, program: launch.program }, "codex");
  const edits: Edit[] = [];
  const lines: string[] = [];
  let state: Item["state"] = "covered";

  for (const [event, command] of hookCommands(withKept(launch, kept), "codex")) {
    const present = own.find((hook) => hook.event === event);
    // One without the installer's mark was written by hand, and is the user's to trust.
    if (present && !present.command.endsWith(HOOK_MARK)) continue;
    const groups = document.get("hooks", event);
    const hook = { event, group: Array.isArray(groups) ? groups.length : 0, index: 0, ...present, command };
    const trust = ["hooks", "state", trustKey(file, hook)];
    if (!present && [["hooks"], ["hooks", event], ["hooks", "state"]].some((path) => document.node(path)))
      throw new InputError(`its hooks are written inline, where none can be added; write them as [[hooks.${event}]]`);
    const written = document.node([...pathOf(hook), "command"]);
    const entry = `{ type = "command", command = ${quoted(command)}, timeout = ${HOOK_TIMEOUT_SECONDS} }`;
    if (!written) lines.push("", `[[hooks.${event}]]`, `hooks = [${entry}]`);
    else if (present?.command !== command) edits.push(replacing(written, quoted(command)));

    const timeout = document.get(...pathOf(hook), "timeout") ?? HOOK_TIMEOUT_SECONDS;
    const [trusted, wanted] = [document.get(...trust, "trusted_hash"), trustHash(hook, timeout)];
    const oldHash = document.node([...trust, "trusted_hash"]);
    if (!oldHash) lines.push("", `[hooks.state.${quoted(trustKey(file, hook))}]`, `trusted_hash = ${quoted(wanted)}`);
    else if (trusted !== wanted) edits.push(replacing(oldHash, quoted(wanted)));

    if (!present || trusted !== trustHash(present, timeout)) state = "uncovered";
    else if (state === "covered" && withHookEntry(present.command) !== asInstalled.get(event)) state = "moved";
  }
  const added = lines.length > 0 ? [...lines, ""].join(document.lineEnd) : "";
  const gap = added && /[^\n\uFEFF]$/.test(text) ? document.lineEnd : "";
  const reason = hindrance(document, file, own);
  return hooksItem(text, applyAll(text, edits) + gap + added, { ...kept, state, reason });
}

/** Takes out each table that holds nothing but one of Taintline's hooks, or the trust in it. */
export function removeCodexHooks(text: string, file: string): Edited {
  const document = new TomlDocument(text);
  const own = ownHooks(document).flatMap((hook) => {
    const group = ["hooks", hook.event, hook.group];
    const isAlone = document.get(...group, "hooks", 1) === undefined;
    return [isAlone ? group : pathOf(hook), ["hooks", "state", trustKey(file, hook)]];
  });
  const edits = document.tables
    .filter(({ resolvedKey }) => own.some((path) => path.every((step, at) => resolvedKey[at] === step)))
    .map((table) => {
      // With the blank line above it, which came with it.
      const above = /(?:\r?\n){1,2}$/.exec(text.slice(Math.max(0, table.range[0] - 4), table.range[0]))?.[0] ?? "";
      return replacing({ range: [table.range[0] - above.length, document.lineEndAfter(table)] }, "");
    });
  const left = applyAll(text, edits);
  if (ownHooks(new TomlDocument(left)).length > 0)
    throw new InputError("one of Taintline's hooks shares a list with others; take it out by hand");
  return removedHooks(text, left);
}
