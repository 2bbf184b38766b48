import { canonicalPath } from "../routes/path.js";
import { providerRoute, type Routed } from "../routes/table.js";
import type { TurnOpener } from "./protocol.js";

/** What the proxy would do with a traced client's request, whatever prefix its base URL has. */
export function tracedRoute({ method, path: url, headers }: TurnOpener): Routed {
  const path = canonicalPath(url).replace(/^.*(?=\/v1\/)/is, "");
  return { ...providerRoute({ method, url, headers }, path), upstream: "traced" };
}
