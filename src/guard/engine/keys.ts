import { hash } from "node:crypto";
import type { Step } from "../../core/event.js";
import { isFileStep } from "../../core/file-step.js";
import { textOf } from "../../core/json.js";

/** Stored outcomes are found by this key, so it must give the same result in every release. */
export function keyAfter(previous: string, step: Step): string {
  const { kind, tool, from, callId } = step;
  const { unreadable, content } = isFileStep(step) ? { unreadable: "by digest", content: step.file.digest } : step;
  const header = JSON.stringify([previous, kind, tool, from, callId, unreadable, typeof content]);
  return hash("sha256", header + textOf(content), "base64url");
}
