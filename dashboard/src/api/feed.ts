import { createParser } from "eventsource-parser";
import { createContext, useEffect, useState } from "react";
import type { RecordPage, RecordView } from "../../../src/forensics/views.js";
import { apiPath, get, Refusal, send } from "./client.js";
import { refreshAll, refreshLive } from "./use-api.js";

const KEPT = 200;
const RETRY_MS = { first: 500, most: 5000 };
/** Well above the gap between the server's pings. A connection can die without either end being told. */
const SILENCE_MS = 60_000;
const REFRESH_MS = 1000;

export interface Feed {
  readonly state: "connecting" | "live" | "reconnecting";
  /** While it reconnects: what went wrong. */
  readonly problem?: string;
  /** Newest first. */
  readonly records: readonly RecordView[];
}

const EMPTY: Feed = { state: "connecting", records: [] };
export const FeedContext = createContext<Feed>(EMPTY);

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads until the connection ends. EventSource would do, but it cannot send the pass in a header. */
async function listen(
  after: number,
  signal: AbortSignal,
  onOpen: () => void,
  onRecords: (records: RecordView[]) => void,
): Promise<void> {
  const hangUp = new AbortController();
  const watch = (): number => window.setTimeout(() => hangUp.abort(), SILENCE_MS);
  let timer = watch();
  // A hidden tab gives its connection back, as a browser allows only six to a host.
  document.addEventListener("visibilitychange", () => hangUp.abort(), { signal: hangUp.signal });
  try {
    const response = await send(apiPath("feed", { after }), { signal: AbortSignal.any([signal, hangUp.signal]) });
    onOpen();
    const arrived: RecordView[] = [];
    const parser = createParser({ onEvent: ({ event, data }) => event === "record" && arrived.push(JSON.parse(data)) });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      parser.feed(chunk.value);
      if (arrived.length > 0) onRecords(arrived.splice(0).reverse());
    }
  } finally {
    clearTimeout(timer);
    hangUp.abort();
  }
}

/** Each connection starts after the last record seen, so that none is missed. */
async function follow(signal: AbortSignal, update: (change: (feed: Feed) => Feed) => void): Promise<void> {
  let last: number | undefined;
  let wait = RETRY_MS.first;
  const add = (records: RecordView[]): void => {
    last = records[0]?.sequence ?? last ?? 0;
    if (!signal.aborted) update((feed) => ({ ...feed, records: [...records, ...feed.records].slice(0, KEPT) }));
  };
  const opened = (): void => {
    wait = RETRY_MS.first;
    update((feed) => ({ ...feed, state: "live" }));
    void refreshAll();
  };
  while (!signal.aborted) {
    try {
      if (last === undefined) add((await get<RecordPage>(apiPath("records", { limit: KEPT }))).records);
      // The server ends a feed now and then, which is no outage.
      if (!document.hidden) await listen(last ?? 0, signal, opened, add);
    } catch (error) {
      const problem = error instanceof Refusal ? error.message : undefined;
      if (!signal.aborted && !document.hidden) update((feed) => ({ ...feed, state: "reconnecting", problem }));
    }
    await pause(document.hidden ? RETRY_MS.first : wait);
    wait = Math.min(wait * 2, RETRY_MS.most);
  }
}

/** The one connection that a tab keeps. News on it refreshes what the page shows, at most once a second. */
export function useFeed(): Feed {
  const [feed, setFeed] = useState(EMPTY);
  useEffect(() => {
    const stop = new AbortController();
    let latest = EMPTY;
    let refreshed = latest.records;
    void follow(stop.signal, (change) => {
      latest = change(latest);
      setFeed(latest);
    });
    void (async (): Promise<void> => {
      while (!stop.signal.aborted) {
        await pause(REFRESH_MS);
        if (latest.records === refreshed || document.hidden) continue;
        refreshed = latest.records;
        await refreshLive();
      }
    })();
    return () => stop.abort();
  }, []);
  return feed;
}
