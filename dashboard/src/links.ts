import { useLocation } from "wouter";
import { useSearch } from "wouter/use-browser-location";

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

/** Fixed for the life of the page, and carried by every link and request. */
export const TENANT = new URLSearchParams(location.search).get("tenant") || undefined;

/** Recorded names reach an address only through here, as values in the query of a path of ours. */
export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries({ ...query, tenant: TENANT }).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/** `at` is a record's sequence or a decision's id. */
export const sessionLink = (name: string, at?: number | string): string => withQuery("/session", { name, at });
export const campaignLink = (name: string): string => withQuery("/campaign", { name });
export const searchLink = (query: Query): string => withQuery("/search", query);

/** The page's query, and a way to change part of it. A change goes back to the first page of results. */
export function useQuery(): [Readonly<Record<string, string | undefined>>, (change: Query) => void] {
  const [path, navigate] = useLocation();
  // The router's own hook decodes the query before it is parsed, which garbles a name with `%` in it.
  const query = Object.fromEntries(new URLSearchParams(useSearch()));
  return [query, (change) => navigate(withQuery(path, { ...query, before: undefined, ...change }))];
}
