import { gzipSync } from "node:zlib";
import { type Received, send } from "./client.js";
import type { Gateway } from "./gateway.js";
import { ask, type Script, saying } from "./provider.js";
import { prose, seeded } from "./texts.js";

const MB = 1024 * 1024;
const HELLO: Script = { format: "chat", serial: 1, text: "Hello." };

interface Limit {
  readonly most: number;
  /** The status for one more. */
  readonly refusal: number;
  /** Takes too long for the tests at `most`. */
  readonly isHeavy?: boolean;
  attempt(gateway: Gateway, size: number): Promise<Received>;
}

/** A request of exactly `size` bytes whose bulk is `unit`, repeated in place of the `@` in `frame`. */
function filled(frame: object, unit: string, size: number): Buffer {
  const [before = "", after = ""] = JSON.stringify(frame).split("@");
  const room = size - before.length - after.length;
  return Buffer.from((before + unit.repeat(Math.floor(room / unit.length)) + after).padEnd(size));
}

const result = (content: string): object => ({
  messages: [
    { role: "user", content: "Read the report." },
    { role: "tool", tool_call_id: "c", content },
  ],
});
const IMAGE = {
  messages: [{ role: "user", content: [{ type: "image_url", image_url: { url: "data:image/png;base64,@" } }] }],
};
const PAGE = JSON.stringify(prose(seeded(1), 100_000)).slice(1, -1);
const body = (make: (size: number) => Buffer, isHeavy = true, headers = {}): Limit => ({
  most: 32 * MB,
  refusal: 413,
  isHeavy,
  attempt: ({ url }, size) => ask(url, HELLO, { body: make(size), headers }),
});
const hello = ({ url }: Gateway, headers: object, fields = {}): Promise<Received> =>
  ask(url, HELLO, { body: { ...saying("chat", "Hello"), ...fields }, headers: { ...headers } });
const read = { session: "limits", kind: "tool_result", tool: "stock" };

export const LIMITS: Record<string, Limit> = {
  "body: an image": body((size) => filled(IMAGE, "QUJD", size), false),
  "body: an image, chunked": body((size) => filled(IMAGE, "QUJD", size), true, { "transfer-encoding": "chunked" }),
  "body: an image, gzip": body((size) => gzipSync(filled(IMAGE, "QUJD", size)), true, { "content-encoding": "gzip" }),
  "body: prose": body((size) => filled(result("Report: @"), PAGE, size)),
  "objects and arrays": {
    most: 1_000_000,
    refusal: 400,
    // The rest of the request has four.
    attempt: (gateway, size) => hello(gateway, {}, { extra: new Array(size - 4).fill({}) }),
  },
  "blocks in a request": {
    most: 20_000,
    refusal: 400,
    isHeavy: true,
    attempt(gateway, size) {
      const message = (index: number): object => ({ role: index % 2 ? "user" : "assistant", content: `Step ${index}` });
      return hello(gateway, {}, { messages: Array.from({ length: size }, (_, index) => message(index)) });
    },
  },
  "event: prose": {
    ...body(() => Buffer.alloc(0)),
    attempt: ({ url }, size) =>
      send(`${url}/api/v1/inspect`, { body: filled({ ...read, content: "Report: @" }, PAGE, size) }),
  },
  nesting: {
    most: 128,
    refusal: 400,
    attempt: (gateway, size) => hello(gateway, {}, { extra: JSON.parse("[".repeat(size - 1) + "]".repeat(size - 1)) }),
  },
  "name in a header": {
    most: 512,
    refusal: 400,
    attempt: (gateway, size) => hello(gateway, { "x-taintline-session": "n".repeat(size) }),
  },
  "headers, in KB": {
    most: 15,
    refusal: 431,
    attempt: (gateway, size) => hello(gateway, { "x-padding": "p".repeat(size * 1024) }),
  },
  "events in a batch": {
    most: 1000,
    refusal: 400,
    isHeavy: true,
    attempt({ url }, size) {
      const events = Array.from({ length: size }, (_, content) => ({ ...read, session: "batch", content }));
      return send(`${url}/api/v1/inspect/batch`, { body: { events } });
    },
  },
  "holds in a list": { most: 1000, refusal: 400, attempt: (gateway, size) => gateway.operator(`/holds?limit=${size}`) },
  "records in a list": {
    most: 500,
    refusal: 400,
    attempt: (gateway, size) => gateway.operator(`/records?limit=${size}`),
  },
};

export interface Trial {
  readonly status: number;
  readonly message?: string;
  readonly ms: number;
}

export async function tryLimit(gateway: Gateway, limit: Limit, size: number): Promise<Trial> {
  const startedAt = performance.now();
  const { status, headers, text } = await limit.attempt(gateway, size);
  const message = status === 200 ? headers["x-taintline-status"] : status ? JSON.parse(text).error.message : text;
  return { status, message, ms: Math.round(performance.now() - startedAt) };
}
