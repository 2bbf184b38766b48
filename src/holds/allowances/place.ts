import { hash } from "node:crypto";
import type { Step } from "../../core/event.js";
import { foldersIn } from "../../facts/surroundings.js";
import type { Chat, WayIn } from "../context.js";

export type Scope = "session" | "project";

/** Where a user is working. */
export interface Place {
  readonly way: WayIn;
  readonly session: string;
  /** The working folder, then any other that is named as one. */
  readonly project: readonly string[];
}

export function plainFolder(folder: string): string {
  return folder.replaceAll("\\", "/").replace(/(?<=.)\/+$/, "");
}

export function isWithin(path: string, folder: string): boolean {
  return `${plainFolder(path)}/`.startsWith(`${folder}/`) && !/(?:^|[\\/])\.\.(?:[\\/]|$)/.test(path);
}

/**
 * A repository's own instructions can name a working folder too. So a project is all the folders named: one that claims
 * another's name gains nothing that was allowed there.
 */
function projectOf(steps: readonly Step[]): string[] {
  const folders: string[] = [];
  for (const { kind, content, from } of steps) {
    if (typeof content !== "string" || from !== undefined) continue;
    if (kind !== "system" && !(kind === "prompt" && /^\s*</.test(content))) continue;
    for (const folder of foldersIn(content).map(plainFolder))
      if (!folders.some((known) => isWithin(folder, known))) folders.push(folder);
  }
  return folders;
}

export function placeOf({ way, owner, steps }: Chat): Place {
  return { way, session: owner.session, project: projectOf(steps) };
}

/** What an allowance is filed under. An operator's has no way in, and counts for all. */
export function keyOf(way: WayIn | undefined, scope: Scope, { session, project }: Omit<Place, "way">): string {
  return `${scope}/${hash("sha256", JSON.stringify([way, scope === "session" ? session : project])).slice(0, 32)}`;
}
