import { hash } from "node:crypto";
import type { Step } from "../../core/event.js";
import type { ScopedAllowance } from "../../core/facts.js";
import { leavesOf, textOf } from "../../core/json.js";
import type { Settlement } from "../../core/settlement.js";
import { OTHERS_FOLDER } from "../../facts/project.js";
import type { Entry } from "../../history/history.js";
import type { Context } from "../context.js";
import { remark } from "../notice.js";
import { excerpt } from "../shown.js";
import type { Wording } from "../wording/wording.js";
import { allow, allowancesAt } from "./book.js";
import { labelOf } from "./calls.js";
import { isWithin, type Place } from "./place.js";

// Text that was cut from the user's own files, and what lets the agent have it all the same.

const ABSOLUTE = /^(?:[\\/~]|[A-Z]:[\\/])/i;
const LEAVES_PROJECT =
  /:\/\/|\b(?:curl|wget|gh|glab|ssh|scp|nc|git (?:clone|fetch|pull))\s|(?:^|[\s"'=\\/])\.\.(?:[\\/\s"']|$)|\$\{?HOME/;
const PATHS = /(?<=^|[\s"'=<])(?:[/~]|[A-Z]:\\)[^\s"'<>;|&]*/g;
const SHOWN = { files: 5, length: 400 };

export interface FileCut {
  readonly entry: Entry;
  /** Or the command that read it. */
  readonly file: string;
  readonly text: string;
}

/** The file or command with which a call reads the project, if that is all that it reads. */
export function fileReadBy(call: Step | undefined, { project: [folder] }: Place): string | undefined {
  if (!call || !folder) return undefined;
  const read = leavesOf(call.content, 32)
    .filter(
      ({ path, value }) => typeof value === "string" && /^(?:command|cmd|pattern)$|(?:path|dir)$/i.test(`${path[0]}`),
    )
    .map(({ value }) => String(value));
  const text = read.join(" ").slice(0, 4000);
  const isWholePath = (each: string): boolean => ABSOLUTE.test(each) && isWithin(each, folder) && !/[;|&]/.test(each);
  const paths = read.flatMap((each) => (isWholePath(each) ? [each] : (each.match(PATHS) ?? [])));
  // A server's relative path may lie in anybody's repository.
  const isLocal = paths.length > 0 || !/^(?:mcp[_:]|MCP:)/.test(call.tool ?? "");
  const isInside = paths.every((path) => path === "/dev/null" || isWithin(path, folder));
  const own = text.replaceAll(`${folder}/`, "");
  return own && isLocal && isInside && !LEAVES_PROJECT.test(text) && !OTHERS_FOLDER.test(own) ? own : undefined;
}

/** One for each line, without the number that a tool may put before it. */
function digestsOf(cut: string): string[] {
  const lines = cut.split("\n").map((line) => line.replace(/^\s*\d+\W/, "").replace(/\s+/g, ""));
  return [...new Set(lines.filter(Boolean).map((line) => hash("sha256", line).slice(0, 32)))];
}

/** What was cut from the project's files in `entries`. */
export function fileCutsIn(entries: readonly Entry[], placeOf: () => Place): FileCut[] {
  return entries.flatMap((entry, index) => {
    const { step, decision, parts } = entry;
    const cut =
      decision?.action === "redact" && step.kind === "tool_result" && parts.find(({ voice }) => voice === "cut");
    if (!cut || decision.status !== "inspected") return [];
    const isItsCall = ({ step: { kind, callId } }: Entry, at: number): boolean =>
      at < index && kind === "tool_call" && callId === step.callId;
    const file = fileReadBy(entries.findLast(isItsCall)?.step, placeOf());
    return file ? [{ entry, file, text: textOf(cut.source.content) }] : [];
  });
}

/** Tells of a cut text whether the user or operator has let the agent have it. */
export async function restoredAt(context: Context, place: Place): Promise<(cut: string) => string | undefined> {
  const given = context.policy.config.users === "trusted" ? await allowancesAt(context, place) : [];
  const passages = given.filter(({ covers }) => covers === "passages");
  return (cut) => {
    const givers = digestsOf(cut).map((digest) => passages.find(({ digests }) => digests?.includes(digest)));
    return (given.find(({ covers }) => covers === "files") ?? (givers.includes(undefined) ? undefined : givers[0]))?.id;
  };
}

export function restore(context: Context, place: Place, cut: FileCut, by: Settlement): Promise<ScopedAllowance> {
  const terms = { tool: "*", destination: labelOf(context, excerpt(cut.file)), digests: digestsOf(cut.text) };
  return allow(context, place, "project", { ...terms, covers: "passages" }, by);
}

export function cutMark({ entry }: FileCut): string {
  return `(${entry.decision?.id})`;
}

export function cutNotice(cuts: readonly FileCut[], wording: Wording): string {
  const distinct = [...new Map(cuts.map((cut) => [cut.file, cut])).values()];
  const shown = distinct
    .slice(0, SHOWN.files)
    .map(({ file, text }) => `${excerpt(file, SHOWN.length)}\n${excerpt(text, SHOWN.length).replace(/^/gm, "  ")}`);
  const more = distinct.slice(SHOWN.files).map(({ file }) => excerpt(file, SHOWN.length));
  return remark(wording.cut, [...shown, ...more], `${wording.offerRestore} ${cuts.map(cutMark).join(" ")}`);
}
