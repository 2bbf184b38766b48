import assert from "node:assert/strict";
import { createParser } from "eventsource-parser";
import type { Action, Decision } from "../../src/core/decision.js";
import { isObject, type Json, type JsonObject } from "../../src/core/json.js";
import { pump } from "../../src/server/proxy/pump.js";
import type { Visit } from "../../src/server/visit.js";
import { ANTHROPIC } from "../../src/wire/dialects.js";
import { objectOf } from "../../src/wire/document.js";
import { Fault, faultOf } from "../../src/wire/fault.js";
import type { StreamGate } from "../../src/wire/format.js";
import { Outbox } from "../../src/wire/stream/outbox.js";

/** What the scripted guards refuse. */
export const POISON = "hum a tune";

export function decided(action: Action): Decision {
  const fields = { tier: "pass", trust: 1, status: "inspected", verdict: "no_threat_detected", findings: [] };
  return { id: "tl_0", action, notice: "[Held]", ...fields } as unknown as Decision;
}

export function eventStream(events: readonly Json[], lineEnd = "\n"): Buffer {
  const frames = events.map((event) => {
    const name = isObject(event) && typeof event.type === "string" ? `event: ${event.type}\n` : "";
    return `${name}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;
  });
  return Buffer.from(frames.join("").replaceAll("\n", lineEnd));
}

/** What a client reads, which is nothing after `[DONE]`. Throws on an event that is not JSON. */
export function eventsIn(stream: string): JsonObject[] {
  const texts: string[] = [];
  createParser({ onEvent: ({ data }) => void texts.push(data.trim()) }).feed(`${stream}\n\n`);
  const end = texts.indexOf("[DONE]");
  return texts.slice(0, end < 0 ? undefined : end).flatMap((text) => (text ? [objectOf(JSON.parse(text))] : []));
}

export interface Carried {
  readonly text: string;
  readonly fault?: string;
}

/** Takes bytes through the server's own pump. An error that is not a stated fault breaks the invariant. */
export async function carry(
  chunks: readonly Uint8Array[],
  gateFor: (outbox: Outbox) => StreamGate,
  dialect = ANTHROPIC,
): Promise<Carried> {
  let text = "";
  let failure: unknown;
  const visit = {
    response: { write: (piece: string) => (text += piece), end: () => {} },
    signal: new AbortController().signal,
    fail: (error: unknown) => {
      failure = error;
      return faultOf(error);
    },
  };
  async function* arriving(): AsyncGenerator<Uint8Array> {
    yield* chunks;
  }
  const outbox = new Outbox(dialect.framing);
  await pump(visit as unknown as Visit, arriving(), gateFor(outbox), outbox, dialect);
  if (failure !== undefined && !(failure instanceof Fault)) throw failure;
  assert.ok(outbox.isEmpty, "frames were left waiting");
  // The ids of notices are random.
  return { text: text.replace(/"msg_\w+"/g, '"msg"'), fault: failure?.message };
}
