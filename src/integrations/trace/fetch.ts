import type { Opening } from "../../server/turns/protocol.js";
import { BODY_HEADERS, failure, responseOf, reviewedStream, reviewedWhole } from "./answer.js";
import { type Fetch, fetchCourier, withCourier } from "./judge.js";
import type { Line } from "./line.js";

/** All that the gates see of the headers, so that no key can reach them. */
const NAMING = /^(x-taintline-(?!key$).*|x-claude-code-.*-id|(x-)?session[-_]id|traceparent|anthropic-version)$/;
/** Any other body is shown only when the gates ask for it: it may be a file, or an exchange of credentials. */
const SURELY_GATED =
  /\/(messages|chat\/completions|responses|converse(-stream)?|api\/chat)$|:(streamG|g)enerateContent$/;

function isStream(contentType: string, body: string | undefined): boolean {
  if (/event-?stream|ndjson/i.test(contentType)) return true;
  return !/json/i.test(contentType) && Boolean(body) && JSON.parse(body ?? "").stream === true;
}

/** Puts each request to the gates, sends what they pass with `inner`, and puts its answer to them too. */
export function tracedFetch(inner: Fetch, lineOf: () => Promise<Line>, names: Record<string, string>): Fetch {
  const send: Fetch = async (target, init = {}) => {
    if (target instanceof Request) {
      const { url, method, headers, signal } = target;
      return send(url, { method, headers, signal, body: target.body && (await target.arrayBuffer()), ...init });
    }
    const url = new URL(target);
    // The OpenAI SDK tries out its fetch with one.
    if (url.protocol === "data:") return inner(target, init);
    const signal = init.signal ?? undefined;
    const headers = new Headers(init.headers);
    const query = new URLSearchParams([...url.searchParams].filter(([name]) => name === "stream" || name === "alt"));
    const request = {
      method: (init.method ?? "GET").toUpperCase(),
      path: url.pathname + (query.size === 0 ? "" : `?${query}`),
      headers: { ...names, ...Object.fromEntries([...headers].filter(([name]) => NAMING.test(name))) },
    };
    const line = withCourier(await lineOf(), fetchCourier(inner, url, init));
    let body = typeof init.body === "string" && SURELY_GATED.test(url.pathname) ? init.body : undefined;
    let opening: Opening;
    try {
      opening = await line.open({ ...request, body }, signal);
      if (opening.next === "body") {
        body = await new Response(init.body).text();
        opening = await line.open({ ...request, body }, signal);
      }
    } catch (error) {
      signal?.throwIfAborted();
      return failure(error, true, url.pathname);
    }
    if (opening.response) return responseOf(opening.response);

    const { turn } = opening;
    const own = [...headers.keys()].filter((name) => name.startsWith("x-taintline-"));
    for (const name of [...own, ...(opening.body === undefined ? [] : BODY_HEADERS)]) headers.delete(name);
    try {
      const answer = await inner(target, { ...init, headers, body: opening.body ?? (body || init.body) });
      if (!turn) return answer;
      if (!answer.ok) {
        line.close(turn);
        return answer;
      }
      const contentType = answer.headers.get("content-type") ?? "";
      const awaited = { line, turn, answer, headers: opening.headers, signal, path: url.pathname };
      return isStream(contentType, body)
        ? reviewedStream(awaited, contentType)
        : await reviewedWhole(awaited, contentType);
    } catch (error) {
      if (turn) line.close(turn);
      throw error;
    }
  };
  return send;
}
