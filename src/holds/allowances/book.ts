import { hash } from "node:crypto";
import { InputError } from "../../core/errors.js";
import { NEVER, type ScopedAllowance } from "../../core/facts.js";
import type { Settlement } from "../../core/settlement.js";
import type { Context, WayIn } from "../context.js";
import { keyOf, type Place, plainFolder, type Scope } from "./place.js";

/** Nothing says that a session is over, so its allowances end by themselves. */
const SESSION_MS = 7 * 24 * 60 * 60 * 1000;

export type Terms = Pick<ScopedAllowance, "tool" | "destination" | "covers" | "digests" | "hold">;

/** The same terms in the same place are one allowance. */
export async function allow(
  { store, tenant }: Context,
  where: Omit<Place, "way"> & { readonly way?: WayIn },
  scope: Scope,
  terms: Terms,
  { by, note }: Settlement,
): Promise<ScopedAllowance> {
  const key = keyOf(where.way, scope, where);
  const { tool, destination, covers, digests, hold } = terms;
  const digest = hash("sha256", JSON.stringify([key, tool, destination, covers, digests, hold]));
  const id = `tl_${digest.slice(0, 20)}`;
  const [known] = await store.getFacts("allowance", tenant, [id]);
  if (known) return known;
  const createdAt = Date.now();
  const [place = "", expiresAt] =
    scope === "session" ? [where.session, createdAt + SESSION_MS] : [where.project[0], NEVER];
  const allowance = { ...terms, tenant, id, session: key, scope, place, by, createdAt, expiresAt };
  // Recorded first: an allowance must never be in force without its record.
  const entry = { kind: "allow_always", tenant, session: where.session, tool, target: id, by, note } as const;
  await store.append(entry, { durable: true });
  await store.putFacts("allowance", [allowance]);
  return allowance;
}

/** Those of this session and project that were given by these ways in, or by an operator. Oldest first. */
export async function allowancesAt(
  { store, tenant }: Context,
  place: Place,
  // A hook has proved who it is, so what was allowed there counts at the proxy behind it.
  ways: readonly WayIn[] = place.way === "proxy" ? ["proxy", "hook"] : [place.way],
): Promise<ScopedAllowance[]> {
  const keys = [
    ...ways.map((way) => keyOf(way, "session", place)),
    ...(place.project.length > 0 ? [...ways, undefined].map((way) => keyOf(way, "project", place)) : []),
  ];
  const found = await Promise.all(keys.map((session) => store.listFacts("allowance", tenant, { session })));
  return found.flat().sort((a, b) => a.createdAt - b.createdAt);
}

/** Declares that a project quotes attacks. It is kept with the gateway, where no file of a repository has a say. */
export function allowFiles(context: Context, where: Place | string, by: Settlement): Promise<ScopedAllowance> {
  if (typeof where === "string" && !/^(?:\/|[A-Z]:[\\/])./i.test(where))
    throw new InputError("A project is named by the whole path of its folder");
  const place = typeof where === "string" ? { session: "operator", project: [plainFolder(where)] } : where;
  return allow(context, place, "project", { tool: "*", destination: "*", covers: "files" }, by);
}
