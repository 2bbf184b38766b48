import type { Node } from "jsonc-parser";
import type { Path } from "../../../core/json.js";
import { expectMember, faultAt, memberOf, membersOf, parseDocument } from "../document.js";
import { Draft } from "../draft.js";
import type { Launch } from "../launch.js";
import type { Edited, Item } from "../server-plan.js";
import { hooksItem, NARROWED, narrows, removedHooks } from "./item.js";
import {
  type CommandAgent,
  flagsIn,
  HOOK_MARK,
  hookCommands,
  hookEntry,
  isHookCommand,
  withHookEntry,
  withKept,
} from "./settings.js";

const MAX_OWN_HOOKS = 100;

interface OwnHook {
  readonly event: string;
  readonly path: Path;
  readonly command: string;
  readonly isNarrowed: boolean;
}

/** Cursor lists an event's hooks directly, and the others in groups. */
function ownHooks(text: string, root: Node | undefined): OwnHook[] {
  const hooks = expectMember(text, root, "hooks", "object");
  const elements = (node?: Node): Node[] => (node?.type === "array" && node.children) || [];
  const own = [...membersOf(hooks)].flatMap(([event, entries]) =>
    elements(entries).flatMap((entry, at) => {
      const grouped = elements(memberOf(entry, "hooks")).map((hook, index) => [hook, ["hooks", index]] as const);
      return [[entry, []] as const, ...grouped].flatMap(([hook, inner]) => {
        const command: unknown = memberOf(hook, "command")?.value;
        if (typeof command !== "string" || !isHookCommand(command)) return [];
        const isNarrowed = narrows(memberOf(entry, "matcher")?.value);
        return { event, path: ["hooks", event, at, ...inner], command, isNarrowed };
      });
    }),
  );
  if (own.length > MAX_OWN_HOOKS)
    throw faultAt(text, hooks?.offset ?? 0, `over ${MAX_OWN_HOOKS} hooks start Taintline`);
  return own;
}

export function addHooks(text: string, launch: Launch, agent: CommandAgent = "claude-code"): Edited {
  const root = parseDocument(text);
  const own = ownHooks(text, root);
  const kept = flagsIn(own[0]?.command);
  const asInstalled = hookCommands({ ...kept, program: launch.program }, agent);

  const draft = new Draft(root ? text : `${text}${/[^\r\n\uFEFF]$/.test(text) ? "\n" : ""}{}\n`);
  if (agent === "cursor" && !memberOf(root, "version")) draft.append([], "version", 1);
  if (!memberOf(root, "hooks")) draft.append([], "hooks", {});
  let state: Item["state"] = "covered";
  for (const [event, wanted] of hookCommands(withKept(launch, kept), agent)) {
    const present = own.filter((hook) => hook.event === event);
    const list = expectMember(text, memberOf(root, "hooks"), event, "array");
    if (present.length === 0) {
      if (list) draft.append(["hooks", event], undefined, hookEntry(agent, event, wanted));
      else draft.append(["hooks"], event, [hookEntry(agent, event, wanted)]);
      state = "uncovered";
    }
    // One without the installer's mark was written by hand, and stays.
    for (const { path, command } of present.filter((hook) => hook.command.endsWith(HOOK_MARK))) {
      if (command !== wanted) draft.replace([...path, "command"], JSON.stringify(wanted));
      if (state === "covered" && withHookEntry(command) !== asInstalled.get(event)) state = "moved";
    }
  }
  const reason = own.some(({ isNarrowed }) => isNarrowed) ? NARROWED : undefined;
  return hooksItem(text, draft.text, { ...kept, state, reason });
}

export function removeHooks(text: string): Edited {
  const draft = new Draft(text);
  for (const { path } of ownHooks(text, parseDocument(text)).toReversed()) {
    // A group, an event and the whole section each go with their last hook.
    const lengths = [5, 3, 2].filter((each) => each <= path.length);
    const length = lengths.find((each) => (draft.node(path.slice(0, each - 1))?.children?.length ?? 0) > 1) ?? 1;
    draft.remove(path.slice(0, length));
  }
  return removedHooks(text, draft.text);
}
