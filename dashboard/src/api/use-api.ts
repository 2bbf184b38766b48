import useSWR, { mutate } from "swr";
import type { Query } from "../links.js";
import { apiPath, get, Refusal } from "./client.js";

export interface Answer<T> {
  readonly data: T | undefined;
  readonly error: Error | undefined;
}

interface Options {
  /** False for results that should hold still while they are read. */
  readonly live?: boolean;
  /** Keep showing the last answer while one to a changed query loads. */
  readonly steady?: boolean;
  readonly everyMs?: number;
}

type Key = readonly [path: string, live: boolean];

/** Asks again when the feed brings news. With no route it asks nothing. */
export function useApi<T>(
  route: string | undefined,
  query?: Query,
  { live = true, steady, everyMs }: Options = {},
): Answer<T> {
  const key: Key | null = route === undefined ? null : [apiPath(route, query), live];
  const { data, error } = useSWR<T, Error, Key | null>(key, ([path]) => get<T>(path), {
    keepPreviousData: steady,
    refreshInterval: everyMs,
    revalidateOnFocus: live,
    dedupingInterval: 250,
    errorRetryInterval: 1000,
    errorRetryCount: 2,
    // While the gateway is away only the feed keeps trying, and it refreshes the rest when it gets through.
    shouldRetryOnError: (error) => error instanceof Refusal && error.status >= 500,
  });
  return { data, error };
}

export async function refreshLive(): Promise<void> {
  await mutate((key) => (key as Key)[1]);
}

export async function refreshAll(): Promise<void> {
  await mutate(() => true);
}

export async function forgetAll(): Promise<void> {
  await mutate(() => true, undefined, { revalidate: false });
}
