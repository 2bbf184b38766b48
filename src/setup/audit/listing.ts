import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";
import { InputError, messageOf } from "../../core/errors.js";
import { checkDepth, type JsonObject, MAX_BYTES } from "../../core/json.js";
import { maskSensitive } from "../../detect/sensitive/mask.js";
import type { Target } from "./variables.js";

const MAX_DEFINITIONS = 10_000;
const MAX_PAGES = 1000;
/** A server of the older generation may never answer the newer one's opening question. */
const PROBE_SHARE = 1 / 3;
const METHOD_NOT_FOUND = -32601;

export interface Definition {
  readonly kind: "instructions" | "tools" | "prompts";
  readonly name?: string;
  readonly content: string | JsonObject;
}

export interface Listing {
  readonly definitions: readonly Definition[];
  /** Why there may be more than these. */
  readonly failure?: string;
}

function transportTo(target: Target, isOldSse: boolean, onStderr: (text: string) => void): Transport {
  if ("url" in target) {
    // A redirect would carry the headers to a host that the user never named.
    const options = { requestInit: { headers: target.headers, redirect: "error" as const } };
    const url = new URL(target.url);
    return isOldSse ? new SSEClientTransport(url, options) : new StreamableHTTPClientTransport(url, options);
  }
  const transport = new StdioClientTransport({ ...target, stderr: "pipe", maxBufferSize: MAX_BYTES });
  transport.stderr?.on("data", (chunk: Buffer) => onStderr(chunk.toString()));
  return transport;
}

/** The client's own `listTools` drops unknown fields and refuses odd schemas, and those must be scanned too. */
async function* pagesOf(client: Client, kind: "tools" | "prompts", timeout: number): AsyncGenerator<JsonObject[]> {
  const schema = z.looseObject({ [kind]: z.array(z.looseObject({})) });
  let cursor: unknown;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const params = cursor === undefined ? {} : { cursor };
    const page = await client.request({ method: `${kind}/list`, params }, schema, { timeout });
    checkDepth(page);
    yield page[kind] as JsonObject[];
    cursor = page.nextCursor;
    if (typeof cursor !== "string") return;
  }
  throw new InputError(`its list of ${kind} has more than ${MAX_PAGES} pages`);
}

async function collect(client: Client, timeoutMs: number, definitions: Definition[]): Promise<void> {
  const instructions = client.getInstructions();
  if (instructions) definitions.push({ kind: "instructions", content: instructions });
  let size = 0;
  for (const kind of ["tools", "prompts"] as const) {
    if (!client.getServerCapabilities()?.[kind]) continue;
    try {
      for await (const page of pagesOf(client, kind, timeoutMs)) {
        size += JSON.stringify(page).length;
        if (size > MAX_BYTES || definitions.length + page.length > MAX_DEFINITIONS) {
          throw new InputError(`it lists more than ${MAX_DEFINITIONS} definitions or ${MAX_BYTES / 2 ** 20} MB`);
        }
        for (const content of page) definitions.push({ kind, name: String(content.name), content });
      }
    } catch (error) {
      if ((error as { code?: unknown }).code !== METHOD_NOT_FOUND) throw error;
    }
  }
}

function causeOf(error: unknown, stderr: string): string {
  const { cause, code, data } = error as { cause?: unknown; code?: unknown; data?: { status?: unknown } };
  if (code === "ENOENT") return "its command or its working folder was not found";
  if (code === 401 || data?.status === 401 || (error as Error).name === "UnauthorizedError") {
    return "it asks for a sign-in, or refuses the key";
  }
  const said =
    stderr
      .trim()
      .split("\n")
      .findLast((line) => /error|fatal|missing|required/i.test(line)) ?? stderr.trim().split("\n").at(-1);
  const parts = [messageOf(error), cause && messageOf(cause), said && `it printed: ${said}`];
  return parts.flatMap((part) => (part ? maskSensitive(String(part).slice(0, 4096)).slice(0, 300) : [])).join("; ");
}

/** Starts or calls a server and reads what it would show a model. It calls no tool. Never rejects. */
export async function listServer(target: Target, isOldSse: boolean, timeoutMs: number): Promise<Listing> {
  const definitions: Definition[] = [];
  const probe = { timeoutMs: Math.ceil(timeoutMs * PROBE_SHARE) };
  const client = new Client(
    { name: "taintline", version: "1" },
    { versionNegotiation: { mode: isOldSse ? "legacy" : "auto", probe } },
  );
  let stderr = "";
  let transport: Transport | undefined;
  let timer: NodeJS.Timeout | undefined;
  try {
    transport = transportTo(target, isOldSse, (text) => {
      stderr = (stderr + text).slice(-4096);
    });
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new InputError(`it did not finish within ${timeoutMs / 1000} s`)), timeoutMs);
    });
    const work = client.connect(transport, { timeout: timeoutMs }).then(() => collect(client, timeoutMs, definitions));
    await Promise.race([work, deadline]);
    return { definitions };
  } catch (error) {
    return { definitions: [...definitions], failure: causeOf(error, stderr) };
  } finally {
    clearTimeout(timer);
    await transport?.close().catch(() => undefined);
  }
}
