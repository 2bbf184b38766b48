import type { Neighbours } from "../../guard/pins/audit.js";
import type { Server } from "../install/servers.js";
import type { Definition } from "./listing.js";

export interface Listed {
  readonly server: Server;
  readonly definitions: readonly Definition[];
}

const toolsOf = ({ definitions }: Listed): string[] =>
  definitions.flatMap(({ kind, name }) => (kind === "tools" && name ? name : []));

export function neighboursOf(own: Listed, listed: readonly Listed[]): Neighbours {
  const { name, project } = own.server;
  const isBeside = ({ server }: Listed): boolean =>
    server.name !== name && (project === undefined || server.project === undefined || server.project === project);
  const all = new Set(own.definitions.length > 0 ? listed.filter(isBeside).flatMap(toolsOf) : []);
  const ownTools = new Set(toolsOf(own));
  return { all, foreign: [...all].filter((tool) => !ownTools.has(tool)) };
}
