import { getNodeValue, type Node } from "jsonc-parser";
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { expectMember, faultAt, memberOf, membersOf } from "./document.js";

const MAX_SERVERS = 2000;
/** Placing a fault takes a pass over the file. */
const MAX_FAULTS = 20;
export const MAX_HEADERS = 100;

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const text = z.string({ error: "must be a string" });
const values = z.record(z.string(), scalar.nullable(), { error: "must be an object of strings" });

const entrySchema = z.looseObject(
  {
    type: text.optional(),
    command: text.min(1, "is empty").optional(),
    args: z.array(scalar, { error: "must be a list of strings" }).optional(),
    env: values.optional(),
    cwd: text.optional(),
    envFile: text.optional(),
    url: text.optional(),
    headers: values.optional(),
  },
  { error: "must be an object" },
);
export type Entry = z.output<typeof entrySchema>;

export type Server = {
  readonly name: string;
  /** The folder for which Claude Code keeps it, in its user file. */
  readonly project?: string;
  readonly node: Node;
} & ({ readonly entry: Entry } | { readonly fault: string });

/** Every server in any client's shape. */
export function serversIn(source: string, root: Node | undefined): Server[] {
  const map = (node: Node | undefined, name: string): Node | undefined =>
    memberOf(node, name)?.type === "null" ? undefined : expectMember(source, node, name, "object");
  const maps: (readonly [Node | undefined, string?])[] = [
    [map(root, "mcpServers")],
    [map(root, "servers")],
    [map(memberOf(root, "mcp"), "servers")],
    ...Array.from(
      membersOf(memberOf(root, "projects")),
      ([folder, node]) => [map(node, "mcpServers"), folder] as const,
    ),
  ];
  const found = maps.flatMap(([servers, project]) =>
    Array.from(membersOf(servers), ([name, node]) => ({ name, project, node })),
  );
  const excess = found[MAX_SERVERS];
  if (excess) throw faultAt(source, excess.node.offset, `more than ${MAX_SERVERS} servers`);
  let faults = 0;
  return found.map((server) => {
    const read = readEntry(source, server.node);
    if ("fault" in read && ++faults > MAX_FAULTS)
      throw new InputError(`${read.fault}, and so for over ${MAX_FAULTS} servers`);
    return { ...server, ...read };
  });
}

function readEntry(source: string, node: Node): { entry: Entry } | { fault: string } {
  const fault = (at: Node, cause: string): { fault: string } => ({ fault: faultAt(source, at.offset, cause).message });
  const { data: entry, error } = entrySchema.safeParse(getNodeValue(node));
  if (!entry) {
    const { path = [], message = "" } = error.issues[0] ?? {};
    const field = path.length > 0 ? String(path[0]) : undefined;
    const cause = path.length > 1 ? "may hold only strings" : message;
    return field ? fault(memberOf(node, field) ?? node, `"${field}" ${cause}`) : fault(node, `a server ${cause}`);
  }
  for (const object of [node, memberOf(node, "headers")]) {
    if (object?.children && object.children.length > membersOf(object).size)
      return fault(object, "a name is given twice");
  }
  if (entry.command !== undefined && entry.url !== undefined) return fault(node, 'it has both "command" and "url"');
  return { entry };
}

export function labelOf({ name, project }: Pick<Server, "name" | "project">): string {
  return project === undefined ? name : `${name} (in ${project})`;
}
