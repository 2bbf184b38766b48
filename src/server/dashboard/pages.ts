import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { Fault } from "../../wire/fault.js";
import type { Visit } from "../visit.js";

export const DASHBOARD_PATH = "/dashboard";

/** The same folder whether this file runs from src/ or from dist/. */
const BUILT = new URL("../../../dist/dashboard/", import.meta.url);
/** No separator and no leading dot, so that a name cannot leave the folder. */
const ASSET = /^\/dashboard\/(assets\/\w[\w-]*\.\w+)$/;
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml"],
]);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy to make a trusted value, the browser refuses to turn any string into markup.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-dns-prefetch-control": "off",
};

/** Sends an asset, or for any other path the one page, which routes in the browser. */
export async function sendPage(visit: Visit): Promise<void> {
  const asset = ASSET.exec(visit.path)?.[1];
  const file = asset ?? "index.html";
  const type = TYPES.get(extname(file));
  const text = type && (await readFile(new URL(file, BUILT), "utf8").catch(() => undefined));
  if (!type || !text) {
    throw new Fault(404, "not_found", asset ? "No such file" : "The dashboard is not built. Run: npm run build");
  }
  // An asset's name holds a hash of its content.
  visit.send(200, type, text, { ...HEADERS, "cache-control": asset ? "max-age=31536000, immutable" : "no-cache" });
}
