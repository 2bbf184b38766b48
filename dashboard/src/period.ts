import { useEffect, useState } from "react";
import type { Choices } from "./components/filters.js";

const MINUTE = 60_000;
const LENGTHS = new Map([
  ["1h", 60 * MINUTE],
  ["24h", 24 * 60 * MINUTE],
  ["7d", 7 * 24 * 60 * MINUTE],
  ["30d", 30 * 24 * 60 * MINUTE],
]);

export const PERIODS: Choices = [
  ["1h", "Last hour"],
  ["24h", "Last 24 hours"],
  ["7d", "Last 7 days"],
  ["30d", "Last 30 days"],
];

/** When the named period starts. It moves on once a minute, so that requests repeat in between. */
export function useSince(period: string | undefined): number | undefined {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE);
    return () => clearInterval(timer);
  }, []);
  const length = LENGTHS.get(period ?? "");
  return length && now - length;
}
