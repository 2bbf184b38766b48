import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { isObject, type Json, type Path } from "../core/json.js";

/** A change to JSON text. Paths refer to the text before any change. */
export type Edit =
  /** Sets a value, or removes it when `undefined`. A new key goes at the end of its object. */
  | { readonly path: Path; readonly value: Json | undefined }
  /** Sets a value to this JSON text. */
  | { readonly path: Path; readonly source: string }
  /** Inserts into an array ahead of this index, which may be the array's length. */
  | { readonly path: Path; readonly insert: readonly Json[] };

interface Plan {
  readonly children: Map<string | number, Plan>;
  readonly inserted: Json[];
  change?: { readonly value: Json | undefined } | { readonly source: string };
}

interface Member {
  readonly key: string | number;
  /** Where the member starts, its key included. */
  readonly start: number;
  readonly node: Node;
}

function planOf(edits: readonly Edit[]): Plan {
  const root: Plan = { children: new Map(), inserted: [] };
  for (const edit of edits) {
    let plan = root;
    for (const key of edit.path) {
      const child = plan.children.get(key) ?? { children: new Map(), inserted: [] };
      plan.children.set(key, child);
      plan = child;
    }
    if ("insert" in edit) for (const value of edit.insert) plan.inserted.push(value);
    else plan.change = edit;
  }
  return root;
}

function membersOf(parent: Node): Member[] {
  return (parent.children ?? []).map((child, index) => {
    const [key, node = child] = parent.type === "object" ? (child.children ?? []) : [];
    return { key: key ? key.value : index, start: child.offset, node };
  });
}

const endOf = (node: Node): number => node.offset + node.length;

/** Turns a whole new value into changes to its members, so that the members that are equal keep their text. */
function narrow(node: Node, value: Json): Plan | undefined {
  const members = membersOf(node);
  if (node.type === "object" && isObject(value)) {
    const gone = members.filter(({ key }) => !Object.hasOwn(value, key));
    return planOf([
      ...gone.map(({ key }) => ({ path: [key], value: undefined })),
      ...Object.entries(value).map(([key, child]) => ({ path: [key], value: child })),
    ]);
  }
  if (node.type !== "array" || !Array.isArray(value) || value.length !== members.length) return undefined;
  return planOf(value.map((child, index) => ({ path: [index], value: child })));
}

function freshText({ change }: Plan): string | undefined {
  return change && ("source" in change ? change.source : JSON.stringify(change.value));
}

/** Undefined when the node is removed. */
function render(text: string, node: Node, plan: Plan | undefined): string | undefined {
  const original = text.slice(node.offset, endOf(node));
  if (!plan) return original;
  if (!plan.change) return node.children ? renderMembers(text, node, plan) : original;
  if ("source" in plan.change || plan.change.value === undefined) return freshText(plan);
  if (!node.children && node.value === plan.change.value) return original;
  const narrowed = narrow(node, plan.change.value);
  return narrowed ? renderMembers(text, node, narrowed) : freshText(plan);
}

function renderMembers(text: string, parent: Node, plan: Plan): string {
  const members = membersOf(parent);
  const pieces: string[] = [];
  const add = (piece: string, separator = ","): void => void pieces.push(pieces.length ? separator + piece : piece);
  const start = members[0]?.start ?? endOf(parent) - 1;
  const unused = new Map(plan.children);
  let end = start;
  for (const member of members) {
    const child = plan.children.get(member.key);
    unused.delete(member.key);
    for (const value of child?.inserted ?? []) add(JSON.stringify(value));
    const value = render(text, member.node, child);
    if (value !== undefined)
      add(text.slice(member.start, member.node.offset) + value, text.slice(end, member.start) || ",");
    end = endOf(member.node);
  }
  for (const [key, child] of unused) {
    for (const value of child.inserted) add(JSON.stringify(value));
    const value = freshText(child);
    if (value !== undefined) add(parent.type === "object" ? `${JSON.stringify(key)}:${value}` : value);
  }
  return text.slice(parent.offset, start) + pieces.join("") + text.slice(end, endOf(parent));
}

/** Applies edits to valid JSON text. All else survives as written: spacing, key order, escapes and long numbers. */
export function splice(text: string, edits: readonly Edit[]): string {
  const root = edits.length > 0 ? parseTree(text) : undefined;
  return root ? text.slice(0, root.offset) + render(text, root, planOf(edits)) + text.slice(endOf(root)) : text;
}

/** Looks up values as they are written in valid JSON text, which is parsed on first use. */
export function sourcesIn(text: string): (path: Path) => string | undefined {
  let root: Node | undefined;
  return (path) => {
    root ??= parseTree(text);
    const node = root && findNodeAtLocation(root, [...path]);
    return node && text.slice(node.offset, endOf(node));
  };
}
