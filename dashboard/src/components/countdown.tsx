import { type ReactNode, useEffect, useState } from "react";
import { refreshLive } from "../api/use-api.js";
import { fromNow } from "../format.js";

/** Expiry writes no record, so the feed brings no news of it. From that moment this asks whether its hold is gone. */
export function Countdown({ to }: { readonly to: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    const late = Math.ceil((now - to) / 1000);
    // Ever more rarely, since this browser's clock may be ahead of the gateway's.
    if (late > 0 && Number.isInteger(Math.log2(late))) void refreshLive();
  }, [now, to]);
  return now < to ? `expires ${fromNow(to)}` : "expired";
}
