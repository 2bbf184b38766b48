import { once } from "node:events";
import type { OutgoingHttpHeaders } from "node:http";
import { Fault } from "../../wire/fault.js";
import type { Context, Outcome } from "./endpoint.js";

export function found<T>(value: T | undefined, otherwise: string): T {
  if (value === undefined) throw new Fault(404, "not_found", otherwise);
  return value;
}

/** Writes no faster than the client reads. */
export async function stream(
  context: Context,
  headers: OutgoingHttpHeaders,
  pieces: AsyncIterable<string>,
): Promise<Outcome> {
  const { visit, signal } = context;
  visit.response.writeHead(200, headers);
  if (visit.request.method === "HEAD") return {};
  for await (const piece of pieces) {
    // A download that is cut short must not look whole.
    signal.throwIfAborted();
    if (!visit.response.write(piece)) await once(visit.response, "drain", { signal });
  }
  return {};
}

export function download(type: string, name: string, policy = "default-src 'none'"): OutgoingHttpHeaders {
  return {
    "content-type": `${type}; charset=utf-8`,
    "content-disposition": `attachment; filename="${name}"`,
    "content-security-policy": `${policy}; sandbox`,
  };
}
