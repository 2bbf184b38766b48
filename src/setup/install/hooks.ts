import type { Node } from "jsonc-parser";
import type { Path } from "../../core/json.js";
import { expectMember, faultAt, memberOf, membersOf, parseDocument } from "./document.js";
import { Draft } from "./draft.js";
import { HOOK_EVENTS, hookSettings, isHookCommand } from "./hook-settings.js";
import type { Launch } from "./launch.js";
import type { Edited, Item } from "./server-plan.js";

const LABEL = "hooks";
const MAX_OWN_HOOKS = 100;

interface OwnHook {
  readonly event: string;
  readonly path: Path;
  readonly command: string;
  readonly isNarrowed: boolean;
}

function ownHooks(text: string, root: Node | undefined): OwnHook[] {
  const hooks = expectMember(text, root, "hooks", "object");
  for (const event of HOOK_EVENTS) expectMember(text, hooks, event, "array");
  const elements = (node?: Node): Node[] => (node?.type === "array" && node.children) || [];
  const own = [...membersOf(hooks)].flatMap(([event, groups]) =>
    elements(groups).flatMap((group, groupIndex) =>
      elements(memberOf(group, "hooks")).flatMap((hook, index) => {
        const command: unknown = memberOf(hook, "command")?.value;
        if (typeof command !== "string" || !isHookCommand(command)) return [];
        const isNarrowed = !["", "*", ".*"].includes(memberOf(group, "matcher")?.value ?? "");
        return { event, path: ["hooks", event, groupIndex, "hooks", index], command, isNarrowed };
      }),
    ),
  );
  if (own.length > MAX_OWN_HOOKS)
    throw faultAt(text, hooks?.offset ?? 0, `over ${MAX_OWN_HOOKS} hooks start Taintline`);
  return own;
}

/** Undoes the quoting of `hookSettings`. */
function flagIn(own: readonly OwnHook[], flag: string): string | undefined {
  const word = new RegExp(` ${flag} ((?:'[^']*'|\\\\'|[^\\s'\\\\])+)`).exec(own[0]?.command ?? "")?.[1];
  return word?.replaceAll(/'([^']*)'|\\(')/g, "$1$2");
}

export function addHooks(text: string, launch: Launch): Edited {
  const root = parseDocument(text);
  const own = ownHooks(text, root);
  const kept = { dataDir: flagIn(own, "--data-dir"), config: flagIn(own, "--config") };
  const asInstalled = hookSettings({ ...kept, program: launch.program });
  const wanted = hookSettings({
    ...launch,
    dataDir: launch.dataDir ?? kept.dataDir,
    config: launch.config ?? kept.config,
  });

  const draft = new Draft(root ? text : `${text}${/[^\r\n\uFEFF]$/.test(text) ? "\n" : ""}{}\n`);
  if (!memberOf(root, "hooks")) draft.append([], "hooks", {});
  let state: Item["state"] = "covered";
  for (const [event, [group]] of Object.entries(wanted)) {
    const present = own.filter((hook) => hook.event === event);
    if (present.length === 0) {
      if (draft.node(["hooks", event])) draft.append(["hooks", event], undefined, group);
      else draft.append(["hooks"], event, [group]);
      state = "uncovered";
    }
    // One without the installer's mark was written by hand, and stays.
    for (const { path, command } of present.filter((hook) => hook.command.endsWith("# taintline hook"))) {
      const wantedCommand = group?.hooks[0]?.command;
      if (command !== wantedCommand) draft.replace([...path, "command"], JSON.stringify(wantedCommand));
      if (state === "covered" && command !== asInstalled[event]?.[0]?.hooks[0]?.command) state = "moved";
    }
  }
  const reason = own.some(({ isNarrowed }) => isNarrowed) ? 'a "matcher" limits them to some tools' : undefined;
  const item = { label: LABEL, state, changed: draft.text !== text, reason, dataDir: kept.dataDir };
  return { text: draft.text, items: [item] };
}

export function removeHooks(text: string): Edited {
  const own = ownHooks(text, parseDocument(text));
  const draft = new Draft(text);
  for (const { path } of own.toReversed()) {
    // A group, an event and the whole section each go with their last hook.
    const lengths = [5, 3, 2];
    const length = lengths.find((each) => (draft.node(path.slice(0, each - 1))?.children?.length ?? 0) > 1) ?? 1;
    draft.remove(path.slice(0, length));
  }
  return { text: draft.text, items: own.length > 0 ? [{ label: LABEL, state: "covered", changed: true }] : [] };
}
