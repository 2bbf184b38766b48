import { isObject } from "../../core/json.js";
import { type Entry, MAX_HEADERS } from "./servers.js";

export interface Obstacle {
  readonly reason: string;
  /** Only the user can tell whether it needs a sign-in. */
  readonly unlessPublic?: true;
}

const LOCAL_TYPES = ["stdio", "local"];
const HTTP_TYPES = ["http", "streamable-http", "streamablehttp"];
const CREDENTIAL = /auth|key|token|secret|cookie|pat$/i;
const LOOPBACK = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/i;

export function usesOldSse({ type, url = "" }: Entry): boolean {
  return type === undefined ? /\/sse\/?(?:$|[?#])/.test(url) : type.toLowerCase() === "sse";
}

/** Why wrapping would break this server, if it would. */
export function obstacleTo(entry: Entry): Obstacle | undefined {
  if (entry.url !== undefined) return remoteObstacle(entry, entry.url);
  const { command, type = "stdio" } = entry;
  if (entry.httpUrl) return { reason: 'it has "httpUrl"; write that as "url", with "type": "http"' };
  if (command === undefined) return { reason: 'it has neither "command" nor "url"' };
  if (!LOCAL_TYPES.includes(type.toLowerCase())) return { reason: 'it has a "command", but its "type" is not stdio' };
  if (entry.sandboxEnabled === true)
    return { reason: "the editor's sandbox would cut the wrapper off from the gateway" };
  if (isObject(entry.dev) && entry.dev.debug) return { reason: "the editor's debugger would attach to the wrapper" };
  if (/^[^\s\\/]+\s|\s--?[a-z]/i.test(command.trim())) {
    return { reason: 'its "command" holds arguments; move them to "args"' };
  }
  return undefined;
}

function remoteObstacle(entry: Entry, url: string): Obstacle | undefined {
  const headers = Object.keys(entry.headers ?? {});
  if (entry.oauth || entry.auth) return { reason: "it signs in by OAuth, with settings that only the client reads" };
  if (entry.headersHelper) return { reason: "its headers come from a program that the client runs" };
  if (usesOldSse(entry)) return { reason: "it uses the old HTTP+SSE transport; give its Streamable HTTP address" };
  if (!HTTP_TYPES.includes(entry.type?.toLowerCase() ?? "http") || !/^(?:https?:\/\/|\$\{)/i.test(url)) {
    return { reason: "its transport is neither stdio nor HTTP" };
  }
  if (entry.args?.length) return { reason: 'it has both "url" and "args"' };
  if (headers.length > MAX_HEADERS) return { reason: `it has more than ${MAX_HEADERS} headers` };
  if (headers.some((header) => !/^[\w!#$%&'*+.^`|~-]+$/.test(header)))
    return { reason: "a header's name is not valid" };
  if (LOOPBACK.test(url) || headers.some((header) => CREDENTIAL.test(header))) return undefined;
  // Clients discover OAuth from the server's first answer, so nothing in the file need say so.
  return {
    reason: "it has no key, so it may sign in by OAuth, which taintline mcp-login URL does",
    unlessPublic: true,
  };
}
