import type { Edited, Item } from "../server-plan.js";

export const NARROWED = 'a "matcher" limits them to some tools';

export const narrows = (matcher: unknown): boolean => !["", "*", ".*"].includes(String(matcher ?? ""));

/** A file's hooks are one item, however many events they cover. */
export function hooksItem(before: string, text: string, found: Omit<Item, "label" | "changed">): Edited {
  return { text, items: [{ ...found, label: "hooks", isHooks: true, changed: text !== before }] };
}

export function removedHooks(before: string, text: string): Edited {
  return text === before ? { text, items: [] } : hooksItem(before, text, { state: "covered" });
}
