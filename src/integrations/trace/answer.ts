import { messageOf } from "../../core/errors.js";
import type { ReadyResponse } from "../../server/turns/protocol.js";
import type { Line } from "./line.js";

/** These are wrong once the body has been decoded or changed. */
export const BODY_HEADERS = ["content-length", "content-encoding", "content-md5", "content-digest", "digest", "etag"];

/** AWS's binary stream travels as text with one character for each byte. */
const charsetOf = (contentType = ""): BufferEncoding => (/amazon\.eventstream/i.test(contentType) ? "latin1" : "utf8");

export function responseOf({ status, headers, body }: ReadyResponse): Response {
  return new Response(Buffer.from(body, charsetOf(headers["content-type"])), { status, headers });
}

/** As an answer, because the SDKs show its message, and would hide a thrown error behind "Connection error". */
export function failure(error: unknown, mayRetry: boolean, path: string): Response {
  const given = (error as { status?: unknown } | undefined)?.status;
  const status = typeof given === "number" && given >= 400 ? given : 503;
  const message = messageOf(error);
  // Ollama's SDK wants the error to be text, and AWS's wants the message beside it.
  const body = {
    type: "error",
    error: /\/api\/[a-z_]+$/.test(path) ? message : { type: "taintline_error", message },
    message,
  };
  return Response.json(body, { status, headers: mayRetry ? {} : { "x-should-retry": "false" } });
}

function remade(answer: Response, body: string | ReadableStream<Uint8Array>, added: object = {}): Response {
  const headers = new Headers(answer.headers);
  for (const name of BODY_HEADERS) headers.delete(name);
  for (const [name, value] of Object.entries(added)) headers.set(name, value);
  const response = new Response(body || null, { status: answer.status, statusText: answer.statusText, headers });
  return Object.defineProperty(response, "url", { value: answer.url });
}

/** An answer that awaits the gates' review. */
export interface Awaited {
  readonly line: Line;
  readonly turn: string;
  readonly answer: Response;
  readonly path: string;
  /** What the request's own decisions add. */
  readonly headers?: Record<string, string>;
  readonly signal?: AbortSignal;
}

export async function reviewedWhole(
  { line, turn, answer, signal, path }: Awaited,
  contentType: string,
): Promise<Response> {
  const text = await answer.text();
  const close = (): void => line.close(turn);
  signal?.addEventListener("abort", close);
  try {
    const reviewed = await line.review(turn, { contentType, text, done: true }, signal);
    signal?.throwIfAborted();
    return reviewed.response ? responseOf(reviewed.response) : remade(answer, reviewed.text ?? text, reviewed.headers);
  } catch (error) {
    signal?.throwIfAborted();
    close();
    // Another try would pay for another answer.
    return failure(error, false, path);
  } finally {
    signal?.removeEventListener("abort", close);
  }
}

export function reviewedStream({ line, turn, answer, headers, signal }: Awaited, contentType: string): Response {
  const reader = (answer.body ?? new Blob([]).stream()).getReader();
  const charset = charsetOf(contentType);
  const decoder = new TextDecoder();
  let isOpen = true;
  const close = (): void => {
    if (isOpen) line.close(turn);
    isOpen = false;
    signal?.removeEventListener("abort", close);
    reader.cancel().catch(() => undefined);
  };
  signal?.addEventListener("abort", close);

  /** Reads on until there is something to hand over, since a pull that gives nothing is not repeated. */
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    for (let text = ""; text === ""; ) {
      const { value, done } = await reader.read();
      signal?.throwIfAborted();
      if (!isOpen) return;
      const piece = {
        contentType,
        text:
          charset === "utf8" ? decoder.decode(value, { stream: !done }) : Buffer.from(value ?? []).toString(charset),
        done,
      };
      const reviewed = await line.review(turn, piece, signal);
      text = reviewed.text ?? "";
      if (text !== "") controller.enqueue(Buffer.from(text, charset));
      if (!reviewed.done) continue;
      isOpen = false;
      close();
      return controller.close();
    }
  };
  const body = new ReadableStream<Uint8Array>({
    pull: (controller) =>
      pull(controller).catch((error: unknown) => {
        close();
        throw error;
      }),
    cancel: close,
  });
  return remade(answer, body, headers);
}
